import { zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { readAtlas, readHeightmap, type HeightmapOptions } from '../../../src/formats/index.ts';
import { refusal, seeded } from '../support/models.ts';
import { hgt, png, rawPng, tiff, type TiffOptions } from '../support/raster-files.ts';

const heights = async (file: Uint8Array, options?: HeightmapOptions) => [
  ...(await readHeightmap(file, 'map', options)).heights,
];

describe('PNG', () => {
  test.each([
    ['8 bits', png(2, 1, [0, 1, 128, 255]), [0, 1, 128, 255]],
    ['16 bits', png(2, 1, [0, 1, 257, 65535], 16), [0, 1, 257, 65535]],
    ['RGB', png(2, 3, [0, 0, 0, 128, 128, 128]), [0, 128]],
    ['alpha, where clear is a void', png(3, 2, [10, 255, 99, 0, 20, 255]), [10, 15, 20]],
    [
      '2 bits',
      rawPng(3, 2, [2, 0, 0, 0, 0], Uint8Array.of(0, 0b00011000, 0, 0b11000000)),
      [0, 85, 170, 255, 0, 0],
    ],
    [
      'a palette',
      rawPng(2, 1, [8, 3, 0, 0, 0], Uint8Array.of(0, 1, 0), { PLTE: [7, 7, 7, 9, 9, 9] }),
      [9, 7],
    ],
    ['interlacing', rawPng(2, 2, [8, 0, 0, 0, 1], Uint8Array.of(0, 1, 0, 2, 0, 3, 4)), [1, 2, 3, 4]],
  ])('grey with %s gives its values, and no scale', async (_, file, expected) => {
    expect(await readHeightmap(file)).toMatchObject({
      heights: Float32Array.from(expected),
      inMeters: false,
      metersPerSample: null,
    });
  });

  test('Terrarium and Terrain-RGB are told apart, below sea level too', async () => {
    expect(await heights(png(2, 3, [131, 232, 128, 127, 156, 0]))).toEqual([1000.5, -100]);
    expect(await heights(png(2, 4, [1, 173, 181, 255, 1, 130, 184, 255]))).toEqual([1000.5, -100]);
  });

  test('a photograph is refused, unless its encoding is given', async () => {
    const file = png(2, 3, [255, 0, 0, 30, 200, 10]);
    expect(await refusal(readHeightmap(file))).toMatch(/colour picture/);
    expect(await heights(file, { encoding: 'gray' })).toEqual([85, 80]);
  });

  test.each([
    [/268,435,456 pixels/, rawPng(60000, 60000, [8, 0, 0, 0, 0], new Uint8Array(9))],
    [/fewer pixels/, rawPng(16000, 16000, [8, 0, 0, 0, 0], new Uint8Array(9))],
    [/more pixels/, rawPng(1, 1, [8, 0, 0, 0, 0], new Uint8Array(2 ** 20))],
  ])('refuses: %s', async (cause, file) => expect(await refusal(readHeightmap(file))).toMatch(cause));
});

describe('.hgt', () => {
  const file = hgt([2560, 300, -5, 100, -32768, 100, 0, 300, 7]);

  test('is big-endian and signed, and voids are filled before the range is taken', async () => {
    const map = await readHeightmap(file);
    expect(map).toMatchObject({
      width: 3,
      height: 3,
      min: -5,
      max: 2560,
      inMeters: true,
      metersPerSample: null,
    });
    expect([...map.heights]).toEqual([2560, 300, -5, 100, 200, 100, 0, 300, 7]);
    expect(map.warnings).toEqual([expect.stringMatching(/filled.*: 1/)]);
  });

  test('takes its latitude from its name, also in a zip', async () => {
    const [east, south] = (await readHeightmap(zipSync({ 's60e010.hgt': file }), 'tile.zip'))
      .metersPerSample!;
    expect(south).toBeCloseTo(55700, -2);
    expect(east / south).toBeCloseTo(Math.cos((59.5 * Math.PI) / 180), 2);
  });

  test('gives a region, clipped to the map', async () => {
    expect(await heights(file, { region: { min: [1, 2], max: [9, 9] } })).toEqual([300, 7]);
    expect(await refusal(heights(file, { region: { min: [3, 0], max: [9, 9] } }))).toMatch(
      /outside its 3 × 3/,
    );
  });

  test('a wide void is filled from its edge, and a map of voids is refused', async () => {
    expect(await heights(hgt(Array(100).fill(-32768).with(99, 8)), { voids: 'fill' })).toEqual(
      Array(100).fill(8),
    );
    expect(await refusal(heights(hgt(Array(4).fill(-32768))))).toMatch(/every sample/);
  });
});

describe('GeoTIFF', () => {
  const random = seeded(5);
  const values = Array.from({ length: 70 * 50 }, () => Math.floor(random() * 3000) - 500);
  const placed = (scale: number[], north: number, ...keys: number[][]): TiffOptions => ({
    fields: {
      33550: ['Float64', [...scale, 0]],
      33922: ['Float64', [0, 0, 0, 10, north, 0]],
      34735: ['Uint16', [1, 1, 0, keys.length, ...keys.flatMap(([key, value]) => [key, 0, 1, value])]],
    },
  });

  test.each<TiffOptions>([
    {},
    { little: false },
    { little: false, tile: 2, compression: 8, differences: true },
    { compression: 5, differences: true },
    { type: 'Float32', tile: 16, compression: 8 },
    { type: 'Float64', rowsPerStrip: 2 ** 32 - 1, compression: 5 },
    { tile: 32, compression: 5, little: false },
  ])('reads %o, whole and in part', async (options) => {
    const file = tiff(70, values, options);
    expect(await heights(file)).toEqual(values);
    const part = [17, 18].flatMap((row) => values.slice(row * 70 + 30, row * 70 + 35));
    expect(await heights(file, { region: { min: [30, 17], max: [34, 18] } })).toEqual(part);
  });

  test.each<[number, TiffOptions]>([
    [-32768, {}],
    [32767, {}],
    [-9999, { type: 'Float32' }],
    [NaN, { type: 'Float32' }],
    [-3.4028234e38, { type: 'Float32' }],
    [0.1, { type: 'Float32', fields: { 42113: '0.1' } }],
  ])('fills no-data of %d', async (noData, options) => {
    expect(await readHeightmap(tiff(3, [-10, noData, 30], options))).toMatchObject({
      heights: Float32Array.of(-10, 10, 30),
      min: -10,
      max: 30,
    });
  });

  test('gives spacing and heights in metres, north row first', async () => {
    const feet = await readHeightmap(
      tiff(1, [100, 0], placed([10, 20], 0, [1024, 1], [3076, 9002], [4099, 9002])),
    );
    expect(feet).toMatchObject({ metersPerSample: [3.048, 6.096], heights: Float32Array.of(30.48, 0) });
    const degrees = await readHeightmap(tiff(1, [1, 2], placed([0.001, 0.001], 60, [1024, 2])));
    expect(degrees.metersPerSample!.map(Math.round)).toEqual([56, 111]);
    expect(await heights(tiff(1, [1, 2, 3], placed([1, -1], 0)))).toEqual([3, 2, 1]);
    expect(
      await heights(
        tiff(1, [10], { fields: { 42112: '<Item name="SCALE" sample="0" role="scale">0.5</Item>' } }),
      ),
    ).toEqual([5]);
  });

  test.each<[RegExp, TiffOptions]>([
    [/compression JPEG.*Deflate/, { compression: 7 }],
    [/palette of colours/, { fields: { 262: ['Uint16', [3]] } }],
    [/268,435,456 samples/, { fields: { 256: ['Uint32', [1e6]], 257: ['Uint32', [1e6]] } }],
    [/fewer samples/, { fields: { 257: ['Uint32', [1e6]] } }],
  ])('refuses: %s', async (cause, options) =>
    expect(await refusal(heights(tiff(1, [1], options)))).toMatch(cause),
  );
});

describe('an atlas', () => {
  const picture = (width: number, height: number, pixel: (x: number, y: number) => number[]) =>
    png(
      width,
      4,
      Array.from({ length: width * height }, (_, i) => pixel(i % width, Math.floor(i / width))).flat(),
    );

  test('is cut row by row, with exact texels', async () => {
    const { columns, rows, tiles } = await readAtlas(picture(48, 32, (x, y) => [x, y, 9, 3 * x]));
    expect([columns, rows, tiles.length, tiles[4].length]).toEqual([3, 2, 6, 1024]);
    expect([...tiles[4].subarray(4 * 18, 4 * 19)]).toEqual([18, 17, 9, 54]);
  });

  test('of other tile sizes is scaled, and clear pixels lend no colour', async () => {
    const large = await readAtlas(
      picture(32, 32, (x) => (x & 1 ? [200, 0, 0, 255] : [0, 255, 0, 0])),
      'a.png',
      { tileSize: 32 },
    );
    expect([...large.tiles[0].subarray(0, 4)]).toEqual([200, 0, 0, 128]);
    const small = await readAtlas(png(2, 1, [1, 2, 3, 4]), 'a.png', { tileSize: 2 });
    expect([7, 8, 255].map((texel) => small.tiles[0][4 * texel])).toEqual([1, 2, 4]);
  });

  test('is refused if it is not whole tiles', async () => {
    expect(await refusal(readAtlas(png(2, 1, [1, 2])))).toMatch(/2 × 1 pixels.*tileSize/);
  });
});
