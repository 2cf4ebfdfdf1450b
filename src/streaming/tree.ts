import { FACING_STEPS } from '../common/facings.ts';
import { CHUNK, ID_MASK } from '../constants.ts';
import type { Box } from '../world/box.ts';
import type { EditChunk } from '../world/edits/edit-chunk.ts';
import { touchesVolume } from '../world/edits/overlay.ts';
import { NOT_AT_ALL, PARTLY, WHOLE, type Cut } from '../world/section.ts';
import type { VoxelWorld } from '../world/world.ts';
import type { DetailRule } from './detail.ts';
import { ALL_WALLS, ChunkNode, NO_SLOT } from './node.ts';
import type { Requests } from './requests.ts';
import type { Residency } from './residency.ts';

/** A root is as wide as the farthest view. */
const ROOT_LEVEL = 11;

/**
 * The octree of chunks around the camera. What is drawn is a cut through it that covers everything exactly
 * once: a node gives way to its children, or they to it, only when all of the newcomers are ready.
 */
export class ChunkTree {
  /** After a whole `update`: how many split nodes wait for a mesh of their own, in order to free their children. */
  merges = 0;
  private roots: ChunkNode[] = [];
  private isRuleNew = false;
  private levelChange = Infinity;

  constructor(
    private readonly world: VoxelWorld,
    private readonly rule: DetailRule,
    private readonly residency: Residency,
    readonly requests: Requests,
  ) {}

  /** Whether `update` has anything to look at. */
  get isTouched(): boolean {
    return this.isRuleNew || this.roots.length === 0 || this.roots.some(({ isTouched }) => isTouched);
  }

  /** In blocks: how near the nearest change of level was since the last call. `Infinity` if there was none. */
  takeLevelChange(): number {
    const { levelChange } = this;
    this.levelChange = Infinity;
    return levelChange;
  }

  /** Call when the rule has changed. */
  followRule(): void {
    this.isRuleNew = true;
    const { anchor, detail } = this.rule;
    const [low, high] = [-1, 1].map((side) =>
      anchor.map((at) => Math.floor((at + side * (detail.viewDistance + CHUNK)) / (CHUNK << ROOT_LEVEL))),
    );
    const old = this.roots;
    const roots: ChunkNode[] = [];
    for (let z = low[2]; z <= high[2]; z++) {
      for (let y = low[1]; y <= high[1]; y++) {
        for (let x = low[0]; x <= high[0]; x++) {
          roots.push(this.find(ROOT_LEVEL, x, y, z) ?? this.createNode(null, x, y, z));
        }
      }
    }
    for (const root of old) if (!roots.includes(root)) this.discard(root);
    this.roots = roots;
    for (const root of roots) if (!old.includes(root)) this.show(root);
  }

  /**
   * Moves the cut toward what the rule wants, as far as the meshes at hand allow, and brings the requests up to date.
   * Unless `isWhole` or the rule is new, it looks only at nodes that have been touched.
   */
  update(isWhole: boolean): void {
    this.merges = 0;
    for (const root of this.roots) this.visit(root, isWhole || this.isRuleNew);
    this.isRuleNew = false;
  }

  /** Marks the nodes that an edit reaches. Those drawn at level 0 are added to `urgent`. */
  invalidate(
    chunk: EditChunk,
    box: Box,
    round: number,
    urgent: Set<ChunkNode> | null,
    nodes = this.roots,
  ): void {
    for (const node of nodes) {
      if (!touchesVolume(node, box)) continue;
      // With nothing drawn there, there is no reason to wait, and so an edit in the open air shows at once.
      const isVacant = urgent ? node.pages === 0 && node.slot === NO_SLOT : node.isBlank;
      if (node.isShown && isVacant && this.rule.wantsSplit(node)) this.split(node);
      if (!node.edits) node.editedIn = round;
      if (node.isBlank) node.dirtySince = round;
      (node.edits ??= new Set()).add(chunk);
      node.outdate(round, box);
      node.isTouched = true;
      if (node.isShown && node.level === 0 && this.rule.isInRange(node)) urgent?.add(node);
      if (node.children) this.invalidate(chunk, box, round, urgent, node.children);
    }
  }

