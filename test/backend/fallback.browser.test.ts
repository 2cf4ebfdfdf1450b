import { afterEach, describe, expect, it, vi } from 'vitest';
import { startCensus } from '../engine/census.ts';
import { expectGround, FLAT_VIEW, HILLS, OVER_HILLS } from '../engine/scenes.ts';
import { expectSamePicture, makeCanvas, makeEngine, stage } from '../support/index.ts';

afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});

const removeWebgpu = () => vi.spyOn(navigator, 'gpu', 'get').mockReturnValue(undefined!);
const { createShaderModule, pushErrorScope } = GPUDevice.prototype;

const CAUSES: Record<string, [arrange: () => unknown, reason: RegExp]> = {
  'is absent': [removeWebgpu, /this browser does not have it/],
  'needs a secure page': [
    () => [removeWebgpu(), vi.stubGlobal('isSecureContext', false)],
    /HTTPS or from localhost/,
  ],
  'has no adapter': [() => vi.spyOn(GPU.prototype, 'requestAdapter').mockResolvedValue(null), /no adapter/],
  'gives no device': [
    () => vi.spyOn(GPUAdapter.prototype, 'requestDevice').mockRejectedValue(new Error('out of devices')),
    /out of devices/,
  ],
  'loses its device at once': [
    () =>
      vi.spyOn(GPUDevice.prototype, 'pushErrorScope').mockImplementation(function (this: GPUDevice, filter) {
        this.destroy();
        return pushErrorScope.call(this, filter);
      }),
    /destroyed|lost/i,
  ],
  'refuses a shader': [
    () =>
      vi.spyOn(GPUDevice.prototype, 'createShaderModule').mockImplementation(function (this: GPUDevice) {
        return createShaderModule.call(this, { code: 'nonsense' });
      }),
    /nonsense/,
  ],
};

describe('where WebGPU', () => {
  it('works, auto takes it', async () => {
    expect(await makeEngine()).toMatchObject({ backend: 'webgpu', backendReason: 'WebGPU is available.' });
  });

  it.each(Object.keys(CAUSES))(
    '%s, auto draws on WebGL2 and says why, and asking for it fails',
    async (cause) => {
      const [arrange, reason] = CAUSES[cause];
      arrange();
      await expect(makeEngine({ backend: 'webgpu' })).rejects.toThrow(reason);
      const engine = await makeEngine();
      expect(engine.backend).toBe('webgl2');
      expect(engine.backendReason).toMatch(/^WebGPU cannot start: /);
      expect(engine.backendReason).toMatch(reason);
      // An edit is drawn with no wait for workers.
      Object.assign(engine, { debugView: 'normal' }).world.fill([-31, -1, -31], [30, -1, 30], 'stone');
      engine.camera.position = FLAT_VIEW.from;
      engine.camera.lookAt(FLAT_VIEW.at);
      await expectGround(engine);
    },
  );
});

it('gives both reasons when no renderer can start, and leaves nothing behind', async () => {
  const canvas = makeCanvas();
  canvas.getContext('2d');
  const leftovers = startCensus();
  await expect(makeEngine({ canvas })).rejects.toThrow(
    /^No renderer can start\. WebGPU cannot start: the canvas already has .* WebGL2 cannot start: /,
  );
  expect(leftovers()).toEqual([]);
});

it('draws on WebGL2 with no extension at all, effects included', async () => {
  const view = { ...OVER_HILLS, world: HILLS, viewDistance: 512, lod: { fullDetail: 16 }, effects: true };
  const draw = async () => (await stage(await makeEngine({ backend: 'webgl2' }), view)).capture();
  const expected = await draw();
  vi.spyOn(WebGL2RenderingContext.prototype, 'getExtension').mockReturnValue(null);
  await expectSamePicture(await draw(), expected, { tolerance: 12, share: 0.02 });
});
