import { CHUNK, PADDED_VOLUME } from '../../constants.ts';
import type { TerrainColumns } from '../../terrain/load.ts';
import { CHUNK_CELLS, UNEDITED } from '../edits/cells.ts';
import { idsOf } from './ids.ts';
import { COVERS_BOTTOM, COVERS_TOP, type Optics } from './levels.ts';

/** Below every block, and far enough from the ends of 32 bits to be shifted by any origin. */
const OPEN_TO_THE_BOTTOM = -(1 << 29);
/** Generated chunks that are kept, so that finding a column's roof does not make them twice. */
const KEPT_CHUNKS = 8;
/** Ground that light passes through is searched only this deep for something that stops it. */
const MAX_CLEAR_CHUNKS = 64;

interface Column {
  /** The chunks that differ from the generator's, by their y. */
  supplied: Map<number, Uint16Array>;
  /** No generated block lies in a chunk above this one. */
  highestGenerated?: number;
  generated: Map<number, Uint16Array>;
}

const AIR_CHUNK = new Uint16Array(CHUNK_CELLS);

/** The blocks that light is worked out from: generated here, with supplied ones laid over them. */
export class LightBlocks {
  private readonly columns = new Map<string, Column>();
  private readonly volume = new Int32Array(PADDED_VOLUME);

  constructor(
    private readonly terrain: TerrainColumns,
    private readonly optics: Optics,
  ) {}

  /** `null` gives the chunk back to the generator. */
  supply(x: number, y: number, z: number, ids: Uint16Array | null): void {
    const { supplied } = this.column(x, z);
    supplied.delete(y);
    if (!ids) return;
    const generated = this.chunk(x, y, z);
    for (let cell = 0; cell < CHUNK_CELLS; cell++) if (ids[cell] === UNEDITED) ids[cell] = generated[cell];
    supplied.set(y, ids);
  }

  forgetColumn(x: number, z: number): void {
    this.columns.delete(`${x},${z}`);
  }

  chunk(x: number, y: number, z: number): Uint16Array {
    const { supplied, generated } = this.column(x, z);
    let ids = supplied.get(y) ?? generated.get(y);
    if (ids) return ids;
    if (y > this.highestGenerated(x, z)) return AIR_CHUNK;
    ids = idsOf(this.terrain.fill({ level: 0, x, y, z }, this.volume));
    if (generated.size === KEPT_CHUNKS) generated.clear();
    generated.set(y, ids);
    return ids;
  }

  /** For each of a column of chunks' 32² columns: the lowest y that nothing shuts off from the sky. */
  skyFrom(x: number, z: number): Int32Array {
    const heights = new Int32Array(CHUNK * CHUNK).fill(OPEN_TO_THE_BOTTOM);
    const top = this.highestGenerated(x, z);
    const levels = new Set(this.column(x, z).supplied.keys());
    let open = heights.length;
    const bottom = Math.max((this.terrain.bottom ?? -Infinity) - CHUNK, OPEN_TO_THE_BOTTOM);
    for (let y = top; y > top - MAX_CLEAR_CHUNKS && y * CHUNK > bottom; y--) levels.add(y);
    for (const y of [...levels].sort((a, b) => b - a)) {
      open -= this.findRoofs(this.chunk(x, y, z), y, heights);
      if (open === 0) break;
    }
    return heights;
  }

  /** Frees what was kept of the generated chunks. */
  trim(): void {
    for (const { generated } of this.columns.values()) generated.clear();
  }

  /** Returns how many columns that were still open this chunk closes. */
  private findRoofs(ids: Uint16Array, chunkY: number, heights: Int32Array): number {
    let closed = 0;
    for (let column = 0; column < heights.length; column++) {
      for (let y = CHUNK - 1; y >= 0 && heights[column] === OPEN_TO_THE_BOTTOM; y--) {
        const covers = this.optics.covers[ids[column + y * CHUNK * CHUNK]];
        if (!(covers & (COVERS_TOP | COVERS_BOTTOM))) continue;
        heights[column] = chunkY * CHUNK + y + (covers & COVERS_TOP ? 1 : 0);
        closed++;
      }
    }
    return closed;
  }

  private highestGenerated(x: number, z: number): number {
    const column = this.column(x, z);
    if (column.highestGenerated !== undefined) return column.highestGenerated;
    let ceiling = -Infinity;
    for (let i = 0; i < CHUNK * CHUNK; i++) {
      ceiling = Math.max(ceiling, this.terrain.ceiling(x * CHUNK + (i & 31), z * CHUNK + (i >> 5)));
    }
    return (column.highestGenerated = (ceiling - 1) >> 5);
  }

  private column(x: number, z: number): Column {
    let column = this.columns.get(`${x},${z}`);
    if (!column) this.columns.set(`${x},${z}`, (column = { supplied: new Map(), generated: new Map() }));
    return column;
  }
}
