import { expect, onTestFinished, test } from 'vitest';
import { countMaterials, csvOf } from '../../src/app/inspect/materials.ts';
import { exportRegion, openWorld, readModel } from '../../src/formats/index.ts';
import { createWorld, type World } from '../../src/index.ts';
import { createScene } from '../../src/viewer/index.ts';
import { modernChunk, regionFile } from '../formats/support/minecraft-files.ts';
import { filledChunk, nether } from '../formats/support/worlds.ts';

async function modelOf(build: (world: World) => void) {
  const world = await createWorld({ preset: 'empty' });
  build(world);
  return readModel(await exportRegion(world, [0, 0, 0], [15, 15, 15], 'schem'));
}

async function sceneOf(region: Uint8Array) {
  const file = await openWorld(region);
  onTestFinished(() => file.close());
  return createScene(file);
}

test.each([
  [0, 0],
  [15, 0],
  [0, 15],
  [15, 15],
])('a room with walls at x = %i and z = %i is looked into', async (x, z) => {
  const { direction } = await createScene(
    await modelOf((world) => {
      world.fill([0, 0, 0], [15, 0, 15], 'stone');
      world.fill([x, 0, 0], [x, 9, 15], 'bricks');
      world.fill([0, 0, z], [15, 9, z], 'bricks');
    }),
  );
  expect([direction[0] > 0, direction[2] > 0]).toEqual([x > 0, z > 0]);
});

test('a region is framed on its finished chunks', async () => {
  const unfinished = Array.from({ length: 20 }, (_, x) => ({
    x,
    z: 0,
    root: modernChunk(x, 0, 'stone', 0, 'minecraft:biomes'),
  }));
  const { framed, section } = await sceneOf(
    await regionFile([...unfinished, filledChunk(30, 5, [9], () => 'stone')]),
  );
  expect([framed.min[0], framed.max[0], framed.min[2], section]).toEqual([480, 495, 80, null]);
  expect((framed.min[1] + framed.max[1]) / 2).toBe(159);
});

test.each([0, 11])('finished chunks in a corner, from chunk %i on, are all framed', async (from) => {
  const isFinished = (at: number) => at >= from && at < from + 4;
  const chunks = Array.from({ length: 15 * 15 }, (_, i) => {
    const [x, z] = [i % 15, Math.floor(i / 15)];
    return isFinished(x) && isFinished(z)
      ? filledChunk(x, z, [4], () => 'stone')
      : { x, z, root: modernChunk(x, z, 'stone', 0, 'minecraft:biomes') };
  });
  const { min, max } = (await sceneOf(await regionFile(chunks))).framed;
  expect([min[0], min[2], max[0], max[2]].map((at) => at - 16 * from)).toEqual([0, 0, 63, 63]);
});

test('the Nether opens on its floor, with its roof cut off', async () => {
  const { ground, section } = await sceneOf(await nether());
  expect([ground![1], section!.max[1] > 40 && section!.max[1] < 112]).toEqual([31, true]);
});

test('materials are counted within a box, whatever their state', async () => {
  const model = await modelOf((world) => {
    world.fill([0, 0, 0], [9, 0, 9], 'stone');
    world.fill([0, 1, 0], [2, 1, 0], 'oak_log[axis=x]');
    world.fill([5, 1, 5], [5, 4, 5], 'oak_log');
  });
  const counts = (box?) => countMaterials(model, box).map(({ name, count }) => `${count} ${name}`);
  expect(counts()).toEqual(['100 stone', '7 oak_log']);
  expect(
    counts({
      min: model.origin.with(1, model.origin[1] + 1),
      max: model.origin.map((at, axis) => at + (axis === 1 ? 2 : 9)),
    }),
  ).toEqual(['5 oak_log']);
});

test('a spreadsheet reads every name in the CSV as text', () => {
  const names = ['stone', '=1+1', '@a', '-x', '007', 'mar1', 'say "hi", twice'];
  const lines = csvOf(names.map((name) => ({ name, count: 130, entries: [] }))).split('\r\n');
  expect(lines[0]).toBe('\ufeffBlock,Count,Stacks of 64,Rest');
  const cells = ['stone', "'=1+1", "'@a", "'-x", "'007", "'mar1", 'say ""hi"", twice'];
  expect(lines.slice(1, -1)).toEqual(cells.map((cell) => `"${cell}",130,2,2`));
});
