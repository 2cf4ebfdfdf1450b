// Faults that raise no error, put into the shaders on their way to the browser's compiler.
import { afterEach, expect, it, vi } from 'vitest';
import { observe } from '../engine/census.ts';
import { expectGround, FLAT_VIEW, HILLS } from '../engine/scenes.ts';
import { makeCanvas, makeEngine, stage } from '../support/index.ts';

afterEach(() => vi.restoreAllMocks());

const { createShaderModule } = GPUDevice.prototype;

function miscompile(shader: RegExp, right: string, wrong: string) {
  const changed: string[] = [];
  vi.spyOn(GPUDevice.prototype, 'createShaderModule').mockImplementation(function (
    this: GPUDevice,
    descriptor,
  ) {
    const code = shader.test(descriptor.label!) ? descriptor.code.replaceAll(right, wrong) : descriptor.code;
    if (code !== descriptor.code) changed.push(descriptor.label!);
    return createShaderModule.call(this, { ...descriptor, code });
  });
  return changed;
}

const FAULTS: Record<string, [stage: string, shader: RegExp, right: string, wrong: string]> = {
  'hashes wrongly': ['generator', /^terrain/, '0x2c1b3c6du', '0x2c1b3c6fu'],
  "ends the mesher's sweep a turn early, as naga did": [
    'mesher',
    /mesh/,
    'break if isLast',
    'break if busy == 0u',
  ],
  'reads the wrong texels into rows': ['mesher', /rows/, 'at + 3 * step', 'at + 2 * step'],
  'inverts the depth of near faces': [
    'picture',
    /^render\/faces\/terrain$/,
    '<u32>(in.depth)',
    '<u32>(1.0 / in.depth)',
  ],
  'inverts the depth of cutouts': ['picture', /CUTOUT/, '<u32>(in.depth)', '<u32>(1.0 / in.depth)'],
  'inverts the depth of distant faces': ['picture', /distant/, '<u32>(in.depth)', '<u32>(1.0 / in.depth)'],
  'finds everything occluded': ['picture', /cull_quads/, 'return isHidden', 'return true'],
};

it.each(Object.keys(FAULTS))('a compiler that %s is refused before the canvas is taken', async (fault) => {
  const [failing, ...change] = FAULTS[fault];
  const changed = miscompile(...change);
  const canvas = makeCanvas();
  const world = failing === 'generator' ? HILLS : FLAT_VIEW.world;
  const refusal = await makeEngine({ canvas, backend: 'webgpu', world }).catch((error) => error);
  expect(changed).not.toEqual([]);
  expect(refusal.message).toMatch(
    new RegExp(
      `^WebGPU cannot start: it fails its self-check on .+: the ${failing} differs from the CPU's in \\d+ of`,
    ),
  );
  expect(canvas.getContext('2d')).not.toBeNull();
});

it('auto then draws on WebGL2, and says why', async () => {
  miscompile(/mesh/, 'break if isLast', 'break if busy == 0u');
  const engine = await makeEngine();
  expect(engine.backend).toBe('webgl2');
  expect(engine.backendReason).toMatch(/self-check.*the mesher differs/);
  await expectGround(await stage(engine, FLAT_VIEW));
});

it('passes with one readback, and with nothing compiled that the first view and an edit do not use', async () => {
  const [compiled, used] = [new Set<unknown>(), new Set<unknown>()];
  let readbacks = 0;
  observe(GPUBuffer.prototype, 'mapAsync', () => readbacks++);
  for (const name of ['createRenderPipelineAsync', 'createComputePipelineAsync'])
    observe(GPUDevice.prototype, name, (made) =>
      (made as Promise<unknown>).then((pipeline) => compiled.add(pipeline)),
    );
  const engine = await makeEngine({ backend: 'webgpu', world: HILLS, viewDistance: 512, effects: true });
  expect(readbacks).toBe(1);
  expect(engine.stats().selfCheck).toMatch(
    /^Passed: 78608 of 78608 voxels, (\d\d+) of \1 pages of quads, 4096 of 4096 pixels/,
  );

  const atStart = [...compiled];
  for (const { prototype } of [GPURenderPassEncoder, GPUComputePassEncoder])
    observe(prototype, 'setPipeline', (_, [pipeline]) => used.add(pipeline));
  await engine.renderFrame();
  expect(compiled.size).toBe(atStart.length);
  engine.world.setBlock(...engine.camera.position.map((at) => at - 4), 'stone');
  await engine.settled();
  expect(atStart.filter((pipeline) => !used.has(pipeline))).toEqual([]);
});
