import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import type { Vec3 } from '../../src/common/check.ts';
import { ID_MASK, PADDED_VOLUME } from '../../src/constants.ts';
import { volumeIndex } from '../../src/voxel/chunk.ts';
import { createVoxelWorld } from '../../src/world/create.ts';
import { MAX_STEPS } from '../../src/world/edits/history.ts';
import type { VoxelWorld } from '../../src/world/world.ts';
import { blocksOf, emptyWorld, modelOf } from './support.ts';

const R = 10;
const NAMES = ['air', 'stone', 'planks', 'glass', '#102030'];
const point = fc.tuple(
  ...[0, 1, 2].map(() => fc.integer({ min: -R, max: R })),
) as fc.Arbitrary<unknown> as fc.Arbitrary<Vec3>;
const fill = fc.record({ a: point, b: fc.option(point, { freq: 3 }), name: fc.constantFrom(...NAMES) });
const action = fc.oneof(fc.array(fill, { minLength: 1, maxLength: 4 }), fc.constantFrom('undo', 'redo'));
const actions = fc.array(action, { maxLength: 14, size: 'max' });
type Actions = typeof actions extends fc.Arbitrary<infer T> ? T : never;

/** Plays the actions on a flat world, and on a list of whole copies that serves as the oracle. */
async function play(list: Actions) {
  const [world, plain] = await Promise.all([0, 1].map(() => createVoxelWorld({ preset: 'flat' })));
  const index = (x: number, y: number, z: number) => x + R + (2 * R + 1) * (z + R + (2 * R + 1) * (y + R));
  const versions: (string | undefined)[][] = [Array((2 * R + 1) ** 3)];
  let at = 0;
  for (const step of list) {
    if (typeof step === 'string') {
      const next = at + (step === 'undo' ? -1 : 1);
      expect(world[step]()).toBe(next in versions);
      if (next in versions) at = next;
      continue;
    }
    const version = versions[at].slice();
    world.group(() => {
      for (const { a, b, name } of step) {
        if (b) world.fill(a, b, name);
        else world.setBlock(...a, name);
        for (const block of blocksOf(a, b ?? a)) version[index(...block)] = name;
      }
    });
    versions.splice(++at, Infinity, version);
  }
  const edited = (x: number, y: number, z: number) =>
    Math.max(Math.abs(x), Math.abs(y), Math.abs(z)) > R ? undefined : versions[at][index(x, y, z)];
  return {
    world,
    edited,
    truth: (x: number, y: number, z: number) => edited(x, y, z) ?? plain.getBlock(x, y, z),
  };
}

function namesIn(world: VoxelWorld, level: number, x: number, y: number, z: number) {
  const volume = world.readVolume({ level, x, y, z }, world.edits.chunks, new Int32Array(PADDED_VOLUME));
  return (u: number, v: number, w: number) =>
    world.registry.blocks[volume[volumeIndex(u - 32 * x, v - 32 * y, w - 32 * z)] & ID_MASK].name;
}

describe('under random edits, undos and redos', () => {
  const holds = (check: (played: Awaited<ReturnType<typeof play>>) => void) =>
    fc.assert(
      fc.asyncProperty(actions, async (list) => check(await play(list))),
      { seed: 2, numRuns: 20 },
    );

  it('getBlock and surfaceAt agree with brute force', () =>
    holds(({ world, truth }) => {
      const all = [...blocksOf([-R - 1, -R - 1, -R - 1], [R + 1, R + 1, R + 1])];
      expect(all.find((block) => world.getBlock(...block) !== truth(...block))).toBeUndefined();
      for (const [x, , z] of blocksOf([-R, 0, -2], [R, 0, 2])) {
        let y = R;
        while (truth(x, y, z) === 'air') y--;
        expect(world.surfaceAt(x, z)).toBe(y);
      }
    }));

  it('a ray hits the first block that small steps find', () =>
    holds(({ world, truth }) => {
      for (let i = 0; i < 10; i++) {
        const origin: Vec3 = [9 * Math.sin(i + 0.1), R + 2.3, 9 * Math.cos(2 * i + 0.1)];
        const way: Vec3 = [0.6 * Math.sin(3 * i), -0.8, 0.6 * Math.cos(3 * i)];
        const blockAt = (t: number) =>
          origin.map((at, axis) => Math.floor(at + t * way[axis])) as never as Vec3;
        const hit = world.raycast(origin, way, 60)!;
        expect([hit.position, hit.block]).toEqual([blockAt(hit.distance + 1e-7), truth(...hit.position)]);
        expect(hit.block).not.toBe('air');
        for (let t = 0; t < hit.distance - 1e-7; t += 0.05)
          if (truth(...blockAt(t)) !== 'air') expect.fail(`It passed ${blockAt(t)}.`);
      }
    }));

  it('a volume of level 0 holds the same blocks, apron included', () =>
    holds(({ world, truth }) => {
      const name = namesIn(world, 0, -1, 0, -1);
      const all = [...blocksOf([-R - 1, -1, -R - 1], [0, R + 1, 0])];
      expect(all.find((block) => name(...block) !== truth(...block))).toBeUndefined();
    }));

  it('a coarse voxel is solid once edits reach halfway across it, and air once half is dug', async () => {
    const plain = namesIn(await createVoxelWorld({ preset: 'flat' }), 2, 0, -1, 0);
    await holds(({ world, edited }) => {
      const name = namesIn(world, 2, 0, -1, 0);
      for (const [x, y, z] of blocksOf([-1, -3, -1], [3, 0, 3])) {
        const parts = [...blocksOf([4 * x, 4 * y, 4 * z], [4 * x + 3, 4 * y + 3, 4 * z + 3])].map((at) =>
          edited(...at),
        );
        const placed = parts.filter((part) => part && part !== 'air');
        const dug = parts.filter((part) => part === 'air');
        expect(placed.length >= 2 ? placed : [dug.length >= 32 ? 'air' : plain(x, y, z)]).toContain(
          name(x, y, z),
        );
      }
    });
  });
});

