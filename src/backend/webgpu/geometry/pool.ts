import sweepKernel from '../../../../wgsl/meshing/sweep.wgsl?compute';
import {
  CHUNK,
  MAX_SLOTS,
  PAGE_QUADS,
  QUAD_BYTES,
  LISTED_CUTOUTS,
  LISTED_QUADS,
} from '../../../constants.ts';
import type { ChunkKey } from '../../../voxel/chunk.ts';
import { PAGE_BYTES } from '../../geometry.ts';
import type { WebgpuDevice } from '../device/device.ts';
import { BufferUsage } from '../device/flags.ts';
import { WebgpuBuffer } from '../device/resources.ts';

/** What fits in one storage binding at the default limit. */
const MAX_PAGES = (128 << 20) / (PAGE_QUADS * QUAD_BYTES);
/** A slot's record in `chunks` (wgsl/culling/cull.wgsl), and its live ticket. */
const SLOT_BYTES = 16 + 4;
/** A page's share of `visibleQuads` and `visibleCutouts` (wgsl/culling/cull_quads.wgsl). */
const QUAD_LIST_BYTES = 4 * (LISTED_QUADS + LISTED_CUTOUTS);
const SHOWN = 1 << 10;
const NO_TICKET = new Uint32Array(1);

/** The buffers of wgsl/common/pool.wgsl, and the table that says where each slot is drawn. */
export class PagePool {
  readonly capacity: number;
  readonly buffers: Record<
    | 'quads'
    | 'pages'
    | 'freePages'
    | 'liveTickets'
    | 'chunks'
    | 'list'
    | 'visibleQuads'
    | 'visibleCutouts'
    | 'extent',
    WebgpuBuffer
  >;
  /** A slot has been released since the last sweep. */
  needsSweep = false;
  private readonly sweep;
  private readonly chunks = new Int32Array(4 * MAX_SLOTS);
  private firstChanged = MAX_SLOTS;
  private lastChanged = -1;

  constructor(gpu: WebgpuDevice, budgetBytes: number) {
    const room = budgetBytes - MAX_SLOTS * SLOT_BYTES - 16;
    const capacity = Math.min(Math.floor(room / (PAGE_BYTES + QUAD_LIST_BYTES)), MAX_PAGES);
    this.capacity = capacity;
    this.sweep = gpu.kernel(sweepKernel);
    this.buffers = {
      quads: new WebgpuBuffer(gpu, 'quads', capacity * PAGE_QUADS * QUAD_BYTES),
      pages: new WebgpuBuffer(gpu, 'pages', capacity * sweepKernel.structs.Page.bytes),
      freePages: new WebgpuBuffer(gpu, 'free pages', 4 * (capacity + 1)),
      liveTickets: new WebgpuBuffer(gpu, 'live tickets', 4 * MAX_SLOTS),
      chunks: new WebgpuBuffer(gpu, 'chunks', this.chunks.byteLength),
      list: new WebgpuBuffer(gpu, 'page list', 16 * capacity),
      visibleQuads: new WebgpuBuffer(gpu, 'visible quads', 4 * LISTED_QUADS * capacity),
      visibleCutouts: new WebgpuBuffer(gpu, 'visible cutouts', 4 * LISTED_CUTOUTS * capacity),
      extent: new WebgpuBuffer(gpu, 'pool extent', 12, BufferUsage.STORAGE | BufferUsage.INDIRECT),
    };
    this.buffers.extent.write(Uint32Array.of(0, 1, 1));
    // The count, and then the stack from its bottom up.
    this.buffers.freePages.write(new Uint32Array(capacity + 1).map((_, i) => capacity - i));
  }

  get bytes(): number {
    return Object.values(this.buffers).reduce((sum, { buffer }) => sum + buffer.size, 0);
  }

  show(slot: number, { level, x, y, z }: ChunkKey, walls: number): void {
    const size = CHUNK << level;
    this.chunks[4 * slot] = x * size;
    this.chunks[4 * slot + 1] = y * size;
    this.chunks[4 * slot + 2] = z * size;
    this.setState(slot, level | (walls << 4) | SHOWN);
  }

  isShown(slot: number): boolean {
    return this.chunks[4 * slot + 3] !== 0;
  }

  release(slot: number): void {
    this.setState(slot, 0);
    this.buffers.liveTickets.write(NO_TICKET, slot);
    this.needsSweep = true;
  }

  uploadChunks(): void {
    if (this.lastChanged < 0) return;
    const first = 4 * this.firstChanged;
    this.buffers.chunks.write(this.chunks, first, first, 4 * this.lastChanged + 4 - first);
    this.firstChanged = MAX_SLOTS;
    this.lastChanged = -1;
  }

  /** Frees the pages of released slots and of replaced meshes. */
  encodeSweep(pass: GPUComputePassEncoder): void {
    this.sweep.runIndirect(pass, this.buffers, this.buffers.extent);
    this.needsSweep = false;
  }

  dispose(): void {
    for (const buffer of Object.values(this.buffers)) buffer.dispose();
  }

  private setState(slot: number, state: number): void {
    this.chunks[4 * slot + 3] = state;
    this.firstChanged = Math.min(this.firstChanged, slot);
    this.lastChanged = Math.max(this.lastChanged, slot);
  }
}
