import { CHUNK } from '../constants.ts';
import type { ChunkKey } from '../voxel/chunk.ts';
import type { EditChunk } from '../world/edit-chunk.ts';

export const NO_SLOT = -1;
export const ALL_WALLS = 63;

/** A chunk in the tree of levels. */
export class ChunkNode implements ChunkKey {
  /** Eight, at `x + 2y + 4z`. A node has them while it is split, and while it waits for them in order to split. */
  children: ChunkNode[] | null = null;
  isSplit = false;
  /** It is a leaf of the cut through the tree that is drawn. */
  isShown = false;
  /** A bit for each side on which the neighbour is not shown at this level. */
  walls = ALL_WALLS;
  /** The edited chunks that reach into it or its apron. */
  edits: Set<EditChunk> | null = null;
  /** The generator puts no faces in it or in any node below it. */
  isBarren = false;

  /** Its mesh is in the pool, or it is known to need none. */
  isReady = false;
  /** Its voxels are not the ones last sent to be meshed. */
  isDirty = true;
  /** It counts as ready only because it is out of range. */
  isSkipped = false;
  slot = NO_SLOT;
  pages = 0;
  quads = 0;
  jobsInFlight = 0;
  /** Reports of jobs with an earlier ticket are about a mesh that has been replaced or given up. */
  oldestTicket = 0;
  /** Lower is sooner. */
  priority = 0;

  constructor(
    readonly level: number,
    readonly x: number,
    readonly y: number,
    readonly z: number,
  ) {}

  /** In blocks. */
  get size(): number {
    return CHUNK << this.level;
  }

  /** Nothing is drawn in it or below it. */
  get isBlank(): boolean {
    return this.isBarren && !this.edits;
  }
}
