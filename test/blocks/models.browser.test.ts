// Models, fluids and Minecraft's blocks as they are drawn.
import { expect, it } from 'vitest';
import { useMinecraftBlocks } from '../../src/minecraft/index.ts';
import { boxModel, packOf, png } from '../minecraft/support.ts';
import { brightness, colorOfPoint, only, sunAt, WHITE_FLAT } from '../render/support.ts';
import {
  colorDistance,
  countPixels,
  expectSamePicture,
  normalColor,
  onBothBackends,
} from '../support/index.ts';
import { BLUE, GREEN, imageOf, RED, WHITE } from './support.ts';

onBothBackends('a model', ({ stage }) => {
  it('has turned elements, which show the part of the tile that they name', async () => {
    const board = {
      from: [0, 0, 8],
      to: [16, 16, 8],
      rotation: { axis: 'y', angle: 30 },
      faces: { south: { uv: [8, 0, 16, 16] } },
    };
    const tiles = { own: imageOf(32, 32, (x, y) => (x < 16 ? RED : y < 16 ? GREEN : BLUE)) };
    const engine = await stage({
      world: { preset: 'empty', tiles, blocks: [{ name: 'board', tiles: 'own', model: [board] }] },
      build: (world) => world.setBlock(0, 0, 0, 'board'),
      from: [0.5, 0.5, 2.5],
      at: [0.5, 0.5, 0],
      debugView: 'albedo',
    });
    const albedo = await engine.capture();
    expect([0.75, 0.25].map((y) => colorOfPoint(engine, albedo, [0.4, y, 0.55]))).toEqual([GREEN, BLUE]);
    engine.debugView = 'normal';
    const normal = colorOfPoint(engine, await engine.capture(), [0.5, 0.5, 0.5]);
    expect(colorDistance(normal, normalColor([0.5, 0, Math.sqrt(0.75)]))).toBeLessThan(8);
  });

  it('is darker in a corner, unless it says not', async () => {
    const darkening = async (ambientocclusion: boolean) => {
      const mat = {
        name: 'mat',
        color: '#ffffff',
        model: { ambientocclusion, elements: [{ from: [0, 0, 0], to: [16, 3, 16] }] },
      };
      const engine = await stage({
        world: { ...WHITE_FLAT, blocks: [...WHITE_FLAT.blocks, mat] },
        build: (world) => {
          world.fill([-3, 0, 0], [3, 0, 2], 'mat');
          world.fill([-3, 0, -1], [3, 0, -1], 'white');
        },
        from: [0.5, 3, 3],
        at: [0.5, 0, 1],
        debugView: 'ao',
      });
      const picture = await engine.capture();
      const [open, corner] = [1.5, 0.15].map((z) => colorOfPoint(engine, picture, [0.5, 3 / 16, z])[0]);
      return open - corner;
    };
    expect(await darkening(true)).toBeGreaterThan(30);
    expect(await darkening(false)).toBe(0);
  });

  it('casts the shadow of its elements, also of those that reach out of its block', async () => {
    const roof = { name: 'roof', color: '#ffffff', model: [{ from: [-16, 0, -16], to: [32, 1, 32] }] };
    const engine = await stage({
      world: { ...WHITE_FLAT, blocks: [...WHITE_FLAT.blocks, roof] },
      build: (world) => world.setBlock(0, 2, 0, 'roof'),
      from: [0.5, 1.5, 6],
      at: [0.5, 0, 0],
      hour: 12,
      effects: only({ shadows: true }),
      debugView: 'shadow',
    });
    const picture = await engine.capture();
    const sun = sunAt(12);
    const under = (x: number) => [x - (2 * sun[0]) / sun[1], 0, 0.5 - (2 * sun[2]) / sun[1]];
    const [inside, outside] = [1.5, 3].map((x) => brightness(colorOfPoint(engine, picture, under(x))));
    expect(outside - inside).toBeGreaterThan(150);
  });

  it('is added to a running engine without a chunk leaving the picture', async () => {
    const engine = await stage({
      world: { preset: 'flat' },
      from: [0, 9, 9],
      at: [0, 0, 0],
      debugView: 'albedo',
    });
    const before = await engine.capture();
    engine.world.addBlocks([{ name: 'peg', color: '#ff0000', model: [{ from: [5, 0, 5], to: [9, 9, 9] }] }]);
    engine.renderFrame();
    expect(engine.stats().pendingChunks).toBe(0);
    await expectSamePicture(await engine.capture(), before);
  });
});

