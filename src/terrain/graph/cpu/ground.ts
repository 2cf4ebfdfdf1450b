// Twin of wgsl/terrain/graph/ground.wgsl: the ground of a chunk, and what fills the rest. A cell that its ranges decide
// is filled at once. The voxels of the others are listed, and evaluated together.
import { CHUNK, ID_MASK, PADDED, PADDED_AREA } from '../../../constants.ts';
import { volumeIndex, type ChunkKey, type Volume } from '../../../voxel/chunk.ts';
import { T_ORE_COUNT } from '../../classic/layout.ts';
import { oreVein, oreVoxel } from '../../classic/ores.ts';
import type { Ranges } from '../intervals.ts';
import * as G from '../layout.ts';
import { voxelStage, type Stage } from '../steps.ts';
import { LAYER_CELLS, type Cells } from './cells.ts';
import { paintCover } from './cover.ts';
import { Points, type Evaluator } from './evaluator.ts';
import { CELLS, SIDE } from './patch.ts';

const MOST_POINTS = PADDED_AREA * 4 * G.MAX_PLANES;
const [unsure, solid, open, surfaces] = [1, 1, 1, 0.5].map((share) => new Points(share * MOST_POINTS));
/** For each cell: where its voxels start among the `unsure`, or one of these. */
const starts = new Int32Array(LAYER_CELLS * G.MAX_PLANES);
const [ALL_OPEN, ALL_SOLID] = [-1, -2];
/** For each column: the depth of the next voxel down if it is solid, and the surface over it. */
const [depths, surfaceOf] = [new Int32Array(SIDE * SIDE), new Int32Array(SIDE * SIDE)];
/** For each column of cells: the depth that all of its columns have, or -1. */
const sharedDepths = new Int32Array(LAYER_CELLS);
/** Where in a volume each column's row 0 lies. */
const PLACES = Int32Array.from(depths, (_, i) => volumeIndex((i % SIDE) - 2, 0, Math.floor(i / SIDE) - 2));
/** The columns of each cell that lie within the apron. */
const COLUMNS = Array.from({ length: LAYER_CELLS }, (_, cell) => {
  const along = (at: number): number[] => [-2, -1, 0, 1].map((i) => 4 * at + i).filter((i) => i > 0 && i <= PADDED);
  return Int32Array.from(along(Math.floor(cell / CELLS)).flatMap((row) => along(cell % CELLS).map((i) => i + row * SIDE)));
});

/** The value that a range has in all of these boxes, or -1. */
export function uniformValue(ranges: Ranges, first: number, count: number): number {
  for (let i = 2 * first + 1; i < 2 * (first + count); i++) if (ranges[i] !== ranges[2 * first]) return -1;
  return ranges[2 * first];
}

function fillCell(columns: Int32Array, low: number, high: number, voxel: number, out: Volume): void {
  for (let i = 0; i < columns.length; i++)
    for (let row = low, at = PLACES[columns[i]] + low * PADDED_AREA; row <= high; row++, at += PADDED_AREA) out[at] = voxel;
}

export class GroundPainter {
  private readonly stage: Stage;
  private readonly loose: Stage;
  private readonly deep: number;
  private level = 0;
  /** The chunk's row 0. */
  private base = 0;

  constructor(
    private readonly evaluator: Evaluator,
    private readonly cells: Cells,
  ) {
    const { roots, table } = evaluator.graph;
    const [density, block, rest] = [G.ROOT_DENSITY, G.ROOT_BLOCK, G.ROOT_OPEN].map((root) => roots[root]!.results[0]);
    this.stage = voxelStage([density, block, rest]);
    this.loose = voxelStage([density, rest]);
    this.deep = table[G.G_DEPTH];
  }

  paint(key: ChunkKey, out: Volume): void {
    const { evaluator, cells, deep } = this;
    const { roots, table } = evaluator.graph;
    const [density, blocks, rest] = this.stage.results.map((step) => cells.boxes.of(step));
    const level = (this.level = key.level);
    const base = (this.base = key.y * CHUNK);
    const layers = ((CHUNK + ((deep + (1 << level) - 1) >> level)) >> 2) + 2;
    cells.enter(key, base - 4, layers);
    cells.runLoosely(this.loose);
    const sky = uniformValue(rest, 0, LAYER_CELLS);
    if (sky >= 0 && density.subarray(0, 2 * LAYER_CELLS).every((end) => end <= 0)) return void out.fill(sky);

    cells.run(this.stage);
    this.listUnsure(density, layers);
    evaluator.evaluate(roots[G.ROOT_DENSITY]!, unsure);
    solid.count = open.count = surfaces.count = 0;
    sharedDepths.fill(deep);
    for (let layer = layers - 1; layer >= 0; layer--) this.paintLayer(layer, blocks, rest, out);

    evaluator.findSlopes(surfaces);
    for (let i = 0; table[G.G_HAS_SLOPE] && i < solid.count; i++)
      solid.slopes[i] = solid.depths[i] < deep ? surfaces.slopes[solid.slopes[i]] : 0;
    this.paintPoints(roots[G.ROOT_BLOCK]!, solid, out);
    this.paintPoints(roots[G.ROOT_OPEN]!, open, out);
    if (level === 0 && table[T_ORE_COUNT] > 0) this.placeOres(key, out);
    paintCover(evaluator, surfaces, base, open, (column, row, voxel, isOver) => {
      const at = PLACES[column] + (row - base) * PADDED_AREA;
      if (row >= base - 1 && row <= base + CHUNK && !(isOver && out[at] & ID_MASK)) out[at] = voxel;
    });
  }

