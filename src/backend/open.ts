import type { Vec3 } from '../common/check.ts';
import type { WorkerScripts } from '../common/workers/supervisor.ts';
import type { TerrainProgram } from '../terrain/program.ts';
import type { Geometry } from './geometry.ts';
import type { BackendName, Gpu, Texture } from './gpu.ts';
import type { GpuSource } from './source.ts';

export interface CheckCamera {
  /** The point of the world at a pixel and a depth. */
  pointAt(x: number, y: number, depth: number): Vec3;
}

/** What a self-check needs of the world and of the renderer. */
export interface CheckSubject {
  terrain: TerrainProgram;
  shapeTable: Int32Array;
  /** Of each block. */
  voxels: Int32Array;
  /** On the ground, with something to see around it. */
  place: Vec3;
  /** Culls and draws a pool's terrain into a square picture, as a frame does. */
  draw(
    geometry: Geometry,
    eye: Vec3,
    target: Vec3,
    size: number,
  ): { linearDepth: Texture; camera: CheckCamera };
}

export interface Backend {
  gpu: Gpu;
  /** Of its own workers. They solve light too, which saves a page a second copy of the generator. */
  scripts: WorkerScripts;
  /** A pool that takes at most `budgetBytes` of GPU memory. */
  createGeometry(budgetBytes: number): Geometry;
  /**
   * For a back end that generates and meshes on the GPU, once all has compiled. Resolves to what it has compared, and
   * rejects with what differs.
   */
  selfCheck?(subject: CheckSubject): Promise<string>;
  /** Starts to compile the kernels of a world that is still being planned. */
  compileAhead?(): void;
}

/** Rejects with the reason if the back end is not there. `onError` hears of GPU errors after `attach`. */
export async function openBackend(
  name: BackendName,
  source: GpuSource,
  onError: (error: Error) => void,
  signal: AbortSignal,
): Promise<Backend> {
  // Each back end is a chunk of its own, so a page downloads only the one that it runs.
  return name === 'webgl2'
    ? (await import('./webgl2/open.ts')).openWebgl(source, signal)
    : (await import('./webgpu/open.ts')).openWebgpu(source, onError);
}
