// The land as the planner sees it: a grid of heights over the map, set so that the sea takes its share.
import { groundHeights } from '../land/height-field.ts';
import { groundHeight, layerSum } from '../land/height.ts';
import * as L from '../table/layout.ts';
import type { TerrainTable } from '../table/table.ts';
import { MAP_SIZE } from './types.ts';

/** Blocks between the grid's samples. */
export const LAND_STEP = 32;
const LAND_SIDE = MAP_SIZE / LAND_STEP + 1;

export type Point = [x: number, z: number];

export function distance(a: Point, b: Point): number {
  const dx = b[0] - a[0];
  const dz = b[1] - a[1];
  return Math.sqrt(dx * dx + dz * dz);
}

export function between(a: Point, b: Point, t: number): Point {
  return [a[0] + (b[0] - a[0]) * t, a[1] + (b[1] - a[1]) * t];
}

/** The value that `share` of the values lie below, from their histogram. */
function quantile(values: Int32Array, share: number): number {
  let [least, most] = [values[0], values[0]];
  for (let i = 0; i < values.length; i++) {
    least = Math.min(least, values[i]);
    most = Math.max(most, values[i]);
  }
  const counts = new Int32Array(most - least + 1);
  for (let i = 0; i < values.length; i++) counts[values[i] - least]++;
  let bin = 0;
  for (let below = 0; bin < counts.length && below + counts[bin] / 2 < share * values.length; bin++)
    below += counts[bin];
  return least + bin;
}

/** The map's nth sample along an axis, in sixteenths. */
function samplePosition(n: number, step: number): number {
  return 16 * (n * step - MAP_SIZE / 2) + 8;
}

function sampleSums(table: TerrainTable, step: number): Int32Array {
  const side = MAP_SIZE / step + 1;
  return new Int32Array(side * side).map((_, i) =>
    layerSum(table, samplePosition(i % side, step), samplePosition(Math.floor(i / side), step), 0),
  );
}

function sampleHeights(table: TerrainTable): Int32Array {
  const heights = new Int32Array(LAND_SIDE * LAND_SIDE);
  const grid = { x: samplePosition(0, LAND_STEP), step: 16 * LAND_STEP, columns: LAND_SIDE, rows: 1 };
  for (let row = 0; row < LAND_SIDE; row++)
    groundHeights(
      table,
      { ...grid, z: samplePosition(row, LAND_STEP) },
      0,
      heights.subarray(row * LAND_SIDE),
    );
  return heights;
}

export class Land {
  readonly seaLevel: number;
  /** In blocks above the sea. */
  readonly heights: Float32Array;
  /** Samples on one land mass share a number above 0. Land that only a narrow channel parts counts as one. */
  private readonly masses = new Int32Array(LAND_SIDE * LAND_SIDE);

  /**
   * Moves the coast in two steps, both noted in `table`. The noise is shifted, so that mountains stay inland
   * whatever the share. Then a histogram of heights gives the waterline, and the land is lifted to put it at sea level.
   */
  constructor(
    private readonly table: TerrainTable,
    waterShare: number,
  ) {
    this.seaLevel = table[L.T_SEA_LEVEL];
    const sums = sampleSums(table, 4 * LAND_STEP);
    table[L.T_NOISE_BIAS] = -quantile(sums, Math.min(Math.max(waterShare, 0.02), 0.9));
    const heights = sampleHeights(table);
    const lift = 16 * this.seaLevel - 8 - quantile(heights, waterShare);
    table[L.T_LIFT] = lift;
    this.heights = new Float32Array(heights.length);
    for (let i = 0; i < heights.length; i++) this.heights[i] = (heights[i] + lift) / 16 - this.seaLevel;
    this.findMasses();
  }

  /** Blocks above the sea, from the generator itself. */
  exact(x: number, z: number): number {
    return groundHeight(this.table, 16 * Math.floor(x) + 8, 16 * Math.floor(z) + 8, 0) / 16 - this.seaLevel;
  }

  /** Blocks above the sea, from the grid. Beyond the map, that of its edge. */
  rough(x: number, z: number): number {
    const u = Math.min(Math.max((x + MAP_SIZE / 2) / LAND_STEP, 0), LAND_SIDE - 1.001);
    const v = Math.min(Math.max((z + MAP_SIZE / 2) / LAND_STEP, 0), LAND_SIDE - 1.001);
    const { heights } = this;
    const at = (u | 0) + (v | 0) * LAND_SIDE;
    const s = u - (u | 0);
    const near = heights[at] + (heights[at + 1] - heights[at]) * s;
    const far = heights[at + LAND_SIDE] + (heights[at + LAND_SIDE + 1] - heights[at + LAND_SIDE]) * s;
    return near + (far - near) * (v - (v | 0));
  }

  massAt([x, z]: Point): number {
    return this.masses[
      Math.round((x + MAP_SIZE / 2) / LAND_STEP) + Math.round((z + MAP_SIZE / 2) / LAND_STEP) * LAND_SIDE
    ];
  }

  private findMasses(): void {
    const { heights, masses } = this;
    const open: number[] = [];
    for (let seed = 0; seed < heights.length; seed++) {
      if (masses[seed] !== 0 || heights[seed] < -0.5) continue;
      masses[seed] = seed + 1;
      for (let at: number | undefined = seed; at !== undefined; at = open.pop()) {
        const column = at % LAND_SIDE;
        const row = (at - column) / LAND_SIDE;
        for (let z = Math.max(row - 2, 0); z <= Math.min(row + 2, LAND_SIDE - 1); z++) {
          for (let x = Math.max(column - 2, 0); x <= Math.min(column + 2, LAND_SIDE - 1); x++) {
            const next = x + z * LAND_SIDE;
            if (masses[next] !== 0 || heights[next] < -0.5) continue;
            masses[next] = seed + 1;
            open.push(next);
          }
        }
      }
    }
  }
}
