// Runs the generator's real kernels by themselves, and reads back what they wrote.
import bareGenerate from '../../wgsl/terrain/generate.wgsl?BARE&compute';
import generate from '../../wgsl/terrain/generate.wgsl?compute';
import bareLattice from '../../wgsl/terrain/lattice.wgsl?BARE&compute';
import lattice from '../../wgsl/terrain/lattice.wgsl?compute';
import { LATTICE, PADDED, PADDED_AREA, PADDED_VOLUME } from '../../src/constants.ts';
import type { ChunkKey } from '../../src/terrain/generate.ts';
import { isBare } from '../../src/terrain/table.ts';

const JOB_WORDS = generate.structs.Job.bytes / 4;

export async function createGpuGenerator() {
  const adapter = await navigator.gpu.requestAdapter();
  if (!adapter) throw new Error('This browser has no WebGPU adapter.');
  const device = await adapter.requestDevice();
  const stages = await Promise.all(
    [bareLattice, bareGenerate, lattice, generate].map(async (kernel) => {
      const module = device.createShaderModule({ code: kernel.wgsl });
      const errors = (await module.getCompilationInfo()).messages.filter(({ type }) => type === 'error');
      if (errors.length > 0)
        throw new Error(
          errors
            .map(({ message, lineNum }) => `${message}: ${kernel.wgsl.split('\n')[lineNum - 1]}`)
            .join('\n'),
        );
      return {
        kernel,
        pipeline: await device.createComputePipelineAsync({ layout: 'auto', compute: { module } }),
      };
    }),
  );
  const storage = (words: Int32Array) => {
    const buffer = device.createBuffer({
      size: words.byteLength,
      usage: GPUBufferUsage.STORAGE | GPUBufferUsage.COPY_DST,
    });
    device.queue.writeBuffer(buffer, 0, words);
    return buffer;
  };

  async function volumes(table: Int32Array, keys: ChunkKey[]): Promise<Int32Array[]> {
    const jobs = new Int32Array(JOB_WORDS * keys.length);
    keys.forEach(({ x, y, z, level }, i) => jobs.set([x, y, z, level], JOB_WORDS * i));
    const size = [PADDED * keys.length, PADDED_AREA];
    const slices = device.createTexture({
      size,
      format: 'r32uint',
      usage: GPUTextureUsage.STORAGE_BINDING | GPUTextureUsage.COPY_SRC,
    });
    const buffers = {
      jobs: storage(jobs),
      terrain: storage(table),
      lattice: storage(new Int32Array(4 * LATTICE ** 3 * keys.length)),
    };
    const encoder = device.createCommandEncoder();
    const pass = encoder.beginComputePass();
    for (const { kernel, pipeline } of isBare(table) ? stages.slice(0, 2) : stages.slice(2)) {
      const entries = Object.entries(kernel.bindings).map(([name, binding]) => ({
        binding,
        resource: name === 'slices' ? slices.createView() : { buffer: buffers[name] },
      }));
      pass.setPipeline(pipeline);
      pass.setBindGroup(0, device.createBindGroup({ layout: pipeline.getBindGroupLayout(0), entries }));
      pass.dispatchWorkgroups(
        Math.ceil((kernel === lattice || kernel === bareLattice ? LATTICE ** 3 : PADDED_AREA) / 64),
        keys.length,
      );
    }
    pass.end();
    const rowWords = 64 * Math.ceil(size[0] / 64);
    const readback = device.createBuffer({
      size: 4 * rowWords * PADDED_AREA,
      usage: GPUBufferUsage.MAP_READ | GPUBufferUsage.COPY_DST,
    });
    encoder.copyTextureToBuffer({ texture: slices }, { buffer: readback, bytesPerRow: 4 * rowWords }, size);
    device.queue.submit([encoder.finish()]);
    await readback.mapAsync(GPUMapMode.READ);
    const texels = new Int32Array(readback.getMappedRange());
    const result = keys.map((_, job) =>
      new Int32Array(PADDED_VOLUME).map(
        (_, i) => texels[Math.floor(i / PADDED) * rowWords + job * PADDED + (i % PADDED)],
      ),
    );
    for (const resource of [slices, readback, ...Object.values(buffers)]) resource.destroy();
    return result;
  }
  return { volumes, dispose: () => device.destroy() };
}
