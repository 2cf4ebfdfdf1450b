import type { BlockRegistry } from '../../../blocks/registry.ts';
import { COVERS_SHIFT, ID_MASK, OPAQUE } from '../../../constants.ts';
import type { Band } from '../config/checks.ts';
import { CURVE_STEPS, GRID_CELLS, GRID_SHIFT, TERRAIN_WORDS } from './layout.ts';
import type { TerrainTable } from './table.ts';

/** log2 of a power of two of blocks, in sixteenths. */
export function sixteenthsShift(blocks: number): number {
  return 31 - Math.clz32(16 * blocks);
}

function curveAt(curve: [number, number][], noise: number): number {
  const next = curve.findIndex(([at]) => at >= noise);
  if (next <= 0) return curve.at(next)![1];
  const [[x0, y0], [x1, y1]] = [curve[next - 1], curve[next]];
  return y0 + ((y1 - y0) * (noise - x0)) / (x1 - x0);
}

export function sampleCurve(curve: [number, number][], scale: number): number[] {
  return Array.from({ length: CURVE_STEPS + 1 }, (_, i) =>
    Math.round(scale * curveAt(curve, (2 * i) / CURVE_STEPS - 1)),
  );
}

/** A record for a lookup grid, and the ground that it touches, in sixteenths. */
export interface GridEntry {
  at: number;
  west: number;
  north: number;
  east: number;
  south: number;
}

/** A terrain table that grows, section by section. */
export class TableWriter {
  /** Usable as it stands. Appending may replace it. */
  table: TerrainTable = new Int32Array(TERRAIN_WORDS);
  readonly blockNames = new Set<string>();
  private length = TERRAIN_WORDS;

  constructor(private readonly registry: Pick<BlockRegistry, 'id' | 'voxels'>) {}

  /** `at` is the place in the config that gave the name. */
  readonly voxel = (name: string, at: string): number => {
    const id = this.registry.id(name, `world.${at}`);
    this.blockNames.add(name);
    return this.registry.voxels[id];
  };

  readonly expand = (bands: Band[], at: string): number[] =>
    bands.flatMap(({ block, thickness }, i) =>
      Array<number>(thickness).fill(this.voxel(block, `${at}[${i}].block`)),
    );

  /** The block as an opaque cube. Coarse levels draw leaves so, which spares all the faces inside a wood. */
  solidVoxel(name: string, at: string): number {
    return (this.voxel(name, at) & ID_MASK) | OPAQUE | (63 << COVERS_SHIFT);
  }

  /** Returns where the words start. */
  append(words: ArrayLike<number>): number {
    const at = this.length;
    this.length += words.length;
    if (this.length > this.table.length) {
      const larger = new Int32Array(this.length + (1 << 18));
      larger.set(this.table);
      this.table = larger;
    }
    this.table.set(words, at);
    return at;
  }

  /** Appends a section, and notes its start in a word of the header. */
  link(word: number, words: ArrayLike<number>): void {
    const at = this.append(words);
    this.table[word] = at;
  }

  /** Each cell lists its entries in the order given. */
  linkGrid(word: number, entries: GridEntry[]): void {
    const lists = new Map<number, number[]>();
    for (const { at, west, north, east, south } of entries) {
      for (let z = north >> GRID_SHIFT; z <= south >> GRID_SHIFT; z++) {
        for (let x = west >> GRID_SHIFT; x <= east >> GRID_SHIFT; x++) {
          const cell = (x & (GRID_CELLS - 1)) + (z & (GRID_CELLS - 1)) * GRID_CELLS;
          if (!lists.get(cell)?.push(at)) lists.set(cell, [at]);
        }
      }
    }
    const emptyList = this.length + GRID_CELLS * GRID_CELLS;
    this.link(word, new Int32Array(GRID_CELLS * GRID_CELLS).fill(emptyList));
    this.append([0]);
    for (const [cell, list] of lists) this.link(this.table[word] + cell, [...list, 0]);
  }

  finish(): TerrainTable {
    return this.table.slice(0, this.length);
  }
}
