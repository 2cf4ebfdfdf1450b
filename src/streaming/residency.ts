import type { ChunkJob, Geometry } from '../backend/geometry.ts';
import { MAX_SLOTS, PADDED_VOLUME } from '../constants.ts';
import type { Volume } from '../voxel/chunk.ts';
import type { VoxelWorld } from '../world/world.ts';
import { NO_SLOT, type ChunkNode } from './node.ts';

/** The share of the pool that only edits and merges may use. */
const RESERVE_SHARE = 1 / 32;

/** Jobs in one batch that bring their own voxels. */
export const MAX_SUPPLIED = 16;

/** Holds the voxels of jobs between `createJob` and `submit`. */
const spareVolumes: Volume[] = [];

/** Tickets never repeat, even when one pool serves several worlds in turn. */
let lastTicket = 0;

/** Which node holds which slot of the pool, and the jobs that fill them. */
export class Residency {
  pages = 0;
  quads = 0;
  jobsInFlight = 0;
  /** Running totals. */
  pagesFreed = 0;
  jobsDone = 0;
  private readonly freeSlots: number[] = [];
  private slotCount = 0;

  /** `onReport` hears how many pages a job asked for if it found no room, and otherwise 0. */
  constructor(
    private readonly world: VoxelWorld,
    private readonly geometry: Geometry,
    private readonly onReport: (node: ChunkNode, lacking: number) => void,
  ) {}

  get chunks(): number {
    return this.slotCount - this.freeSlots.length;
  }

  /** `null` if there is no slot left. Edited voxels are read now, so the caller sees what that costs. */
  createJob(node: ChunkNode, walls: boolean, mayUseReserve: boolean): ChunkJob | null {
    if (node.slot === NO_SLOT) {
      if (this.chunks >= MAX_SLOTS * (mayUseReserve ? 1 : 1 - RESERVE_SHARE)) return null;
      node.slot = this.freeSlots.pop() ?? this.slotCount++;
      this.place(node);
    }
    node.isDirty = false;
    node.jobsInFlight++;
    this.jobsInFlight++;
    const ticket = ++lastTicket;
    return {
      key: node,
      slot: node.slot,
      ticket,
      keepFree: mayUseReserve ? 0 : Math.ceil(this.geometry.pageCapacity * RESERVE_SHARE),
      walls,
      fill: this.readEdited(node),
      report: (status, pages, quads) => {
        node.jobsInFlight--;
        this.jobsInFlight--;
        const isCurrent = ticket >= node.oldestTicket;
        if (isCurrent && status === 'done') this.accept(node, ticket, pages, quads);
        else if (isCurrent) node.isDirty = true;
        this.onReport(node, isCurrent && status === 'full' ? pages : 0);
      },
    };
  }

  /** Tells the pool where the node is drawn, if it is. */
  place(node: ChunkNode): void {
    if (node.isShown && node.slot !== NO_SLOT) this.geometry.show(node.slot, node, node.walls);
  }

  /** Gives up the node's mesh, and any that is being made for it. */
  unload(node: ChunkNode): void {
    this.releaseSlot(node);
    node.oldestTicket = lastTicket + 1;
    node.isReady = node.isSkipped = false;
    node.isDirty = true;
  }

  private readEdited(node: ChunkNode): ChunkJob['fill'] {
    if (!node.edits && !this.world.supply) return null;
    const volume = spareVolumes.pop() ?? new Int32Array(PADDED_VOLUME);
    this.world.readVolume(node, node.edits ?? [], volume);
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
    this.setCounts(node, 0, 0);
    this.geometry.release(node.slot);
    this.freeSlots.push(node.slot);
    node.slot = NO_SLOT;
  }
}
