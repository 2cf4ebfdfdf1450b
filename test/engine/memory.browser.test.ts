import { expect, it, onTestFinished, vi } from 'vitest';
import type { WebglGeometry } from '../../src/backend/webgl2/geometry/geometry.ts';
import type { WebgpuDevice } from '../../src/backend/webgpu/device/device.ts';
import type { WebgpuGeometry } from '../../src/backend/webgpu/geometry/geometry.ts';
import type { VoxelEngine } from '../../src/engine/engine.ts';
import {
  aim,
  BACKENDS,
  centrePixel,
  expectSamePicture,
  makeEngine,
  normalColor,
  onBothBackends,
  stage as stageOn,
} from '../support/index.ts';
import { heapBytes } from './census.ts';
import { fillCheckerboard, HILLS, nextFrame, OVER_HILLS, recordEvents } from './scenes.ts';

const MB = 1e6;

/** By the pool's own count, which on WebGPU the CPU never sees. */
async function freePagesInPool({
  renderer: {
    frames: { graphics },
  },
}: VoxelEngine) {
  if (graphics.gpu.backend === 'webgl2') return (graphics.geometry as WebglGeometry).free.count;
  const { device } = graphics.gpu as WebgpuDevice;
  const staging = device.createBuffer({ size: 4, usage: GPUBufferUsage.COPY_DST | GPUBufferUsage.MAP_READ });
  const encoder = device.createCommandEncoder();
  encoder.copyBufferToBuffer(
    (graphics.geometry as WebgpuGeometry).pool.buffers.freePages.buffer,
    0,
    staging,
    0,
    4,
  );
  device.queue.submit([encoder.finish()]);
  await staging.mapAsync(GPUMapMode.READ);
  const [count] = new Uint32Array(staging.getMappedRange());
  staging.destroy();
  return count;
}

/** Counts the calls of these methods until the test ends. */
function countCalls(methods: [prototype: object, names: string[]][]) {
  const spies = methods.flatMap(([prototype, names]) =>
    names.map((name) => vi.spyOn(prototype as never, name as never)),
  );
  onTestFinished(() => void vi.restoreAllMocks());
  return () => spies.reduce((sum, { mock }) => sum + mock.calls.length, 0);
}

onBothBackends('memory and cost', ({ stage }) => {
  const coarse = { lod: { pixelsPerVoxel: 8, fullDetail: 16 }, debugView: 'normal' } as const;

  it('are what they were after a long flight and back', async () => {
    const from = [0, 144, 0] as const;
    const engine = await stage({ ...coarse, world: HILLS, from, at: [50, 60, 0], viewDistance: 512 });
    const flyAround = async (z: number) => {
      for (let leg = 1; leg <= 8; leg++) {
        engine.camera.position = [leg ** 3 * 40, 144, z * leg];
        await (leg % 3 ? engine.renderFrame() : engine.settled());
      }
      aim(engine, from, [50, 60, 0]);
      await engine.settled();
      return { heap: await heapBytes(), gpu: engine.stats().gpuBytes };
    };
    const picture = await engine.capture();
    const { freePages } = engine.stats();
    const first = await flyAround(1000);
    const second = await flyAround(-1000);
    expect([engine.stats().freePages, await freePagesInPool(engine)]).toEqual([freePages, freePages]);
    await expectSamePicture(await engine.capture(), picture);
    expect(second.gpu - first.gpu).toBeLessThan(0.01 * MB);
    expect(second.heap - first.heap).toBeLessThan(1 * MB);
  });

  it('hold against a checkerboard, with an event, and recover once it is gone', async () => {
    const view = { from: [-16, 16, -16], at: [-18, 0, -18], debugView: 'normal' } as const;
    const budget = { memoryBudget: 3 * MB, viewDistance: 1024, lod: { fullDetail: 64 } };
    const engine = await stage({ ...view, ...budget, world: { preset: 'flat' } });
    const events = recordEvents(engine, 'memory');
    const before = await engine.capture();
    const { freePages } = engine.stats();

    fillCheckerboard(engine.world, [0, 0, 0], 64);
    await engine.settled();
    expect(events.at(-1)).toMatchObject({ limited: true, viewDistance: engine.stats().viewDistance });
    expect(engine.stats().poolBytes).toBeLessThanOrEqual(3 * MB);
    expect(await freePagesInPool(engine)).toBe(engine.stats().freePages);
    expect(centrePixel(await engine.capture())).toEqual(normalColor([0, 1, 0]));

    engine.world.fill([0, 0, 0], [63, 63, 63], 'air');
    await engine.settled();
    expect(events.at(-1)).toMatchObject({ limited: false, viewDistance: 1024 });
    expect(await freePagesInPool(engine)).toBe(freePages);
    await expectSamePicture(await engine.capture(), before);
  });

  it('are no longer limited, says the event, once the budget is raised', async () => {
    const view = { from: [16, 48, 16], at: [16, 99, 17] } as const;
    const engine = await stage({ ...view, world: { preset: 'empty' }, memoryBudget: 1 * MB });
    const events = recordEvents(engine, 'memory');
    for (const x of [0, 16]) fillCheckerboard(engine.world, [x, 0, 0], 32);
    await engine.settled();
    expect(events.at(-1)?.limited).toBe(true);
    engine.configure({ memoryBudget: 8 * MB });
    await engine.settled();
    expect(events.at(-1)?.limited).toBe(false);
    expect(engine.stats().quadsResident).toBeGreaterThanOrEqual(48 * 32 * 32 * 3);
  });

  it('take as many draw calls at 16,384 blocks as at 256', async () => {
    const draws = countCalls([
      [GPURenderPassEncoder.prototype, ['draw', 'drawIndexed', 'drawIndirect', 'drawIndexedIndirect']],
      [
        WebGL2RenderingContext.prototype,
        ['drawArrays', 'drawElements', 'drawArraysInstanced', 'drawElementsInstanced'],
      ],
    ]);
    const measure = async (viewDistance: number) => {
      const engine = await stage({ ...coarse, ...OVER_HILLS, viewDistance });
      const before = draws();
      await engine.renderFrame();
      expect(engine.stats().drawCalls).toBe(draws() - before);
      return engine.stats();
    };
    await stage({ ...coarse, ...OVER_HILLS, world: HILLS });
    const [short, long] = [await measure(256), await measure(16_384)];
    expect(long.drawCalls).toBe(short.drawCalls);
    expect(long.quadsDrawn).toBeGreaterThan(short.quadsDrawn);
  });

  it('let frames go on, edits and all, while no readback ever ends', async () => {
    const engine = await stage({
      world: { preset: 'flat' },
      from: [0.5, 5.5, 0.5],
      at: [5, 5.5, 0.5],
      debugView: 'normal',
    });
    const blocking = countCalls([
      [
        WebGL2RenderingContext.prototype,
        ['readPixels', 'getBufferSubData', 'clientWaitSync', 'finish', 'getError'],
      ],
    ]);
    const { promise: released, resolve: release } = Promise.withResolvers<undefined>();
    const { mapAsync } = GPUBuffer.prototype;
    vi.spyOn(GPUQueue.prototype, 'onSubmittedWorkDone').mockReturnValue(released);
    vi.spyOn(GPUBuffer.prototype, 'mapAsync').mockImplementation(function (this: GPUBuffer, ...range) {
      return released.then(() => mapAsync.apply(this, range));
    });
    const copy = new OffscreenCanvas(160, 90).getContext('2d')!;
    engine.start();
    onTestFinished(() => release(void engine.stop()));
    for (const name of ['stone', 'air', 'stone', 'air', 'stone']) {
      engine.world.setBlock(3, 5, 0, name);
      await nextFrame();
      copy.drawImage(engine.canvas, 0, 0);
      expect(centrePixel(copy.getImageData(0, 0, 160, 90))).toEqual(
        name === 'air' ? [0, 0, 0] : normalColor([-1, 0, 0]),
      );
    }
    expect(blocking()).toBe(0);
  });

  it('stay under 96 MB at low quality, with its effects, in a window of 1920 × 1080', async () => {
    const defaults = { effects: undefined, pixelRatio: undefined };
    const engine = await stage({
      ...defaults,
      world: { preset: 'flat' },
      from: [0, 5, 0],
      at: [9, 5, 0],
      size: [1920, 1080],
    });
    expect(engine.stats().gpuBytes).toBeLessThan(96 * MB);
  });
});