describe('history', () => {
  it('forgets the oldest steps', async () => {
    const world = await emptyWorld();
    for (let x = 0; x < MAX_STEPS + 10; x++) world.setBlock(x, 0, 0, 'stone');
    while (world.undo());
    expect([world.getBlock(9, 0, 0), world.getBlock(10, 0, 0)]).toEqual(['stone', 'air']);
  });

  it('leaves alone what was edited outside it', async () => {
    const world = await emptyWorld();
    world.group(() => [0, 2].forEach((x) => world.setBlock(x, 0, 0, 'stone')));
    world.group(() => world.setBlock(1, 0, 0, 'sand'), { undoable: false });
    world.undo();
    expect([0, 1, 2].map((x) => world.getBlock(x, 0, 0))).toEqual(['air', 'sand', 'air']);
    expect([world.canUndo, world.canRedo]).toEqual([false, true]);
  });

  it('takes back a group that throws, and tells of each step once', async () => {
    const world = await emptyWorld();
    const changes: unknown[] = [];
    world.on('change', ({ min, max }) => changes.push({ min, max }));
    const build = (name: string) => () => {
      world.setBlock(-1, 2, 3, 'stone');
      world.setBlock(40, 0, 0, name);
    };
    expect(() => world.group(build('stoen'))).toThrow('stoen');
    expect([world.getBlock(-1, 2, 3), world.canUndo]).toEqual(['air', false]);
    expect(() => world.group(() => world.undo())).toThrow('inside group');
    world.group(build('sand'));
    world.undo();
    expect(changes).toEqual(Array(2).fill({ min: [-1, 0, 0], max: [40, 2, 3] }));
  });
});

it('keeps whole chunks of one block in next to no memory', async () => {
  const world = await emptyWorld();
  const bytes = () => world.edits.chunks.reduce((sum, chunk) => sum + chunk.bytes, 0);
  world.fill([0, 0, 0], [255, 255, 255], 'stone');
  expect(bytes()).toBeLessThan(4096);
  world.fill([1005, 5, 5], [1260, 260, 260], 'stone');
  expect(bytes()).toBeLessThan(2e6);
  world.undo();
  expect(bytes()).toBeLessThan(8192);
});

describe('place', () => {
  const model = modelOf(
    ['stone_stairs[facing=north]', { color: '#FF8800', alpha: 0.5, emission: 3 }, 'air'],
    [
      [0, 0, 0, 0],
      [2, 1, 1, 1],
      [1, 0, 0, 2],
    ],
  );

  it.each([
    [0, [0, 0], [2, 1], 'north'],
    [1, [1, 0], [0, 2], 'east'],
    [2, [2, 1], [0, 0], 'south'],
    [-1, [0, 2], [1, 0], 'west'],
  ])('turns cells and orientations by %i, as one step', async (turns, stairs, color, facing) => {
    const world = await emptyWorld();
    const found = () =>
      [...blocksOf([28, -3, -4], [36, 3, 4])].filter((at) => world.getBlock(...at) !== 'air');
    world.place(model, [31, -1, -1], { turns });
    expect(world.getBlock(31 + stairs[0], -1, stairs[1] - 1)).toBe(`stone_stairs[facing=${facing}]`);
    expect(world.getBlock(31 + color[0], 0, color[1] - 1)).toBe('#ff880080[emission=3]');
    expect(found()).toHaveLength(2);
    world.undo();
    expect(found()).toEqual([]);
  });

  it('leaves the blocks between its cells, and changes nothing if it is refused', async () => {
    const world = await emptyWorld();
    world.fill([0, 0, 0], [2, 1, 1], 'sand');
    expect(() =>
      world.place(
        modelOf(
          ['stone'],
          [
            [0, 0, 0, 0],
            [1, 0, 0, 1],
          ],
        ),
        [0, 0, 0],
      ),
    ).toThrow('palette index');
    expect(() => world.place(model, [2 ** 26, 0, 0])).toThrow('far corner');
    expect(world.getBlock(0, 0, 0)).toBe('sand');
    world.place(model, [0, 0, 0]);
    expect([world.getBlock(1, 0, 0), world.getBlock(1, 1, 1)]).toEqual(['sand', 'sand']);
  });
});
