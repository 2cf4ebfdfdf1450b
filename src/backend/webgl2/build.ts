// Generating and meshing a chunk on the CPU: the same code in a worker and, for edits, on the main thread.
import { PADDED_VOLUME } from '../../constants.ts';
import { linkSides } from '../../meshing/links.ts';
import { meshVolume } from '../../meshing/mesh.ts';
import type { Mesh } from '../../meshing/quad-list.ts';
import { generateVolume } from '../../terrain/classic/generate.ts';
import type { ChunkKey, Volume } from '../../voxel/chunk.ts';
import { MAX_CAVE_LEVEL } from '../../terrain/classic/layout.ts';
import type { TerrainTable } from '../../terrain/classic/table.ts';

export interface WorldTables {
  table: TerrainTable;
  shapeTable: Int32Array;
}

export interface BuildOrder {
  key: ChunkKey;
  walls: boolean;
  /** Without it, the voxels are generated. */
  volume: Volume | null;
}

export interface BuiltChunk {
  mesh: Mesh;
  /** `linkSides`, on the levels that have caves. */
  links: number[] | null;
}

const scratch = new Int32Array(PADDED_VOLUME);

export function buildChunk(
  { table, shapeTable }: WorldTables,
  { key, walls, volume }: BuildOrder,
): BuiltChunk {
  const mesh = meshVolume(volume ?? generateVolume(table, key, scratch), shapeTable, key.level, walls);
  return { mesh, links: key.level <= MAX_CAVE_LEVEL ? linkSides() : null };
}
