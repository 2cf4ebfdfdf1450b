import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Int8, Int16 } from 'nbtify';
import { expect, onTestFinished, test } from 'vitest';
import { fetchFile, readFrames, readModel } from '../../src/formats/index.ts';
import { MAX_EXPORT_CELLS, MAX_VOX_BYTES } from '../../src/formats/limits.ts';
import { int, nbt, sized } from './support/minecraft-files.ts';
import { cellsOf, refusal } from './support/models.ts';
import { model, shape, SMALL_VOX, transform, voxFile } from './support/vox-files.ts';

test('a Bedrock structure has its places, its states and its water', async () => {
  const block_palette = [
    { name: 'minecraft:planks', states: { wood_type: 'birch' } },
    { name: 'minecraft:oak_stairs', states: { weirdo_direction: int(3), upside_down_bit: new Int8(1) } },
    { name: 'minecraft:water', states: { liquid_depth: int(0) } },
  ];
  const block_indices = [[0, -1, -1, 1].map(int), [-1, -1, -1, 2].map(int)];
  const root = {
    format_version: int(1),
    size: [2, 1, 2].map(int),
    structure: { block_indices, palette: { default: { block_palette } } },
  };
  const read = await readModel(await nbt(root, 'little'), 'a', { names: 'minecraft' });
  expect(cellsOf(read, 'palette')).toEqual({
    '0 0 0': 'minecraft:birch_planks',
    '1 0 1': expect.stringMatching(/^minecraft:oak_stairs\[facing=north,half=top,.*waterlogged=true/),
  });
});

test("a schematic's own table names the ids of mods", async () => {
  const SchematicaMapping = { 'minecraft:stone': new Int16(1), 'mod:marble': new Int16(200) };
  const root = {
    ...sized([3, 1, 1]),
    Materials: 'Alpha',
    Blocks: Int8Array.of(1, 200, 3),
    Data: new Int8Array(3),
    SchematicaMapping,
  };
  expect(Object.values(cellsOf(await readModel(await nbt(root))))).toEqual(['stone', 'mod:marble', 'dirt']);
});

test('each frame of an animation keeps its place', async () => {
  const steps = [0, 1, 2].map((x) => model([4, 2, 2], [[x, 0, 0, 1]]));
  const frames = await readFrames(voxFile([...steps, transform(0, 1), shape(1, 0, 1, 2)]));
  expect(frames.map(({ origin, count }) => [origin[0] - frames[0].origin[0], count])).toEqual([
    [0, 1],
    [1, 1],
    [2, 1],
  ]);
  expect(await readFrames(SMALL_VOX)).toMatchObject([{ frames: 1 }]);
});

test('the reader takes four bytes a cell of the largest .vox export, and its other chunks', () => {
  expect(MAX_VOX_BYTES).toBeGreaterThan(4 * MAX_EXPORT_CELLS + 2 ** 19);
});

test('a file is fetched with its name and progress, or refused with the cause', async () => {
  const server = createServer(({ url }, response) => {
    response.statusCode = url!.includes('gone') ? 404 : 200;
    response.end(SMALL_VOX);
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => void server.close());
  const base = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const shares: number[] = [];
  const file = await fetchFile(`${base}/my%20house+1.vox?v=2`, { onProgress: (share) => shares.push(share) });
  expect([file.name, file.size, shares.at(-1)]).toEqual(['my house+1.vox', SMALL_VOX.length, 1]);
  expect(await refusal(fetchFile(`${base}/gone.vox`))).toMatch(/gone\.vox.*404/);
  expect(await refusal(fetchFile('file:house.vox'))).toMatch(/http and https/);
});