  /** Marks the nodes of one level that the box reaches into. */
  invalidateLevel(level: number, box: Box, nodes = this.roots): void {
    for (const node of nodes) {
      if (!touchesVolume(node, box)) continue;
      node.isTouched = true;
      if (node.level === level) node.outdate();
      else if (node.children) this.invalidateLevel(level, box, node.children);
    }
  }

  /** Call when `residency.cut` has changed from `old`. */
  followCut(old: Cut | undefined, nodes = this.roots): void {
    const { cut } = this.residency;
    this.isRuleNew = true;
    for (const node of nodes) {
      const { share } = node;
      this.markCut(node);
      if (node.share !== share || (share === PARTLY && !cut!.isAlikeIn(node, old!))) node.outdate();
      if (node.children) this.followCut(old, node.children);
    }
  }

  /** Puts the node in place of all that is below it, whether it is ready or not. */
  merge(node: ChunkNode): void {
    this.noteLevelChange(node);
    this.discardChildren(node);
    node.isSplit = false;
    this.show(node);
  }

  forEachShown(visit: (node: ChunkNode) => void, nodes = this.roots): void {
    for (const node of nodes) {
      if (node.isSplit) this.forEachShown(visit, node.children!);
      else visit(node);
    }
  }

  /** The shown node that holds a block. */
  shownAt(x: number, y: number, z: number): ChunkNode | null {
    let node = this.find(ROOT_LEVEL, x >> (ROOT_LEVEL + 5), y >> (ROOT_LEVEL + 5), z >> (ROOT_LEVEL + 5));
    while (node?.isSplit) node = childToward(node, x, y, z, node.level + 4);
    return node;
  }

  dispose(): void {
    // With no roots to find them by, no time goes on the walls of neighbours.
    for (const root of this.roots.splice(0)) this.discard(root);
  }

  private visit(node: ChunkNode, isWhole: boolean): void {
    if (!isWhole && !node.isTouched) return;
    const wantsSplit = !node.isBlank && this.rule.wantsSplit(node);
    if (node.isSplit && !wantsSplit) {
      if (this.require(node)) this.merge(node);
      else this.merges++;
    } else if (node.isSplit) {
      // It may have begun to merge.
      if (node.slot >= 0 || node.isReady || node.lane) this.residency.unload(node);
    } else if (!wantsSplit) {
      this.discardChildren(node);
      this.require(node);
    } else if (this.canSplit(node)) this.split(node);
    if (node.isSplit && wantsSplit) for (const child of node.children!) this.visit(child, isWhole);
    node.isTouched = false;
  }

  private canSplit(node: ChunkNode): boolean {
    if (node.level > this.rule.topLevel && node.pages === 0) return true;
    if (!this.require(node)) return false;
    let isEveryChildReady = true;
    for (const child of this.childrenOf(node)) isEveryChildReady = this.require(child) && isEveryChildReady;
    return isEveryChildReady;
  }

  /** Asks for the node's mesh if it needs one, and says whether it is ready. */
  private require(node: ChunkNode): boolean {
    if (node.isBlank || !this.rule.isInRange(node)) {
      if (!node.isSkipped) this.residency.unload(node);
      return (node.isReady = node.isSkipped = true);
    }
    if (node.isSkipped) node.isReady = node.isSkipped = false;
    if (!node.isDirty || node.jobsInFlight > 0) return node.isReady;
    const isEmpty =
      node.share === NOT_AT_ALL || (node.mayHaveFaces === false && !node.edits && !node.isCutOpen);
    if (isEmpty && node.pages === 0) node.accept();
    else this.requests.add(node);
    return node.isReady;
  }