  private listUnsure(density: Ranges, layers: number): void {
    const { columns, rows } = unsure;
    let count = 0;
    for (let cell = 0; cell < layers * LAYER_CELLS; cell++) {
      starts[cell] = density[2 * cell] > 0 ? ALL_SOLID : density[2 * cell + 1] <= 0 ? ALL_OPEN : count;
      if (starts[cell] < 0) continue;
      const own = COLUMNS[cell % LAYER_CELLS];
      const first = this.base - 4 + 4 * Math.floor(cell / LAYER_CELLS);
      for (let i = 0; i < 4 * own.length; i++) {
        columns[count] = own[i >> 2];
        rows[count++] = first + (i & 3);
      }
    }
    unsure.count = count;
  }

  private paintLayer(layer: number, blocks: Ranges, rest: Ranges, out: Volume): void {
    const first = 4 * layer - 4;
    const low = Math.max(first, -1);
    const high = Math.min(first + 3, CHUNK);
    for (let place = 0, cell = layer * LAYER_CELLS; place < LAYER_CELLS; place++, cell++) {
      const block = blocks[2 * cell] === blocks[2 * cell + 1] ? blocks[2 * cell] | 0 : -1;
      const other = rest[2 * cell] === rest[2 * cell + 1] ? rest[2 * cell] | 0 : -1;
      if (starts[cell] === ALL_OPEN && other >= 0) {
        fillCell(COLUMNS[place], low, high, other, out);
        sharedDepths[place] = 0;
      } else if (starts[cell] === ALL_SOLID && sharedDepths[place] === this.deep && block >= 0)
        fillCell(COLUMNS[place], low, high, block, out);
      else this.paintCell(place, first, starts[cell], block, other, out);
    }
  }

  /** `block` is for deep ground and `other` for open voxels, unless they are -1. */
  private paintCell(place: number, first: number, start: number, block: number, other: number, out: Volume): void {
    const { deep, base } = this;
    const size = 1 << this.level;
    const own = COLUMNS[place];
    const { values } = unsure;
    const shared = sharedDepths[place];
    let least = deep;
    for (let i = 0; i < own.length; i++) {
      const column = own[i];
      let depth = shared < 0 ? depths[column] : shared;
      for (let t = 3; t >= 0; t--) {
        const row = first + t;
        const isShown = row >= -1 && row <= CHUNK;
        if (start < 0 ? start === ALL_OPEN : values[start + 4 * i + t] <= 0) {
          depth = 0;
          if (isShown && other < 0) open.add(column, base + row);
          else if (isShown) out[PLACES[column] + row * PADDED_AREA] = other;
          continue;
        }
        if (depth === 0) {
          surfaceOf[column] = surfaces.count;
          surfaces.add(column, base + row);
        }
        if (isShown && (depth < deep || block < 0)) {
          solid.depths[solid.count] = depth;
          solid.slopes[solid.count] = surfaceOf[column];
          solid.add(column, base + row);
        } else if (isShown) out[PLACES[column] + row * PADDED_AREA] = block;
        depth = Math.min(depth + size, deep);
      }
      depths[column] = depth;
      least = Math.min(least, depth);
    }
    sharedDepths[place] = least === deep ? deep : -1;
  }

  private paintPoints(stage: Stage, points: Points, out: Volume): void {
    const { columns, rows, values, count } = points;
    const { base } = this;
    this.evaluator.evaluate(stage, points);
    for (let i = 0; i < count; i++) out[PLACES[columns[i]] + (rows[i] - base) * PADDED_AREA] = values[i];
  }

  /** A vein lies in the low three voxels of its cell along each axis, so none reaches the apron's low side. */
  private placeOres({ x, y, z }: ChunkKey, out: Volume): void {
    const { table } = this.evaluator.graph;
    const isSolid = (cell: number, i: number, t: number): boolean => {
      const start = starts[cell + (t >> 2) * LAYER_CELLS];
      return start < 0 ? start === ALL_SOLID : unsure.values[start + 4 * i + (t & 3)] > 0;
    };
    for (let n = 0; n < (CELLS - 1) ** 3; n++) {
      const u = n % (CELLS - 1);
      const w = Math.floor(n / (CELLS - 1)) % (CELLS - 1);
      const v = Math.floor(n / (CELLS - 1) ** 2);
      const cell = u + 1 + (w + 1) * CELLS + (v + 1) * LAYER_CELLS;
      const vein = starts[cell] === ALL_OPEN ? 0 : oreVein(table, 8 * x + u, 8 * y + v, 8 * z + w);
      if (vein === 0) continue;
      const own = COLUMNS[cell % LAYER_CELLS];
      for (let i = 0; i < own.length; i++) {
        for (let t = 0; t < 3 && 4 * v + t <= CHUNK; t++) {
          const ore = oreVoxel(table, vein, (own[i] % SIDE) - 2, this.base + 4 * v + t, Math.floor(own[i] / SIDE) - 2);
          let depth = 0;
          while (ore !== 0 && depth <= G.ORE_DEPTH && isSolid(cell, i, t + depth)) depth++;
          if (depth > G.ORE_DEPTH) out[PLACES[own[i]] + (4 * v + t) * PADDED_AREA] = ore;
        }
      }
    }
  }
}
