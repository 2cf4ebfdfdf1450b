// What the chunks above each other have in common: their ground, biomes and trees.
import { CHUNK, PADDED, PADDED_AREA } from '../../constants.ts';
import type { ChunkKey } from '../../voxel/chunk.ts';
import { biomeAt } from './land/biomes.ts';
import { roundedTop } from './land/height.ts';
import * as L from './table/layout.ts';
import { slopeOf, surveyChunk } from './land/survey.ts';
import type { TerrainTable } from './table/table.ts';
import { findTree, firstTreeCell, lastTreeCell, TreeSite } from './features/trees.ts';

/** At 20 kB each. Streaming finishes a stack of chunks before it has begun about this many others. */
export const KEPT_FOOTPRINTS = 256;

export interface StandingTree extends TreeSite {
  cellX: number;
  cellZ: number;
}

export class Footprint {
  /** `SURVEYED`² of each. */
  readonly heights = new Int32Array(L.SURVEYED ** 2);
  readonly roads = new Int32Array(L.SURVEYED ** 2);
  /** The first voxel above each of the 34² columns, and the extremes of those. */
  readonly tops = new Int32Array(PADDED_AREA);
  lowestTop = 0;
  highestTop = 0;
  /** Those that may reach it, row by row. */
  trees: StandingTree[] = [];
  /** 0 until asked for. */
  private readonly biomes = new Int32Array(PADDED_AREA);

  survey(table: TerrainTable, key: ChunkKey): void {
    const { heights, tops } = this;
    surveyChunk(table, key, heights, this.roads);
    let lowest = -L.NOWHERE;
    let highest = L.NOWHERE;
    for (let row = 0; row < PADDED; row++) {
      for (let i = 0; i < PADDED; i++) {
        const top = (tops[i + row * PADDED] = roundedTop(table, heights[i + row * L.SURVEYED], key.level));
        if (top < lowest) lowest = top;
        if (top > highest) highest = top;
      }
    }
    this.lowestTop = lowest;
    this.highestTop = highest;
    this.biomes.fill(0);
    this.trees = table[L.T_CANOPY] !== 0 && key.level <= L.MAX_TREE_LEVEL ? findTrees(table, key) : [];
  }

  /** `column` and `row` count from the apron. */
  biome(table: TerrainTable, { level, x, z }: ChunkKey, column: number, row: number): number {
    const { heights } = this;
    const at = column + row * L.SURVEYED;
    return (this.biomes[column + row * PADDED] ||= biomeAt(
      table,
      x * CHUNK - 1 + column,
      z * CHUNK - 1 + row,
      level,
      heights[at],
      slopeOf(heights[at], heights[at + 1], heights[at + L.SURVEYED], level),
    ));
  }
}

function findTrees(table: TerrainTable, { level, x, z }: ChunkKey): StandingTree[] {
  const trees: StandingTree[] = [];
  const site = new TreeSite();
  const [west, east] = [firstTreeCell(x * CHUNK - 1, level), lastTreeCell((x + 1) * CHUNK, level)];
  for (
    let cellZ = firstTreeCell(z * CHUNK - 1, level);
    cellZ <= lastTreeCell((z + 1) * CHUNK, level);
    cellZ++
  ) {
    for (let cellX = west; cellX <= east; cellX++) {
      const { height, species } = findTree(table, cellX, cellZ, site);
      if (species !== 0) trees.push({ height, species, cellX, cellZ });
    }
  }
  return trees;
}

/** Of all tables, the longest unused first. Each is used again, since allocating one costs nearly as much as surveying it. */
const footprints = new Map<string, Footprint>();
const tableIds = new WeakMap<TerrainTable, number>();
let lastTableId = 0;

/** Valid until the next call. */
export function footprintOf(table: TerrainTable, key: ChunkKey): Footprint {
  if (!tableIds.has(table)) tableIds.set(table, ++lastTableId);
  const name = `${tableIds.get(table)},${key.level},${key.x},${key.z}`;
  let footprint = footprints.get(name);
  if (footprint) footprints.delete(name);
  else {
    if (footprints.size === KEPT_FOOTPRINTS) {
      const [oldest] = footprints.keys();
      footprint = footprints.get(oldest);
      footprints.delete(oldest);
    }
    (footprint ??= new Footprint()).survey(table, key);
  }
  footprints.set(name, footprint);
  return footprint;
}

export function forgetFootprints(table: TerrainTable): void {
  tableIds.delete(table);
}
