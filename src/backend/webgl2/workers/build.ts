// Generating and meshing a chunk on the CPU: the same code in a worker and, for edits, on the main thread.
import { PADDED_VOLUME } from '../../../constants.ts';
import { linkSides } from '../../../meshing/links.ts';
import { meshVolume } from '../../../meshing/mesh.ts';
import type { Allocator, Mesh } from '../../../meshing/quad-list.ts';
import { fillChunk } from '../../../terrain/load.ts';
import type { TerrainData } from '../../../terrain/program.ts';
import { createSurveyor } from '../../../terrain/surveyor.ts';
import type { ChunkKey, Volume } from '../../../voxel/chunk.ts';
import { layOverlay, type Overlay } from '../../../voxel/overlay.ts';

/** Occlusion culling takes coarser chunks as open on all sides: they hide too little to be worth linking. */
const MAX_LINKED_LEVEL = 1;

export interface WorldTables {
  table: TerrainData;
  shapeTable: Int32Array;
}

export interface BuildOrder {
  key: ChunkKey;
  walls: boolean;
  /** Without it, the voxels are generated. */
  volume: Volume | null;
  overlay?: Overlay;
}

export interface BuiltChunk {
  mesh: Mesh;
  /** `linkSides`, up to `MAX_LINKED_LEVEL`. */
  links: number[] | null;
}

const scratch = new Int32Array(PADDED_VOLUME);

export function buildChunk(
  { table, shapeTable }: WorldTables,
  { key, walls, volume, overlay }: BuildOrder,
  allocate?: Allocator,
): BuiltChunk {
  const voxels = volume ?? fillChunk(table, key, scratch);
  const mesh = meshVolume(
    overlay ? layOverlay(overlay, voxels) : voxels,
    shapeTable,
    key.level,
    walls,
    allocate,
  );
  return { mesh, links: key.level <= MAX_LINKED_LEVEL ? linkSides() : null };
}

/**
 * The meshes of one message lie in one buffer, which travels back and forth. Allocating and moving one for each would take
 * a tenth of a worker's time.
 */
export interface Parcel<Item> {
  items: Item[];
  buffer: ArrayBuffer;
}

function buildParcel(tables: WorldTables, { items, buffer }: Parcel<BuildOrder>): Parcel<BuiltChunk> {
  let free = new Uint32Array(buffer);
  const allocate: Allocator = (words) => {
    if (words > free.length) return new Uint32Array(words);
    const taken = free.subarray(0, words).fill(0);
    free = free.subarray(words);
    return taken;
  };
  return { items: items.map((order) => buildChunk(tables, order, allocate)), buffer };
}

/** A worker's service. It takes a world's tables, and then answers each list with a list. */
export type ChunkBuilder = {
  setTables(tables: WorldTables): void;
  survey(keys: ChunkKey[]): boolean[];
  generate(keys: ChunkKey[]): Volume[];
  build(orders: Parcel<BuildOrder>): Parcel<BuiltChunk>;
};

export function createChunkBuilder(): ChunkBuilder {
  let current: WorldTables;
  const { setTable, survey } = createSurveyor();
  return {
    setTables(tables) {
      current = tables;
      setTable(tables.table);
    },
    survey,
    generate: (keys) => keys.map((key) => fillChunk(current.table, key, new Int32Array(PADDED_VOLUME))),
    build: (orders) => buildParcel(current, orders),
  };
}
