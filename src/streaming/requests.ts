import type { DetailRule } from './detail.ts';
import type { ChunkNode } from './node.ts';

/** A merge comes after the gaps, and before any split. */
const MERGE_PRIORITY = 3;
/** A new mesh for an edit may wait one more round for each so many blocks of distance. */
const BLOCKS_A_ROUND = 8;

/** Nodes in order of priority. One that has left stays in the list until its turn, or until the next sorting. */
class Lane {
  size = 0;
  private nodes: ChunkNode[] = [];
  private isSorted = true;

  constructor(private readonly priorityOf: (node: ChunkNode) => number) {}

  add(node: ChunkNode): void {
    node.lane = this;
    node.priority = this.priorityOf(node);
    this.nodes.push(node);
    this.size++;
    this.isSorted = false;
  }

  /** The most pressing node, which stays in the lane. */
  first(): ChunkNode | undefined {
    if (!this.isSorted) this.nodes = this.members().sort((a, b) => b.priority - a.priority);
    this.isSorted = true;
    while (this.nodes.length > 0 && this.nodes.at(-1)!.lane !== this) this.nodes.pop();
    return this.nodes.at(-1);
  }

  members(): ChunkNode[] {
    return this.nodes.filter(({ lane }) => lane === this);
  }

  reconsider(): void {
    this.nodes = this.members();
    for (const node of this.nodes) node.priority = this.priorityOf(node);
    this.isSorted = false;
  }
}

/** The nodes that need a mesh and have no job. */
export class Requests {
  /** Those of which the bounds have yet to say whether they can have faces. */
  readonly unsurveyed = new Lane((node) => this.gainOf(node));
  /** Those with no mesh. */
  readonly missing = new Lane((node) => this.gainOf(node));
  /** Those with an old mesh. Waiting counts as well as nearness, so that a storm of edits starves none. */
  readonly outdated = new Lane((node) => node.dirtySince + this.rule.distance(node) / BLOCKS_A_ROUND);
  /** Those that a chunk source has yet to answer for. */
  readonly waiting = new Lane(() => 0);
  private readonly lanes = [this.unsurveyed, this.missing, this.outdated, this.waiting];
  private turn = 0;

  constructor(private readonly rule: DetailRule) {}

  get size(): number {
    return this.lanes.reduce((sum, { size }) => sum + size, 0);
  }

  /** The earliest round that a request dates from. */
  get owedSince(): number {
    let since = Infinity;
    for (const lane of this.lanes)
      if (since > 0) for (const node of lane.members()) since = Math.min(since, node.dirtySince);
    return since;
  }

  add(node: ChunkNode): void {
    if (node.lane) return;
    if (node.isReady) this.outdated.add(node);
    else (node.mayHaveFaces === null && !node.isSplit ? this.unsurveyed : this.missing).add(node);
  }

  remove(node: ChunkNode): void {
    if (node.lane) (node.lane as Lane).size--;
    node.lane = null;
  }

  /** Removes the next node to mesh. Missing and outdated ones take turns. */
  take(onlyMerges: boolean): ChunkNode | undefined {
    const { missing, outdated } = this;
    const isOutdatedsTurn = missing.size === 0 || (outdated.size > 0 && this.turn++ % 2 === 0);
    const node = onlyMerges
      ? missing.members().find(({ isSplit }) => isSplit)
      : (isOutdatedsTurn ? outdated : missing).first();
    if (node) this.remove(node);
    return node;
  }

  /** Call when the camera has moved or turned. */
  reconsider(): void {
    for (const lane of this.lanes) lane.reconsider();
  }

  /** Gaps come first, nearest first. After them, whatever would gain the most on screen. */
  private gainOf(node: ChunkNode): number {
    if (node.isSplit) return MERGE_PRIORITY;
    const sizes = (this.rule.distance(node) / node.size + 0.5) * (this.rule.isAhead(node) ? 1 : 3);
    return node.isShown ? sizes / 1000 : MERGE_PRIORITY + sizes;
  }
}