  private noteLevelChange(node: ChunkNode): void {
    if (node.pages > 0) this.levelChange = Math.min(this.levelChange, this.rule.distance(node));
  }

  private split(node: ChunkNode): void {
    this.noteLevelChange(node);
    this.hide(node);
    node.isSplit = true;
    for (const child of this.childrenOf(node)) {
      child.isTouched = true;
      this.show(child);
    }
  }

  private childrenOf(node: ChunkNode): ChunkNode[] {
    const { x, y, z } = node;
    return (node.children ??= Array.from({ length: 8 }, (_, i) =>
      this.createNode(node, 2 * x + (i & 1), 2 * y + ((i >> 1) & 1), 2 * z + (i >> 2)),
    ));
  }

  private createNode(parent: ChunkNode | null, x: number, y: number, z: number): ChunkNode {
    const level = parent ? parent.level - 1 : ROOT_LEVEL;
    const node = new ChunkNode(parent, level, x, y, z);
    const { supply, ground } = this.world;
    node.isBarren = supply
      ? !supply.covers(node)
      : !ground.bounds.mayHaveFacesBetween(y * node.size, (y + 1) * node.size, level);
    // Of a source's chunks, the feed knows more when their turn comes.
    if (supply || node.isBarren) node.mayHaveFaces = !node.isBarren;
    for (const chunk of (parent ? parent.edits : this.world.edits.chunks) ?? [])
      if (chunk.touches(node)) (node.edits ??= new Set()).add(chunk);
    if (parent) node.editedIn = parent.editedIn;
    if (node.isBarren) node.dirtySince = node.editedIn;
    this.markCut(node);
    return node;
  }

  /** What is barren is all air, or all ground. */
  private markCut(node: ChunkNode): void {
    const { x, y, z, size } = node;
    const { supply, ground } = this.world;
    node.share = this.residency.cut?.shareOf(node) ?? WHOLE;
    node.isCutOpen =
      node.share === PARTLY &&
      (!node.isBarren || (!supply && (ground.sample(x * size, y * size, z * size) & ID_MASK) !== 0));
  }

  private discard(node: ChunkNode): void {
    this.discardChildren(node);
    this.hide(node);
  }

  private discardChildren(node: ChunkNode): void {
    if (!node.children) return;
    for (const child of node.children) this.discard(child);
    node.children = null;
  }

  private show(node: ChunkNode): void {
    node.isShown = true;
    this.updateWalls(node);
    this.residency.place(node);
  }

  private hide(node: ChunkNode): void {
    this.residency.unload(node);
    if (!node.isShown) return;
    node.isShown = false;
    this.updateWalls(node);
  }

  /** Call when the node has been shown or hidden. */
  private updateWalls(node: ChunkNode): void {
    node.walls = ALL_WALLS;
    FACING_STEPS.forEach(([dx, dy, dz], facing) => {
      const neighbour = this.find(node.level, node.x + dx, node.y + dy, node.z + dz);
      if (!neighbour?.isShown) return;
      const back = 1 << (facing ^ 1);
      node.walls ^= 1 << facing;
      neighbour.walls = node.isShown ? neighbour.walls & ~back : neighbour.walls | back;
      this.residency.place(neighbour);
    });
  }

  private find(level: number, x: number, y: number, z: number): ChunkNode | null {
    const up = ROOT_LEVEL - level;
    let node =
      this.roots.find((root) => root.x === x >> up && root.y === y >> up && root.z === z >> up) ?? null;
    while (node && node.level > level) node = childToward(node, x, y, z, node.level - 1 - level);
    return node;
  }
}

/** The child picked by one bit of each coordinate. */
function childToward(
  { children }: ChunkNode,
  x: number,
  y: number,
  z: number,
  bit: number,
): ChunkNode | null {
  return children?.[((x >> bit) & 1) | (((y >> bit) & 1) << 1) | (((z >> bit) & 1) << 2)] ?? null;
}
