import { describe, expect, it, onTestFinished } from 'vitest';
import type { VoxelEngine } from '../../src/engine/engine.ts';
import { createModel, createWorld } from '../../src/index.ts';
import { nextFrame, recordEvents } from '../engine/scenes.ts';
import {
  BACKENDS,
  colorDistance,
  countPixels,
  expectSamePicture,
  makeEngine,
  pixelAt,
  stage,
} from '../support/index.ts';
import { controlCompiler } from './compiler.ts';

const SIZE = [64, 36] as const;
const VIEW = { from: [0.5, 3, 4], at: [0.5, 0.5, 0], size: SIZE, viewDistance: 16 } as const;

/** What the running loop next draws onto the canvas, which is cleared before each frame that is drawn. */
async function shown(engine: VoxelEngine) {
  for (let frame = 0; frame < 3; frame++) await nextFrame();
  const copy = new OffscreenCanvas(...SIZE).getContext('2d')!;
  copy.drawImage(engine.canvas, 0, 0);
  return copy.getImageData(0, 0, ...SIZE);
}

const differing = (a: ImageData, b: ImageData) =>
  countPixels(a, (color, x, y) => colorDistance(color, pixelAt(b, x, y)) > 3);

describe.each(BACKENDS)('on %s', (backend) => {
  async function startLoop() {
    const compiler = controlCompiler();
    const engine = await stage(await makeEngine({ backend, world: { preset: 'flat' } }), VIEW);
    engine.dayLength = 0;
    engine.start();
    onTestFinished(() => expect(compiler.blocking).toEqual([]));
    return { compiler, engine };
  }

  it('the loop goes on with the old picture until the shaders of the new one are ready', async () => {
    const { compiler, engine } = await startLoop();
    const changes: Record<string, () => unknown> = {
      effects: () => engine.configure({ effects: { wind: false, clouds: false, ssao: true, bloom: true } }),
      'fewer effects': () => engine.configure({ effects: false }),
      'a debug view': () => (engine.debugView = 'normal'),
      'an entity': () => engine.addEntity({ model: createModel([1, 1, 1], () => 'planks') }),
      'the diorama': () => Object.assign(engine, { debugView: 'none', view: 'diorama' }),
    };
    for (const [name, change] of Object.entries(changes)) {
      const [before, started] = [await shown(engine), compiler.started];
      compiler.isHeld = true;
      change();
      // Those have compiled before.
      if (name !== 'fewer effects') {
        while (compiler.started === started) await nextFrame();
        if (name !== 'the diorama') await expectSamePicture(await shown(engine), before, { label: name });
        else expect(countPixels(await shown(engine), ([, green]) => green > 40)).toBeGreaterThan(2000);
      }
      compiler.isHeld = false;
      await engine.settled();
      expect(differing(await shown(engine), before), name).toBeGreaterThan(20);
    }
  });

  it('the first glass of a world with no water shows in the next frame of the loop', async () => {
    const { compiler, engine } = await startLoop();
    engine.configure({ effects: { wind: false, clouds: false, water: false } });
    await engine.settled();
    await shown(engine);
    await engine.settled();
    const before = await shown(engine);
    compiler.isHeld = true;
    engine.world.fill([-1, 0, 0], [1, 1, 0], 'glass_red');
    expect(differing(await shown(engine), before)).toBeGreaterThan(200);
  });

  it("a frame on request waits for them, and so do a new world's chunks", async () => {
    const { compiler, engine } = await startLoop();
    const world = await createWorld({
      preset: 'flat',
      roof: null,
      primitives: [{ center: [0, 0, 0], size: [2, 2, 2], material: 'sand' }],
    });
    compiler.isHeld = true;
    Object.assign(engine, { world, debugView: 'albedo' });
    Object.assign(engine.camera, { position: VIEW.from }).lookAt(VIEW.at);
    let isDrawn = false;
    const settling = engine.settled().then(() => (isDrawn = true));
    await shown(engine);
    expect(isDrawn).toBe(false);
    compiler.isHeld = false;
    await settling;
    const [red, green, blue] = pixelAt(await engine.capture(), 32, 18);
    expect([red > green, green > blue]).toEqual([true, true]);
  });

  it('a shader that is refused later is reported once, and the old picture stays', async () => {
    const { compiler, engine } = await startLoop();
    const errors = recordEvents(engine, 'error');
    const before = await shown(engine);
    compiler.refuses = true;
    engine.debugView = 'normal';
    const reason = /the shader render\/post\/debug does not compile: too many registers/;
    await expect(engine.capture()).rejects.toThrow(reason);
    await expect(engine.settled()).rejects.toThrow(reason);
    await expectSamePicture(await shown(engine), before);
    expect(errors.map(({ message }) => message)).toEqual([expect.stringMatching(reason)]);
    engine.debugView = 'none';
    await expectSamePicture(await engine.capture(), before);
  });

  it('start-up compiles all of the first frame, so that a refusal of any of it rejects', async () => {
    const compiler = controlCompiler();
    const options = {
      backend,
      world: { preset: 'flat', sea: { level: 2, block: 'water' } },
      size: SIZE,
    } as const;
    const engine = await makeEngine({
      ...options,
      quality: 'high',
      effects: true,
      viewDistance: 16,
      background: '#102030',
    });
    const { started } = compiler;
    await engine.settled();
    expect([compiler.started, compiler.blocking]).toEqual([started, []]);
    compiler.refuses = true;
    await expect(makeEngine(options)).rejects.toThrow(
      /cannot start: the shader .* does not compile: too many registers/,
    );
  });
});
