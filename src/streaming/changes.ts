import type { Box } from '../world/box.ts';
import type { EditChunk } from '../world/edit-chunk.ts';
import type { ChangeLog } from '../world/edits.ts';
import type { VoxelWorld } from '../world/world.ts';
import type { ChunkNode } from './node.ts';
import type { ChunkTree } from './tree.ts';

/** Edits within this many chunks show in the next frame, whatever else is going on. */
const FEW_CHUNKS = 8;

/** Brings the world's edits into the tree: small ones at once, and large ones over several frames. */
export class ChangeFeed {
  private readonly log: ChangeLog;
  private readonly backlog: [EditChunk, Box][] = [];

  constructor(
    private readonly world: VoxelWorld,
    private readonly tree: ChunkTree,
  ) {
    this.log = world.edits.watch();
  }

  get isEmpty(): boolean {
    return this.log.size === 0 && this.backlog.length === 0;
  }

  /** Marks nodes until `deadline`, and returns those that must be meshed before the next frame. */
  apply(deadline: number): ChunkNode[] {
    const { log, backlog, tree } = this;
    const urgent = new Set<ChunkNode>();
    if (log.size <= FEW_CHUNKS) for (const [chunk, box] of log) tree.invalidate(chunk, box, urgent);
    else for (const change of log) backlog.push(change);
    log.clear();
    while (backlog.length > 0) {
      tree.invalidate(...backlog.pop()!, null);
      if (performance.now() > deadline) break;
    }
    return [...urgent];
  }

  dispose(): void {
    this.world.edits.unwatch(this.log);
  }
}
