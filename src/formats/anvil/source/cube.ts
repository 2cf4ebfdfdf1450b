// A chunk of a chunk source, at one of the two levels that are made from every block.
import { CHUNK } from '../../../constants.ts';
import { CHUNK_CELLS, cellIndex } from '../../../world/edits/cells.ts';
import { NO_BLOCK } from '../../minecraft/states/palette.ts';
import { COVER, WATER, type Bulks } from './bulk.ts';
import { SECTION_CELLS, type SectionCells } from '../chunks/sections.ts';

/** Steps in a section's cells: to the four columns of a merged voxel, and one layer up. */
const COLUMNS = [0, 1, 16, 17];
const UP = 256;

const scratch = new Int32Array(SECTION_CELLS);

export class Cube {
  /** Indices into `used`. There are none until a section with blocks is added. */
  blocks = new Uint16Array();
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
    if (this.blocks.length === 0) this.blocks = new Uint16Array(CHUNK_CELLS);
    const { blocks, level } = this;
    const side = 16 >> level;
    const first = cellIndex(x * side, y * side, z * side);
    const next = cells.all();
    for (let cell = 0; level > 0 && cell < SECTION_CELLS; cell++) scratch[cell] = next();
    let [last, place] = [NO_BLOCK, 0];
    for (let v = 0; v < side; v++) {
      for (let w = 0; w < side; w++) {
        const from = (v * UP + w * 16) << level;
        const to = first + (v * CHUNK + w) * CHUNK;
        for (let u = 0; u < side; u++) {
          const index = level ? this.merged(from + 2 * u) : next();
          if (index !== last) place = this.placeOf((last = index));
          blocks[to + u] = place;
        }
      }
    }
  }

  private placeOf(index: number): number {
    return index === NO_BLOCK ? 0 : (this.places[index] ??= this.used.push(index) - 1);
  }

  /** Half of eight blocks make a voxel. It takes one that lies on a different one, so that ground keeps its surface. */
  private merged(first: number): number {
    const { bulks } = this;
    let count = 0;
    let water = 0;
    let best = NO_BLOCK;
    let bestRank = 0;
    for (let i = 0; i < COLUMNS.length; i++) {
      const lower = scratch[first + COLUMNS[i]];
      const upper = scratch[first + COLUMNS[i] + UP];
      const lowerBulk = bulks.of(lower);
      const upperBulk = bulks.of(upper);
      count += Number(lowerBulk >= COVER) + Number(upperBulk >= COVER);
      water += Number(lowerBulk === WATER) + Number(upperBulk === WATER);
      const rank = upperBulk >= COVER ? (upper === lower ? 1 : 3) : lowerBulk >= COVER ? 2 : 0;
      if (rank <= bestRank) continue;
      best = rank === 2 ? lower : upper;
      bestRank = rank;
    }
    if (count >= 4) return best;
    return count + water >= 4 ? bulks.indexOf('water') : NO_BLOCK;
  }
}
