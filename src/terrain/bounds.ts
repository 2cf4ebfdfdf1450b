// Proves chunks empty or buried without generating them.
import { CHUNK, OPAQUE, PADDED_AREA } from '../constants.ts';
import { generateTops, type ChunkKey } from './generate.ts';
import { seaTop } from './height.ts';
import * as L from './layout.ts';
import type { TerrainTable } from './table.ts';

/** Voxels of ground kept above a chunk that counts as buried: a coarser neighbour's surface may lie lower. */
const SEAM_MARGIN = 6;
/** A level above the caves still closes them with its border walls. */
const MAX_HOLLOW_LEVEL = L.MAX_CAVE_LEVEL + 1;
const CACHED_COLUMNS = 8192;

export class TerrainBounds {
  /** Blocks: all of the surface, sea included, lies from `lowest` to `highest`. Both are `NOWHERE` if none does. */
  readonly lowest: number;
  readonly highest: number;
  /** Blocks: the heights at which the ground may have faces inside it. */
  private readonly hollowFrom: number;
  private readonly hollowTo: number;
  private readonly columns = new Map<string, [number, number]>();
  private readonly tops = new Int32Array(PADDED_AREA);

  constructor(private readonly table: TerrainTable) {
    const curve = table.subarray(L.T_CURVE, L.T_CURVE + L.CURVE_STEPS + 1);
    const hasGround = table[L.T_HAS_GROUND] === 1;
    this.lowest = hasGround ? Math.min(...curve) >> 4 : table[L.T_SEA_LEVEL];
    this.highest = Math.max(hasGround ? (Math.max(...curve) >> 4) + 1 : L.NOWHERE, table[L.T_SEA_LEVEL]);
    [this.hollowFrom, this.hollowTo] = hasGround ? this.hollowRange() : [Infinity, -Infinity];
  }

  /** False if no chunk of any level within these heights, in blocks, has faces. Cheap and loose. */
  mayHaveFacesBetween(from: number, to: number, level: number): boolean {
    const margin = SEAM_MARGIN << level;
    return (
      (to >= this.lowest - margin && from <= this.highest) || (to >= this.hollowFrom && from <= this.hollowTo)
    );
  }

  /** False if the chunk has no faces. Exact about the surface, for the price of its 34² heights. */
  mayHaveFaces(key: ChunkKey): boolean {
    const { level } = key;
    const from = key.y * CHUNK;
    const to = from + CHUNK;
    const sea = seaTop(this.table, level);
    const [lowest, highest] = this.columnRange(key);
    if (sea > lowest && sea >= from && sea <= to) return true;
    if (from >= highest) return false;
    if (to + SEAM_MARGIN >= lowest) return true;
    return level <= MAX_HOLLOW_LEVEL && to << level >= this.hollowFrom && from << level <= this.hollowTo;
  }

  private columnRange(key: ChunkKey): [number, number] {
    const name = `${key.level},${key.x},${key.z}`;
    let range = this.columns.get(name);
    if (!range) {
      const highest = generateTops(this.table, key, this.tops);
      let lowest = highest;
      for (let i = 0; i < PADDED_AREA; i++) lowest = Math.min(lowest, this.tops[i]);
      if (this.columns.size === CACHED_COLUMNS) this.columns.clear();
      this.columns.set(name, (range = [lowest, highest]));
    }
    return range;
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
    if (table.subarray(L.T_SOIL, L.T_SOIL + table[L.T_SOIL_DEPTH]).some(seeThrough)) {
      include(this.lowest - L.MAX_SOIL, this.highest);
    }
    if (table.subarray(L.T_STRATA, L.T_STRATA + L.STRATA_PERIOD).some(seeThrough))
      include(floorY, this.highest);
    for (let at = L.T_ORES; at < L.T_ORES + 4 * table[L.T_ORE_COUNT]; at += 4) {
      if (seeThrough(table[at])) include(table[at + 1], table[at + 2]);
    }
    return [from, to];
  }
}
