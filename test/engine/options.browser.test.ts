import { expect, it, onTestFinished, vi } from 'vitest';
import type { WebgpuDevice } from '../../src/backend/webgpu/device/device.ts';
import { handleOf } from '../../src/common/handle.ts';
import type { VoxelEngine } from '../../src/engine/engine.ts';
import { createEngine, type Engine, type EngineOptions } from '../../src/index.ts';
import { BACKENDS, expectSamePicture, makeEngine, stage } from '../support/index.ts';
import { FLAT_VIEW, nextTask } from './scenes.ts';

it.each([
  [{ canvas: '#view' }, /canvas must be a <canvas> element, but is "#view"/],
  [{ viewdistance: 256 }, /"viewdistance".*Did you mean "viewDistance".*Allowed: .*canvas/],
  [{ backend: 'webgl' }, /backend "webgl".*Allowed: auto, webgpu, webgl2/],
  [{ quality: 'ultra' }, /quality "ultra".*Allowed: auto, low, medium, high/],
  [{ viewDistance: 70_000 }, /viewDistance must be a number from 16 to 65536, but is 70000/],
  [{ viewDistance: NaN }, /viewDistance must be .*, but is NaN/],
  [{ viewDistance: 2048, lod: false }, /lod: false, viewDistance must be at most 1024, but is 2048/],
  [{ lod: 3 }, /lod must be true, false or .*, but is 3/],
  [{ lod: { pixelsPerVoxel: 0 } }, /lod.pixelsPerVoxel must be a number from 1 to 64, but is 0/],
  [{ effects: { shadow: true } }, /"shadow".*Did you mean "shadows"/],
  [{ effects: { sky: { zenith: 1 } } }, /effects.sky key "zenith"\. There are none\.$/],
  [{ effects: { fog: 'yes' } }, /effects.fog must be true or false, but is "yes"/],
  [{ culling: { back: false } }, /"back".*Allowed: frustum, facing, occlusion/],
  [{ memoryBudget: 64 }, /memoryBudget must be a number from 1000000.*, but is 64/],
  [{ pixelRatio: 0 }, /pixelRatio must be a number from .* to 8, but is 0/],
  [{ autoStart: 'no' }, /autoStart must be true or false, but is "no"/],
  [{ world: { preset: 'hill' } }, /world.preset "hill".*Allowed: .*hills/],
  [{ world: { preset: 'flat', soil: [{ block: 'gras', thickness: 1 }] } }, /"gras".*Did you mean "grass"/],
])('refuses %j by name, before it takes the canvas', async (wrong, message) => {
  const canvas = document.createElement('canvas');
  await expect(
    createEngine({ canvas, world: { preset: 'empty' }, ...wrong } as EngineOptions),
  ).rejects.toThrow(message);
  expect(canvas.getContext('2d')).not.toBeNull();
});

it('refuses wrong values on a live engine, and changes nothing', async () => {
  const engine = await makeEngine({ backend: 'webgl2' });
  const { settings } = engine;
  expect(() => engine.configure({ viewDistance: 128, pixelRatio: -1 })).toThrow(/pixelRatio must be/);
  expect(() => (engine.debugView = 'normals' as never)).toThrow(/"normals".*Allowed: none, normal/);
  expect(() => (engine.camera.position = [0, NaN, 0])).toThrow(/camera.position\[1\] must be .*, but is NaN/);
  expect(() => engine.on('ready' as never, () => {})).toThrow(/"ready".*Allowed: .*progress/);
  await expect(engine.renderFrame(-1)).rejects.toThrow(/seconds must be .*, but is -1/);
  expect(engine.settings).toEqual(settings);
});

/** Runs the loop for a while by stamps of our own, which are as far apart as the display and the picture's size say. */
async function runAt(
  engine: VoxelEngine,
  hz: number,
  seconds: number,
  msForWidth: (width: number) => number,
) {
  let stampMs = 0;
  let tick: FrameRequestCallback;
  const clock = vi.spyOn(window, 'requestAnimationFrame').mockImplementation((next) => ((tick = next), 0));
  const draw = vi.spyOn(engine.renderer.frames.graphics, 'draw').mockImplementation(() => {});
  const widths = new Set<number>();
  engine.start();
  while (stampMs < 1000 * seconds) {
    tick!(stampMs);
    const workMs = draw.mock.calls.length * msForWidth(engine.canvas.width);
    stampMs += (1000 / hz) * Math.max(Math.ceil((workMs * hz) / 1000), 1);
    widths.add(engine.canvas.width);
    draw.mockClear();
    if (!engine.renderer.frames.graphics.isSettledUpTo(engine.renderer.scene.round)) await nextTask(5);
  }
  engine.stop();
  clock.mockRestore();
  draw.mockRestore();
  return [...widths];
}

it('starts low on a software adapter, and gives up resolution to a slow GPU but not to a slow display', async () => {
  const engine = await makeEngine({ backend: 'webgl2', quality: 'auto', pixelRatio: undefined });
  await engine.settled();
  expect(engine.stats()).toMatchObject({ software: true, quality: 'low', width: 160, viewDistance: 64 });
  expect(await runAt(engine, 24, 4, () => 1)).toEqual([160]);

  await runAt(engine, 24, 30, (width) => 120 * (width / 160) ** 2);
  expect(engine.stats()).toMatchObject({ viewDistance: 64, quality: 'low' });
  expect(engine.stats().width).toBeLessThan(120);

  engine.configure({ pixelRatio: 1 });
  await engine.renderFrame();
  expect(engine.stats().width).toBe(160);
});

it('warns once of a setting that is assigned, and keeps it as a member of the program', async () => {
  const engine = handleOf(await makeEngine({ backend: 'webgl2' })) as Engine & Record<string, unknown>;
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  onTestFinished(() => warn.mockRestore());
  expect('viewDistance' in engine).toBe(false);
  engine.viewDistance = 400;
  engine.viewDistance = 500;
  engine.score = 3;
  engine.hour = 5;
  expect(warn.mock.calls).toEqual([[expect.stringContaining('engine.configure({ viewDistance })')]]);
  expect([engine.viewDistance, engine.score, engine.hour, engine.settings.viewDistance]).toEqual([
    500, 3, 5, 64,
  ]);
});

it.each(BACKENDS)(
  'capture() gives a true picture or rejects, through a loss and a dispose, on %s',
  async (backend) => {
    const engine = await stage(await makeEngine({ backend }), FLAT_VIEW);
    const expected = await engine.capture();
    const lose = () =>
      backend === 'webgpu'
        ? (engine.renderer.frames.graphics.gpu as WebgpuDevice).device.destroy()
        : engine.canvas.getContext('webgl2')!.getExtension('WEBGL_lose_context')!.loseContext();
    const underWay = engine.capture();
    lose();
    await expectSamePicture(await underWay, expected);
    lose();
    await expectSamePicture(await engine.capture(), expected);

    const last = engine.capture();
    engine.dispose();
    await expect(last).rejects.toThrow('disposed');
    await expect(engine.capture()).rejects.toThrow('disposed');
  },
);
