import { isReady } from '../backend/compilations.ts';
import type { ChunkJob, Geometry } from '../backend/geometry.ts';
import { Feed } from '../world/source/feed.ts';
import type { VoxelWorld } from '../world/world.ts';
import { Budget } from './budget.ts';
import { ChangeFeed } from './changes.ts';
import { DetailRule, type Detail } from './detail.ts';
import type { ChunkNode } from './node.ts';
import { sortRequests, type Viewpoint } from './priority.ts';
import { MAX_SUPPLIED, Residency } from './residency.ts';
import { ChunkTree } from './tree.ts';

/**
 * Walking the tree takes milliseconds in a wide view. While the requests of one walk last, the next waits for
 * this many times as long as that one took, or it would leave no time to send them out.
 */
const REST_A_WALK = 8;
const MAX_REST_MS = 100;

/** Keeps the pool filled with the chunks that the camera needs: near, coarse and in view first. */
export class Streamer {
  readonly rule = new DetailRule();
  readonly residency: Residency;
  readonly tree: ChunkTree;
  readonly budget: Budget;
  private readonly changes: ChangeFeed;
  private readonly feed: Feed | null;
  /** Requests that have been put off, since the tree's last update, until the chunk source answers. */
  private waiting = 0;
  private wanted: Detail = this.rule.detail;
  private isDetailNew = false;
  private isTreeStale = true;
  /** By `performance.now()`. It is 0 when the requests may name nodes that are gone. */
  private nextWalkMs = 0;
  private jobsWhenSettled = 0;

  /** `wake` is called when a job has reported, so that `update` has something to do. */
  constructor(
    private readonly world: VoxelWorld,
    private readonly geometry: Geometry,
    private readonly wake: () => void,
  ) {
    geometry.setWorld(world.ground, world.registry.shapeTable);
    this.residency = new Residency(world, geometry, (node, lacking) => this.onReport(node, lacking));
    this.tree = new ChunkTree(world, this.rule, this.residency);
    this.budget = new Budget(this.rule, this.tree, this.residency, geometry.pageCapacity);
    this.changes = new ChangeFeed(world, this.tree);
    const onAnswer = (): void => {
      this.isTreeStale = true;
      wake();
    };
    this.feed =
      world.supply &&
      new Feed(world.supply, world.registry, {
        invalidate: (level, box) => {
          this.tree.invalidateLevel(level, box);
          this.allowRetry();
        },
        wake: onAnswer,
      });
  }

  /** As of the last `update`. */
  get isSettled(): boolean {
    return !this.isTreeStale && this.pending === 0 && this.changes.isEmpty;
  }

  /** `update` ran out of time, and can go on without waiting for a report. */
  get hasWork(): boolean {
    return this.isTreeStale || !this.changes.isEmpty || this.feed?.hasWork === true;
  }

  /** Chunks that are known to be needed. More may follow from them. */
  get pending(): number {
    return this.tree.requests.length + this.residency.jobsInFlight + this.waiting + (this.feed?.pending ?? 0);
  }

  /** Chunks meshed since all was last settled. */
  get done(): number {
    return this.residency.jobsDone - this.jobsWhenSettled;
  }

  /** Takes effect in the next `update`, if it is another object than before. */
  setDetail(detail: Detail): void {
    this.isDetailNew ||= detail !== this.wanted;
    // Chunks that were meshed for a world of one level have no walls to close the seams with.
    if (this.wanted.splitRatio === Infinity && detail.splitRatio !== Infinity)
      this.tree.forEachShown((node) => (node.isDirty = true));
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
    this.feed?.follow(viewpoint.position, this.rule.detail.viewDistance);
    if (!this.geometry.kernels.every(isReady)) return;
    if (!this.changes.isEmpty) this.applyEdits(deadline);
    // A chunk that was meshed now might have to be again, for the rest of a large edit.
    if (!this.changes.isEmpty) return;
    if (this.isWalkDue) this.walk(viewpoint);
    // In a fast flight every frame begins with a walk, and must still get something sent.
    const end = Math.max(deadline, performance.now() + budgetMs / 2);
    while (this.step(end, paced) && performance.now() < end) if (this.isWalkDue) this.walk(viewpoint);
    this.feed?.readAhead(deadline);
  }

