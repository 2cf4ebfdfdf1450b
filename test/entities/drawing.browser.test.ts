import { afterEach, expect, it, vi } from 'vitest';
import { fetchFile, readGltf } from '../../src/formats/index.ts';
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

  it('a moving one leaves no shadow behind, and redraws no terrain into the maps', async () => {
    const effects = { shadows: { cascades: 2, resolution: 256, distance: 32 }, farShadows: false };
    const build = (world) => world.fill([2, 0, 0], [2, 4, 0], 'stone');
    const engine = await stage({
      world: { preset: 'flat' },
      build,
      from: [0, 8, 6],
      at: [0, 0, 0],
      viewDistance: 32,
      debugView: 'shadow',
      effects,
    });
    const bare = await engine.capture();
    const entity = add(engine, { model: RED, position: [-3, 2, 0], scale: 2 });
    const first = await engine.capture();
    expect(countPixels(first, isBlack)).toBeGreaterThan(countPixels(bare, isBlack) + 100);
    const beginPass = vi.spyOn(engine.renderer.frames.graphics.gpu, 'beginPass');
    for (const x of [0, 2, 5, -3]) {
      entity.position = [x, 2, 0];
      await engine.renderFrame();
    }
    const passes = beginPass.mock.calls.map(([name]) => name);
    beginPass.mockRestore();
    expect([passes.includes('entity shadows'), passes.includes('shadows')]).toEqual([true, false]);
    await expectSamePicture(await engine.capture(), first);
    entity.remove();
    await expectSamePicture(await engine.capture(), bare);
    engine.world.undo();
    await engine.settled();
    expect(countPixels(await engine.capture(), isBlack)).toBe(0);
  });

  it('a character is skinned as on the CPU, in a cross-fade too, and 200 take the draw calls of one', async () => {
    const engine = await stage({
      world: EMPTY,
      from: [1.4, 1.2, 1.4],
      at: [0, 0.9, 0],
      debugView: 'normal',
      size: [64, 64],
    });
    const model = await readGltf(await fetchFile('/assets/figure.glb'));
    const figure = add(engine, { model, rotation: [0, -30, 0] });
    const rest = await engine.capture();
    figure.play('walk');
    await engine.renderFrame(0.1);
    figure.play('jump', { fade: 0.3 });
    await engine.renderFrame(0.13);
    const picture = await engine.capture();
    let [covered, wrong, moved] = [0, 0, 0];
    for (let at = 0; at < 64 * 64; at += 3) {
      const [x, y] = [at % 64, at >> 6];
      const { origin, direction } = engine.camera.rayAt(x + 0.5, y + 0.5);
      const isDrawn = !isBlack(pixelAt(picture, x, y));
      covered += Number(isDrawn);
      wrong += Number(isDrawn !== Boolean(engine.raycast([...origin], [...direction], 9)?.entity));
      moved += Number(isDrawn === isBlack(pixelAt(rest, x, y)));
    }
    expect([covered > 150, moved > 20, wrong < 3]).toEqual([true, true, true]);
    const { drawCalls } = engine.stats();
    for (let i = 0; i < 200; i++)
      add(engine, { model, position: [-i / 10, 0, -i / 9] }).play('walk', { speed: i / 100 });
    await engine.renderFrame(0.1);
    expect(engine.stats().drawCalls).toBe(drawCalls);
  });

  it('a texture shows with its holes, and opacity blends it over what is behind and not what is before', async () => {
    const build = (world) => world.fill([-9, -9, -3], [9, 9, -3], '#00ff00');
    const engine = await stage({ world: EMPTY, build, from: [0, 0, 2], at: [0, 0, 0], debugView: 'albedo' });
    const texture = {
      width: 2,
      height: 2,
      data: [255, 0, 0, 255, 0, 0, 255, 255, 255, 0, 0, 255, 9, 9, 9, 0],
    };
    const model = {
      positions: [-1, -1, 0, 1, -1, 0, 1, 1, 0, -1, 1, 0],
      indices: [0, 1, 2, 0, 2, 3],
      uvs: [0, 1, 1, 1, 1, 0, 0, 0],
      texture,
    };
    const entity = add(engine, { model });
    const corners = async () => [
      await colorAt(engine, [-0.5, 0.5, 0]),
      await colorAt(engine, [0.5, 0.5, 0]),
      await colorAt(engine, [0.5, -0.5, 0]),
    ];
    expect(await corners()).toEqual([
      [255, 0, 0],
      [0, 0, 255],
      [0, 255, 0],
    ]);
    texture.data.splice(0, 3, 255, 0, 255);
    engine.updateModel(model);
    expect((await corners())[0]).toEqual([255, 0, 255]);

    engine.debugView = 'none';
    const [solid, , wall] = await corners();
    entity.opacity = 0.5;
    const [faint, , hole] = await corners();
    expect([
      colorDistance(
        faint,
        solid.map((part, i) => (part + wall[i]) / 2),
      ) < 6,
      hole,
    ]).toEqual([true, wall]);
    entity.position = [0, 0, -4];
    expect(colorDistance(await colorAt(engine, [-0.5, 0.5, -4]), wall)).toBeLessThan(2);
  });

  it('a block looks as it does in the world, and a held one shows before a wall that it reaches into', async () => {
    const engine = await stage({ world: EMPTY, from: [2, 2, 2.5], at: [0.5, 0.5, 0.5], debugView: 'albedo' });
    for (const block of ['bricks_stairs[facing=east]', 'planks_door']) {
      const entity = add(engine, { model: { block }, position: [0.5, 0, 0.5] });
      const drawn = await engine.capture();
      expect(countPixels(drawn, (color) => !isBlack(color))).toBeGreaterThan(200);
      entity.remove();
      engine.world.setBlock(0, 0, 0, block);
      await engine.settled();
      await expectSamePicture(drawn, await engine.capture(), { tolerance: 30, share: 0.004 });
      engine.world.undo();
      await engine.settled();
    }
    await stage({
      build: (world) => world.fill([-3, -3, -1], [3, 3, -1], '#0000ff'),
      from: [0, 0, 0.1],
      at: [0, 0, -9],
      debugView: 'albedo',
    });
    const held = add(engine, { model: RED, parent: engine.camera, position: [0, -0.25, -2], scale: 0.5 });
    add(engine, { model: { block: '#00ff00' }, parent: held, position: [0, 0, -2] });
    expect(centrePixel(await engine.capture())).toEqual([255, 0, 0]);
    held.parent = null;
    expect(centrePixel(await engine.capture())).toEqual([0, 0, 255]);
  });

  it('a new mesh in each frame holds little memory, and a freed one none', async () => {
    const engine = await stage({
      world: EMPTY,
      from: [0, 0, 5],
      at: [0, 0, 0],
      debugView: 'albedo',
      size: [16, 16],
    });
    const mesh = () => ({ positions: new Float32Array(9 * 5000) });
    const entity = add(engine, { model: mesh() });
    await engine.renderFrame();
    const { gpuBytes } = engine.stats();
    for (let i = 0; i < 30; i++) {
      entity.model = mesh();
      await engine.renderFrame();
    }
    const held = engine.stats().gpuBytes;
    expect(held - gpuBytes).toBeLessThanOrEqual(4e6);
    engine.freeModel(entity.model);
    await engine.renderFrame();
    expect(held - engine.stats().gpuBytes).toBeGreaterThan(480_000);
  });

  it('particles fly, land and end, and cracks grow on their block alone', async () => {
    const build = (world) => world.fill([-1, 0, -3], [0, 0, -3], '#ffffff');
    const engine = await stage({
      world: { preset: 'flat', soil: [{ block: '#808080', thickness: 1 }] },
      build,
      from: [0, 0.6, 0],
      at: [0, 0.5, -3],
      viewDistance: 32,
    });
    engine.dayLength = 0;
    const bare = await engine.capture();
    /** The pixels that differ from the bare picture. */
    const changed = async () => {
      const picture = await engine.capture();
      const all = Array.from({ length: 160 * 90 }, (_, at) => [at % 160, Math.floor(at / 160)]);
      return all.filter(([x, y]) => colorDistance(pixelAt(picture, x, y), pixelAt(bare, x, y)) > 12);
    };
    const meanRow = (pixels: number[][]) => pixels.reduce((sum, [, y]) => sum + y, 0) / pixels.length;
    for (const [kind, falls] of [
      ['debris', true],
      ['smoke', false],
      ['sparks', true],
    ] as const) {
      engine.addParticles({
        kind,
        position: [0, 0.7, -1.5],
        color: '#ff0000',
        seconds: 2,
        speed: 0.8,
        spread: 0.1,
      });
      await engine.renderFrame(0.1);
      const early = await changed();
      await engine.renderFrame(0.6);
      const late = await changed();
      expect([early.length > 5, late.length > 5, meanRow(late) > meanRow(early)], kind).toEqual([
        true,
        true,
        falls,
      ]);
      await engine.renderFrame(1.4);
      expect(await changed()).toEqual([]);
    }
    const stream = engine.addParticles({
      kind: 'smoke',
      position: [0, 0, -1.5],
      color: '#ff0000',
      repeat: true,
    });
    await engine.renderFrame(100);
    expect((await changed()).length).toBeGreaterThan(50);
    stream.remove();

    engine.setCrack([0, 0, -3], 0.2);
    const few = await changed();
    engine.setCrack([0, 0, -3], 1);
    const many = await changed();
    expect([few.length > 5, many.length > 2 * few.length, many.every(([x]) => x >= 80)]).toEqual([
      true,
      true,
      true,
    ]);
    engine.setCrack([0, 0, -3], 0);
    expect(await changed()).toEqual([]);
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
