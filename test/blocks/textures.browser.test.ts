// Users' own tiles as they are drawn.
import { expect, it } from 'vitest';
import { FACE_NAMES } from '../../src/blocks/models/model.ts';
import { FACING_STEPS } from '../../src/common/facings.ts';
import { brightness, colorOfPoint, only, sunAt } from '../render/support.ts';
import { aim, centrePixel, colorDistance, countPixels, onBothBackends, pixelAt } from '../support/index.ts';
import { modelOf } from '../world/support.ts';
import { BLUE, GREEN, imageOf, RED, WHITE } from './support.ts';

/** A world of one block, whose south face at z = 1 fills a picture of 64 × 64. */
const closeUp = (tile: object, definition = {}) => ({
  world: { preset: 'empty', tiles: { own: tile }, blocks: [{ name: 'own', tiles: 'own', ...definition }] },
  build: (world) => world.setBlock(0, 0, 0, 'own'),
  from: [0.5, 0.5, 1.5],
  at: [0.5, 0.5, 0],
  fov: 90,
  size: [64, 64],
  debugView: 'albedo',
});

function expectColors(actual: number[][], expected: number[][], tolerance = 3) {
  const wrong = actual.flatMap((color, i) =>
    colorDistance(color, expected[i]) > tolerance ? `${i}: ${color}` : [],
  );
  expect(wrong.slice(0, 8)).toEqual([]);
}

