// A chunk of a chunk source, at one of the two levels that are made from every block.
import { CHUNK } from '../../constants.ts';
import { CHUNK_CELLS, cellIndex } from '../../world/cells.ts';
import { NO_BLOCK } from '../minecraft/palette.ts';
import { COVER, WATER, type Bulks } from './bulk.ts';
import { SECTION_CELLS, type SectionCells } from './sections.ts';

/** Steps in a section's cells: to the four columns of a merged voxel, and one layer up. */
const COLUMNS = [0, 1, 16, 17];
const UP = 256;

const scratch = new Int32Array(SECTION_CELLS);

export class Cube {
  /** Indices into `used`. */
  readonly blocks = new Uint16Array(CHUNK_CELLS);
  /** Indices of the world's palette. */
  readonly used = [NO_BLOCK];
  private readonly places: number[] = [];

  constructor(
    private readonly level: number,
    private readonly bulks: Bulks,
  ) {}

  /** The section's place counts sections in the world. */
  add(x: number, y: number, z: number, cells: SectionCells): void {
    if (cells.uniform === NO_BLOCK) return;
    const { blocks, level } = this;
    const side = 16 >> level;
    const first = cellIndex(x * side, y * side, z * side);
    if (cells.uniform === undefined) {
      const next = cells.all();
      for (let cell = 0; cell < SECTION_CELLS; cell++) scratch[cell] = next();
    } else scratch.fill(cells.uniform);
    for (let v = 0; v < side; v++) {
      for (let w = 0; w < side; w++) {
        const [from, to] = [(v * UP + w * 16) << level, first + (v * CHUNK + w) * CHUNK];
        for (let u = 0; u < side; u++)
          blocks[to + u] = this.placeOf(level ? this.merged(from + 2 * u) : scratch[from + u]);
      }
    }
  }

  private placeOf(index: number): number {
    return index === NO_BLOCK ? 0 : (this.places[index] ??= this.used.push(index) - 1);
  }

  /** Half of eight blocks make a voxel. It takes one that lies on a different one, so that ground keeps its surface. */
  private merged(first: number): number {
    const { bulks } = this;
    let [count, water, best, bestRank] = [0, 0, NO_BLOCK, 0];
    for (const column of COLUMNS) {
      const [lower, upper] = [scratch[first + column], scratch[first + column + UP]];
      const [lowerBulk, upperBulk] = [bulks.of(lower), bulks.of(upper)];
      count += Number(lowerBulk >= COVER) + Number(upperBulk >= COVER);
      water += Number(lowerBulk === WATER) + Number(upperBulk === WATER);
      const rank = upperBulk >= COVER ? (upper === lower ? 1 : 3) : lowerBulk >= COVER ? 2 : 0;
      if (rank > bestRank) [best, bestRank] = [rank === 2 ? lower : upper, rank];
    }
    if (count >= 4) return best;
    return count + water >= 4 ? bulks.indexOf('water') : NO_BLOCK;
  }
}
