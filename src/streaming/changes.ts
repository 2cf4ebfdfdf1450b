import { distanceToBox, growBox, boxOfChunk, type Box } from '../world/box.ts';
import type { EditChunk } from '../world/edits/edit-chunk.ts';
import type { ChangeLog } from '../world/edits/edits.ts';
import type { VoxelWorld } from '../world/world.ts';
import type { ChunkNode } from './node.ts';
import type { ChunkTree } from './tree.ts';

/** Edits within this many chunks show in the next frame, whatever else is going on. */
const FEW_CHUNKS = 8;
/** In blocks. Of any more edits, so do those this near the camera. */
const AT_HAND = 24;

/** Brings the world's edits into the tree: small and near ones at once, and the rest over several frames. */
export class ChangeFeed {
  private readonly log: ChangeLog;
  /** The oldest first. */
  private readonly backlog = new Map<EditChunk, { box: Box; round: number }>();

  constructor(
    private readonly world: VoxelWorld,
    private readonly tree: ChunkTree,
  ) {
    this.log = world.edits.watch();
  }

  get isEmpty(): boolean {
    return this.log.size === 0 && this.backlog.size === 0;
  }

  /** The round in which the oldest edit of the backlog was taken. */
  get owedSince(): number {
    const [oldest] = this.backlog.values();
    return oldest?.round ?? Infinity;
  }

  /** Takes the edits since the last call, and returns the nodes that must be meshed before the next frame. */
  take(position: ArrayLike<number>, round: number): ChunkNode[] {
    const { log, backlog, tree } = this;
    const reach = log.size <= FEW_CHUNKS ? Infinity : AT_HAND;
    const urgent = new Set<ChunkNode>();
    for (const [chunk, box] of log) {
      const known = backlog.get(chunk);
      if (distanceToBox(box, position) < reach) tree.invalidate(chunk, box, round, urgent);
      else if (known) growBox(known.box, box);
      else backlog.set(chunk, { box, round });
    }
    log.clear();
    return [...urgent].filter((node) => distanceToBox(boxOfChunk(node), position) < reach);
  }

  /** Marks the nodes of the backlog, until `deadline`. */
  catchUp(deadline: number): void {
    let count = 0;
    for (const [chunk, { box, round }] of this.backlog) {
      this.tree.invalidate(chunk, box, round, null);
      this.backlog.delete(chunk);
      if (++count % 16 === 0 && performance.now() > deadline) break;
    }
  }

  dispose(): void {
    this.world.edits.unwatch(this.log);
  }
}
