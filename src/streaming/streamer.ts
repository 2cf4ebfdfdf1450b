import { isReady } from '../backend/compilations.ts';
import type { Geometry } from '../backend/geometry.ts';
import type { Cut } from '../world/section.ts';
import type { Feed } from '../world/source/feed.ts';
import type { VoxelWorld } from '../world/world.ts';
import { Batcher } from './batcher.ts';
import { Budget } from './budget.ts';
import { ChangeFeed } from './changes.ts';
import { DetailRule, type Detail, type Viewpoint } from './detail.ts';
import { FROM_THE_START, type ChunkNode } from './node.ts';
import { Requests } from './requests.ts';
import { Residency } from './residency.ts';
import { Surveys } from './surveys.ts';
import { ChunkTree } from './tree.ts';

/** Until the first view is whole, but for no more updates than this, frames give streaming twice its usual share. */
const MAX_HURRIED_UPDATES = 300;
/** While there are other requests, those that wait for a chunk source are looked at again only this often. */
const RECHECK_MS = 100;

/** Keeps the pool filled with the chunks that the camera needs: near, coarse and in view first. */
export class Streamer {
  readonly rule: DetailRule;
  readonly requests: Requests;
  readonly residency: Residency;
  readonly tree: ChunkTree;
  readonly budget: Budget;
  private readonly batcher: Batcher;
  private readonly changes: ChangeFeed;
  private readonly surveys: Surveys;
  private feed: Feed | null = null;
  private shapeTable: Int32Array;
  private wanted: Detail;
  private isDetailNew = false;
  /** The source has moved on since the waiting requests were last looked at. */
  private hasAnswers = false;
  private recheckAt = 0;
  private hurriedUpdates = MAX_HURRIED_UPDATES;
  private isOutOfTime = false;
  private jobsWhenSettled = 0;

  /**
   * `wake` is called when a job has reported, so that `update` has something to do. `wantFeed` gives the code for a
   * chunk source, or `null` while that is being fetched.
   */
  constructor(
    private readonly world: VoxelWorld,
    private readonly geometry: Geometry,
    private readonly wake: () => void,
    private readonly wantFeed: () => typeof Feed | null,
  ) {
    this.rule = new DetailRule(world.ground.plan?.towns);
    this.requests = new Requests(this.rule);
    const { rule, requests } = this;
    this.wanted = rule.detail;
    this.shapeTable = world.registry.shapeTable;
    geometry.setWorld(world.ground, this.shapeTable);
    this.residency = new Residency(world, geometry, requests, (node, lacking) =>
      this.onReport(node, lacking),
    );
    this.tree = new ChunkTree(world, rule, this.residency, requests);
    this.budget = new Budget(rule, this.tree, this.residency, geometry.pageCapacity);
    this.batcher = new Batcher(geometry);
    this.changes = new ChangeFeed(world, this.tree);
    this.surveys = new Surveys(world.ground.bounds, geometry, requests, wake);
  }

  /** As of the last `update`. */
  get isSettled(): boolean {
    return this.pending === 0 && this.changes.isEmpty && !this.isOutOfTime;
  }

  /** The first view is not whole yet. */
  get isHurried(): boolean {
    return this.hurriedUpdates > 0;
  }

  /** Straight after `update`: the earliest round whose edits are not all drawn, or `Infinity`. */
  get owedSince(): number {
    return this.budget.canRelax ? FROM_THE_START : this.workSince;
  }

  /** `update` ran out of time, and can go on without waiting for a report. */
  get hasWork(): boolean {
    return this.isOutOfTime || this.tree.isTouched || !this.changes.isEmpty || this.feed?.hasWork === true;
  }

  /** Chunks that are known to be needed. More may follow from them, so it is not 0 before the tree has seen every answer. */
  get pending(): number {
    const { requests, surveys, residency, feed, tree } = this;
    return (
      requests.size + surveys.pending + residency.jobsInFlight + (feed?.pending ?? 0) ||
      Number(tree.isTouched)
    );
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
      this.tree.forEachShown((node) => node.outdate());
    this.wanted = detail;
  }

  setCut(cut: Cut | undefined): void {
    const old = this.residency.cut;
    if (cut === old) return;
    this.residency.cut = cut;
    this.tree.followCut(old);
    this.budget.allowRetry();
  }

  /**
   * Sends out jobs for about `budgetMs`. `paced` sends no more than the GPU can do without holding up a frame. The edits
   * that are new date from this `round`.
   */
  update(viewpoint: Viewpoint, budgetMs: number, paced: boolean, round = FROM_THE_START): void {
    if (!this.isFed()) return;
    const { geometry, feed, changes } = this;
    const haste = paced && this.isHurried ? 2 : 1;
    const start = performance.now();
    if (this.isSettled) this.jobsWhenSettled = this.residency.jobsDone;
    this.follow(viewpoint);
    if (!geometry.kernels.every(isReady)) return;
    if (!changes.isEmpty) {
      this.meshAtOnce(changes.take(viewpoint.position, round));
      changes.catchUp(performance.now() + budgetMs / 2);
      this.budget.allowRetry();
    }
    this.recheckWaiting();
    this.tree.update(this.budget.isStarved);
    // Even if all that took the whole budget, something must be sent.
    const deadline = Math.max(start + haste * budgetMs, performance.now() + budgetMs / 2);
    this.send(paced ? geometry.room(haste) : geometry.room(), deadline);
    this.surveys.flush();
    feed?.readAhead(deadline);
    if (this.isHurried) this.hurriedUpdates = this.isLoaded() ? 0 : this.hurriedUpdates - 1;
  }

