import { CHUNK, OPAQUE, PADDED } from '../../constants.ts';
import type { ChunkKey } from '../../voxel/chunk.ts';
import type { TerrainBounds } from '../program.ts';
import { footprintOf } from './footprint.ts';
import { isUnderSea, roundedTop, seaTop } from './land/height.ts';
import * as L from './table/layout.ts';
import type { TerrainTable } from './table/table.ts';

/** Voxels of ground kept above a chunk that counts as buried: a coarser neighbour's surface may lie lower. */
const SEAM_MARGIN = 6;
/** A level above the caves still closes them with its border walls. */
const MAX_HOLLOW_LEVEL = L.MAX_CAVE_LEVEL + 1;
const CACHED_RANGES = 8192;

export class ClassicBounds implements TerrainBounds {
  readonly lowest: number;
  readonly highest: number;
  /** Blocks: the heights at which the ground may have faces inside it. */
  private readonly hollowFrom: number;
  private readonly hollowTo: number;
  private readonly columns = new Map<string, [number, number]>();

  constructor(private readonly table: TerrainTable) {
    const hasGround = table[L.T_HAS_GROUND] === 1;
    const sea = table[L.T_SEA_LEVEL];
    const ground = (word: number): number => (table[word] + table[L.T_LIFT]) >> 4;
    let lowest = hasGround ? ground(L.T_LOWEST) : sea;
    let highest = Math.max(hasGround ? ground(L.T_HIGHEST) + 1 + this.growth() : L.NOWHERE, sea);
    if (table[L.T_ROOF] !== 0) highest = Math.max(highest, table[table[L.T_ROOF] + L.ROOF_TOP]);
    this.forEachStructure((at) => {
      const foot = table[at + L.STRUCTURE_MIN + 1] >> 4;
      lowest = lowest === L.NOWHERE ? foot : Math.min(lowest, foot);
      highest = Math.max(highest, (table[at + L.STRUCTURE_MAX + 1] >> 4) + 1);
    });
    [this.lowest, this.highest] = [lowest, highest];
    [this.hollowFrom, this.hollowTo] = hasGround ? this.hollowRange() : [Infinity, -Infinity];
  }

  mayHaveFacesBetween(from: number, to: number, level: number): boolean {
    const margin = SEAM_MARGIN << level;
    return (
      (to >= this.lowest - margin && from <= this.highest + (1 << level)) ||
      (to >= this.hollowFrom && from <= this.hollowTo)
    );
  }

  /** It costs the 34² heights of the chunk's footprint. */
  mayHaveFaces(key: ChunkKey): boolean {
    const { level } = key;
    const from = key.y * CHUNK;
    const to = from + CHUNK;
    const sea = seaTop(this.table, level);
    const [lowest, highest] = this.columnRange(key);
    if ((sea > lowest || this.table[L.T_HAS_GROUND] === 0) && sea >= from && sea <= to) return true;
    if (from >= highest) return false;
    if (to + SEAM_MARGIN >= lowest) return true;
    const highestBlock = level === 0 ? to - 1 : to << level;
    return level <= MAX_HOLLOW_LEVEL && highestBlock >= this.hollowFrom && from << level <= this.hollowTo;
  }

  private columnRange(key: ChunkKey): [number, number] {
    const name = `${key.level},${key.x},${key.z}`;
    let range = this.columns.get(name);
    if (!range) {
      range = this.measureColumns(key);
      if (this.columns.size === CACHED_RANGES) this.columns.clear();
      this.columns.set(name, range);
    }
    return range;
  }

  /** Blocks: the most that plants and trees stand above the ground. */
  private growth(): number {
    return (this.table[L.T_CANOPY] >> 4) + (this.table[L.T_BIOME_COUNT] > 1 ? 1 : 0);
  }

  private forEachStructure(visit: (at: number) => void): void {
    for (let i = 0; i < this.table[L.T_STRUCTURE_COUNT]; i++)
      visit(this.table[L.T_STRUCTURES] + i * L.STRUCTURE_WORDS);
  }

