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

  private mayRetry = false;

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

  /** `review` will take a step back once all is loaded. */
  get canRelax(): boolean {
    return this.pressure.canRelax(this.usedShare);
  }

  private get usedShare(): number {
    return this.residency.pages / this.pageCapacity;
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
    this.mayRetry = true;
  }

  /**
   * Call after the tree's update. Once merges have freed what they can, a starved pool either has room again or
   * must give something up. True if that, or a step back, changes what is wanted.
   */
  review(wanted: Detail, isLoaded: () => boolean): boolean {
    const { residency, pressure, tree } = this;
    if (!this.isStarved) {
      if (residency.jobsInFlight + tree.requests.size === 0 && this.retryRefused()) return true;
      const relaxes = this.canRelax && isLoaded();
      if (relaxes) pressure.relax(this.usedShare);
      return relaxes;
    }
    if (residency.jobsInFlight > 0 || tree.merges > 0) return false;
    const isStuck = residency.pagesFreed === this.starvedAt && tree.requests.size > 0;
    if (isStuck && !pressure.raise(wanted)) this.giveUpDearest();
    this.starved.clear();
    return isStuck;
  }

  /** They come last, or they would take the room of a chunk whose old mesh has just made way for its new one. */
  private retryRefused(): boolean {
    const retries = this.mayRetry && this.refused.size > 0;
    this.mayRetry = false;
    if (!retries) return false;
    for (const node of this.refused) node.outdate();
    this.refused.clear();
    return true;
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
    node.accept();
    node.touch();
    this.refused.add(node);
  }
}
