import type { WebgpuDevice } from './device.ts';
import { BufferUsage } from './flags.ts';
import { WebgpuBuffer } from './resources.ts';

/** Reads small buffers back without waiting for them, through staging buffers that are reused. */
export class Readbacks {
  private readonly all: WebgpuBuffer[] = [];
  private readonly idle: WebgpuBuffer[] = [];

  constructor(
    private readonly gpu: WebgpuDevice,
    private readonly bytes: number,
  ) {}

  /** A staging buffer to copy into. Submit the copy, and then pass the buffer to `read`. */
  take(): WebgpuBuffer {
    let staging = this.idle.pop();
    if (!staging)
      this.all.push((staging = new WebgpuBuffer(this.gpu, 'readback', this.bytes, BufferUsage.MAP_READ)));
    return staging;
  }

  /** `take`, with a copy from the start of `source`. */
  copy(encoder: GPUCommandEncoder, source: WebgpuBuffer): WebgpuBuffer {
    const staging = this.take();
    encoder.copyBufferToBuffer(source.buffer, 0, staging.buffer, 0, this.bytes);
    return staging;
  }

  /** Fills `out` and calls `then`, unless the device or these buffers go away first. */
  async read(staging: WebgpuBuffer, out: Uint32Array, then: () => void): Promise<void> {
    if (!(await this.gpu.map(staging.buffer))) return;
    out.set(new Uint32Array(staging.buffer.getMappedRange()));
    staging.buffer.unmap();
    this.idle.push(staging);
    then();
  }

  dispose(): void {
    for (const staging of this.all) staging.dispose();
  }
}
