import type { BackendName } from '../../backend/gpu.ts';
import { openBackend, type Backend } from '../../backend/open.ts';
import type { GpuSource } from '../../backend/source.ts';
import { messageOf, VoxelithError } from '../../common/check.ts';
import type { RendererEmitter } from '../events.ts';
import { BACKEND_TITLES, type Graphics } from './graphics.ts';

/** A GPU that has just been reset may take a moment to offer a device again. */
const RETRY_DELAYS_MS = [0, 200, 1000, 3000];

function delay(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

/** Picks a back end, and opens it again whenever its device is lost. */
export class Connection {
  graphics!: Graphics;
  /** Why this back end runs. */
  reason = '';
  /** Set from a loss until the new device is there. It rejects if none can be had. */
  recovery: Promise<void> | null = null;
  /** Set until the world has taken its stand-in's place. */
  private arrival: Promise<void> | undefined;
  private readonly lifetime = new AbortController();
  private readonly onError = (error: Error): void => this.events.emit('error', error);

  constructor(
    private readonly source: GpuSource,
    private readonly events: RendererEmitter,
    private readonly createGraphics: (backend: Backend) => Graphics,
  ) {}

  get isDisposed(): boolean {
    return this.lifetime.signal.aborted;
  }

  /** `arrival` is given if the scene holds a stand-in, and ends once the world is there. If that rejects, so does this. */
  async open(name: BackendName | 'auto', arrival?: Promise<void>): Promise<void> {
    let worldError: unknown;
    this.arrival = arrival?.then(
      () => (this.arrival = undefined),
      (error: unknown) => Promise.reject((worldError = error)),
    );
    this.arrival?.catch(() => {});
    const failure = await this.tryToOpen(name === 'auto' ? 'webgpu' : name);
    if (!failure) {
      this.reason = name === 'auto' ? 'WebGPU is available.' : `${BACKEND_TITLES[name]} was asked for.`;
      return;
    }
    if (worldError || name !== 'auto') throw worldError ?? failure;
    this.reason = failure.message;
    const second = await this.tryToOpen('webgl2');
    if (second)
      throw worldError ?? new VoxelithError(`No renderer can start. ${this.reason} ${second.message}`);
  }

  /** A recovery that is under way frees what it has made. */
  dispose(): void {
    if (this.isDisposed) return;
    this.lifetime.abort();
    if (!this.recovery) this.graphics.dispose();
  }

  private tryToOpen(name: BackendName): Promise<Error | void> {
    return this.openGraphics(name).then(
      (graphics) => this.adopt(graphics),
      (error: Error) => error,
    );
  }

  private async openGraphics(name: BackendName): Promise<Graphics> {
    let backend: Backend | undefined;
    let graphics: Graphics | undefined;
    try {
      backend = await openBackend(name, this.source, this.onError, this.lifetime.signal);
      graphics = this.createGraphics(backend);
      if (this.arrival) await graphics.prepare(this.arrival);
      await graphics.attach(this.onError);
      return graphics;
    } catch (cause) {
      (graphics ?? backend?.gpu)?.dispose();
      const reason = messageOf(cause).replace(/\.$/, '');
      throw new VoxelithError(`${BACKEND_TITLES[name]} cannot start: ${reason}.`, { cause });
    }
  }

  private adopt(graphics: Graphics): void {
    this.graphics = graphics;
    this.recovery = null;
    void graphics.gpu.lost.then((reason) => {
      if (this.isDisposed) return;
      this.recovery = this.recover(reason);
      this.recovery.catch((error: Error) => this.isDisposed || this.onError(error));
      this.events.emit('lost', { reason });
    });
  }

  private async recover(reason: string): Promise<void> {
    const { backend } = this.graphics.gpu;
    this.graphics.dispose();
    if (!this.source.canvas)
      throw new VoxelithError(
        `The GPU was lost, and it is borrowed: make a new renderer on a new one. ${reason}`,
      );
    let failure: unknown;
    for (const delayMs of RETRY_DELAYS_MS) {
      await delay(delayMs);
      if (this.isDisposed) return;
      const graphics = await this.openGraphics(backend).catch((error: unknown) => void (failure = error));
      if (!graphics) continue;
      if (this.isDisposed) return graphics.dispose();
      this.adopt(graphics);
      return this.events.emit('restored', { reason });
    }
    throw new VoxelithError(`The GPU was lost and did not come back. ${messageOf(failure)}`);
  }
}
