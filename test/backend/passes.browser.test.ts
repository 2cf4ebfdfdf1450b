// What a frame asks of the driver, where a CPU would not notice and a GPU would.
import { afterEach, expect, it, onTestFinished, vi } from 'vitest';
import { CAPABILITIES } from '../../src/backend/capabilities.ts';
import { createModel } from '../../src/index.ts';
import { observe } from '../engine/census.ts';
import { nextTask } from '../engine/scenes.ts';
import { BACKENDS, expectSamePicture, makeEngine, SOFTWARE, stage, type Backend } from '../support/index.ts';

afterEach(() => vi.restoreAllMocks());

/** With shadows to redraw, an entity, grass and water. */
async function busyScene(backend: Backend) {
  const settings = {
    quality: 'medium',
    effects: { shadows: { resolution: 256 } },
    viewDistance: 192,
  } as const;
  const engine = await makeEngine({ ...settings, backend, world: { preset: 'flat' } });
  engine.world.fill([-2, 0, -2], [0, 0, 0], 'water');
  engine.addEntity({ model: createModel([1, 1, 1], () => 'planks'), position: [2, 0, 0] });
  await stage(engine, { ...settings, from: [0.5, 3, 5], at: [0, 1, 0], size: [64, 36] });
  engine.hour = 14;
  return engine;
}

const PASSES = [
  'sky',
  'shadows',
  'entity shadows',
  'terrain',
  'clouds',
  'sunbeams',
  'slopes',
  'SSAO',
  'lighting',
  'depth peeling',
  'water and glass',
  'motion',
  'anti-aliasing',
  'tone mapping',
  'bloom',
];

it('WebGPU names each pass in a debug group, and stores only the depth that something reads', async () => {
  const engine = await busyScene('webgpu');
  const groups: unknown[] = [];
  const depths: string[] = [];
  const labels = new Set<string>();
  observe(GPUCommandEncoder.prototype, 'pushDebugGroup', (_, [name]) => groups.push(name));
  observe(GPUCommandEncoder.prototype, 'popDebugGroup', () => groups.pop());
  for (const name of ['beginRenderPass', 'beginComputePass']) {
    observe(GPUCommandEncoder.prototype, name, (_, [descriptor]) => {
      const { label, depthStencilAttachment: depth } = descriptor as GPURenderPassDescriptor;
      expect(groups).toEqual([label]);
      labels.add(label!);
      if (depth) depths.push(`${label} ${depth.depthLoadOp} ${depth.depthStoreOp}`);
    });
  }
  await engine.renderFrame();
  expect(depths).toEqual([
    // The entity is in the first two cascades.
    ...Array(2).fill(['shadows clear store', 'entity shadows load store']).flat(),
    'shadows clear store',
    'shadows clear discard',
    'terrain clear store',
    'terrain load discard',
    ...Array(2).fill('depth peeling clear discard'),
  ]);
  expect([...labels]).toEqual(
    expect.arrayContaining([...PASSES, 'culling', 'shadow culling', 'depth pyramid']),
  );
  const { passMs } = engine.stats();
  expect(Object.keys(passMs!)).toEqual([...labels]);
  for (const name of PASSES) expect(passMs![name], name).toBeGreaterThan(0);
});

it('WebGL2 uploads nothing in the middle of a pass, and invalidates the depth that nothing reads', async () => {
  const engine = await busyScene('webgl2');
  const { prototype } = WebGL2RenderingContext;
  let log = '';
  const letters = {
    B: ['bindFramebuffer'],
    d: ['drawArraysInstanced', 'drawElementsInstanced'],
    u: ['texSubImage2D', 'texSubImage3D', 'bufferSubData', 'bufferData'],
    X: ['invalidateFramebuffer'],
  };
  for (const [letter, names] of Object.entries(letters))
    for (const name of names) observe(prototype, name, () => (log += letter));
  await engine.renderFrame();
  expect(log).toMatch(/duu+Bd/);
  expect(log).not.toMatch(/B[^B]*u[^B]*d/);
  // Terrain in its two ranges, with the entity and the grass, and then two peeled layers.
  expect(log.match(/Bd+X/g)).toEqual(['BdX', 'BddddddddX', 'BddX', 'BddX']);
});

