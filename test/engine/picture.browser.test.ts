import { expect, it } from 'vitest';
import { TILE_NAMES } from '../../src/blocks/definition.ts';
import { FACING_STEPS } from '../../src/common/facings.ts';
import { createWorld, type Engine, type Vec3, type World } from '../../src/index.ts';
import { atlasTiles, TILE_BYTES } from '../../src/blocks/art/atlas.ts';
import { createVoxelWorld } from '../../src/world/create.ts';
import {
  aim,
  BACKENDS,
  centrePixel,
  colorDistance,
  countPixels,
  expectPixels,
  expectSamePicture,
  isBlack,
  makeEngine,
  normalColor,
  onBothBackends,
  pixelAt,
  pixelOfPoint,
  rayOfPixel,
  seededRandom,
  stage,
} from '../support/index.ts';
import { add, HILLS, OVER_HILLS } from './scenes.ts';

const REACH = 40;

/** The normal of the first face along a ray, found through `getBlock` alone, or `null` if none is near. */
function normalAlong(world: World, origin: Vec3, direction: Vec3) {
  const cell = origin.map(Math.floor) as [number, number, number];
  const exits = cell.map((at, axis) =>
    Math.abs((at + Number(direction[axis] > 0) - origin[axis]) / direction[axis]),
  );
  while (Math.min(...exits) < REACH) {
    const axis = exits.indexOf(Math.min(...exits));
    cell[axis] += Math.sign(direction[axis]);
    exits[axis] += 1 / Math.abs(direction[axis]);
    if (world.getBlock(...cell) !== 'air')
      return cell.map((_, i) => (i === axis ? -Math.sign(direction[i]) : 0));
  }
  return null;
}

/** A pixel on an edge may show what a ray a fifth of a pixel away sees, and a few show a sliver between those. */
async function expectNormalsOfRays(engine: Engine) {
  const { position } = engine.camera;
  const offsets = [0, -0.2, 0.2].flatMap((dx) => [0, -0.2, 0.2].map((dy) => [dx, dy]));
  const picture = await engine.capture();
  let compared = 0;
  await expectPixels(
    picture,
    (color, x, y) =>
      offsets.some(([dx, dy]) => {
        const normal = normalAlong(engine.world, position, rayOfPixel(engine, x + dx, y + dy));
        const agrees = normal !== null && colorDistance(color, normalColor(normal)) === 0;
        if (agrees) compared++;
        return agrees || normal === null;
      }),
    { allowed: 0.004 * picture.width * picture.height },
  );
  expect(compared).toBeGreaterThan((picture.width * picture.height) / 2);
}

/** Sealed, across eight chunks, with walls that are a patchwork of large and small quads. */
function buildRoom(world: World) {
  const random = seededRandom(3);
  const whole = (below: number) => Math.floor(random() * below);
  world.fill([-13, -13, -13], [12, 12, 12], 'stone');
  for (let i = 0; i < 300; i++) {
    const low = [0, 1, 2].map(() => whole(26) - 13) as [number, number, number];
    low[i % 3] = i % 2 ? 12 : -13;
    const high = low.map((at) => Math.min(at + whole(i < 60 ? 9 : 2), 12)) as [number, number, number];
    world.fill(low, high, ['bricks', 'planks', 'sand'][whole(3)]);
  }
  world.fill([-12, -12, -12], [11, 11, 11], 'air');
}

