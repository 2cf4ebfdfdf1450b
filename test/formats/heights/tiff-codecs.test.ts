import { zlibSync } from 'fflate';
import { expect, test } from 'vitest';
import { CODECS } from '../../../src/formats/geotiff/codecs.ts';
import { readHeightmap } from '../../../src/formats/index.ts';
import { refusal } from '../support/models.ts';
import { tiff, type TiffOptions } from '../support/raster-files.ts';

const [PACKBITS, LERC, ZSTANDARD] = [32773, 34887, 50000];

/** One strip of 4 × 2 bytes, with this data. */
const read = (compression: number, data: ArrayLike<number>, fields: TiffOptions['fields'] = {}) =>
  readHeightmap(
    tiff(4, Array(8).fill(0), { type: 'Uint8', compression, pack: () => Uint8Array.from(data), fields }),
  );
const heights = async (...file: Parameters<typeof read>) => [...(await read(...file)).heights];

/** A frame that does not declare its length. Each block is raw bytes, or how often to repeat a 7. */
function zstandard(...blocks: (ArrayLike<number> | number)[]) {
  const body = blocks.flatMap((block, i) => {
    const isRun = typeof block === 'number';
    const header = ((isRun ? block : block.length) << 3) | (isRun ? 2 : 0) | +(i === blocks.length - 1);
    return [header & 255, (header >> 8) & 255, header >> 16, ...(isRun ? [7] : Array.from(block))];
  });
  return [0x28, 0xb5, 0x2f, 0xfd, 0, 0x38, ...body];
}

/** Of version 2, with every byte 7. */
function lerc(columns: number, rows: number) {
  const view = new DataView(new ArrayBuffer(62));
  [2, rows, columns, rows * columns, 8, 62, 1].forEach((word, i) => view.setUint32(6 + 4 * i, word, true));
  [0.5, 7, 7].forEach((value, i) => view.setFloat64(34 + 8 * i, value, true));
  const bytes = new Uint8Array(view.buffer);
  bytes.set(new TextEncoder().encode('Lerc2 '));
  return bytes;
}
const wrapped = (wrapper: number): TiffOptions['fields'] => ({ 50674: ['Uint32', [4, wrapper]] });

test('PackBits is read, with its empty header, and stops at the end of the block', async () => {
  expect(await heights(PACKBITS, [2, 1, 2, 3, 128, 252, 7])).toEqual([1, 2, 3, 7, 7, 7, 7, 7]);
  expect(await CODECS[PACKBITS]!(new Uint8Array(1000).fill(129), 8, null!)).toHaveLength(8);
});

test('Zstandard is read, and refused if it goes on beyond the block', async () => {
  expect(await heights(ZSTANDARD, zstandard([1, 2, 3], 5))).toEqual([1, 2, 3, 7, 7, 7, 7, 7]);
  expect(await refusal(read(ZSTANDARD, zstandard(100_000, 100_000)))).toMatch(/longer than a block/);
});

test('LERC is read, bare or wrapped, and refused if it or its wrapper claims more than the block', async () => {
  for (const [wrapper, data] of [lerc(4, 2), zlibSync(lerc(4, 2)), zstandard(lerc(4, 2))].entries())
    expect(await heights(LERC, data, wrapped(wrapper))).toEqual(Array(8).fill(7));
  expect(await refusal(read(LERC, lerc(4000, 2000), wrapped(0)))).toMatch(/more samples than its size says/);
  expect(await refusal(read(LERC, zlibSync(new Uint8Array(1e5)), wrapped(1)))).toMatch(/more samples than/);
});