onBothBackends('tiles', ({ stage }) => {
  it('of every size lie side by side, the right way up', async () => {
    const sizes = [
      [8, 8],
      [16, 16],
      [24, 24],
      [32, 64],
      [128, 128],
      [512, 512],
    ];
    const quarters = [RED, GREEN, BLUE, WHITE];
    const tiles = sizes.map(([width, height], i) => [
      `t${i}`,
      imageOf(
        width,
        height,
        (x, y) => quarters[(i + Number(2 * x >= width) + 2 * Number(2 * y >= height)) % 4],
      ),
    ]);
    const engine = await stage({
      world: {
        preset: 'empty',
        tiles: Object.fromEntries(tiles),
        blocks: tiles.map(([name]) => ({ name, tiles: name })),
      },
      build: (world) => tiles.forEach(([name], x) => world.setBlock(x, 0, 0, name)),
      from: [3, 0.5, 4],
      at: [3, 0.5, 0],
      debugView: 'albedo',
    });
    const picture = await engine.capture();
    for (const i of sizes.keys()) {
      const points = [0, 1, 2, 3].map((quarter) => [
        i + 0.25 + (quarter & 1) / 2,
        0.75 - (quarter >> 1) / 2,
        1,
      ]);
      expectColors(
        points.map((point) => colorOfPoint(engine, picture, point)),
        points.map((_, at) => quarters[(i + at) % 4]),
      );
    }
  });

  it('of 512 texels show each of them from close by, and their mean from afar', async () => {
    const engine = await stage({
      ...closeUp(imageOf(512, 512, (x) => (x & 1 ? WHITE : [0, 0, 0]))),
      fov: 10,
      size: [400, 400],
    });
    const row = async () => {
      const picture = await engine.capture();
      return Array.from({ length: 24 }, (_, x) => pixelAt(picture, 188 + x, 200)[0]);
    };
    const near = await row();
    expect([Math.min(...near), Math.max(...near)]).toEqual([0, 255]);
    aim(engine, [0.5, 0.5, 40], [0.5, 0.5, 0]);
    for (const value of await row()) expect(Math.abs(value - 188)).toBeLessThan(6);
  });

  it('keep a broad pattern as far off, whatever their size', async () => {
    const halves = (side: number) => imageOf(side, side, (x) => (2 * x < side ? RED : BLUE));
    for (const side of [16, 512]) {
      const engine = await stage({ ...closeUp(halves(side)), from: [0.5, 0.5, 6], fov: 60 });
      const picture = await engine.capture();
      expectColors(
        [0.25, 0.75].map((x) => colorOfPoint(engine, picture, [x, 0.5, 1])),
        [RED, BLUE],
        40,
      );
    }
  });

  it('number 4,096 at 64 texels', async () => {
    const names = Array.from({ length: 4096 }, (_, i) => `t${i}`);
    const colors = names.map((_, i) => [15 + 16 * (i & 15), 15 + (i & 240), 15 + 16 * (i >> 8)]);
    const tiles = Object.fromEntries(names.map((name, i) => [name, imageOf(64, 64, colors[i])]));
    const engine = await stage({
      world: { preset: 'empty', tiles, blocks: names.map((name) => ({ name, tiles: name })) },
      build: (world) => names.forEach((name, i) => world.setBlock(i & 63, i >> 6, 0, name)),
      from: [32, 32, 34],
      at: [32, 32, 0],
      fov: 90,
      size: [320, 320],
      debugView: 'albedo',
    });
    const picture = await engine.capture();
    expectColors(
      names.map((_, i) => colorOfPoint(engine, picture, [(i & 63) + 0.5, (i >> 6) + 0.5, 1])),
      colors,
      4,
    );
  }, 60000);

  it('differ on all six faces', async () => {
    const colors = [RED, GREEN, BLUE, WHITE, [255, 255, 0], [0, 255, 255]];
    const tiles = Object.fromEntries(FACE_NAMES.map((face, i) => [face, imageOf(16, 16, colors[i]).data]));
    const block = { name: 'own', tiles: Object.fromEntries(FACE_NAMES.map((face) => [face, face])) };
    const engine = await stage({ ...closeUp({}), world: { preset: 'empty', tiles, blocks: [block] } });
    const seen = [];
    for (const step of FACING_STEPS) {
      aim(
        engine,
        step.map((part) => 0.51 + 2 * part),
        [0.5, 0.5, 0.5],
      );
      await engine.settled();
      seen.push(centrePixel(await engine.capture()));
    }
    expectColors(seen, colors);
  });

  it.each([
    [false, [BLUE, RED, RED, GREEN, BLUE]],
    [true, [[128, 0, 128], RED, [128, 128, 0], [0, 128, 128], [128, 0, 128]]],
  ])('run through their frames, and blend them if interpolate is %s', async (interpolate, expected) => {
    const strip = imageOf(32, 96, (_, y) => [RED, GREEN, BLUE][y >> 5]);
    const engine = await stage(closeUp({ ...strip, frames: 3, fps: 2, order: [2, 0, 0, 1], interpolate }));
    const seen = [];
    for (let step = 0; step < 5; step++) {
      engine.renderer.scene.time = 0.25 + step / 2;
      // Either way of mixing, as numbers or as light, is half way.
      seen.push(
        centrePixel(await engine.capture()).map((value) => (value > 120 && value < 195 ? 128 : value)),
      );
    }
    expectColors(seen, expected);
  });

  it('lean the surface as their normal map says', async () => {
    const normal = imageOf(16, 16, (x) => (x < 8 ? [192, 128, 255] : [128, 192, 255]));
    const engine = await stage({ ...closeUp({ ...imageOf(16, 16, WHITE), normal }), debugView: 'normal' });
    const picture = await engine.capture();
    expectColors(
      [pixelAt(picture, 16, 32), pixelAt(picture, 48, 32)],
      [
        [192, 128, 238],
        [128, 63, 238],
      ],
      8,
    );
  });

  it('glow as their specular map says', async () => {
    const specular = imageOf(16, 16, (x) => [0, 0, 0, x < 8 ? 254 : 255]);
    const engine = await stage({
      ...closeUp({ ...imageOf(16, 16, WHITE), specular }),
      debugView: 'none',
      hour: 0,
    });
    const picture = await engine.capture();
    expect(brightness(pixelAt(picture, 16, 32))).toBeGreaterThan(brightness(pixelAt(picture, 48, 32)) + 80);
  });

  it('glint in the sun where they are smooth', async () => {
    const towardSun = async (smoothness: number) => {
      const tiles = {
        own: { ...imageOf(16, 16, [60, 60, 60]), specular: imageOf(16, 16, [smoothness, 0, 0]) },
      };
      const world = {
        preset: 'flat',
        tiles,
        blocks: [{ name: 'own', tiles: 'own' }],
        soil: [{ block: 'own', thickness: 1 }],
      };
      const sun = sunAt(9);
      const engine = await stage({
        world,
        from: [-2 * sun[0], 2 * sun[1], -2 * sun[2]],
        at: [0, 0, 0],
        effects: only({}),
      });
      return brightness(centrePixel(await engine.capture()));
    };
    expect(await towardSun(220)).toBeGreaterThan((await towardSun(0)) + 40);
  });
});

