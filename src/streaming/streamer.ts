import type { ChunkJob, Geometry } from '../backend/geometry.ts';
import type { ChangeLog } from '../world/edits.ts';
import type { VoxelWorld } from '../world/world.ts';
import { DetailRule, type Detail } from './detail.ts';
import type { ChunkNode } from './node.ts';
import { MemoryPressure } from './pressure.ts';
import { Residency } from './residency.ts';
import { ChunkTree } from './tree.ts';

/** Edited chunks that are meshed before the next frame, whatever else is going on. */
const MAX_URGENT = 12;
/** A chunk with its apron lies in 27: that many are still urgent if only a few chunks hold the edits. */
const MAX_URGENT_AROUND_FEW = 64;
const FEW_CHUNKS = 8;

export interface Viewpoint {
  readonly position: ArrayLike<number>;
  /** Of length 1. */
  readonly forward: ArrayLike<number>;
}

export interface StreamerEvents {
  /** A job has reported, so `update` has something to do. */
  wake(): void;
  /** The memory budget has changed how much is held. */
  limited(detail: Detail, isLimited: boolean): void;
}

/** Keeps the pool filled with the chunks that the camera needs: near, coarse and in view first. */
export class Streamer {
  readonly rule = new DetailRule();
  readonly residency: Residency;
  readonly tree: ChunkTree;
  private readonly pressure = new MemoryPressure();
  private readonly changes: ChangeLog;
  private readonly urgent = new Set<ChunkNode>();
  private wanted: Detail = this.rule.detail;
  private isDetailNew = false;
  private isTreeStale = true;
  /** Set when a job finds no room: `Residency.pagesFreed` at that time. */
  private starvedAt: number | null = null;
  /** Nodes that found no room when there was nothing left to give up. */
  private readonly refused = new Set<ChunkNode>();
  private jobsWhenSettled = 0;

  constructor(
    private readonly world: VoxelWorld,
    private readonly geometry: Geometry,
    private readonly events: StreamerEvents,
  ) {
    geometry.setWorld(world.ground.table, world.registry.shapeTable);
    this.changes = world.edits.watch();
    this.residency = new Residency(world, geometry, (node, isFull) => this.onReport(node, isFull));
    this.tree = new ChunkTree(world, this.rule, this.residency);
  }

  /** As of the last `update`. */
  get isSettled(): boolean {
    return !this.isTreeStale && this.pending === 0 && this.changes.size === 0;
  }

  /** `update` ran out of time, and can go on without waiting for a report. */
  get hasWork(): boolean {
    return this.isTreeStale;
  }

  /** Chunks that are known to be needed. More may follow from them. */
  get pending(): number {
    return this.tree.requests.length + this.residency.jobsInFlight;
  }

  /** Chunks meshed since all was last settled. */
  get done(): number {
    return this.residency.jobsDone - this.jobsWhenSettled;
  }

  /** Takes effect in the next `update`, if it is another object than before. */
  setDetail(detail: Detail): void {
    this.isDetailNew ||= detail !== this.wanted;
    this.wanted = detail;
  }

  /** Sends out jobs for about `budgetMs`. `paced` keeps batches small enough not to hold up frames. */
  update(viewpoint: Viewpoint, budgetMs: number, paced: boolean): void {
    const deadline = performance.now() + budgetMs;
    if (this.isSettled) this.jobsWhenSettled = this.residency.jobsDone;
    if (this.rule.follow(viewpoint.position) || this.isDetailNew) {
      this.isDetailNew = false;
      this.applyDetail();
      this.allowRetry();
    }
    if (this.changes.size > 0) this.applyEdits();
    do {
      if (this.isTreeStale) this.tree.update();
      this.isTreeStale = false;
      this.mindMemory();
      if (!this.isTreeStale) this.dispatch(viewpoint, deadline, paced);
    } while (this.isTreeStale && performance.now() < deadline);
  }

  dispose(): void {
    this.world.edits.unwatch(this.changes);
    this.tree.dispose();
  }

  private applyDetail(): void {
    this.rule.setDetail(this.pressure.apply(this.wanted));
    this.tree.updateRoots();
    this.isTreeStale = true;
  }

