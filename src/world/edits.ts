import { CHUNK } from '../constants.ts';
import { copyBox, growBox, type Box } from './box.ts';
import { cellIndex, EditChunk, UNEDITED } from './edit-chunk.ts';

/** Collects what has been edited since its owner last emptied it: a box for each chunk. */
export type ChangeLog = Map<EditChunk, Box>;

/** 22 bits of each coordinate, which is exact in a double. */
function columnKey(x: number, z: number): number {
  return x * 2 ** 23 + z;
}

/** Every edit of a world, by chunk. */
export class Edits {
  readonly chunks: EditChunk[] = [];
  private readonly columns = new Map<number, Map<number, EditChunk>>();
  private readonly logs = new Set<ChangeLog>();

  /** The edited chunks of a column of chunks, by their y. */
  column(chunkX: number, chunkZ: number): ReadonlyMap<number, EditChunk> | undefined {
    return this.columns.get(columnKey(chunkX, chunkZ));
  }

  /** A block id, or `UNEDITED`. */
  get(x: number, y: number, z: number): number {
    if (this.chunks.length === 0) return UNEDITED;
    return (
      this.column(x >> 5, z >> 5)
        ?.get(y >> 5)
        ?.get(cellIndex(x, y, z)) ?? UNEDITED
    );
  }

  fill({ min, max }: Box, id: number): void {
    for (let y = min[1] >> 5; y <= max[1] >> 5; y++) {
      for (let z = min[2] >> 5; z <= max[2] >> 5; z++) {
        for (let x = min[0] >> 5; x <= max[0] >> 5; x++) {
          const part: Box = {
            min: [Math.max(min[0], x * CHUNK), Math.max(min[1], y * CHUNK), Math.max(min[2], z * CHUNK)],
            max: [
              Math.min(max[0], x * CHUNK + 31),
              Math.min(max[1], y * CHUNK + 31),
              Math.min(max[2], z * CHUNK + 31),
            ],
          };
          const chunk = this.chunkFor(x, y, z, part);
          chunk.fill(part, id);
          this.record(chunk, part);
        }
      }
    }
  }

  /** Starts a log of later edits. Pass it to `unwatch` when done. */
  watch(): ChangeLog {
    const log: ChangeLog = new Map();
    this.logs.add(log);
    return log;
  }

  unwatch(log: ChangeLog): void {
    this.logs.delete(log);
  }

  private record(chunk: EditChunk, box: Box): void {
    for (const log of this.logs) {
      const known = log.get(chunk);
      if (known) growBox(known, box);
      else log.set(chunk, copyBox(box));
    }
  }

  private chunkFor(x: number, y: number, z: number, firstEdit: Box): EditChunk {
    let column = this.columns.get(columnKey(x, z));
    if (!column) this.columns.set(columnKey(x, z), (column = new Map()));
    let chunk = column.get(y);
    if (!chunk) {
      column.set(y, (chunk = new EditChunk(x, y, z, firstEdit)));
      this.chunks.push(chunk);
    }
    return chunk;
  }
}
