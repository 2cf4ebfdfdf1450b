// From a program's data back to the program, as in a worker.
import { generateVolume } from './classic/generate.ts';
import { ClassicProgram } from './classic/program.ts';
import type { ChunkKey, Volume } from '../voxel/chunk.ts';
import type { TerrainData, TerrainProgram } from './program.ts';

export function loadProgram(table: TerrainData): TerrainProgram {
  return new ClassicProgram(table);
}

/** `loadProgram(table).fill`, for a worker that needs no more. Its bundle then leaves out the rest. */
export function fillChunk(table: TerrainData, key: ChunkKey, out: Volume): Volume {
  return generateVolume(table, key, out);
}