  /** The lowest top of a chunk's columns, and the first voxel above all that they hold, the sea apart. */
  private measureColumns(key: ChunkKey): [number, number] {
    const { table } = this;
    const { level, x, z } = key;
    const [west, north, east, south] = [x * CHUNK - 1, z * CHUNK - 1, (x + 1) * CHUNK, (z + 1) * CHUNK];
    let [least, most, deck] = [-L.NOWHERE, L.NOWHERE, L.NOWHERE];
    const { heights, roads, trees } = footprintOf(table, key);
    for (let row = 0; row < PADDED * L.SURVEYED; row += L.SURVEYED) {
      for (let at = row; at < row + PADDED; at++) {
        const height = heights[at];
        const road = roads[at];
        if (height < least) least = height;
        if (height > most) most = height;
        if ((road & L.IS_PAVED) !== 0) deck = Math.max(deck, roundedTop(table, road >> 8, level) + 1);
      }
    }
    let lowest = roundedTop(table, least, level);
    const blocks = level > L.MAX_TREE_LEVEL ? this.growth() : Math.min(this.growth(), 1 - level);
    const growth = isUnderSea(table, most) ? 0 : 16 * blocks;
    let highest = Math.max(roundedTop(table, most + growth, level), deck);
    for (const { height, species } of trees)
      highest = Math.max(highest, roundedTop(table, height + table[species + L.SPECIES_TOP], level) + level);
    if (table[L.T_ROOF] !== 0) highest = Math.max(highest, table[table[L.T_ROOF] + L.ROOF_TOP] >> level);
    const shift = level + 4;
    this.forEachStructure((at) => {
      if (table[at + L.STRUCTURE_MAX] >> shift < west || table[at + L.STRUCTURE_MIN] >> shift > east) return;
      if (
        table[at + L.STRUCTURE_MAX + 2] >> shift < north ||
        table[at + L.STRUCTURE_MIN + 2] >> shift > south
      )
        return;
      const foot = table[at + L.STRUCTURE_MIN + 1] >> shift;
      lowest = lowest === L.NOWHERE ? foot : Math.min(lowest, foot);
      highest = Math.max(highest, (table[at + L.STRUCTURE_MAX + 1] >> shift) + 1);
    });
    return [lowest, highest];
  }

  private hollowRange(): [number, number] {
    const { table } = this;
    let [from, to] = [Infinity, -Infinity];
    const include = (low: number, high: number): void => {
      [from, to] = [Math.min(from, low - 1), Math.min(Math.max(to, high + 1), this.highest)];
    };
    const seeThrough = (voxel: number): boolean => (voxel & OPAQUE) === 0;
    if (table[L.T_CAVE_MAX_Y] !== L.NOWHERE) include(table[L.T_CAVE_MIN_Y], table[L.T_CAVE_MAX_Y]);
    const floorY = table[L.T_FLOOR_Y];
    if (floorY !== L.NOWHERE && [table[L.T_FLOOR], table[L.T_BELOW_FLOOR]].some(seeThrough))
      include(floorY, floorY);
    for (let i = 0; i < table[L.T_BIOME_COUNT]; i++) {
      const biome = table[L.T_BIOMES] + i * L.BIOME_WORDS;
      const soil = biome + L.BIOME_SOIL;
      if (table.subarray(soil, soil + table[biome + L.BIOME_SOIL_DEPTH]).some(seeThrough))
        include(this.lowest - L.MAX_SOIL, this.highest);
    }
    if (table.subarray(L.T_STRATA, L.T_STRATA + L.STRATA_PERIOD).some(seeThrough))
      include(floorY, this.highest);
    for (let i = 0; i < table[L.T_ORE_COUNT]; i++) {
      const at = L.T_ORES + i * L.ORE_WORDS;
      if (seeThrough(table[at + L.ORE_VOXEL])) include(table[at + L.ORE_MIN_Y], table[at + L.ORE_MAX_Y]);
    }
    return [from, to];
  }
}
