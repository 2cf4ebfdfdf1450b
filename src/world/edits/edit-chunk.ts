import { CHUNK } from '../../constants.ts';
import type { ChunkKey } from '../../voxel/chunk.ts';
import type { Box } from '../box.ts';
import { Cells, UNEDITED } from './cells.ts';

/** Lowest cells of 31 and highest of 0, which any box replaces. */
const NO_EXTENT = CHUNK ** 3 - 1;

/** The edits within one chunk, laid over its generated or supplied blocks, and any preview laid over those. */
export class EditChunk extends Cells {
  /** Goes up with each change. */
  revision = 0;
  /** The edits alone, which are what the history and a save hold. They are a copy only under a preview. */
  lasting: Cells = this;
  preview: Cells | null = null;
  /** Five bits each: the lowest edited x, y and z, and then the highest. A `Box` would double the size of a lone edit. */
  private extent = NO_EXTENT;

  constructor(
    readonly x: number,
    readonly y: number,
    readonly z: number,
  ) {
    super();
  }

  /** Covers every edit, in world coordinates. */
  get bounds(): Box {
    return {
      min: [this.edge(this.x, 0), this.edge(this.y, 1), this.edge(this.z, 2)],
      max: [this.edge(this.x, 3), this.edge(this.y, 4), this.edge(this.z, 5)],
    };
  }

  /** Makes `bounds` cover a box within the chunk. */
  include({ min, max }: Box): void {
    let extent = 0;
    for (let axis = 0; axis < 3; axis++) {
      extent |= Math.min(this.edge(0, axis), min[axis] & 31) << (5 * axis);
      extent |= Math.max(this.edge(0, axis + 3), max[axis] & 31) << (5 * axis + 15);
    }
    this.extent = extent;
  }

  /** Whether `bounds` reaches into that chunk or its apron. */
  touches({ level, x, y, z }: ChunkKey): boolean {
    return (
      this.meets(this.x, 0, x, level) && this.meets(this.z, 2, z, level) && this.meets(this.y, 1, y, level)
    );
  }

  /** Call it again when `lasting` has changed under a preview. */
  show(preview: Cells | null): void {
    if (this.preview) this.copy(this.lasting);
    this.lasting = preview ? new Cells().copy(this) : this;
    this.preview = preview;
    preview?.forEachRun((start, length, id) => id === UNEDITED || this.setRun(start, length, id));
  }

  private edge(own: number, field: number): number {
    return own * CHUNK + ((this.extent >> (5 * field)) & 31);
  }

  private meets(own: number, axis: number, other: number, level: number): boolean {
    const first = other * CHUNK;
    return this.edge(own, axis) >> level <= first + CHUNK && this.edge(own, axis + 3) >> level >= first - 1;
  }
}
