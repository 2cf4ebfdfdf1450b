// Tiles seen from afar and at a slant, through the anisotropic sampler that every GPU gets.
import { expect, it } from 'vitest';
import {
  colorDistance,
  countPixels,
  meanColor,
  onBothBackends,
  pixelAt,
  pixelOfPoint,
} from '../support/index.ts';

/** Black, but for white texels where `isWhite` says. */
function tile(isWhite: (x: number, y: number) => boolean, darkAlpha = 255) {
  return Uint8Array.from({ length: 1024 }, (_, i) => {
    const white = isWhite((i >> 2) & 15, i >> 6);
    return i % 4 === 3 ? (white ? 255 : darkAlpha) : white ? 255 : 0;
  });
}

onBothBackends('filtering', ({ stage }) => {
  // Stripes across the view, a texel wide, with a white one on one edge of the tile and a black one on the other. A sampler that clamps draws each
  // seam as a light line beside a dark one.
  it.each([
    ['cubes', 'cube', 0],
    ['slabs', 'slab', -0.5],
  ] as const)('draws no grid along the seams of %s', async (_, shape, top) => {
    const world = {
      preset: 'empty',
      tiles: { striped: tile((_x, y) => y % 2 === 0) },
      blocks: [{ name: 'striped', tiles: 'striped', shape }],
    } as const;
    const engine = await stage({
      world,
      build: (world) => world.fill([-8, -1, -16], [8, -1, 0], 'striped'),
      from: [0.5, top + 1, 0.5],
      at: [0.5, top, -7],
      fov: 30,
      size: [16, 90],
      debugView: 'albedo',
    });
    const picture = await engine.capture();
    // A pixel spans from 4 to 10 texels here, so every one holds about as much white as black.
    const [far, near] = [-9.5, -6].map((z) => pixelOfPoint(engine, [0.5, top, z])[1]);
    const rows = Array.from({ length: near - far }, (_, i) => meanColor(picture, [0, far + i, 16, 1])[0]);
    expect(rows.length).toBeGreaterThan(7);
    expect(Math.max(...rows) - Math.min(...rows)).toBeLessThan(50);
  });

  it('keeps stripes that run away from the camera sharp', async () => {
    const engine = await stage({
      world: {
        preset: 'flat',
        tiles: { striped: tile((x) => x % 8 < 4) },
        blocks: [{ name: 'striped', tiles: 'striped' }],
        soil: [{ block: 'striped', thickness: 1 }],
      },
      from: [0.5, 1, 0.5],
      at: [0.5, 0, -7],
      fov: 30,
      debugView: 'albedo',
    });
    const picture = await engine.capture();
    const row = Array.from({ length: 60 }, (_, x) => pixelAt(picture, 50 + x, 42)[0]);
    expect(Math.max(...row) - Math.min(...row)).toBeGreaterThan(200);
  });

  // A sampler that wraps around blends the solid foot into the clear top.
  it("keeps a plant's foot from showing above its head", async () => {
    const engine = await stage({
      world: {
        preset: 'empty',
        tiles: { stub: tile((_x, y) => y >= 12, 0) },
        blocks: [{ name: 'stub', tiles: 'stub', layer: 'cutout', shape: 'cross' }],
      },
      build: (world) => world.fill([-2, 0, 0], [2, 0, 0], 'stub'),
      from: [0.5, 0.5, 8],
      at: [0.5, 0.5, 0],
      debugView: 'albedo',
    });
    let [feet, heads] = [0, 0];
    for (let z = 9; z < 13; z += 0.2) {
      engine.camera.position = [0.5, 0.5, z];
      const picture = await engine.capture();
      const sky = pixelAt(picture, 0, 0);
      feet += countPixels(picture, (color, _x, y) => y > 45 && colorDistance(color, sky) > 0);
      heads += countPixels(picture, (color, _x, y) => y < 44 && colorDistance(color, sky) > 0);
    }
    expect(feet).toBeGreaterThan(200);
    expect(heads).toBe(0);
  });
});
