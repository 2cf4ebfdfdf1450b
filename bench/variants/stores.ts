// Two ways to keep CPU-built meshes on a GPU: pages of one buffer, or a new buffer for each chunk.
import type { Disposable, Gpu } from '../../src/backend/gpu.ts';
import type { WebglDevice } from '../../src/backend/webgl2/device/device.ts';
import { PageStack } from '../../src/backend/webgl2/geometry/page-stack.ts';
import type { WebgpuDevice } from '../../src/backend/webgpu/device/device.ts';
import { BufferUsage } from '../../src/backend/webgpu/device/flags.ts';
import { PAGE_QUADS } from '../../src/constants.ts';

type Words = Uint32Array<ArrayBuffer>;

export const PAGE_WORDS = 2 * PAGE_QUADS;

interface RawBuffer extends Disposable {
  write(to: number, words: Words, from: number, count: number): void;
}

/** Plain buffers, counted in words, on either back end. */
export interface RawGpu {
  create(words: number): RawBuffer;
  finish(): void | Promise<void>;
}

export function rawGpu(gpu: Gpu): RawGpu {
  if (gpu.backend === 'webgpu') {
    const { device } = gpu as WebgpuDevice;
    return {
      create(words) {
        const buffer = device.createBuffer({
          size: 4 * words,
          usage: BufferUsage.STORAGE | BufferUsage.COPY_DST,
        });
        return {
          write: (to, data, from, count) => device.queue.writeBuffer(buffer, 4 * to, data, from, count),
          dispose: () => buffer.destroy(),
        };
      },
      finish() {
        device.queue.submit([]);
        return gpu.finished();
      },
    };
  }
  const { gl } = gpu as WebglDevice;
  return {
    create(words) {
      const buffer = gl.createBuffer();
      gl.bindBuffer(gl.ARRAY_BUFFER, buffer);
      gl.bufferData(gl.ARRAY_BUFFER, 4 * words, gl.STATIC_DRAW);
      return {
        write(to, data, from, count) {
          gl.bindBuffer(gl.ARRAY_BUFFER, buffer);
          gl.bufferSubData(gl.ARRAY_BUFFER, 4 * to, data, from, count);
        },
        dispose: () => gl.deleteBuffer(buffer),
      };
    },
    finish: () => gpu.finished(),
  };
}

/** Puts a mesh in a slot, and frees the one that was there. What is left goes with the device. */
export type Store = (slot: number, quads: Words) => void;

export function freshStore(gpu: RawGpu): Store {
  const slots: (RawBuffer | undefined)[] = [];
  return (slot, quads) => {
    slots[slot]?.dispose();
    slots[slot] = quads.length > 0 ? gpu.create(quads.length) : undefined;
    slots[slot]?.write(0, quads, 0, quads.length);
  };
}

export function pooledStore(gpu: RawGpu, capacity: number): Store {
  const buffer = gpu.create(capacity * PAGE_WORDS);
  const free = new PageStack(capacity);
  const slots: Uint32Array[] = [];
  return (slot, quads) => {
    if (slots[slot]) free.giveBack(slots[slot]);
    const pages = (slots[slot] = free.take(quads.length / PAGE_WORDS, 0)!);
    for (let first = 0, end = 1; first < pages.length; end++) {
      if (pages[end] === pages[end - 1] + 1) continue;
      buffer.write(pages[first] * PAGE_WORDS, quads, first * PAGE_WORDS, (end - first) * PAGE_WORDS);
      first = end;
    }
  };
}
