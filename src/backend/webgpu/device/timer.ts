import type { PassTimer } from '../../gpu.ts';
import type { WebgpuDevice } from './device.ts';
import { BufferUsage } from './flags.ts';
import { Readbacks } from './readback.ts';
import { WebgpuBuffer } from './resources.ts';

/** A frame with more, which only the diorama's making of pages can have, is not timed. */
const MAX_PASSES = 256;

/** A timestamp at each end of each pass. */
export class WebgpuTimer implements PassTimer {
  passMs: Record<string, number> = {};
  reading?: Promise<void>;
  /** Of the passes since `start`. */
  private names: string[] | null = null;
  private readonly querySet: GPUQuerySet;
  private readonly resolved: WebgpuBuffer;
  private readonly readbacks: Readbacks;
  private readonly nanoseconds = new BigInt64Array(2 * MAX_PASSES);

  constructor(private readonly gpu: WebgpuDevice) {
    const { byteLength, length } = this.nanoseconds;
    const usage = BufferUsage.QUERY_RESOLVE | BufferUsage.COPY_SRC;
    this.querySet = gpu.device.createQuerySet({ label: 'timestamps', type: 'timestamp', count: length });
    this.resolved = new WebgpuBuffer(gpu, 'timestamps', byteLength, usage);
    this.readbacks = new Readbacks(gpu, byteLength);
  }

  dispose(): void {
    this.querySet.destroy();
  }

  start(): void {
    this.names = [];
  }

  cancel(): void {
    this.names = null;
  }

  /** For the descriptor of the next pass. */
  writesFor(name: string): GPURenderPassTimestampWrites | undefined {
    if (this.names?.length === MAX_PASSES) this.cancel();
    if (!this.names) return undefined;
    const first = 2 * (this.names.push(name) - 1);
    return { querySet: this.querySet, beginningOfPassWriteIndex: first, endOfPassWriteIndex: first + 1 };
  }

  /** Call once the frame has been submitted. */
  endFrame(): void {
    const { names, nanoseconds, gpu } = this;
    if (!names) return;
    this.names = null;
    const encoder = gpu.device.createCommandEncoder();
    encoder.resolveQuerySet(this.querySet, 0, 2 * names.length, this.resolved.buffer, 0);
    const staging = this.readbacks.copy(encoder, this.resolved);
    gpu.device.queue.submit([encoder.finish()]);
    this.reading = this.readbacks.read(staging, new Uint32Array(nanoseconds.buffer), () => {
      const passMs: Record<string, number> = (this.passMs = {});
      // A clock may be reset in mid-pass, and then runs backwards.
      names.forEach((name, i) => {
        passMs[name] =
          (passMs[name] ?? 0) + Math.max(Number(nanoseconds[2 * i + 1] - nanoseconds[2 * i]), 0) / 1e6;
      });
    });
  }
}