// WebGL2, the quicker in software, loads all of the view, to see that none of it is given up. WebGPU makes the same quads,
// and has its whole pool from the first frame.
it.each(BACKENDS)(
  'keeps all GPU memory within 256 MB at high quality and 1920 × 1080 on %s',
  async (backend) => {
    const own = { effects: undefined, viewDistance: undefined };
    const world = { preset: 'continent', seed: 42 };
    const engine = await makeEngine({ ...own, backend, world, quality: 'high', size: [1920, 1080] });
    // Shading so many pixels takes seconds in software, and allocates nothing.
    const { gpu, geometry } = engine.renderer.frames.graphics;
    for (const drawer of [gpu, geometry]) vi.spyOn(drawer, 'draw').mockImplementation(() => {});
    if (backend === 'webgl2') {
      const cuts = [];
      engine.on('memory', (event) => event.limited && cuts.push(event));
      await engine.settled();
      expect(cuts).toEqual([]);
      expect(engine.stats()).toMatchObject({ viewDistance: 16_384, pendingChunks: 0 });
      expect(engine.stats().geometryBytes).toBeGreaterThan(40 * MB);
    } else await engine.renderFrame();
    expect(engine.stats()).toMatchObject({ width: 1920, height: 1080 });
    expect(engine.stats().gpuBytes).toBeGreaterThan(200 * MB);
    expect(engine.stats().gpuBytes).toBeLessThanOrEqual(256 * MB);
  },
);

// Both back ends make the same quads, so the quicker one in software stands for both.
it('holds 16,384 blocks for a picture 1080 high in 64 MB', async () => {
  const engine = await makeEngine({ backend: 'webgl2' });
  const events = recordEvents(engine, 'memory');
  const detail = { viewDistance: 16_384, lod: { pixelsPerVoxel: 4, fullDetail: 128 }, memoryBudget: 64 * MB };
  // Detail follows the picture's height alone, and what is held does not depend on the way the camera faces.
  await stageOn(engine, { ...detail, world: HILLS, from: [0, 100, 0], at: [0, 999, 1], size: [8, 1080] });
  expect(events).toEqual([]);
  expect(engine.stats().chunks).toBeGreaterThan(2000);
  expect(engine.stats().poolBytes).toBeLessThanOrEqual(64 * MB);
});
