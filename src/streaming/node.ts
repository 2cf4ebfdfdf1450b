import { CHUNK } from '../constants.ts';
import type { ChunkKey } from '../voxel/chunk.ts';
import { copyBox, growBox, type Box } from '../world/box.ts';
import type { EditChunk } from '../world/edits/edit-chunk.ts';
import { WHOLE } from '../world/section.ts';

export const NO_SLOT = -1;
export const ALL_WALLS = 63;
/** The round of work that no edit has caused. It comes before all others, so `settled()` always waits for it. */
export const FROM_THE_START = 0;

/** A chunk in the tree of levels. */
export class ChunkNode implements ChunkKey {
  /** Eight, at `x + 2y + 4z`. A node has them while it is split, and while it waits for them in order to split. */
  children: ChunkNode[] | null = null;
  isSplit = false;
  /** It is a leaf of the cut through the tree that is drawn. */
  isShown = false;
  /** Something has happened to it or below it since the tree last looked. */
  isTouched = true;
  /** A bit for each side on which the neighbour is not shown at this level. */
  walls = ALL_WALLS;
  /** The edited chunks that reach into it or its apron, and no later than which round the first came. */
  edits: Set<EditChunk> | null = null;
  editedIn = FROM_THE_START;
  /** The generator puts no faces in it or in any node below it. */
  isBarren = false;
  /** How much of it a section leaves. */
  share = WHOLE;
  /** A section cuts through ground in it, and so may give it faces whatever the generator says. */
  isCutOpen = false;
  /** What the terrain's bounds say of it, once they have been asked. */
  mayHaveFaces: boolean | null = null;

  /** Its mesh is in the pool, or it is known to need none. */
  isReady = false;
  /** Its voxels are not the ones last sent to be meshed. */
  isDirty = true;
  /** While it is dirty: the round since which, and the blocks that differ, or `null` if any may. */
  dirtySince = FROM_THE_START;
  changed: Box | null = null;
  /** Edits or a section changed some voxel of its last job. */
  hasOverlay = false;
  /** It counts as ready only because it is out of range. */
  isSkipped = false;
  /** The list of `Requests` that it is in. */
  lane: object | null = null;
  slot = NO_SLOT;
  pages = 0;
  quads = 0;
  /** Questions to the bounds count too. */
  jobsInFlight = 0;
  /** Reports of jobs with an earlier ticket are about a mesh that has been replaced or given up. */
  oldestTicket = 0;
  /** Lower is sooner. */
  priority = 0;

  constructor(
    readonly parent: ChunkNode | null,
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
    return this.isBarren && !this.edits && !this.isCutOpen;
  }

  /** Has the tree's next update look at it. */
  touch(): void {
    this.isTouched = true;
    this.parent?.touch();
  }

  /** Asks for a new mesh. Without a box, any block may differ. */
  outdate(round = FROM_THE_START, box?: Box): void {
    if (!this.isDirty) this.changed = box ? copyBox(box) : null;
    else if (box && this.changed) growBox(this.changed, box);
    else this.changed = null;
    this.dirtySince = this.isDirty ? Math.min(this.dirtySince, round) : round;
    this.isDirty = true;
  }

  /** It needs no other mesh than it has. */
  accept(): void {
    this.isReady = true;
    this.isDirty = false;
  }
}
