// A `WebgpuGeometry` by itself, and what its buffers hold.
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import type { ChunkJob } from '../../src/backend/geometry.ts';
import { WebgpuDevice } from '../../src/backend/webgpu/device/device.ts';
import { WebgpuGeometry } from '../../src/backend/webgpu/geometry/geometry.ts';
import type { WebgpuBuffer } from '../../src/backend/webgpu/device/resources.ts';
import { PAGE_QUADS } from '../../src/constants.ts';
import type { Mesh } from '../../src/meshing/quad-list.ts';
import type { Volume } from '../../src/voxel/chunk.ts';
import { createVoxelWorld } from '../../src/world/create.ts';
import sweepKernel from '../../wgsl/meshing/sweep.wgsl?compute';
import { registry } from './volumes.ts';

const PAGE_WORDS = sweepKernel.structs.Page.bytes / 4;

export const hills = await createVoxelWorld({ preset: 'hills', seed: 7 });
export let gpu: WebgpuDevice;

/** Opens `gpu` for a file of tests. */
export function useDevice() {
  beforeAll(async () => {
    gpu = await WebgpuDevice.open({ canvas: document.createElement('canvas') }, console.error);
    // So that the kernels have compiled when a test makes its pool.
    const first = new WebgpuGeometry(gpu, 1e6);
    first.setWorld(hills.ground, registry.shapeTable);
    await gpu.attach();
    first.dispose();
  });
  afterAll(() => gpu.dispose());
}

export async function readBuffer({ buffer }: WebgpuBuffer) {
  const { device } = gpu;
  const staging = device.createBuffer({
    size: buffer.size,
    usage: GPUBufferUsage.MAP_READ | GPUBufferUsage.COPY_DST,
  });
  const encoder = device.createCommandEncoder();
  encoder.copyBufferToBuffer(buffer, 0, staging, 0, buffer.size);
  device.queue.submit([encoder.finish()]);
  await staging.mapAsync(GPUMapMode.READ);
  const words = new Uint32Array(staging.getMappedRange()).slice();
  staging.destroy();
  return words;
}

export type Order = Partial<Omit<ChunkJob, 'fill'>> & { slot: number; volume?: Volume };

/** A page's two words and then its quads, for each page of a mesh, in an order that hides where they lie. */
export function pageTexts({ pages, quads }: Mesh) {
  return Array.from({ length: pages.length / 2 }, (_, i) =>
    pageText(pages[2 * i], pages[2 * i + 1], quads, i),
  ).sort();
}

function pageText(content: number, bounds: number, quads: Uint32Array, page: number) {
  const first = 2 * page * PAGE_QUADS;
  return `${content} ${bounds}: ${quads.subarray(first, first + 2 * (content >> 5)).join()}`;
}

/** Lasts until the running test ends. */
export function makePool(budgetBytes: number, shapeTable = registry.shapeTable) {
  const geometry = new WebgpuGeometry(gpu, budgetBytes);
  onTestFinished(() => geometry.dispose());
  geometry.setWorld(hills.ground, shapeTable);
  let ticket = 0;

  /** One batch. Resolves to the reports. */
  function submit(orders: Order[]) {
    const jobs: ChunkJob[] = [];
    const reports = orders.map(
      ({ volume, ...order }) =>
        new Promise<{ status: string; pages: number; quads: number }>((resolve) =>
          jobs.push({
            key: { level: 0, x: 0, y: 0, z: 0 },
            ticket: ++ticket,
            keepFree: 0,
            walls: false,
            fill: volume ? (out) => out.set(volume) : null,
            report: (status, pages, quads) => resolve({ status, pages, quads }),
            ...order,
          }),
        ),
    );
    geometry.submit(jobs);
    return Promise.all(reports);
  }

  /** Sweeps, checks that every page is either free or owned, once, and returns what each slot holds. */
  async function inspect() {
    gpu.beginFrame();
    geometry.beginFrame();
    gpu.endFrame();
    const { buffers, capacity } = geometry.pool;
    const [records, quads, stack, tickets] = await Promise.all(
      [buffers.pages, buffers.quads, buffers.freePages, buffers.liveTickets].map(readBuffer),
    );
    const used = [];
    for (let page = 0; page < capacity; page++) {
      const [word, bounds, pageTicket] = records.subarray(page * PAGE_WORDS);
      if (pageTicket !== 0) used.push({ page, slot: word >>> 12, content: word & 0xfff, bounds, pageTicket });
    }
    const accounted = Uint32Array.from([
      ...stack.subarray(1, 1 + stack[0]),
      ...used.map(({ page }) => page),
    ]).sort();
    expect(accounted.length).toBe(capacity);
    expect(accounted.findIndex((page, i) => page !== i)).toBe(-1);
    expect(used.filter(({ slot, pageTicket }) => tickets[slot] !== pageTicket)).toEqual([]);
    const textsOf = (owner: number) =>
      used
        .filter(({ slot }) => slot === owner)
        .map(({ content, bounds, page }) => pageText(content, bounds, quads, page))
        .sort();
    return { free: stack[0], pages: used, quads, textsOf };
  }

  return { geometry, submit, inspect };
}