onBothBackends('cutouts', ({ stage }) => {
  const LEAF = [40, 160, 40];
  const isDrawn = ([red, green]: number[]) => green > red;

  it.each([20, 50, 100, 200])('keep their coverage and their colour at %i blocks', async (distance) => {
    const lattice = imageOf(16, 16, (x, y) => (x % 4 === 0 || y % 4 === 0 ? LEAF : [255, 255, 255, 0]));
    const engine = await stage({
      ...closeUp(lattice, { layer: 'cutout' }),
      build: (world) => {
        world.fill([-16, -16, 0], [15, 15, 0], 'own');
        world.fill([-16, -16, -1], [15, 15, -1], '#ff0000');
      },
      from: [0.3, 0.2, distance],
      at: [0.3, 0.2, 0],
      // Pixels are as large as in a picture 1,080 high.
      fov: 7.1,
      size: [96, 96],
      viewDistance: 256,
    });
    const picture = await engine.capture();
    const drawn = countPixels(picture, isDrawn);
    expect(Math.abs(drawn / 96 ** 2 - 0.4375)).toBeLessThan(0.1);
    expect(countPixels(picture, (color) => isDrawn(color) && colorDistance(color, LEAF) > 6)).toBe(0);
  });

  it('keep the coverage that grass has in a picture of eight times the size', async () => {
    const coverage = async (side: number) => {
      const engine = await stage({
        world: { preset: 'empty' },
        build: (world) => {
          for (let i = 0; i < 64; i++) world.setBlock((i & 7) - 4, (i >> 3) - 4, 0, 'tall_grass');
          world.fill([-9, -9, -2], [9, 9, -2], '#ff0000');
        },
        from: [0, 0, 50],
        at: [0, 0, 0],
        fov: 7,
        size: [side, side],
        viewDistance: 256,
        debugView: 'albedo',
      });
      return countPixels(await engine.capture(), isDrawn) / side ** 2;
    };
    const fine = await coverage(512);
    expect(fine).toBeGreaterThan(0.15);
    expect(Math.abs((await coverage(64)) - fine)).toBeLessThan(0.1);
  });
});

onBothBackends('a tint', ({ stage }) => {
  const lawn = (tint: object) => ({
    world: {
      preset: 'flat',
      blocks: [{ name: 'lawn', color: '#ffffff', tint }],
      soil: [{ block: 'lawn', thickness: 1 }],
    },
    from: [0, 30, 1],
    at: [0, 0, 0],
    debugView: 'albedo',
  });

  it('runs through its colours from place to place, and stays there as the camera moves', async () => {
    const engine = await stage(lawn({ colors: ['#ff0000', '#0000ff'], wavelength: 16 }));
    const points = Array.from({ length: 16 }, (_, i) => [2 * i - 10, 0, i - 8]);
    const look = async () => {
      const picture = await engine.capture();
      return points.map((point) => colorOfPoint(engine, picture, point));
    };
    const first = await look();
    const reds = first.map(([red]) => red);
    expect(Math.max(...reds) - Math.min(...reds)).toBeGreaterThan(60);
    expect(Math.max(...first.map(([, green]) => green))).toBe(0);
    aim(engine, [9, 30, 1], [9, 0, 0]);
    await engine.settled();
    expectColors(await look(), first, 10);
  });

  it('takes the colour of the biomes that a model brings, on the faces that it names', async () => {
    const engine = await stage(lawn({ colors: ['#0000ff'], biomes: { swamp: '#00ff00' }, faces: ['top'] }));
    engine.world.place(
      {
        ...modelOf(['lawn'], [[0, 0, 0, 0]]),
        size: [32, 1, 32],
        forEachBiome: (visit) =>
          [...Array(64).keys()].forEach((i) => visit(4 * (i & 7), 4 * (i >> 3), 'swamp')),
      },
      [0, -1, -16],
    );
    engine.world.fill([10, 0, -9], [20, 7, -9], 'lawn');
    await engine.settled();
    const picture = await engine.capture();
    const points = [
      [-16, 0, 0],
      [16, 0, 0],
      [15, 4, -8],
    ];
    expectColors(
      points.map((point) => colorOfPoint(engine, picture, point)),
      [BLUE, GREEN, WHITE],
    );
  });
});
