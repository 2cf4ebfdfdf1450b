import type { ChunkKey } from '../voxel/chunk.ts';
import { loadBounds } from './load.ts';
import type { TerrainBounds, TerrainData } from './program.ts';

/** A worker's service. It takes a program's table, and then answers `mayHaveFaces` for lists of chunks. */
export type Surveyor = {
  setTable(table: TerrainData): void;
  survey(keys: ChunkKey[]): boolean[];
};

export function createSurveyor(): Surveyor {
  let bounds: TerrainBounds;
  return {
    setTable(table) {
      bounds = loadBounds(table);
    },
    survey: (keys) => keys.map((key) => bounds.mayHaveFaces(key)),
  };
}
