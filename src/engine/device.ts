import type { BackendName } from '../backend/gpu.ts';
import { messageOf, VoxelithError } from '../common/check.ts';
import type { RenderEmitter } from './events.ts';
import { BACKEND_TITLES, Graphics, type GraphicsOwner } from './graphics.ts';

/** A GPU that has just been reset may take a moment to offer a device again. */
const RETRY_DELAYS_MS = [0, 200, 1000, 3000];

function delay(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

/** Picks a back end, and opens it again whenever its device is lost. */
export class Device {
  graphics!: Graphics;
  /** Why this back end runs. */
  reason = '';
  /** Set from a loss until the new device is there. It rejects if none can be had. */
  recovery: Promise<void> | null = null;

  constructor(
    private readonly owner: GraphicsOwner,
    private readonly events: RenderEmitter,
  ) {}

  /** `onFallback` is called if WebGPU has failed, before WebGL2 is tried. */
  async open(backend: BackendName | 'auto', onFallback: () => void): Promise<void> {
    if (backend !== 'auto') {
      this.reason = `${BACKEND_TITLES[backend]} was asked for.`;
      return this.adopt(await Graphics.open(backend, this.owner));
    }
    try {
      this.adopt(await Graphics.open('webgpu', this.owner));
      this.reason = 'WebGPU is available.';
    } catch (error) {
      this.reason = messageOf(error);
      onFallback();
      const graphics = await Graphics.open('webgl2', this.owner).catch((second: unknown) => {
        throw new VoxelithError(`No renderer can start. ${this.reason} ${messageOf(second)}`);
      });
      this.adopt(graphics);
    }
  }

  /** Abort the owner's signal first. A recovery that is under way then frees what it has made. */
  dispose(): void {
    if (!this.recovery) this.graphics.dispose();
  }

  private adopt(graphics: Graphics): void {
    const { owner } = this;
    this.graphics = graphics;
    this.recovery = null;
    void graphics.gpu.lost.then((reason) => {
      if (owner.signal.aborted) return;
      this.recovery = this.recover(reason);
      this.recovery.catch((error: Error) => owner.signal.aborted || owner.onError(error));
      this.events.emit('lost', { reason });
    });
  }

  private async recover(reason: string): Promise<void> {
    const { owner } = this;
    const { backend } = this.graphics.gpu;
    this.graphics.dispose();
    let failure: unknown;
    for (const delayMs of RETRY_DELAYS_MS) {
      await delay(delayMs);
      if (owner.signal.aborted) return;
      const graphics = await Graphics.open(backend, owner).catch((error: unknown) => void (failure = error));
      if (!graphics) continue;
      if (owner.signal.aborted) return graphics.dispose();
      this.adopt(graphics);
      return this.events.emit('restored', { reason });
    }
    throw new VoxelithError(`The GPU was lost and did not come back. ${messageOf(failure)}`);
  }
}
