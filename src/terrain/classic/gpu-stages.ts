// The kernels that generate a world's chunks, and which chunks need each.
import canopy from '../../../wgsl/terrain/kernels/furnish.wgsl?CANOPY&compute';
import plants from '../../../wgsl/terrain/kernels/furnish.wgsl?PLANTS&compute';
import roof from '../../../wgsl/terrain/kernels/furnish.wgsl?ROOF&compute';
import trees from '../../../wgsl/terrain/kernels/furnish.wgsl?TREES&compute';
import solidGround from '../../../wgsl/terrain/kernels/ground.wgsl?compute';
import hollowGround from '../../../wgsl/terrain/kernels/ground.wgsl?HOLLOW&compute';
import lattice from '../../../wgsl/terrain/kernels/lattice.wgsl?compute';
import sites from '../../../wgsl/terrain/kernels/sites.wgsl?compute';
import noiseHeights from '../../../wgsl/terrain/kernels/surveys.wgsl?compute';
import biomes from '../../../wgsl/terrain/kernels/surveys.wgsl?BIOMES&compute';
import { CACHED_COLUMNS, CHUNK, LATTICE, MAX_BATCH, PADDED, PADDED_AREA } from '../../constants.ts';
import type { ChunkKey } from '../../voxel/chunk.ts';
import type { GpuStage, GpuStages } from '../program.ts';
import * as L from './table/layout.ts';
import { gridList, voxelMiddle, type TerrainTable } from './table/table.ts';

export type ClassicKernel = Wgsl.Kernel<unknown, { Pick: Wgsl.PickFields }>;
type Stage = GpuStage<ClassicKernel>;

let mapKernels: typeof import('./map-kernels.ts') | undefined;

async function loadMapKernels(): Promise<NonNullable<typeof mapKernels>> {
  return (mapKernels = await import('./map-kernels.ts'));
}

/** Passes on the kernels of the default world, each as soon as it is here. */
export async function forContinentKernels(visit: (kernel: ClassicKernel) => void): Promise<void> {
  const loading = loadMapKernels();
  [hollowGround, lattice, biomes, trees, solidGround, canopy, sites, plants].forEach(visit);
  const { structures, reliefHeights, roads, paving } = await loading;
  [structures, reliefHeights, roads, paving].forEach(visit);
}

/** Blocks beyond a chunk in which the trunks stand of all the trees that reach it. */
const TRUNK_MARGIN = 18;

/** Whether a lookup grid lists anything for a column that is surveyed for the chunk. */
function isListed(table: TerrainTable, grid: number, { level, x, z }: ChunkKey): boolean {
  const margin = (TRUNK_MARGIN >> level) + 1;
  // One voxel in each of the grid's cells, which are 32 blocks wide, and the last.
  const step = Math.max(32 >> level, 1);
  const last = CHUNK + margin;
  for (let dz = -margin; dz < last + step; dz += step) {
    for (let dx = -margin; dx < last + step; dx += step) {
      const px = voxelMiddle(x * CHUNK + Math.min(dx, last), level);
      const pz = voxelMiddle(z * CHUNK + Math.min(dz, last), level);
      if (table[gridList(table, grid, px, pz)] !== 0) return true;
    }
  }
  return false;
}

/** Whether the chunk reaches the heights of a cave or an ore. */
function isHollow(table: TerrainTable, { level, y }: ChunkKey): boolean {
  const first = y * CHUNK - 1;
  const meets = (minY: number, maxY: number): boolean =>
    minY >> level < first + PADDED && maxY >> level >= first;
  if (level <= L.MAX_CAVE_LEVEL && meets(table[L.T_CAVE_MIN_Y], table[L.T_CAVE_MAX_Y])) return true;
  for (let i = 0; level === 0 && i < table[L.T_ORE_COUNT]; i++) {
    const at = L.T_ORES + i * L.ORE_WORDS;
    if (meets(table[at + L.ORE_MIN_Y], table[at + L.ORE_MAX_Y])) return true;
  }
  return false;
}

