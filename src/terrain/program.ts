// What the library asks of a terrain generator. Streaming, light and the back ends know no more of one than this.
import type { ChunkKey, Volume } from '../voxel/chunk.ts';

/** A program as plain data, which can be posted to a worker or uploaded. Only its generator can read it. */
export type TerrainData = Int32Array;

/** Proves chunks empty or buried without generating them. A wrong `false` makes a hole in the world. */
export interface TerrainBounds {
  /** In blocks: all of the surface, sea included, lies between these. Both are far below everything if none does. */
  readonly lowest: number;
  readonly highest: number;
  /** False if no chunk of any level within these heights, in blocks, has faces. Cheap and loose. */
  mayHaveFacesBetween(from: number, to: number, level: number): boolean;
  /** False if the chunk has no faces. Dearer, and close about the surface. */
  mayHaveFaces(key: ChunkKey): boolean;
}

/** A pure function from a position to a voxel. `sample`, `fill` and its `GpuStages` agree bit for bit. */
export interface TerrainProgram {
  readonly table: TerrainData;
  readonly bounds: TerrainBounds;
  /** The height of the sea's surface: far below everything if there is no sea. */
  readonly seaLevel: number;
  /** In blocks: if it is given, there is only air below. */
  readonly bottom?: number;
  /** The voxel of one block. */
  sample(x: number, y: number, z: number): number;
  /** Writes all of a chunk and its apron, at any level, and returns `out`. */
  fill(key: ChunkKey, out: Volume): Volume;
  /** The first y above the ground itself, without what stands on it or roofs it. */
  top(x: number, z: number): number;
  /** A height from which the column is air all the way up. */
  ceiling(x: number, z: number): number;
}

/**
 * One dispatch, in workgroups of 64, with a row of them for each chunk that needs it. The back end binds `picks`,
 * which lists those chunks (wgsl/terrain/kernels/columns.wgsl), and `slices`, which takes their voxels.
 */
export interface GpuStage<Kernel> {
  kernel: Kernel;
  /** Chunks above each other share its results, so it runs only for the first of them that gets their `place`. */
  isPerColumn: boolean;
  /** How many a chunk takes: 0 if there is nothing for them to do. */
  invocations(key: ChunkKey): number;
}

/** How compute kernels give what `fill` gives. gpu.ts has them for each program. */
export interface GpuStages<Kernel> {
  /** In the order that they run. */
  stages: GpuStage<Kernel>[];
  /** The names by which the kernels bind the program's `table`. */
  tableBindings: string[];
  /** The size of each buffer in which the stages hand on their results, by the name of its binding. */
  scratchBytes: Record<string, number>;
}