onBothBackends('a fluid', ({ stage }) => {
  it('slopes from level to level, with no gap and no wall', async () => {
    const engine = await stage({
      world: {
        ...WHITE_FLAT,
        blocks: [...WHITE_FLAT.blocks, { name: 'paint', color: '#ff0000', fluid: true }],
      },
      build: (world) => {
        for (let x = 0; x < 8; x++) world.fill([x, 0, -3], [x, 0, 3], `paint[level=${x}]`);
      },
      from: [12, 5, 0.5],
      at: [4, 0.5, 0.5],
      fov: 12,
      debugView: 'normal',
    });
    const picture = await engine.capture();
    const slope = normalColor([2, 15, 0].map((part) => part / Math.hypot(2, 15)));
    expect(countPixels(picture, (color) => colorDistance(color, slope) > 10)).toBe(0);
  });

  it('closes over a block that stands in it', async () => {
    const pool = async (block: string) => {
      const engine = await stage({
        world: WHITE_FLAT,
        build: (world) => {
          world.addBlocks([
            { name: 'speck', color: '#ffffff', model: [{ from: [0, 0, 0], to: [0.1, 0.1, 0.1] }] },
          ]);
          world.fill([-3, 0, -3], [3, 0, 3], 'water');
          world.setBlock(0, 0, 0, block);
        },
        from: [0.5, 3, 3],
        at: [0.5, 1, 0.5],
        fov: 40,
      });
      engine.renderer.scene.time = 0;
      return engine.capture();
    };
    const plain = await pool('water');
    await expectSamePicture(await pool('speck[waterlogged=true]'), plain, { tolerance: 4, share: 0.002 });
    expect((await pool('speck')).data).not.toEqual(plain.data);
  });
});

onBothBackends("Minecraft's blocks", ({ stage }) => {
  const wall = (name: string) => ({
    world: { preset: 'empty', blockSet: 'minecraft' },
    build: (world) => world.fill([-8, -5, 0], [7, 4, 0], name),
    from: [0, 0, 6],
    at: [0, 0, 0],
    debugView: 'albedo',
  });
  const shareOf = (picture: ImageData, color: number[]) =>
    countPixels(picture, (pixel) => colorDistance(pixel, color) < 4) / (picture.width * picture.height);

  it('take the look of a pack while they are shown, and lose it again', async () => {
    const engine = await stage(wall('minecraft:stone'));
    const own = await engine.capture();
    const shown = async (packs: File[]) => {
      await useMinecraftBlocks(engine.world, { packs });
      await engine.settled();
      return engine.capture();
    };
    expect(shareOf(await shown([packOf({ 'textures/block/stone.png': png(32, 32, RED) })]), RED)).toBe(1);
    await expectSamePicture(await shown([]), own);
  });

  it.each([
    ['cubes', 16],
    ['models', 15],
  ])('are picked by weight among %s', async (_, depth) => {
    const engine = await stage(wall('minecraft:stone'));
    const pack = packOf({
      'blockstates/stone.json': { variants: { '': [{ model: 'a', weight: 3 }, { model: 'b' }] } },
      'models/a.json': boxModel('block/a', [16, 16, depth]),
      'models/b.json': boxModel('block/b', [16, 16, depth]),
      'textures/block/a.png': png(16, 16, WHITE),
      'textures/block/b.png': png(16, 16, BLUE),
    });
    await useMinecraftBlocks(engine.world, { packs: [pack] });
    await engine.settled();
    const picture = await engine.capture();
    expect(Math.abs(shareOf(picture, WHITE) - 0.75)).toBeLessThan(0.12);
    expect(Math.abs(shareOf(picture, BLUE) - 0.25)).toBeLessThan(0.12);
  });
});