/** In order: each paints over those before it. */
function stagesFor(table: TerrainTable): Stage[] {
  const has = (word: number): boolean => table[word] !== 0;
  const treeCells = ({ level }: ChunkKey): number =>
    has(L.T_CANOPY) && level <= L.MAX_TREE_LEVEL ? (level === 0 ? L.FINE_TREE_CELLS : L.TREE_CELLS) ** 2 : 0;
  const records = (key: ChunkKey): number => L.SURVEYED ** 2 + 3 * treeCells(key);
  const listed = (word: number, key: ChunkKey): boolean => isListed(table, table[word], key);
  const hasPlants = Array.from({ length: table[L.T_BIOME_COUNT] }).some((_, i) =>
    has(table[L.T_BIOMES] + i * L.BIOME_WORDS + L.BIOME_PLANT_COUNT),
  );

  const stages: Stage[] = [];
  const survey = (kernel: ClassicKernel, invocations: Stage['invocations']): unknown =>
    stages.push({ kernel, isPerColumn: true, invocations });
  const paint = (kernel: ClassicKernel, isNeeded: (key: ChunkKey) => boolean, size = PADDED_AREA): unknown =>
    stages.push({ kernel, isPerColumn: false, invocations: (key) => (isNeeded(key) ? size : 0) });

  survey(
    has(L.T_HEIGHTMAP) ? mapKernels!.mapHeights : has(L.T_RELIEF) ? mapKernels!.reliefHeights : noiseHeights,
    records,
  );
  if (has(L.T_ROAD_GRID)) survey(mapKernels!.roads, (key) => (listed(L.T_ROAD_GRID, key) ? records(key) : 0));
  if (table[L.T_BIOME_COUNT] > 1) survey(biomes, records);
  if (has(L.T_CANOPY)) survey(sites, treeCells);
  if (table[L.T_CAVE_MAX_Y] !== L.NOWHERE || has(L.T_ORE_COUNT)) {
    paint(lattice, (key) => isHollow(table, key), LATTICE ** 2);
    paint(hollowGround, (key) => isHollow(table, key));
  }
  paint(solidGround, (key) => !isHollow(table, key));
  if (has(L.T_ROAD_GRID)) paint(mapKernels!.paving, (key) => listed(L.T_ROAD_GRID, key));
  if (hasPlants) paint(plants, ({ level }) => level === 0);
  if (has(L.T_CANOPY)) paint(canopy, ({ level }) => level > L.MAX_TREE_LEVEL);
  if (has(L.T_ROOF)) paint(roof, () => true);
  if (has(L.T_CANOPY)) paint(trees, ({ level }) => level <= L.MAX_TREE_LEVEL);
  if (has(L.T_STRUCTURE_GRID)) paint(mapKernels!.structures, (key) => listed(L.T_STRUCTURE_GRID, key));
  return stages;
}

/** A promise if some of its kernels have yet to be fetched. */
export function classicStages(
  table: TerrainTable,
): GpuStages<ClassicKernel> | Promise<GpuStages<ClassicKernel>> {
  const hasMap = [L.T_HEIGHTMAP, L.T_RELIEF, L.T_ROAD_GRID, L.T_STRUCTURE_GRID].some(
    (word) => table[word] !== 0,
  );
  if (hasMap && !mapKernels) return loadMapKernels().then(() => classicStages(table));
  return {
    stages: stagesFor(table),
    tableBindings: ['terrain', 'terrainHeader'],
    scratchBytes: {
      lattice: MAX_BATCH * LATTICE ** 3 * 8,
      lines: MAX_BATCH * LATTICE ** 2 * lattice.structs.Line.bytes,
      columns: CACHED_COLUMNS * L.PLACE_RECORDS * sites.structs.ColumnRecord.bytes,
      sites: CACHED_COLUMNS * L.TREE_CELLS ** 2 * sites.structs.TreeSite.bytes,
    },
  };
}
