import { TerrainBounds } from './bounds.ts';
import { T_SEA_LEVEL } from './layout.ts';
import { TerrainSampler } from './sampler.ts';
import type { TerrainTable } from './table.ts';

/** The generated part of a world: all that the rest of the library asks of the generator on the main thread. */
export class Ground {
  readonly bounds: TerrainBounds;
  /** The height of the sea's surface: far below everything if there is no sea. */
  readonly seaLevel: number;
  private readonly sampler: TerrainSampler;

  /** `table` is all that a worker or a GPU needs to generate any chunk. */
  constructor(readonly table: TerrainTable) {
    this.bounds = new TerrainBounds(table);
    this.seaLevel = table[T_SEA_LEVEL];
    this.sampler = new TerrainSampler(table);
  }

  voxel(x: number, y: number, z: number): number {
    return this.sampler.voxel(x, y, z);
  }

  /** A height from which the column is air all the way up. */
  ceiling(x: number, z: number): number {
    return Math.max(this.sampler.top(x, z), this.seaLevel);
  }
}
