import { CHUNK } from '../constants.ts';
import type { Detail, DetailRule } from './detail.ts';
import type { ChunkNode } from './node.ts';
import { MemoryPressure } from './pressure.ts';
import type { Residency } from './residency.ts';
import type { ChunkTree } from './tree.ts';

/** Decides what goes when a job finds no room in the pool. */
export class Budget {
  readonly pressure = new MemoryPressure();
  /** The nodes that have found no room, with the pages that each asked for. */
  private readonly starved = new Map<ChunkNode, number>();
  /** `Residency.pagesFreed` when the first of them did. */
  private starvedAt = 0;
  /** Nodes that are left out although they are wanted. */
  private readonly refused = new Set<ChunkNode>();

  constructor(
    private readonly rule: DetailRule,
    private readonly tree: ChunkTree,
    private readonly residency: Residency,
    private readonly pageCapacity: number,
  ) {}

  /** Until `review` has made room, only merges should be sent out. */
  get isStarved(): boolean {
    return this.starved.size > 0;
  }

  /** Something that was asked for is kept out. */
  get isLimited(): boolean {
    return this.pressure.steps > 0 || this.refused.size > 0;
  }

  onFull(node: ChunkNode, pages: number): void {
    // A merge that does not fit beside its children takes their place unfinished.
    if (node.isSplit) return this.tree.merge(node);
    if (pages > this.pageCapacity) return this.refuse(node);
    if (!this.isStarved) this.starvedAt = this.residency.pagesFreed;
    this.starved.set(node, pages);
  }

  /** Something has changed that may have made room. */
  allowRetry(): void {
    this.pressure.mayRelax = true;
    for (const node of this.refused) node.isDirty = true;
    this.refused.clear();
  }

  /**
   * Call after the tree's update. Once merges have freed what they can, a starved pool either has room again or
   * must give something up. True if that, or a step back, changes what is wanted.
   */
  review(wanted: Detail, isIdle: boolean): boolean {
    const { residency, pressure, tree } = this;
    if (!this.isStarved) return isIdle && pressure.relax(residency.pages / this.pageCapacity);
    if (residency.jobsInFlight > 0 || tree.merges > 0) return false;
    const isStuck = residency.pagesFreed === this.starvedAt && tree.requests.length > 0;
    if (isStuck && !pressure.raise(wanted)) this.giveUpDearest();
    this.starved.clear();
    return isStuck;
  }

  /** When not even near terrain fits, chunks go that take many pages and are not the nearest. */
  private giveUpDearest(): void {
    const price = (node: ChunkNode, pages = node.pages): number => pages * (this.rule.distance(node) + CHUNK);
    const held: ChunkNode[] = [];
    this.tree.forEachShown((node) => held.push(node));
    const dearest = held.reduce((a, b) => (price(b) > price(a) ? b : a));
    let needsRoom = false;
    for (const [node, pages] of this.starved) {
      // Its new mesh may fit where its old one lies.
      if (node.pages > 0) this.residency.unload(node);
      else if (price(node, pages) >= price(dearest)) this.refuse(node);
      else needsRoom = true;
    }
    if (needsRoom) this.refuse(dearest);
  }

  private refuse(node: ChunkNode): void {
    this.residency.unload(node);
    [node.isReady, node.isDirty] = [true, false];
    this.refused.add(node);
  }
}
