// A stand-in for a GPU that costs nothing. It sits behind WebGPU's own interface, so that any commit runs against it
// unchanged: commands are recorded and dropped, and each batch of chunks reports what the CPU's twins make of it.
import type { Disposable } from '../../../src/backend/gpu.ts';
import { StructData } from '../../../src/backend/struct.ts';
import { MAX_BATCH, PAGE_QUADS, QUAD_BYTES } from '../../../src/constants.ts';
import groundKernel from '../../../wgsl/terrain/kernels/ground.wgsl?compute';
import reserveKernel from '../../../wgsl/meshing/reserve.wgsl?compute';
import type { ChunkKey } from '../../../src/voxel/chunk.ts';

export interface MeshSize {
  pages: number;
  quads: number;
  transparentPages: number;
}

type Members = Record<string, (...given: never[]) => unknown>;

/** Replaces methods or getters of a class until it is disposed. */
function patch(prototype: object, members: Members): Disposable {
  const originals = Object.getOwnPropertyDescriptors(prototype);
  for (const [name, member] of Object.entries(members))
    Object.defineProperty(prototype, name, {
      [originals[name]?.get ? 'get' : 'value']: member,
      configurable: true,
    });
  return { dispose: () => Object.defineProperties(prototype, originals) };
}

/** Until it is disposed, adapters do not say that they are software, so engines pace their work as on hardware. */
export function poseAsHardware(): Disposable {
  const name = (): string => 'stand-in';
  const members = { vendor: name, architecture: name, description: name, isFallbackAdapter: () => false };
  return patch(GPUAdapterInfo.prototype, members);
}

/** The books of a pool, as the mesher's kernels would keep them. */
class Pool {
  private readonly pages = new Map<number, number>();

  constructor(private free: number) {}

  /** A new mesh needs its room before the old one goes. */
  reserve(slot: number, pages: number, keepFree: number): boolean {
    if (pages > 0 && pages + keepFree > this.free) return false;
    this.release(slot);
    this.pages.set(slot, pages);
    this.free -= pages;
    return true;
  }

  release(slot: number): void {
    this.free += this.pages.get(slot) ?? 0;
    this.pages.delete(slot);
  }
}

/** It takes over all devices until it is disposed, and knows of the pool that was made last. */
export class FreeGpu implements Disposable {
  /** From a batch's submit to its report. */
  latencyMs = 0;
  /** Running totals. The time is the main thread's, in taking in reports. */
  readonly totals = { batches: 0, chunks: 0, reportMs: 0 };
  private pool = new Pool(0);
  private readonly jobs = new StructData(reserveKernel.structs.Job, MAX_BATCH);
  private readonly picks = new StructData(groundKernel.structs.Pick, MAX_BATCH);
  private arePicksNew = false;
  /** By job, in the batch that is being recorded. */
  private keys: ChunkKey[] = [];
  private readonly reports = new Map<GPUBuffer, ArrayBuffer>();
  private readonly patches: Disposable[];

  constructor(private readonly sizeOf: (key: ChunkKey) => MeshSize) {
    const { createBuffer } = GPUDevice.prototype;
    const { writeBuffer } = GPUQueue.prototype;
    const { dispatchWorkgroups } = GPUComputePassEncoder.prototype;
    const { reports } = this;
    const onBuffer = this.onBuffer.bind(this);
    const onWrite = this.onWrite.bind(this);
    const onDispatch = this.onDispatch.bind(this);
    const map = this.map.bind(this);
    this.patches = [
      patch(GPUDevice.prototype, {
        createBuffer(this: GPUDevice, descriptor: GPUBufferDescriptor) {
          onBuffer(descriptor);
          return createBuffer.call(this, descriptor);
        },
      }),
      patch(GPUQueue.prototype, {
        submit() {},
        async onSubmittedWorkDone() {},
        writeBuffer(this: GPUQueue, ...given: Parameters<typeof writeBuffer>) {
          onWrite(given[0], given[1], given[2] as Uint32Array);
          writeBuffer.apply(this, given);
        },
      }),
      patch(GPUComputePassEncoder.prototype, {
        dispatchWorkgroups(this: GPUComputePassEncoder, x: number, y: number) {
          onDispatch(y);
          dispatchWorkgroups.call(this, x, y);
        },
      }),
      patch(GPUCommandEncoder.prototype, {
        copyBufferToBuffer: (from: GPUBuffer, _at: number, to: GPUBuffer) =>
          from.label === 'reports' && reports.set(to, this.meshBatch()),
      }),
      patch(GPUBuffer.prototype, {
        mapAsync(this: GPUBuffer) {
          return map(this);
        },
        mapState: () => 'mapped',
        getMappedRange(this: GPUBuffer) {
          return reports.get(this) ?? new ArrayBuffer(this.size);
        },
        unmap(this: GPUBuffer) {
          reports.delete(this);
        },
      }),
    ];
  }

  dispose(): void {
    for (const one of this.patches) one.dispose();
  }

  private onBuffer({ label, size }: GPUBufferDescriptor): void {
    if (label === 'quads') this.pool = new Pool(size / (PAGE_QUADS * QUAD_BYTES));
  }

  private onWrite({ label }: GPUBuffer, offset: number, words: Uint32Array): void {
    if (label === 'jobs') this.jobs.u32.set(words);
    if (label === 'live tickets') this.pool.release(offset / 4);
    this.arePicksNew = label === 'picks';
    if (this.arePicksNew) this.picks.u32.set(words);
  }

  /** A generator's kernel runs straight after its picks are written, with a row of workgroups for each. */
  private onDispatch(rows: number): void {
    const { picks } = this;
    const words = picks.u32.length / MAX_BATCH;
    for (let i = 0; this.arePicksNew && i < rows; i++) {
      const [x, y, z] = new Int32Array(picks.u32.buffer, 4 * words * i, 3);
      this.keys[picks.get('job', i)] ??= { level: picks.get('level', i), x, y, z };
    }
    this.arePicksNew = false;
  }

  private meshBatch(): ArrayBuffer {
    const { jobs, keys, totals } = this;
    const reports = new StructData(reserveKernel.structs.Report, MAX_BATCH);
    keys.forEach((key, i) => {
      const { pages, quads, transparentPages } = this.sizeOf(key);
      reports.set(
        'reserved',
        Number(this.pool.reserve(jobs.get('slot', i), pages, jobs.get('keepFree', i))),
        i,
      );
      reports.set('pages', pages, i);
      reports.set('quads', quads, i);
      reports.set('transparentPages', transparentPages, i);
    });
    totals.batches++;
    totals.chunks += keys.length;
    this.keys = [];
    return reports.u32.buffer;
  }

  private map(buffer: GPUBuffer): Promise<void> {
    if (!this.reports.has(buffer)) return Promise.resolve();
    return new Promise((resolve) => {
      setTimeout(async () => {
        const start = performance.now();
        resolve();
        // The engine takes in the report within a few microtasks.
        for (let turn = 0; turn < 8; turn++) await null;
        this.totals.reportMs += performance.now() - start;
      }, this.latencyMs);
    });
  }
}
