import type { ChunkJob, Geometry } from '../backend/geometry.ts';
import { LAYER_TRANSPARENT, MAX_SLOTS, PADDED_VOLUME } from '../constants.ts';
import { voxelLayer } from '../meshing/quad.ts';
import type { Volume } from '../voxel/chunk.ts';
import type { Overlay } from '../voxel/overlay.ts';
import { boxOfChunk, type Box } from '../world/box.ts';
import { isLevel } from '../world/config.ts';
import { WHOLE, type Cut } from '../world/section.ts';
import type { VoxelWorld } from '../world/world.ts';
import { FROM_THE_START, NO_SLOT, type ChunkNode } from './node.ts';
import type { Requests } from './requests.ts';

/** The share of the pool that only edits and merges may use. */
const RESERVE_SHARE = 1 / 32;

/** Holds the voxels of jobs between `createJob` and `submit`. */
const spareVolumes: Volume[] = [];

/** Tickets never repeat, even when one pool serves several worlds in turn. */
let lastTicket = 0;

/** Where the node's next mesh can differ from its last: in the voxels that edits lie in, and in their neighbours' faces. */
function reachOfChange(node: ChunkNode): Box {
  const { changed, level } = node;
  if (!changed) return boxOfChunk(node);
  return {
    min: changed.min.map((at) => ((at >> level) - 1) << level) as Box['min'],
    max: changed.max.map((at) => (((at >> level) + 2) << level) - 1) as Box['max'],
  };
}

function hasTransparent(overlay: Overlay): boolean {
  return overlay.some((word, i) => i % 2 === 1 && voxelLayer(word) === LAYER_TRANSPARENT);
}

/** Which node holds which slot of the pool, and the jobs that fill them. */
export class Residency {
  pages = 0;
  quads = 0;
  cut: Cut | undefined;
  /** Running totals. */
  pagesFreed = 0;
  jobsDone = 0;
  private readonly freeSlots: number[] = [];
  private slotCount = 0;
  private readonly inFlight = new Set<{ node: ChunkNode; since: number }>();
  private readonly isTerrainOpaque: boolean;
  private readonly isLevel: boolean;

  /** `onReport` hears how many pages a job asked for if it found no room, and otherwise 0. */
  constructor(
    private readonly world: VoxelWorld,
    private readonly geometry: Geometry,
    private readonly requests: Requests,
    private readonly onReport: (node: ChunkNode, lacking: number) => void,
  ) {
    const { generated, blocks } = world.registry;
    this.isLevel = isLevel(world.config);
    this.isTerrainOpaque = [...generated].every((id) => blocks[id].layer !== LAYER_TRANSPARENT);
  }

  get jobsInFlight(): number {
    return this.inFlight.size;
  }

  /** The earliest round that a job dates from, or what waits for its report. */
  get owedSince(): number {
    let earliest = Infinity;
    for (const { node, since } of this.inFlight)
      earliest = Math.min(earliest, since, node.isDirty ? node.dirtySince : Infinity);
    return earliest;
  }

  get chunks(): number {
    return this.slotCount - this.freeSlots.length;
  }

