import { expect, it, vi } from 'vitest';
import { createEngine, type EngineOptions } from '../../src/index.ts';
import { makeEngine } from '../support/index.ts';
import { nextFrame } from './scenes.ts';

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

it('starts low on a software adapter, and gives up resolution when frames are slow, unless it was given', async () => {
  const engine = await makeEngine({ backend: 'webgl2', quality: 'auto', pixelRatio: undefined });
  await engine.renderFrame();
  expect(engine.stats()).toMatchObject({ software: true, quality: 'low', width: 160, viewDistance: 64 });

  // The browser's own frames, but 100 ms apart by their stamps.
  let stampMs = 0;
  const request = requestAnimationFrame;
  const clock = vi
    .spyOn(window, 'requestAnimationFrame')
    .mockImplementation((tick) => request(() => tick((stampMs += 50))));
  engine.start();
  for (let frame = 0; frame < 30; frame++) await nextFrame();
  engine.stop();
  clock.mockRestore();
  expect(engine.stats().width).toBeLessThan(120);
  expect(engine.stats().viewDistance).toBe(64);

  engine.configure({ pixelRatio: 1 });
  await engine.renderFrame();
  expect(engine.stats().width).toBe(160);
});
