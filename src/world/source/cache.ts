import { AIR } from '../../blocks/registry.ts';
import { CHUNK, PADDED_VOLUME } from '../../constants.ts';
import { volumeIndex, type ChunkKey, type Volume } from '../../voxel/chunk.ts';
import { coarseVoxel } from '../../voxel/coarse.ts';
import { cellIndex, type Cells, type RunVisitor } from '../edits/cells.ts';
import { columnKey } from '../edits/edits.ts';
import { TOP_LEVEL } from './answer.ts';

export const CACHE_BYTES = 96 << 20;
/** Far more than an entry takes, which also bounds the number of chunks of one block. */
const ENTRY_BYTES = 1024;

export interface CachedChunk extends ChunkKey {
  readonly cells: Cells;
  usedAt: number;
  /** As counted in the cache's total. */
  bytes: number;
}

/** The chunk and the 26 that its apron reaches into. */
export function forEachAround(key: ChunkKey, visit: (key: ChunkKey) => void): void {
  for (let y = key.y - 1; y <= key.y + 1; y++) {
    for (let z = key.z - 1; z <= key.z + 1; z++) {
      for (let x = key.x - 1; x <= key.x + 1; x++) visit({ level: key.level, x, y, z });
    }
  }
}

/** Chunks of every level. Those unused for longest are dropped first. */
export class ChunkCache {
  readonly all = new Set<CachedChunk>();
  bytes = 0;
  private readonly levels = Array.from(
    { length: TOP_LEVEL + 1 },
    () => new Map<number, Map<number, CachedChunk>>(),
  );
  private clock = 0;

  /** By y. */
  column(level: number, x: number, z: number): ReadonlyMap<number, CachedChunk> | undefined {
    return this.levels[level].get(columnKey(x, z));
  }

  get(level: number, x: number, y: number, z: number): CachedChunk | undefined {
    const chunk = this.column(level, x, z)?.get(y);
    if (chunk) chunk.usedAt = this.clock;
    return chunk;
  }

  /** Call it again after changing the cells, so that their size is counted. */
  set({ level, x, y, z }: ChunkKey, cells: Cells): CachedChunk {
    let column = this.levels[level].get(columnKey(x, z));
    if (!column) this.levels[level].set(columnKey(x, z), (column = new Map()));
    const old = column.get(y);
    const chunk = { level, x, y, z, cells, usedAt: ++this.clock, bytes: ENTRY_BYTES + cells.bytes };
    if (old) this.all.delete(old);
    this.bytes += chunk.bytes - (old?.bytes ?? 0);
    column.set(y, chunk);
    this.all.add(chunk);
    return chunk;
  }

  delete(chunk: CachedChunk): void {
    const { level, x, y, z } = chunk;
    const column = this.levels[level].get(columnKey(x, z))!;
    column.delete(y);
    if (column.size === 0) this.levels[level].delete(columnKey(x, z));
    this.all.delete(chunk);
    this.bytes -= chunk.bytes;
  }

  /** Of the chunks that `isCounted`, drops the oldest until they take no more than `limit`. */
  trim(limit: number, isCounted: (chunk: CachedChunk) => boolean): void {
    const chunks = [...this.all].filter(isCounted).sort((a, b) => b.usedAt - a.usedAt);
    let kept = 0;
    for (const chunk of chunks) if ((kept += chunk.bytes) > limit) this.delete(chunk);
  }

  /** A chunk with its apron. What is not here is air. `voxels` is the registry's. */
  readVolume(key: ChunkKey, out: Volume, voxels: Int32Array): void {
    out.fill(AIR, 0, PADDED_VOLUME);
    forEachAround(key, ({ level, x, y, z }) => {
      const cells = this.get(level, x, y, z)?.cells;
      if (!cells || cells.uniform === AIR) return;
      const offsets = [x - key.x, y - key.y, z - key.z];
      const [x0, y0, z0] = offsets.map((offset) => Math.max(offset * CHUNK, -1));
      const [x1, y1, z1] = offsets.map((offset) => Math.min(offset * CHUNK + 31, CHUNK));
      let shift = 0;
      const copy: RunVisitor = (start, length, id) => {
        const voxel = level > 0 ? coarseVoxel(voxels[id]) : voxels[id];
        for (let at = start + shift, end = at + length; at < end; at++) out[at] = voxel;
      };
      for (let v = y0; v <= y1; v++) {
        for (let w = z0; w <= z1; w++) {
          shift = volumeIndex(x0, v, w) - cellIndex(x0, v, w);
          cells.forEachRun(copy, cellIndex(x0, v, w), x1 - x0 + 1);
        }
      }
    });
  }
}
