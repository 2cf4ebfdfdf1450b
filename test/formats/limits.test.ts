// Limits that take seconds and gigabytes to reach, tried at a small fraction of their size.
import { gzipSync, zipSync } from 'fflate';
import { expect, test, vi } from 'vitest';
import { readModel } from '../../src/formats/index.ts';
import { Brick } from '../../src/formats/model/brick.ts';
import { int, modernChunk, modernRegion, nbt, regionFile, sized } from './support/minecraft-files.ts';
import { refusal } from './support/models.ts';
import { chunk, model, voxFile } from './support/vox-files.ts';

vi.mock('../../src/formats/limits.ts', async (original) => ({
  ...(await original()),
  MAX_BYTES: 2 ** 20,
  MAX_VOX_BYTES: 2 ** 20,
  MAX_CHUNK_BYTES: 2 ** 20,
  MAX_CELLS: 1000,
  MAX_BRICKS: 2,
  MAX_PALETTE: 20,
}));

const padded = (bytes: number) =>
  voxFile([chunk('fill', new Uint8Array(bytes)), model([1, 1, 1], [[0, 0, 0, 1]])]);

test.each([
  ['bare', (file: Uint8Array) => new Blob([file.slice()]), /takes more than 1 MiB/],
  ['gzipped', gzipSync, /inflates to more than 1 MiB/],
  ['zipped', (file: Uint8Array) => zipSync({ a: file }), /inflates to more than 1 MiB/],
])('a %s file is read up to the limit, and refused above it', async (_, wrap, cause) => {
  expect((await readModel(wrap(padded(2 ** 20 - 100)))).count).toBe(1);
  expect(await refusal(readModel(wrap(padded(2 ** 20))))).toMatch(cause);
});

test('a chunk that inflates too far is refused', async () => {
  const root = { ...modernChunk(0, 0), fill: new Int8Array(2 ** 20) };
  expect(await refusal(readModel(await regionFile([{ x: 0, z: 0, root }])))).toMatch(
    /inflates to more than 1 MiB/,
  );
});

test('too many cells are refused before any is stored, and a part of them is read', async () => {
  const file = await nbt({
    ...sized([11, 10, 10]),
    Palette: { stone: int(0) },
    BlockData: new Int8Array(1100),
  });
  const stored = vi.spyOn(Brick.prototype, 'add');
  expect(await refusal(readModel(file))).toMatch(/more than 1,000 blocks.*region option/);
  expect(stored).not.toHaveBeenCalled();
  expect((await readModel(file, 'a', { region: { min: [0, 0, 0], max: [9, 9, 9] } })).count).toBe(1000);
});

test('a limit that a chunk meets refuses the model, and is not passed over as damage', async () => {
  expect(await refusal(readModel(await modernRegion([0, 0], [1, 0], [2, 0])))).toMatch(
    /more than 2 occupied cubes/,
  );
});

test('too many kinds of block in a chunk refuse the model too', async () => {
  const palette = Array.from({ length: 21 }, (_, i) => ({ Name: `mod:block${i}` }));
  const root = {
    ...modernChunk(1, 0),
    sections: [{ Y: int(0), block_states: { palette, data: new BigInt64Array(342) } }],
  };
  const file = await regionFile([
    { x: 0, z: 0, root: modernChunk(0, 0) },
    { x: 1, z: 0, root },
  ]);
  expect(await refusal(readModel(file))).toMatch(/^Cannot read the file. It has more than 20 kinds of block/);
});
