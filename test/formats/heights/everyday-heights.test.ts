// Heightmaps as GIS tools and terrain editors save them.
import { encode as encodeJpeg } from 'jpeg-js';
import { describe, expect, test } from 'vitest';
import { readHeightmap } from '../../../src/formats/index.ts';
import { refusal } from '../support/models.ts';
import { hgt, png, tiff, type TiffOptions } from '../support/raster-files.ts';
import { text } from '../support/vox-files.ts';

const SIDE = 33;
const grid = (at: (x: number, y: number) => number) =>
  Array.from({ length: SIDE * SIDE }, (_, i) => at(i % SIDE, Math.floor(i / SIDE)));
const HILL = grid((x, y) => Math.round(200 - 8 * Math.hypot(x - 16, y - 16)));
const bytesOf = ({ buffer }: ArrayBufferView) => new Uint8Array(buffer);
const guessesOf = ({ guesses }) => Object.fromEntries(guesses.map(({ option, value }) => [option, value]));

describe('a file with no header', () => {
  const tall = HILL.map((height) => 37 * height);
  test.each([
    ['a.r16', bytesOf(Uint16Array.from(tall)), tall, 'raw'],
    ['unnamed', bytesOf(Uint16Array.from(tall)), tall, 'raw'],
    ['mac.raw', hgt(tall), tall, 'raw-big-endian'],
    ['a.r32', bytesOf(Float32Array.from(tall)), tall, 'raw'],
    ['a.raw', Uint8Array.from(HILL), HILL, undefined],
    ['N44W072.hgt', hgt(HILL), HILL, undefined],
  ])('%s', async (name, bytes, heights, encoding) => {
    const map = await readHeightmap(bytes, name);
    expect([[...map.heights], guessesOf(map).encoding]).toEqual([heights, encoding]);
    expect(map.inMeters).toBe(name.endsWith('hgt'));
  });

  test('can be read otherwise than it was guessed', async () => {
    expect(await readHeightmap(hgt(HILL), 'a.raw', { encoding: 'srtm' })).toMatchObject({
      inMeters: true,
      max: 200,
    });
  });
});

describe('an ASCII grid', () => {
  const clean =
    'ncols 3\nnrows 2\nxllcorner 400000\nyllcorner 5000000\ncellsize 25\nNODATA_value -9999\n1.5 2 3\n4 5 -6\n';
  test.each([
    ['clean', clean],
    ['from Windows', `\ufeff${clean.replaceAll('\n', ' \r\n')}\r\n`],
    ['in capitals, with tabs', clean.toUpperCase().replaceAll(' ', '\t')],
    ['with decimal commas', clean.replace('1.5', '1,5')],
    ['with its rows run together', clean.replace('3\n4', '3 4').trim()],
  ])('%s', async (_, content) => {
    const map = await readHeightmap(text(content), 'a.asc');
    expect([[...map.heights], map.width, map.metersPerSample]).toEqual([[1.5, 2, 3, 4, 5, -6], 3, [25, 25]]);
  });

  test('that is cut short is refused', async () => {
    expect(await refusal(readHeightmap(text(clean.slice(0, -6)), 'a.asc'))).toMatch(/cut short|fewer/);
  });
});

describe('a picture', () => {
  test('can be a JPEG', async () => {
    const data = Uint8Array.from(HILL.flatMap((grey) => [grey, grey, grey, 255]));
    const { heights } = await readHeightmap(
      encodeJpeg({ width: SIDE, height: SIDE, data }, 95).data,
      'a.jpg',
    );
    expect(Math.max(...HILL.map((height, i) => Math.abs(height - heights[i])))).toBeLessThan(4);
  });

  test('can be nearly grey', async () => {
    const { heights, inMeters } = await readHeightmap(
      png(
        SIDE,
        3,
        HILL.flatMap((grey) => [grey + 1, grey, grey - 1]),
      ),
    );
    expect([heights.map(Math.round), inMeters]).toEqual([Float32Array.from(HILL), false]);
  });

  test('can count centimetres, and says that this is a guess', async () => {
    const pixels = HILL.map((metres) => 100 * metres + 25).flatMap((cm) => [
      cm >> 16,
      (cm >> 8) & 255,
      cm & 255,
    ]);
    const map = await readHeightmap(png(SIDE, 3, pixels));
    expect([map.max, guessesOf(map)]).toEqual([200.25, { encoding: 'centimeters' }]);
  });
});

describe('a GeoTIFF', () => {
  const withKeys = (keys: Record<number, number>): TiffOptions => ({
    fields: {
      33550: ['Float64', [10, 10, 0]],
      34735: [
        'Uint16',
        [
          1,
          1,
          0,
          Object.keys(keys).length,
          ...Object.entries(keys).flatMap(([key, value]) => [+key, 0, 1, value]),
        ],
      ],
    },
  });
  test.each([
    ['a vertical system in feet', { 1024: 1, 3072: 26918, 4096: 8228 }, 304.8, 10, undefined],
    [
      'a state plane in feet, with heights in metres',
      { 1024: 1, 3072: 2263, 4096: 5703 },
      1000,
      3.048,
      undefined,
    ],
    ['a state plane in feet alone', { 1024: 1, 3072: 2263 }, 304.8, 3.048, 'feet'],
    ['its twin in metres', { 1024: 1, 3072: 32118 }, 1000, 10, 'meters'],
  ])('with %s', async (_, keys, height, spacing, unit) => {
    const map = await readHeightmap(tiff(1, [1000], withKeys(keys)));
    expect([map.max, map.metersPerSample![0]]).toEqual([
      expect.closeTo(height, 2),
      expect.closeTo(spacing, 3),
    ]);
    if (unit !== 'meters') expect(guessesOf(map).unit).toBe(unit);
    expect(/feet/.test(map.warnings.join())).toBe(unit === 'feet');
  });

  test('takes the unit that it is told', async () => {
    expect(
      (await readHeightmap(tiff(1, [1000], withKeys({ 1024: 1, 3072: 2263 })), 'a', { unit: 'meters' })).max,
    ).toBe(1000);
  });

  test('of float64 can have predictor 2, which takes differences of the bits', async () => {
    const bits = new BigInt64Array(Float64Array.of(100.5, 101.25, -3).buffer);
    const stored = bits.map((value, i) => value - (bits[i - 1] ?? 0n));
    const file = tiff(3, [0, 0, 0], {
      type: 'Float64',
      pack: () => bytesOf(stored),
      fields: { 317: ['Uint16', [2]] },
    });
    expect([...(await readHeightmap(file)).heights]).toEqual([100.5, 101.25, -3]);
  });

  test('has a void, and no pit, where a strip is left out', async () => {
    let strips = 0;
    const file = tiff(2, Array(6).fill(500), {
      rowsPerStrip: 1,
      pack: (bytes) => (strips++ === 1 ? new Uint8Array() : bytes),
    });
    expect([...(await readHeightmap(file)).heights]).toEqual(Array(6).fill(500));
  });

  test('has sea around an island, unless it is told to fill that', async () => {
    const file = tiff(
      SIDE,
      HILL.map((height) => (height < 120 ? -9999 : height)),
      { fields: { 42113: '-9999' } },
    );
    const [island, filled] = [await readHeightmap(file), await readHeightmap(file, 'a', { voids: 'fill' })];
    expect(island.heights[0]).toBeLessThan(island.seaLevel!);
    expect(island.seaLevel).toBeLessThan(120);
    expect([guessesOf(island).voids, filled.seaLevel, filled.min]).toEqual(['sea', null, 120]);
  });
});
