// Runs the GPU generator by itself, and reads back what it wrote.
import { Batch } from '../../src/backend/webgpu/geometry/batch.ts';
import { WebgpuDevice } from '../../src/backend/webgpu/device/device.ts';
import { GpuGenerator } from '../../src/backend/webgpu/geometry/generator.ts';
import { PADDED, PADDED_AREA, PADDED_VOLUME } from '../../src/constants.ts';
import type { TerrainProgram } from '../../src/terrain/program.ts';
import type { ChunkKey } from '../../src/voxel/chunk.ts';

const READ_SLICES = `
@group(0) @binding(0) var slices: texture_2d<u32>;
@group(0) @binding(1) var<storage, read_write> volumes: array<u32>;
@compute @workgroup_size(${PADDED})
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) x: u32) {
  volumes[group.y * ${PADDED_VOLUME} + group.x * ${PADDED} + x] = textureLoad(slices, vec2u(group.y * ${PADDED} + x, group.x), 0).x;
}`;

export async function createGpuGenerator() {
  const gpu = await WebgpuDevice.open({ canvas: document.createElement('canvas') }, console.error);
  const { device } = gpu;
  const batch = new Batch(gpu);
  const reader = device.createComputePipeline({
    layout: 'auto',
    compute: { module: device.createShaderModule({ code: READ_SLICES }) },
  });

  async function volumes(terrain: TerrainProgram, keys: ChunkKey[], overlays = []): Promise<Int32Array[]> {
    device.pushErrorScope('validation');
    const generator = new GpuGenerator(gpu, batch, terrain);
    await gpu.compilations.ended();
    if (generator.error) throw generator.error;
    batch.write(
      keys.map((key, slot) => ({
        key,
        slot,
        ticket: 1,
        keepFree: 0,
        walls: false,
        fill: null,
        overlay: overlays[slot],
      })),
    );
    const size = 4 * PADDED_VOLUME * keys.length;
    const copied = device.createBuffer({ size, usage: GPUBufferUsage.STORAGE | GPUBufferUsage.COPY_SRC });
    const readback = device.createBuffer({ size, usage: GPUBufferUsage.MAP_READ | GPUBufferUsage.COPY_DST });
    const encoder = device.createCommandEncoder();
    const pass = encoder.beginComputePass();
    generator.encode(pass);
    batch.encodeOverlays(pass);
    const entries = [batch.slices.texture.createView(), { buffer: copied }].map((resource, binding) => ({
      binding,
      resource,
    }));
    pass.setPipeline(reader);
    pass.setBindGroup(0, device.createBindGroup({ layout: reader.getBindGroupLayout(0), entries }));
    pass.dispatchWorkgroups(PADDED_AREA, keys.length);
    pass.end();
    encoder.copyBufferToBuffer(copied, 0, readback, 0, size);
    device.queue.submit([encoder.finish()]);
    const error = await device.popErrorScope();
    if (error) throw new Error(error.message);
    await readback.mapAsync(GPUMapMode.READ);
    const voxels = new Int32Array(readback.getMappedRange());
    const result = keys.map((_, job) => voxels.slice(job * PADDED_VOLUME, (job + 1) * PADDED_VOLUME));
    copied.destroy();
    readback.destroy();
    generator.dispose();
    return result;
  }
  return { volumes, dispose: () => gpu.dispose() };
}
