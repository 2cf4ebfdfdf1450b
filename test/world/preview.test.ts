import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import type { Vec3 } from '../../src/common/check.ts';
import { UNEDITED } from '../../src/world/edits/cells.ts';
import { blocksOf, colorName, emptyWorld, modelOf, rainbow } from './support.ts';

const bar = modelOf(
  ['#ff8000'],
  [0, 1, 2].map((x) => [x, 0, 0, 0]),
);
const ROW = [...blocksOf([-4, 0, 0], [6, 0, 0])];

describe('preview', () => {
  it('lies over edits, undos and redos that go on as if it were not there', async () => {
    const x = fc.integer({ min: -4, max: 4 });
    const action = fc.oneof(
      fc.record({ fill: fc.tuple(x, x), name: fc.constantFrom('air', 'stone', '#102030') }),
      fc.record({ preview: fc.option(x) }),
      fc.constantFrom('undo', 'redo'),
    );
    const play = async (actions: (typeof action extends fc.Arbitrary<infer T> ? T : never)[]) => {
      const [world, plain] = [await emptyWorld(), await emptyWorld()];
      let at: number | null = null;
      for (const step of actions) {
        if (typeof step === 'string') expect(world[step]()).toBe(plain[step]());
        else if ('fill' in step)
          for (const each of [world, plain]) each.fill([step.fill[0], 0, 0], [step.fill[1], 0, 0], step.name);
        else {
          at = step.preview;
          world.preview(at === null ? null : bar, [at ?? 0, 0, 0]);
        }
        const isCovered = ([x]: Vec3) => at !== null && x >= at && x <= at + 2;
        expect(ROW.map((cell) => world.getBlock(...cell))).toEqual(
          ROW.map((cell) => (isCovered(cell) ? '#ff8000' : plain.getBlock(...cell))),
        );
      }
    };
    await fc.assert(fc.asyncProperty(fc.array(action, { maxLength: 16, size: 'max' }), play), {
      seed: 3,
      numRuns: 40,
    });
  });

  it('is told to those who draw, and not to listeners or those who store', async () => {
    const world = await emptyWorld();
    const [drawn, stored] = [world.edits.watch(), world.edits.watch({ isSave: true })];
    let changes = 0;
    world.on('change', () => changes++);
    world.preview(bar, [0, 0, 0], { turns: 1 });
    expect([...drawn.values()]).toEqual([{ min: [0, 0, 0], max: [0, 0, 2] }]);
    expect(world.edits.chunks[0].lasting.ids).toEqual([UNEDITED]);
    drawn.clear();
    world.preview(null);
    expect([drawn.size, stored.size, changes, world.canUndo, world.canRedo]).toEqual([1, 0, 0, false, false]);
  });

  it('keeps the colours that it hides, and stays if the next one is refused', async () => {
    const world = await emptyWorld();
    world.group(() => world.setBlock(1, 0, 0, '#abcdef'), { undoable: false });
    world.preview(bar, [0, 0, 0]);
    for (const first of [0, 2000]) world.place(rainbow(first, 2000), [0, 64, 0]);
    expect(() => world.preview(bar, [2 ** 26, 0, 0])).toThrow('far corner');
    expect(world.getBlock(1, 0, 0)).toBe('#ff8000');
    world.preview(null);
    expect(world.getBlock(1, 0, 0)).toBe('#abcdef');
  });
});

it('a group that throws inside another takes back its own edits alone', async () => {
  const world = await emptyWorld();
  const row = () => [0, 1, 2, 40].map((x) => world.getBlock(x, 0, 0));
  const changes: unknown[] = [];
  world.on('change', ({ min, max }) => changes.push({ min, max }));
  world.group(() => {
    world.setBlock(0, 0, 0, '#abcdef');
    const inner = () => {
      world.group(() => world.fill([0, 0, 0], [40, 0, 0], 'sand'));
      // Enough for unused colours to be swept, while only the inner group remembers the first.
      for (const first of [0, 2000]) world.place(rainbow(first, 2000), [0, 64, 0]);
      throw new Error('No.');
    };
    expect(() => world.group(inner)).toThrow('No.');
    world.group(() => ['stone', 'planks'].forEach((name) => world.setBlock(2, 0, 0, name)));
  });
  expect(row()).toEqual(['#abcdef', 'air', 'planks', 'air']);
  expect(changes).toEqual([{ min: [0, 0, 0], max: [2, 0, 0] }]);
  world.undo();
  expect([row(), world.canUndo]).toEqual([Array(4).fill('air'), false]);
  world.redo();
  expect(row()).toEqual(['#abcdef', 'air', 'planks', 'air']);
});

it('what is refused leaves the history whole, though its colours would need the room', async () => {
  const world = await emptyWorld();
  for (const first of [0, 25000]) world.place(rainbow(first, 25000), [0, 0, 0]);
  const next = rainbow(50000, 25000);
  const refusals: [() => void, string][] = [
    [() => world.place(rainbow(50000, 45000), [0, 0, 0]), 'no id left'],
    [() => world.place(next, [2 ** 26, 0, 0]), 'far corner'],
    [() => world.place(next, [NaN, 0, 0]), 'corner'],
    [() => world.place({ ...next, size: [1, 1, 1] }, [0, 0, 0]), 'within its size'],
    [() => world.place({ ...next, palette: [...next.palette, 'stoen'] }, [0, 0, 0]), 'stoen'],
    [() => world.place({ ...next, palette: [...next.palette, '#12'] }, [0, 0, 0]), 'A colour'],
    [() => world.preview(next, [0, 0, 0]), 'no id left'],
  ];
  for (const [call, message] of refusals) expect(call).toThrow(message);
  expect([world.undo(), world.getBlock(7, 0, 0)]).toEqual([true, colorName(7)]);
  expect([world.undo(), world.getBlock(7, 0, 0)]).toEqual([true, 'air']);
});
