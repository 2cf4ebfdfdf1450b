import { expect, it } from 'vitest';
import { decodeFile, encodeFile } from '../../src/storage/format/file.ts';
import { buildGame } from '../../src/storage/format/record.ts';
import { recordGame, Tracker } from '../../src/storage/autosave/tracker.ts';
import { createVoxelWorld } from '../../src/world/create.ts';

const flat = () => createVoxelWorld({ preset: 'flat' });

function ticksOf(world) {
  const heard: unknown[] = [];
  world.on('blockTick', ({ position, block }) => heard.push([...position, block]));
  return (seconds: number) => (world.step(seconds), heard.splice(0));
}

it('data stays through a change of state, goes with its block, and comes back with an undo', async () => {
  const world = await flat();
  const data = { items: ['é', null, 1.5] };
  world.setBlock(1, 0, 2, 'planks_gate');
  world.setData(1, 0, 2, data);
  world.setBlock(1, 0, 2, 'planks_gate[open=true]');
  expect(world.getData(1, 0, 2)).toEqual(data);
  world.fill([0, 0, 0], [3, 3, 3], 'air');
  expect(world.getData(1, 0, 2)).toBe(null);
  world.undo();
  expect(world.getData(1, 0, 2)).toEqual(data);
  const circle: unknown[] = [];
  circle.push(circle);
  for (const wrong of [{ at: new Date() }, [NaN], new Map(), () => 1, 1n, circle, 'x'.repeat(70000)])
    expect(() => world.setData(1, 0, 2, wrong)).toThrow(/block's data/);
  expect(world.getData(1, 0, 2)).toEqual(data);
});

it('a tick comes once and on time, unless it is replaced or cancelled or its block has gone', async () => {
  const world = await flat();
  const after = ticksOf(world);
  for (let x = 0; x < 4; x++) world.scheduleTick(x, -1, 0, 1);
  world.scheduleTick(1, -1, 0, 2);
  world.scheduleTick(2, -1, 0, null);
  world.setBlock(3, -1, 0, 'stone');
  expect([after(59 / 60), after(1 / 60), after(1), after(9)]).toEqual([
    [],
    [[0, -1, 0, 'grass']],
    [[1, -1, 0, 'grass']],
    [],
  ]);
  for (let x = 0; x < 1500; x++) world.scheduleTick(x, -1, 0, 0);
  expect([after(1 / 60).length, after(1 / 60).length]).toEqual([1024, 476]);
});

it('both are kept by a save and by an export, also on a block that was never edited', async () => {
  const world = await flat();
  const tracker = new Tracker('home', world);
  world.setData(-40, -1, 7, { age: 2 });
  world.scheduleTick(100, -1, 0, 30);
  expect(tracker.backlog).toBe(2);
  tracker.collect().confirm();
  world.step(20);
  expect(tracker.backlog).toBe(1);
  const file = await encodeFile(await recordGame('farm', { worlds: { home: world }, state: {} }, {}));
  const copy = await flat();
  copy.apply(world.exportEdits());
  for (const other of [(await buildGame(await decodeFile(file))).worlds.home, copy]) {
    const after = ticksOf(other);
    expect([other.getData(-40, -1, 7), after(9.9), after(0.2)]).toEqual([
      { age: 2 },
      [],
      [[100, -1, 0, 'grass']],
    ]);
  }
});
