import { afterEach, expect, it } from 'vitest';
import { createModel, type Engine, type Entity, type EntityOptions } from '../../src/index.ts';
import {
  centrePixel,
  colorDistance,
  countPixels,
  expectSamePicture,
  isBlack,
  onBothBackends,
  pixelAt,
} from '../support/index.ts';

const RED = createModel([1, 1, 1], () => '#ff0000');
const STEPS = createModel([4, 3, 3], (x, y, z) => (y <= (x + z) % 3 ? (x > 1 ? 'bricks' : '#3070c0') : null));
const EMPTY = { preset: 'empty' } as const;
const isRed = ([red, green]: number[]) => red > 200 && green < 30;

const added: Entity[] = [];
const add = (engine: Engine, options: EntityOptions) => added[added.push(engine.addEntity(options)) - 1];
afterEach(() => added.splice(0).forEach((entity) => entity.remove()));

async function colorAt(engine: Engine, point: [number, number, number]) {
  const { x, y } = engine.camera.project(point)!;
  return pixelAt(await engine.capture(), Math.floor(x), Math.floor(y));
}

onBothBackends('entities', (shared) => {
  const { stage } = shared;

  it('a turned model has the faces and the light of the same blocks, far from the origin', async () => {
    const far = 2 ** 25;
    const engine = await stage({ world: EMPTY, from: [far + 6, 5, 7], at: [far + 1, 1, 2] });
    const entity = add(engine, { model: STEPS, position: [far + 1.5, 0, 2], rotation: [0, -90, 0] });
    const lit = await engine.capture();
    engine.debugView = 'normal';
    const normals = await engine.capture();
    expect(countPixels(normals, (color) => !isBlack(color))).toBeGreaterThan(500);
    entity.visible = false;
    engine.world.place(STEPS, [far, 0, 0], { turns: 1 });
    await engine.settled();
    await expectSamePicture(normals, await engine.capture(), { share: 0.003 });
    engine.debugView = 'none';
    await expectSamePicture(lit, await engine.capture(), { tolerance: 24, share: 0.015 });
  });

  it('a mesh is seen from both sides, with its colours, its tint and a stretched normal', async () => {
    const engine = await stage({ world: EMPTY, from: [0, 0, 5], at: [0, 0, 0], debugView: 'albedo' });
    const model = { positions: [-1, -1, 1, 1, -1, 1, 0, 1, -1], colors: [1, 1, 0, 1, 1, 0, 1, 1, 0] };
    const entity = add(engine, { model, scale: [1, 4, 3], tint: '#80ffff' });
    expect(colorDistance(centrePixel(await engine.capture()), [128, 255, 0])).toBeLessThan(2);
    engine.debugView = 'normal';
    expect(colorDistance(centrePixel(await engine.capture()), [128, 204, 230])).toBeLessThan(4);
    entity.rotation = [0, 180, 0];
    expect(colorDistance(centrePixel(await engine.capture()), [128, 51, 230])).toBeLessThan(4);
  });

  it.each([20, 127, 300])('a wall %i blocks away hides what is behind it and not before it', async (away) => {
    const engine = await stage({
      world: EMPTY,
      build: (world) => world.fill([-8, -8, -away - 1], [8, 8, -away - 1], '#0000ff'),
      from: [0, 0, 0],
      at: [0, 0, -1],
      fov: 4,
      viewDistance: 400,
      lod: false,
      debugView: 'albedo',
    });
    const entity = add(engine, { model: RED, position: [0, -2, 0.3 - away], scale: [4, 4, 0.2] });
    expect(centrePixel(await engine.capture())).toEqual([255, 0, 0]);
    entity.position = [0, -2, -0.3 - away];
    expect(centrePixel(await engine.capture())).toEqual([0, 0, 255]);
  });

  it('1,000 moving instances take the draw calls of one', async () => {
    const engine = await stage({ world: EMPTY, from: [0, 0, 40], at: [0, 0, 0], debugView: 'albedo' });
    const { drawCalls } = engine.stats();
    const crowd = Array.from({ length: 1000 }, () => add(engine, { model: RED }));
    for (const spacing of [0, 1.5]) {
      crowd.forEach((entity, i) => {
        entity.position = [((i % 40) - 20) * spacing, (Math.floor(i / 40) - 12) * spacing, 0];
      });
      const covered = countPixels(await engine.capture(), isRed);
      expect(spacing > 0 ? covered > 2000 : covered < 10).toBe(true);
      expect(engine.stats().drawCalls).toBe(drawCalls + 1);
    }
    expect(isRed(await colorAt(engine, [28.5, 18.5, 0.5]))).toBe(true);
  });

  it('a shadow follows its caster, even from out of view, and a still one redraws no map', async () => {
    const engine = await stage({
      world: { preset: 'flat' },
      from: [0, 8, 6],
      at: [0, 0, 0],
      hour: 12,
      viewDistance: 32,
      debugView: 'shadow',
      effects: { shadows: { cascades: 2, resolution: 256, distance: 32 }, farShadows: false },
    });
    const dark = async () => countPixels(await engine.capture(), isBlack);
    const before = await dark();
    const { drawCalls } = engine.stats();
    const roof = add(engine, { model: RED, position: [0, 14, 0], scale: [60, 1, 60] });
    expect(await dark()).toBeGreaterThan(before + 3000);
    await engine.renderFrame();
    expect(engine.stats().drawCalls).toBeLessThanOrEqual(drawCalls + 1);
    roof.shadows = false;
    expect(await dark()).toBe(before);
    roof.shadows = true;
    expect(await dark()).toBeGreaterThan(before + 3000);
    roof.position = [500, 14, 0];
    expect(await dark()).toBe(before);
  });

  it('the background is a plain colour or clear, and blocks are not', async () => {
    const engine = await stage({
      world: EMPTY,
      build: (world) => world.setBlock(0, 0, 0, '#ff0000'),
      from: [0.5, 0.5, 4],
      at: [0.5, 0.5, 0],
      background: '#123456',
    });
    const plain = await engine.capture();
    expect([...plain.data.subarray(0, 4)]).toEqual([0x12, 0x34, 0x56, 255]);
    engine.configure({ background: 'transparent' });
    const clear = await engine.capture();
    expect([...clear.data.subarray(0, 4)]).toEqual([0, 0, 0, 0]);
    expect(clear.data[4 * (45 * 160 + 80) + 3]).toBe(255);
    expect(centrePixel(clear)).toEqual(centrePixel(plain));
    expect(centrePixel(clear)[0]).toBeGreaterThan(100);
  });

  it('swapped terrain is drawn, under the edits', async () => {
    const engine = await stage({
      world: { preset: 'flat' },
      build: (world) => world.setBlock(0, 3, 0, '#ff0000'),
      from: [0.5, 8, 3],
      at: [0.5, 3.5, 0.5],
      viewDistance: 32,
      debugView: 'albedo',
    });
    await engine.world.setConfig({ preset: 'flat', soil: [{ block: '#0000ff', thickness: 1 }] });
    await engine.settled();
    expect(await colorAt(engine, [4, 0, 0])).toEqual([0, 0, 255]);
    expect(centrePixel(await engine.capture())).toEqual([255, 0, 0]);
  });

  it('they outlive the device', async () => {
    const engine = await stage({ world: EMPTY, from: [0, 0.5, 3], at: [0, 0.5, 0], debugView: 'albedo' });
    add(engine, { model: RED });
    expect(centrePixel(await engine.capture())).toEqual([255, 0, 0]);
    const restored = new Promise((resolve) => engine.on('restored', resolve));
    const { gpu } = engine.renderer.frames.graphics;
    if (shared.backend === 'webgpu') gpu.device.destroy();
    else gpu.gl.getExtension('WEBGL_lose_context').loseContext();
    await restored;
    expect(centrePixel(await engine.capture())).toEqual([255, 0, 0]);
  });
});
