// Parts of a program from its data, for workers. Each worker's bundle then holds only the part that it calls.
import type { ChunkKey, Volume } from '../voxel/chunk.ts';
import { generateVolume } from './classic/generate.ts';
import { TerrainSampler } from './classic/sampler.ts';
import type { TerrainData, TerrainProgram } from './program.ts';

/** What light needs of a program. */
export type TerrainColumns = Pick<TerrainProgram, 'fill' | 'ceiling'>;

/** `TerrainProgram.fill`. */
export function fillChunk(table: TerrainData, key: ChunkKey, out: Volume): Volume {
  return generateVolume(table, key, out);
}

export function loadColumns(table: TerrainData): TerrainColumns {
  const sampler = new TerrainSampler(table);
  return { fill: (key, out) => fillChunk(table, key, out), ceiling: (x, z) => sampler.ceiling(x, z) };
}