  dispose(): void {
    this.changes.dispose();
    this.feed?.dispose();
    this.tree.dispose();
  }

  private get isWalkDue(): boolean {
    // A starved pool sends nothing out until it has been reviewed, so resting would gain nothing.
    const isIdle = this.tree.requests.length === 0 || this.budget.isStarved;
    return this.isTreeStale && (isIdle || performance.now() >= this.nextWalkMs);
  }

  private walk(viewpoint: Viewpoint): void {
    const start = performance.now();
    this.tree.update();
    sortRequests(this.tree.requests, viewpoint, this.budget.isStarved);
    this.isTreeStale = false;
    this.waiting = 0;
    const now = performance.now();
    this.nextWalkMs = now + Math.min(REST_A_WALK * (now - start), MAX_REST_MS);
  }

  private walkAtOnce(): void {
    this.isTreeStale = true;
    this.nextWalkMs = 0;
  }

  /** False if nothing can be done until a job reports. */
  private step(deadline: number, paced: boolean): boolean {
    if (this.isTreeStale || !this.budget.review(this.wanted, this.pending === 0))
      return this.dispatch(deadline, paced);
    this.applyDetail();
    return true;
  }

  private applyDetail(): void {
    this.rule.setDetail(this.budget.pressure.apply(this.wanted));
    this.tree.updateRoots();
    this.walkAtOnce();
  }

  private allowRetry(): void {
    this.budget.allowRetry();
    this.walkAtOnce();
  }

  private applyEdits(deadline: number): void {
    const urgent = this.changes.apply(deadline).filter((node) => this.feed?.prepare(node, true) ?? true);
    for (const node of urgent) node.isSkipped = false;
    while (urgent.length > 0) {
      const jobs = urgent.splice(0, MAX_SUPPLIED).flatMap((node) => this.createJob(node, true) ?? []);
      if (jobs.length > 0) this.geometry.submit(jobs, true);
    }
    this.allowRetry();
  }

  private createJob(node: ChunkNode, mayUseReserve: boolean): ChunkJob | null {
    const job = this.residency.createJob(node, this.wanted.splitRatio !== Infinity, mayUseReserve);
    if (!job) this.onReport(node, 1);
    return job;
  }

  private onReport(node: ChunkNode, lacking: number): void {
    this.isTreeStale = true;
    if (lacking > 0) this.budget.onFull(node, lacking);
    if (lacking > 0 || this.budget.isStarved) this.walkAtOnce();
    this.wake();
  }

  /** False if it took no request. */
  private dispatch(deadline: number, paced: boolean): boolean {
    const { requests } = this.tree;
    const room = requests.length > 0 ? this.geometry.room(paced) : 0;
    if (room === 0) return false;
    const before = requests.length;

    const jobs: ChunkJob[] = [];
    let supplied = 0;
    while (requests.length > 0 && jobs.length < room && supplied < MAX_SUPPLIED) {
      if (this.budget.isStarved && !requests.at(-1)!.isSplit) break;
      const node = requests.pop()!;
      const mustWait = this.feed?.prepare(node, node.edits !== null) === false;
      this.isTreeStale ||= !mustWait;
      if (mustWait) this.waiting++;
      else if (node.edits || node.pages > 0 || (this.feed ?? this.world.ground.bounds).mayHaveFaces(node)) {
        const job = this.createJob(node, node.isSplit || node.pages > 0);
        if (job) jobs.push(job);
        if (job?.fill) supplied++;
      } else [node.isReady, node.isDirty] = [true, false];
      if (performance.now() > deadline) break;
    }
    if (jobs.length > 0) this.geometry.submit(jobs, false);
    return requests.length < before;
  }
}
