import type { ChunkKey, Volume } from '../../voxel/chunk.ts';
import type { TerrainBounds, TerrainProgram } from '../program.ts';
import { ClassicBounds } from './bounds.ts';
import { generateVolume } from './generate.ts';
import { T_SEA_LEVEL } from './table/layout.ts';
import { TerrainSampler } from './sampler.ts';
import type { TerrainTable } from './table/table.ts';

/** Generator version 1. Saved worlds hold only their edits, so its blocks must never change. */
export class ClassicProgram implements TerrainProgram {
  readonly bounds: TerrainBounds;
  readonly seaLevel: number;
  private readonly sampler: TerrainSampler;

  constructor(readonly table: TerrainTable) {
    this.bounds = new ClassicBounds(table);
    this.seaLevel = table[T_SEA_LEVEL];
    this.sampler = new TerrainSampler(table);
  }

  sample(x: number, y: number, z: number): number {
    return this.sampler.voxel(x, y, z);
  }

  fill(key: ChunkKey, out: Volume): Volume {
    return generateVolume(this.table, key, out);
  }

  top(x: number, z: number): number {
    return this.sampler.column(x, z).top;
  }

  ceiling(x: number, z: number): number {
    return this.sampler.ceiling(x, z);
  }
}
