// Generating and meshing a scene's chunks with nothing else of the engine around them.
import type { Gpu } from '../../../src/backend/gpu.ts';
import { StructData } from '../../../src/backend/struct.ts';
import { Batch } from '../../../src/backend/webgpu/geometry/batch.ts';
import { WebgpuDevice } from '../../../src/backend/webgpu/device/device.ts';
import { GpuGenerator } from '../../../src/backend/webgpu/geometry/generator.ts';
import { GpuMesher, REPORT } from '../../../src/backend/webgpu/geometry/mesher.ts';
import { PagePool } from '../../../src/backend/webgpu/geometry/pool.ts';
import { Readbacks } from '../../../src/backend/webgpu/device/readback.ts';
import { MAX_BATCH, PADDED_VOLUME } from '../../../src/constants.ts';
import { meshVolume } from '../../../src/meshing/mesh.ts';
import type { Mesh } from '../../../src/meshing/quad-list.ts';
import { forgetFootprints } from '../../../src/terrain/classic/footprint.ts';
import { GraphProgram } from '../../../src/terrain/graph/program.ts';
import type { ChunkKey, Volume } from '../../../src/voxel/chunk.ts';
import { readVolume, type VolumeScene } from '../../scenes/volumes.ts';
import type { Bench } from '../bench.ts';
import { repeating, type Contender } from '../race.ts';

/** One repeat of each is all of the scene's chunks. */
export interface Builder {
  generate: Contender;
  mesh: Contender;
  both: Contender;
  /** Of all the chunks. Call it after meshing. */
  countQuads(): Promise<number>;
}

const POOL_BYTES = 64e6;

export function volumesOf(scene: VolumeScene): Volume[] {
  return scene.keys.map((key) => readVolume(scene, key, new Int32Array(PADDED_VOLUME)));
}

export function cpuBuilder(scene: VolumeScene, volumes = volumesOf(scene)): Builder {
  const scratch = new Int32Array(PADDED_VOLUME);
  const mesh = (volume: Volume): Mesh => meshVolume(volume, scene.world.registry.shapeTable, 0, false);
  const generateAll = (then?: (volume: Volume) => unknown): void => {
    // Or a repeat would find its ground surveyed already.
    const { ground } = scene.world;
    if (ground instanceof GraphProgram) ground.cells.forget();
    else forgetFootprints(ground.table);
    for (const key of scene.keys) {
      readVolume(scene, key, scratch);
      then?.(scratch);
    }
  };
  return {
    generate: repeating(() => generateAll()),
    mesh: repeating(() => volumes.forEach(mesh)),
    both: repeating(() => generateAll(mesh)),
    countQuads: async () => volumes.reduce((sum, volume) => sum + mesh(volume).quadCount, 0),
  };
}

/** Waits for all pipelines that have been asked for. */
export async function compiled({ compilations }: Gpu): Promise<void> {
  await compilations.ended();
  if (compilations.error) throw compilations.error;
}

export async function openCompute(bench: Bench): Promise<WebgpuDevice> {
  const gpu = bench.own(await WebgpuDevice.open(await bench.openSource([1, 1]), bench.onError));
  await gpu.attach();
  return gpu;
}

/**
 * Meshing takes pages, writes them and frees the last repeat's, as in the engine. `mesh` and `countQuads` see
 * the last batch only, so they are for scenes of at most `MAX_BATCH` chunks.
 */
export async function gpuBuilder(bench: Bench, gpu: WebgpuDevice, scene: VolumeScene): Promise<Builder> {
  const { world, keys, supply = null } = scene;
  const batch = bench.own(new Batch(gpu));
  const pool = bench.own(new PagePool(gpu, POOL_BYTES));
  const generator = bench.own(new GpuGenerator(gpu, batch, world.ground));
  const mesher = bench.own(new GpuMesher(gpu, batch, pool, world.registry.shapeTable));
  await compiled(gpu);
  let ticket = 0;

  function submit(some: ChunkKey[], generates: boolean, meshes: boolean): void {
    const fill = generates ? supply : null;
    batch.write(some.map((key, slot) => ({ key, slot, ticket: ++ticket, keepFree: 0, walls: false, fill })));
    const encoder = gpu.device.createCommandEncoder();
    const pass = encoder.beginComputePass();
    if (generates && !supply) generator.encode(pass);
    if (meshes) {
      mesher.encode(pass, some.length);
      pool.encodeSweep(pass);
    }
    pass.end();
    gpu.device.queue.submit([encoder.finish()]);
  }

  const contender =
    (generates: boolean, meshes: boolean): Contender =>
    async (repeats) => {
      for (let i = 0; i < repeats; i++) {
        // Or a repeat would find its ground surveyed already.
        generator.columns.clear();
        for (let at = 0; at < keys.length; at += MAX_BATCH)
          submit(keys.slice(at, at + MAX_BATCH), generates, meshes);
      }
      await gpu.finished();
      if (gpu.isLost) throw new Error('The WebGPU device was lost.');
    };

  async function countQuads(): Promise<number> {
    const reports = new StructData(REPORT, MAX_BATCH);
    const readbacks = bench.own(new Readbacks(gpu, reports.u32.byteLength));
    const encoder = gpu.device.createCommandEncoder();
    const staging = readbacks.copy(encoder, mesher.buffers.reports);
    gpu.device.queue.submit([encoder.finish()]);
    await readbacks.read(staging, reports.u32, () => {});
    if (keys.some((_, i) => reports.get('reserved', i) !== 1))
      throw new Error('The compute mesher found no room for a chunk.');
    return keys.reduce((sum, _, i) => sum + reports.get('quads', i), 0);
  }

  // So that `mesh` finds the voxels there, whichever runs first.
  submit(keys.slice(0, MAX_BATCH), true, false);
  return {
    generate: contender(true, false),
    mesh: contender(false, true),
    both: contender(true, true),
    countQuads,
  };
}