onBothBackends('the picture', ({ stage }) => {
  const near = { lod: false, viewDistance: REACH + 2, debugView: 'normal', size: [80, 45] } as const;

  it.each([0, 10_000_000])('has the normals that rays find, %i blocks out', async (out) => {
    const world = await createWorld(HILLS);
    const from: Vec3 = [out + 0.37, world.surfaceAt(out, -out)! + 9.21, -out + 0.61];
    const engine = await stage({ ...near, world, from, at: add(from, [10, -11, 7]) });
    await expectNormalsOfRays(engine);
    aim(engine, from, add(from, [-6, -11, -9]));
    await expectNormalsOfRays(engine);
  });

  it('has the normals that rays find inside a cave', async () => {
    const world = await createWorld(HILLS);
    let x = 0;
    const isRoomy = () => FACING_STEPS.every((step) => world.getBlock(...add([x, 12, 0], step)) === 'air');
    while (!isRoomy()) x++;
    await expectNormalsOfRays(
      await stage({ ...near, world, from: [x + 0.4, 12.3, 0.6], at: [x + 9, 10, 4] }),
    );
  });

  it('shows no pinhole in a sealed room, from 200 poses', async () => {
    const random = seededRandom(9);
    const point = () => [0, 1, 2].map(() => (random() - 0.5) * 23.5) as unknown as Vec3;
    const world = { preset: 'empty' } as const;
    const engine = await stage({ ...near, world, build: buildRoom, from: point(), at: point() });
    for (let pose = 0; pose < 200; pose++) {
      aim(engine, point(), point());
      await expectPixels(await engine.capture(), (color) => !isBlack(color), {
        label: `pinholes in pose ${pose}`,
      });
    }
  });

  it.each([
    ['in the ground', 'flat', -1],
    ['in the open air', 'flat', 3000],
    ['in the empty world', 'empty', 0],
  ] as const)('shows an edit %s in the next frame', async (_, preset, y) => {
    const world = { preset, blocks: [{ name: 'marker', color: '#ff00ff' }] };
    const engine = await stage({
      world,
      from: [31.5, y + 4, 3],
      at: [31.5, y + 1, 0.5],
      debugView: 'albedo',
    });
    const before = await engine.capture();
    const block = engine.world.getBlock(31, y, 0)!;
    engine.world.setBlock(31, y, 0, 'marker');
    expect(centrePixel(await engine.capture())).toEqual([255, 0, 255]);
    engine.world.setBlock(31, y, 0, block);
    await expectSamePicture(await engine.capture(), before);
  });

  it('shows a fill across 8 chunks in the next frame, whole', async () => {
    const engine = await stage({
      ...near,
      world: { preset: 'flat' },
      from: [14.3, 15.2, 17.6],
      at: [0, 0, 0],
    });
    engine.world.fill([-9, -9, -9], [8, 8, 8], 'air');
    await expectNormalsOfRays(engine);
    engine.world.fill([-4, -4, -4], [3, 3, 3], 'bricks');
    await expectNormalsOfRays(engine);
  });

  it.each(['snow', 'obsidian', 'lamp_blue'])('lets nothing bleed into %s, near or far', async (tile) => {
    const start = TILE_NAMES.indexOf(tile) * TILE_BYTES;
    const texels = [...atlasTiles().subarray(start, start + TILE_BYTES)];
    const ranges = [0, 1, 2].map((channel) => {
      const values = texels.filter((_, i) => i % 4 === channel);
      return [Math.min(...values) - 2, Math.max(...values) + 2];
    });
    const engine = await stage({
      world: {
        preset: 'flat',
        blocks: [{ name: 'tiled', tiles: tile }],
        soil: [{ block: 'tiled', thickness: 1 }],
      },
      from: [0.3, 0.6, 0.2],
      at: [5, -0.5, 3],
      debugView: 'albedo',
    });
    const picture = await engine.capture();
    const [, horizon] = pixelOfPoint(engine, [30, 0, 18]);
    await expectPixels(
      picture,
      (color, _, y) =>
        y <= horizon || color.every((value, i) => value >= ranges[i][0] && value <= ranges[i][1]),
    );
  });

  it("keeps the green at the top of a grass block's side away from its bottom edge", async () => {
    const build = (world: World) => world.setBlock(0, 0, 0, 'grass');
    const view = { from: [0.5, 0.5, 2], at: [0.5, 0.5, 0], debugView: 'albedo' } as const;
    const picture = await (await stage({ ...view, world: { preset: 'empty' }, build })).capture();
    const green = (isLow: boolean) => countPixels(picture, ([r, g], _, y) => g > r && y > 55 === isLow);
    expect(green(false)).toBeGreaterThan(100);
    expect(green(true)).toBe(0);
  });

  it('draws blocks of a plain colour, up to id 65,534', async () => {
    const builtIn = (await createVoxelWorld({ preset: 'empty' })).registry.blocks.length;
    const colorOf = (id: number) => [id >> 8, id & 255, 200];
    const blocks = Array.from({ length: 65_535 - builtIn }, (_, i) => ({
      name: `b${builtIn + i}`,
      color: `#${(builtIn + i).toString(16).padStart(4, '0')}c8`,
    }));
    const ids = [builtIn, 2048, 32_768, 65_534];
    const build = (world: World) => ids.forEach((id, x) => world.setBlock(x, 0, 0, `b${id}`));
    const view = { from: [2, 0.5, 5], at: [2, 0.5, 0], debugView: 'albedo' } as const;
    const engine = await stage({ ...view, world: { preset: 'empty', blocks }, build });
    expect(engine.world.registry.id('b65534')).toBe(65_534);
    const picture = await engine.capture();
    const drawn = ids.map((_, x) => pixelAt(picture, ...pixelOfPoint(engine, [x + 0.5, 0.5, 1])));
    expect(drawn).toEqual(ids.map(colorOf));
  });

  it('follows the size of its canvas, at any pixel ratio and through zero', async () => {
    const view = { from: [0, 5, 0], at: [1, 0, 1], debugView: 'normal' } as const;
    const engine = await stage({ ...view, world: { preset: 'flat' } });
    for (const [width, height, pixelRatio, expected] of [
      [101, 57, 1.5, [152, 86]],
      [33, 64, 2.625, [87, 168]],
      [0, 0, 1, [87, 168]],
      [1, 1, 0.3, [1, 1]],
      [200, 90, 0.5, [100, 45]],
    ] as const) {
      Object.assign(engine.canvas.style, { width: `${width}px`, height: `${height}px` });
      engine.configure({ pixelRatio });
      const picture = await engine.capture();
      expect([picture.width, picture.height]).toEqual(expected);
      await expectPixels(picture, (color) => colorDistance(color, normalColor([0, 1, 0])) === 0);
    }
  });

  it('stands on the canvas just as it is captured, after a resize too', async () => {
    await stage({ world: { preset: 'flat' }, from: [0, 5, 0], at: [9, 3, 1], size: [64, 64] });
    const engine = await stage({ from: [0, 5, 0], at: [9, 3, 1] });
    const captured = engine.capture();
    const copy = new OffscreenCanvas(160, 90).getContext('2d')!;
    copy.drawImage(engine.canvas, 0, 0);
    await expectSamePicture(copy.getImageData(0, 0, 160, 90), await captured);
  });
});

it('the picture is the same on both back ends', async () => {
  const view = { ...OVER_HILLS, world: HILLS, viewDistance: 1024, lod: { fullDetail: 32 } };
  const engines = [];
  for (const backend of BACKENDS) engines.push(await stage(await makeEngine({ backend }), view));
  for (const debugView of ['normal', 'depth', 'level', 'albedo', 'ao', 'none'] as const) {
    const [first, second] = await Promise.all(
      engines.map((engine) => Object.assign(engine, { debugView }).capture()),
    );
    expect(new Set(new Uint32Array(first.data.buffer)).size, debugView).toBeGreaterThan(1);
    await expectSamePicture(second, first, { tolerance: 6, share: 0.005, label: debugView });
  }
});
