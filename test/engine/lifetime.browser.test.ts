import { describe, expect, it } from 'vitest';
import type { WebgpuDevice } from '../../src/backend/webgpu/device/device.ts';
import { innerOf } from '../../src/common/handle.ts';
import type { VoxelEngine } from '../../src/engine/engine.ts';
import { createEngine, createWorld, type World } from '../../src/index.ts';
import {
  aim,
  BACKENDS,
  centrePixel,
  expectSamePicture,
  makeCanvas,
  makeEngine,
  normalColor,
  onBothBackends,
  stage as stageOn,
} from '../support/index.ts';
import { collectGarbage, startCensus } from './census.ts';
import { expectGround, FLAT_VIEW, HILLS, nextFrame, nextTask, OVER_HILLS, recordEvents } from './scenes.ts';

function loseGpu({
  renderer: {
    frames: { graphics },
  },
  canvas,
}: VoxelEngine) {
  if (graphics.gpu.backend === 'webgpu') (graphics.gpu as WebgpuDevice).device.destroy();
  else canvas.getContext('webgl2')!.getExtension('WEBGL_lose_context')!.loseContext();
}

onBothBackends('losing the GPU', (shared) => {
  const view = { ...OVER_HILLS, viewDistance: 256, lod: { fullDetail: 16 }, debugView: 'albedo' } as const;
  const buildWall = (world: World) => world.fill([4, 120, -12], [20, 134, -10], 'bricks');

  it('in the middle of loading, and of an edit, ends in the same picture', async () => {
    const engine = await shared.stage({ ...view, world: HILLS });
    const bare = await engine.capture();
    buildWall(engine.world);
    await engine.settled();
    const built = await engine.capture();
    const [lost, restored] = [recordEvents(engine, 'lost'), recordEvents(engine, 'restored')];

    engine.world = await createWorld(HILLS);
    const stop = engine.on('progress', ({ done, pending }) => {
      if (done === 0 || pending === 0) return;
      stop();
      loseGpu(engine);
    });
    await engine.settled();
    expect([lost.length, restored.length]).toEqual([1, 1]);
    await expectSamePicture(await engine.capture(), bare);

    buildWall(engine.world);
    const frame = engine.renderFrame();
    loseGpu(engine);
    await frame;
    await engine.settled();
    expect([lost.length, restored.length]).toEqual([2, 2]);
    await expectSamePicture(await engine.capture(), built);
  });

  it('under the running loop needs no call to recover from', async () => {
    const engine = await shared.stage(FLAT_VIEW);
    const progress = recordEvents(engine, 'progress');
    const restored = recordEvents(engine, 'restored');
    engine.start();
    loseGpu(engine);
    while (restored.length === 0 || !progress.at(-1)?.settled) await nextFrame();
    engine.stop();
    await expectGround(engine);
  });
});

describe.each(BACKENDS)('engines on %s', (backend) => {
  // A browser allows 16 WebGL contexts at once. WebGPU has no such limit, and is slow to start in software.
  const cycles = backend === 'webgl2' ? 20 : 4;

  it(`leave nothing behind in ${cycles} cycles`, async () => {
    const world = await createWorld({ preset: 'flat' });
    const canvases = Array.from({ length: cycles }, () => makeCanvas([16, 9]));
    const leftovers = startCensus();
    const cycle = async (canvas: HTMLCanvasElement, isWorked: boolean) => {
      const engine = await createEngine({ canvas, backend, world, viewDistance: 32, effects: isWorked });
      if (isWorked) await engine.settled();
      expect(leftovers()).not.toEqual([]);
      engine.dispose();
      return new WeakRef(innerOf<VoxelEngine>(engine).renderer.frames.graphics);
    };
    const graphics = [];
    for (const canvas of canvases) graphics.push(await cycle(canvas, graphics.length === 2));
    expect(leftovers()).toEqual([]);
    // The world and the canvases live on, and must not hold what the engines were made of.
    await expect
      .poll(() => collectGarbage().then(() => graphics.filter((held) => held.deref()).length), {
        timeout: 20_000,
      })
      .toBe(0);
    expect(world.getBlock(0, -1, 0)).toBe('grass');
    for (const canvas of canvases) canvas.remove();
  });

  it('share a page and a world, and one outlives the other', async () => {
    const first = await stageOn(await makeEngine({ backend }), FLAT_VIEW);
    const second = await stageOn(await makeEngine({ backend }), { ...FLAT_VIEW, world: first.world });
    aim(second, [0.5, 2.5, 6], [0.5, 2.5, 0]);
    first.world.setBlock(0, 2, 0, 'stone');
    expect(centrePixel(await second.capture())).toEqual(normalColor([0, 0, 1]));
    second.dispose();
    first.world.setBlock(0, 2, 0, 'air');
    await expectGround(first);
  });

  it('follow each other on one canvas, whether the last is disposed before or after', async () => {
    const first = await makeEngine({ backend });
    first.dispose();
    const second = await makeEngine({ backend, canvas: first.canvas });
    const third = await makeEngine({ backend: 'auto', canvas: first.canvas });
    const lost = recordEvents(third, 'lost');
    second.dispose();
    await expectGround(await stageOn(third, FLAT_VIEW));
    expect([third.backend, lost]).toEqual([backend, []]);
  });

  it('reject what is under way when they are disposed, and all that comes after', async () => {
    const engine = await makeEngine({ backend, world: HILLS });
    const settled = engine.settled();
    await nextTask();
    engine.dispose();
    await expect(settled).rejects.toThrow('The engine has been disposed.');
    await expect(engine.capture()).rejects.toThrow('disposed');
    expect(() => engine.start()).toThrow('disposed');
  });

  it.each(['progress', 'lost'] as const)('can be disposed by a listener of %s', async (event) => {
    const leftovers = startCensus();
    const engine = await makeEngine({ backend, world: { preset: 'flat' } });
    engine.on(event, () => engine.dispose());
    if (event === 'lost') loseGpu(engine);
    await expect(engine.settled()).rejects.toThrow('disposed');
    await nextTask(50);
    expect(leftovers()).toEqual([]);
  });
});