  /** Something has changed that may have made room. */
  private allowRetry(): void {
    this.pressure.mayRelax = this.isTreeStale = true;
    for (const node of this.refused) node.isDirty = true;
    this.refused.clear();
  }

  private applyEdits(): void {
    const { urgent, changes, rule } = this;
    for (const [chunk, box] of changes) this.tree.invalidate(chunk, box, urgent);
    const limit = changes.size <= FEW_CHUNKS ? MAX_URGENT_AROUND_FEW : MAX_URGENT;
    const nodes = [...urgent].sort((a, b) => rule.distance(a) - rule.distance(b)).slice(0, limit);
    changes.clear();
    urgent.clear();
    for (const node of nodes) node.isSkipped = false;
    const jobs = nodes.flatMap((node) => this.createJob(node, true) ?? []);
    if (jobs.length > 0) this.geometry.submit(jobs, true);
    this.allowRetry();
  }

  private createJob(node: ChunkNode, mayUseReserve: boolean): ChunkJob | null {
    const job = this.residency.createJob(node, this.wanted.splitRatio !== Infinity, mayUseReserve);
    if (!job) this.onReport(node, true);
    return job;
  }

  private onReport(node: ChunkNode, isFull: boolean): void {
    this.isTreeStale = true;
    // A merge that does not fit beside its children takes their place unfinished.
    if (isFull && node.isSplit) this.tree.merge(node);
    else if (isFull) this.starvedAt ??= this.residency.pagesFreed;
    this.events.wake();
  }

  /** Once merges have freed what they can, a starved pool either has room again or must give up detail. */
  private mindMemory(): void {
    const { residency, pressure, tree } = this;
    let hasChanged = false;
    if (this.starvedAt === null) {
      hasChanged = this.pending === 0 && pressure.relax(residency.pages / this.geometry.pageCapacity);
    } else if (residency.jobsInFlight === 0 && tree.merges === 0) {
      if (residency.pagesFreed === this.starvedAt && tree.requests.length > 0) {
        hasChanged = pressure.raise(this.wanted);
        if (!hasChanged) this.refuseRequests();
      }
      this.starvedAt = null;
    }
    if (!hasChanged) return;
    this.applyDetail();
    this.events.limited(this.rule.detail, pressure.steps > 0);
  }

  private refuseRequests(): void {
    for (const node of this.tree.requests) {
      [node.isReady, node.isDirty] = [true, false];
      this.refused.add(node);
    }
    this.isTreeStale = true;
  }

  private dispatch(viewpoint: Viewpoint, deadline: number, paced: boolean): void {
    const { requests } = this.tree;
    const room = requests.length > 0 ? this.geometry.room(paced) : 0;
    if (room === 0) return;
    for (const node of requests) node.priority = this.priorityOf(node, viewpoint);
    requests.sort((a, b) => b.priority - a.priority);

    const jobs: ChunkJob[] = [];
    while (requests.length > 0 && jobs.length < room) {
      if (this.starvedAt !== null && !requests.at(-1)!.isSplit) break;
      const node = requests.pop()!;
      this.isTreeStale = true;
      if (node.edits || this.world.ground.bounds.mayHaveFaces(node)) {
        const job = this.createJob(node, node.isSplit || node.pages > 0);
        if (job) jobs.push(job);
      } else [node.isReady, node.isDirty] = [true, false];
      if (performance.now() > deadline) break;
    }
    if (jobs.length > 0) this.geometry.submit(jobs, false);
  }

  /** Gaps come first, nearest first. After them, whatever would gain the most on screen. */
  private priorityOf(node: ChunkNode, { position, forward }: Viewpoint): number {
    if (node.isSplit) return this.starvedAt === null ? 3 : -1;
    const { size } = node;
    const dx = (node.x + 0.5) * size - position[0];
    const dy = (node.y + 0.5) * size - position[1];
    const dz = (node.z + 0.5) * size - position[2];
    const distance = Math.sqrt(dx * dx + dy * dy + dz * dz);
    const isAhead = dx * forward[0] + dy * forward[1] + dz * forward[2] > 0.5 * distance - size;
    const sizes = (distance / size) * (isAhead ? 1 : 3);
    return node.isShown ? sizes / 1000 : sizes;
  }
}
