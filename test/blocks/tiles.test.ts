import fc from 'fast-check';
import { expect, it } from 'vitest';
import { guessTileSize, tileSizesOf } from '../../src/app/files/blocks/tile-size.ts';
import { mipsOf } from '../../src/blocks/art/texels.ts';
import { checkTiles } from '../../src/blocks/art/tiles.ts';
import { createVoxelWorld } from '../../src/world/create.ts';
import { BLUE, imageOf, RED } from './support.ts';

const check = (tile: unknown) => checkTiles('tiles', { a: tile }).a;

it('takes frames as a strip with either height, or as a list', () => {
  const strip = imageOf(8, 16, (_, y) => (y < 8 ? RED : BLUE));
  const list = { width: 8, height: 8, frames: [RED, BLUE].map((color) => imageOf(8, 8, color).data) };
  expect(check(list)).toMatchObject({ width: 8, height: 8, frames: 2, data: strip.data });
  expect(check({ ...strip, frames: 2 })).toEqual(check(list));
  expect(check({ ...strip, height: 8, frames: 2 })).toEqual(check(list));
});

it.each([
  [new Uint8Array(4096), /tiles.a.length must be 1024 \(16 × 16 × 4\), but is 4096/],
  [imageOf(513, 8, RED), /tiles.a.width must be a whole number from 1 to 512/],
  [{ ...imageOf(8, 8, RED), width: 16 }, /tiles.a.data.length must be 512/],
  [{ ...imageOf(8, 8, RED), normal: imageOf(4, 4, RED) }, /tiles.a.normal.length must be 256/],
  [{ ...imageOf(8, 16, RED), frames: 2, order: [0, 2] }, /tiles.a.order\[1\]/],
  [{ ...imageOf(8, 16, RED), frame: 2 }, /Did you mean "frames"/],
])('refuses a tile whose parts do not fit (%#)', (tile, message) =>
  expect(() => check(tile)).toThrow(message),
);

it('refuses more texels than the atlas holds', async () => {
  const world = await createVoxelWorld({ preset: 'empty' });
  const film = { width: 512, height: 512, frames: 193, data: new Uint8Array(193 * 4 * 512 ** 2) };
  expect(() => world.addBlocks([{ name: 'screen', tiles: 'film' }], { film })).toThrow('at most 50331648');
});

it('keeps the colour and the coverage of a cutout in every mip, whatever its clear texels hide', () => {
  const cutout = fc.tuple(fc.uint8Array({ minLength: 256, maxLength: 256 }), fc.constantFrom(0, 255));
  const property = fc.property(cutout, ([noise, hidden]) => {
    const isSolid = (i: number) => i === 0 || noise[i] % 3 === 0;
    const { data } = imageOf(16, 16, (x, y) =>
      isSolid(x + 16 * y) ? [40, 160, 40] : [hidden, hidden, hidden, 0],
    );
    const coverage = noise.filter((_, i) => isSolid(i)).length / 256;
    for (const mip of mipsOf(data, 16, 'covering')) {
      const alphas = mip.filter((_, i) => i % 4 === 3);
      expect(
        Math.abs(alphas.reduce((sum, alpha) => sum + alpha, 0) / alphas.length / 255 - coverage),
      ).toBeLessThan(0.01);
      expect(
        Math.max(...mip.map((value, i) => Math.abs(value - ([40, 160, 40][i % 4] ?? value)))),
      ).toBeLessThan(5);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 30 });
});

it.each([
  [64, 64, 32],
  [256, 256, 16],
  [192, 96, 48],
  [64, 64, 64],
])('guesses that a sheet of %i × %i has tiles of %i', (width, height, size) => {
  const grain = (x: number, y: number) => (Math.imul(x * 31 + y * 57 + 1, 0x9e3779b1) >>> 16) % 24;
  const sheet = imageOf(width, height, (x, y) => {
    const tile = Math.floor(x / size) * 5 + Math.floor(y / size) * 11;
    return [37, 91, 53].map((step) => ((tile * step) % 200) + grain(x, y));
  });
  expect(tileSizesOf(width, height)).toContain(size);
  expect(guessTileSize(sheet)).toBe(size);
});