  dispose(): void {
    this.changes.dispose();
    this.feed?.dispose();
    this.tree.dispose();
  }

  private get workSince(): number {
    if (this.tree.isTouched || (this.feed?.pending ?? 0) > 0) return FROM_THE_START;
    const parts = [this.residency, this.surveys, this.changes, this.requests];
    return parts.reduce((since, part) => since && Math.min(since, part.owedSince), Infinity);
  }

  /** All that is left, if anything, is for edits. */
  private readonly isLoaded = (): boolean => this.workSince !== FROM_THE_START;

  /** False while the world has a source that cannot be asked yet. */
  private isFed(): boolean {
    const { supply, registry } = this.world;
    if (!supply || this.feed) return true;
    const Loaded = this.wantFeed();
    if (!Loaded) return false;
    this.feed = new Loaded(supply, registry, {
      invalidate: (level, box) => {
        this.tree.invalidateLevel(level, box);
        this.budget.allowRetry();
      },
      wake: () => {
        this.hasAnswers = true;
        this.wake();
      },
    });
    return true;
  }

  private follow(viewpoint: Viewpoint): void {
    const { rule } = this;
    const hasTurned = rule.turn(viewpoint);
    if (rule.follow(viewpoint.position) || this.isDetailNew || (hasTurned && rule.isNarrow)) {
      this.isDetailNew = false;
      this.applyDetail();
      this.budget.allowRetry();
    } else if (hasTurned) this.requests.reconsider();
    if (this.feed) this.feed.follow(viewpoint.position, rule.detail.viewDistance);
    // The first land comes before the first edit.
    else if (!this.isHurried || this.residency.quads > 0) this.geometry.expectEdits?.(viewpoint.position);
  }

  private applyDetail(): void {
    const { pressure } = this.budget;
    this.rule.setDetail(pressure.apply(this.wanted), pressure.isNarrow);
    this.tree.followRule();
    this.requests.reconsider();
  }

  private recheckWaiting(): void {
    const { requests } = this;
    const hasOthers = requests.size > requests.waiting.size;
    if (!this.hasAnswers || (hasOthers && performance.now() < this.recheckAt)) return;
    this.hasAnswers = false;
    this.recheckAt = performance.now() + RECHECK_MS;
    for (const node of requests.waiting.members()) {
      requests.remove(node);
      requests.add(node);
    }
  }

  private meshAtOnce(nodes: ChunkNode[]): void {
    for (const node of nodes) {
      if (this.feed?.prepare(node, true) === false) continue;
      node.isSkipped = false;
      this.requests.remove(node);
      this.addJob(node, true, true);
    }
    this.batcher.submit(true);
  }

  /** Whatever is decided on the spot may bring new requests, so it goes on until there are none, or no room or time. */
  private send(room: number, deadline: number): void {
    const { budget, tree } = this;
    for (let hasMoved = true; hasMoved;) {
      const wasReviewed = budget.review(this.wanted, this.isLoaded);
      if (wasReviewed) this.applyDetail();
      hasMoved = this.surveys.gather(deadline) || wasReviewed;
      while (room > 0) {
        const node = this.requests.take(budget.isStarved);
        if (!node) break;
        if (this.serve(node)) room--;
        hasMoved = true;
        if (performance.now() > deadline) break;
      }
      const isLate = performance.now() > deadline;
      // A batch waits for what the tree's next step may add to it.
      if (isLate || !hasMoved) this.batcher.submit(false);
      tree.update(budget.isStarved);
      this.isOutOfTime = hasMoved && isLate;
      if (isLate) return;
    }
  }

  /** True if the node took a job. */
  private serve(node: ChunkNode): boolean {
    const { feed } = this;
    if (feed?.prepare(node, node.edits !== null) === false) {
      this.requests.waiting.add(node);
      return false;
    }
    if (!feed || node.edits || node.pages > 0 || feed.mayHaveFaces(node, node.isCutOpen))
      return this.addJob(node, node.isSplit || node.pages > 0, false);
    node.accept();
    node.touch();
    return false;
  }

  /** False if the node needs no job, or can get none. */
  private addJob(node: ChunkNode, mayUseReserve: boolean, isUrgent: boolean): boolean {
    const job = this.residency.createJob(node, this.wanted.splitRatio !== Infinity, mayUseReserve);
    if (!job) return false;
    // Edits, and sources that answer at once, bring new states at any time.
    const { shapeTable } = this.world.registry;
    if (shapeTable !== this.shapeTable) this.geometry.setShapes(shapeTable);
    this.shapeTable = shapeTable;
    this.batcher.add(node, job, isUrgent);
    return true;
  }

  private onReport(node: ChunkNode, lacking: number): void {
    node.touch();
    if (lacking > 0) this.budget.onFull(node, lacking);
    this.wake();
  }
}