  /**
   * `null` if there is no slot left, or no need for a job. Edits and supplied voxels are read now, so the caller sees what
   * that costs.
   */
  createJob(node: ChunkNode, walls: boolean, mayUseReserve: boolean): ChunkJob | null {
    const { world, geometry } = this;
    const isSpared = node.share === WHOLE || (!node.edits && this.isLevelGround(node));
    const isSupplied = world.supply !== null || !isSpared;
    const edited = node.edits && !isSupplied ? world.readOverlay(node, node.edits) : undefined;
    const overlay = edited?.length ? edited : undefined;
    // From afar, most edits are too small to change a voxel.
    const isAsBefore = node.isReady ? node.changed !== null : node.mayHaveFaces === false;
    if (edited && !overlay && isAsBefore && !node.hasOverlay) {
      node.accept();
      node.touch();
      return null;
    }
    if (node.slot === NO_SLOT && !this.takeSlot(node, mayUseReserve)) return null;
    const flight = { node, since: node.dirtySince };
    const ticket = ++lastTicket;
    node.isDirty = false;
    node.hasOverlay = overlay !== undefined || node.share !== WHOLE;
    node.jobsInFlight++;
    this.inFlight.add(flight);
    return {
      key: node,
      slot: node.slot,
      ticket,
      keepFree: mayUseReserve ? 0 : Math.ceil(geometry.pageCapacity * RESERVE_SHARE),
      // Level ground has no seams, and the top of a wall would show as a line on it.
      walls: walls && !this.isLevelGround(node),
      fill: isSupplied ? this.readSupplied(node) : null,
      overlay,
      changed: reachOfChange(node),
      mayTurnTransparent:
        isSupplied || (edited !== undefined && (!this.isTerrainOpaque || hasTransparent(edited))),
      report: (status, pages, quads) => {
        node.jobsInFlight--;
        this.inFlight.delete(flight);
        const isCurrent = ticket >= node.oldestTicket;
        if (isCurrent && status === 'done') this.accept(node, ticket, pages, quads);
        else if (isCurrent) node.outdate(flight.since);
        this.onReport(node, isCurrent && status === 'full' ? pages : 0);
      },
    };
  }

  /** Tells the pool where the node is drawn, if it is. */
  place(node: ChunkNode): void {
    if (!node.isShown || node.slot === NO_SLOT) return;
    this.geometry.show(node.slot, node, node.walls);
    if (node.pages > 0 || node.jobsInFlight > 0) this.geometry.changes.add(boxOfChunk(node));
  }

  /** Gives up the node's mesh, and any that is being made or asked for. */
  unload(node: ChunkNode): void {
    this.releaseSlot(node);
    this.requests.remove(node);
    node.oldestTicket = lastTicket + 1;
    node.isReady = node.isSkipped = node.hasOverlay = false;
    node.isDirty = true;
    node.changed = null;
    node.dirtySince = node.isBarren ? node.editedIn : FROM_THE_START;
  }

  /** Whether it lies in level ground that is neither dug into nor cut. */
  private isLevelGround({ y, edits, share }: ChunkNode): boolean {
    if (!this.isLevel || y >= 0 || this.world.supply || (share !== WHOLE && this.cut!.floor < -1))
      return false;
    return !edits || [...edits].every((chunk) => chunk.y >= 0);
  }

  private takeSlot(node: ChunkNode, mayUseReserve: boolean): boolean {
    if (this.chunks >= MAX_SLOTS * (mayUseReserve ? 1 : 1 - RESERVE_SHARE)) {
      this.onReport(node, 1);
      return false;
    }
    node.slot = this.freeSlots.pop() ?? this.slotCount++;
    this.place(node);
    return true;
  }

  private readSupplied(node: ChunkNode): ChunkJob['fill'] {
    const volume = spareVolumes.pop() ?? new Int32Array(PADDED_VOLUME);
    this.world.readVolume(node, node.edits ?? [], volume);
    if (node.share !== WHOLE) this.cut!.apply(node, volume, this.world.registry.blocks);
    return (out) => {
      out.set(volume);
      spareVolumes.push(volume);
    };
  }

  private accept(node: ChunkNode, ticket: number, pages: number, quads: number): void {
    node.oldestTicket = ticket;
    node.isReady = true;
    this.jobsDone++;
    this.setCounts(node, pages, quads);
    if (pages === 0 && node.jobsInFlight === 0) this.releaseSlot(node);
  }

  private setCounts(node: ChunkNode, pages: number, quads: number): void {
    this.pagesFreed += Math.max(node.pages - pages, 0);
    this.pages += pages - node.pages;
    this.quads += quads - node.quads;
    node.pages = pages;
    node.quads = quads;
  }

  private releaseSlot(node: ChunkNode): void {
    if (node.slot === NO_SLOT) return;
    if (node.isShown && (node.pages > 0 || node.jobsInFlight > 0))
      this.geometry.changes.add(boxOfChunk(node));
    this.setCounts(node, 0, 0);
    this.geometry.release(node.slot);
    this.freeSlots.push(node.slot);
    node.slot = NO_SLOT;
  }
}