/** The test browser's WebGL2 may lack these, so they are stood in for. */
function offerExtension(offered: string, extension: object) {
  const { getExtension } = WebGL2RenderingContext.prototype;
  vi.spyOn(WebGL2RenderingContext.prototype, 'getExtension').mockImplementation(function (name) {
    return name === offered ? extension : getExtension.call(this, name);
  });
}

it('WebGL2 asks for the first-vertex convention', async () => {
  const provokingVertexWEBGL = vi.fn();
  offerExtension('WEBGL_provoking_vertex', { FIRST_VERTEX_CONVENTION_WEBGL: 0x8e4d, provokingVertexWEBGL });
  await makeEngine({ backend: 'webgl2' });
  expect(provokingVertexWEBGL).toHaveBeenCalledExactlyOnceWith(0x8e4d);
});

it("WebGL2 times each pass with the browser's timer queries", async () => {
  const engine = await busyScene('webgl2');
  expect(engine.stats().passMs, 'the test browser has timer queries').not.toBeNull();
  while (!engine.stats().passMs!.shadows) {
    engine.hour = 23 - engine.hour;
    await engine.renderFrame();
    await nextTask(20);
  }
  const { passMs } = engine.stats();
  expect(Object.keys(passMs!)).toEqual(PASSES);
  for (const name of PASSES) expect(passMs![name], name).toBeGreaterThan(0);
});

it("WebGL2 frees the timer queries of the diorama's busiest frame", async () => {
  let [held, most] = [0, 0];
  observe(WebGL2RenderingContext.prototype, 'createQuery', () => (most = Math.max(most, ++held)));
  observe(WebGL2RenderingContext.prototype, 'deleteQuery', () => held--);
  const engine = await makeEngine({ backend: 'webgl2', size: [32, 32], world: { preset: 'flat' } });
  const timedFrames = async () => {
    for (let i = 0; i < 8; i++) {
      engine.stats();
      await engine.renderFrame();
      await nextTask(20);
    }
  };
  engine.view = 'diorama';
  while (most < 40) await timedFrames();
  engine.view = 'perspective';
  await timedFrames();
  expect(held).toBeLessThan(20);
});

it.each(BACKENDS)('%s draws without a GPU clock, and then has no times', async (backend) => {
  offerExtension('EXT_disjoint_timer_query_webgl2', null!);
  vi.spyOn(GPUAdapter.prototype, 'features', 'get').mockReturnValue(new Set());
  const engine = await makeEngine({ backend });
  await engine.renderFrame();
  expect(engine.stats().passMs).toBeNull();
});

it('a running loop times no frame until stats are asked for', async () => {
  const engine = await makeEngine({ backend: 'webgpu', size: [16, 16] });
  let timed = 0;
  observe(GPUCommandEncoder.prototype, 'resolveQuerySet', () => timed++);
  const frames = async () => {
    for (let i = 0; i < 4; i++) await new Promise(requestAnimationFrame);
  };
  engine.start();
  await frames();
  expect(timed).toBe(0);
  engine.stats();
  await frames();
  expect(timed).toBe(1);
});

it('the paths that a software adapter takes give the picture of those that a GPU takes', async () => {
  const pictures = async () => {
    const engine = await busyScene('webgl2');
    const byDay = await engine.capture();
    engine.addLight({ position: [1, 2, 1] });
    engine.hour = 22;
    const byNight = await engine.capture();
    engine.camera.position = [-0.5, 0.5, -0.5];
    await engine.settled();
    return [byDay, byNight, await engine.capture()];
  };
  const expected = await pictures();
  const { software } = CAPABILITIES;
  onTestFinished(() => void (CAPABILITIES.software = software));
  CAPABILITIES.software = SOFTWARE;
  for (const [i, picture] of (await pictures()).entries())
    await expectSamePicture(picture, expected[i], { tolerance: 16, share: 0.01 });
});
