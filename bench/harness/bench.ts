import type { Disposable, Gpu } from '../../src/backend/gpu.ts';
import { openBackend } from '../../src/backend/open.ts';
import type { GpuSource } from '../../src/backend/source.ts';
import type { Picture as Pixels } from '../../src/renderer/index.ts';
import type { Report, Table } from '../report/types.ts';
import type { Peers } from './peers.ts';
import type { Plan } from './plan.ts';
import type { Platform } from './platform.ts';
import type { RaceRules } from './race.ts';

export interface Picture {
  caption: string;
  image: Pixels;
}

export interface Observer {
  onStatus(text: string): void;
  /** `pictures` show what the table's contenders drew. */
  onTable(table: Table, pictures: Picture[]): void;
}

/** Unlike a timer, a message is not held back in a hidden tab. */
function nextTask(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}

/** What a section measures with, and reports to. */
export class Bench {
  private readonly owned: Disposable[] = [];
  readonly onError = (error: Error): void => void this.report.errors.push(error.message);

  constructor(
    readonly platform: Platform,
    readonly plan: Plan,
    readonly report: Report,
    readonly peers: Peers | null,
    readonly signal: AbortSignal,
    private readonly observer: Observer,
  ) {}

  /** Lets the page and workers have their turn. Rejects if the run has been cancelled. */
  async pause(): Promise<void> {
    await nextTask();
    this.signal.throwIfAborted();
  }

  say(status: string): Promise<void> {
    this.observer.onStatus(status);
    return this.pause();
  }

  rules(samples: number): RaceRules {
    return { samples, batchMs: this.plan.batchMs, pause: () => this.pause() };
  }

  add(table: Table, pictures: Picture[] = []): void {
    this.report.tables.push(table);
    this.observer.onTable(table, pictures);
  }

  warn(warning: string): void {
    if (!this.report.warnings.includes(warning)) this.report.warnings.push(warning);
  }

  /** Keeps the thing until `release`. */
  own<Thing extends Disposable>(thing: Thing): Thing {
    this.owned.push(thing);
    return thing;
  }

  /** Disposes of all that is owned, newest first. */
  release(): void {
    while (this.owned.length > 0) this.owned.pop()!.dispose();
  }

  /** The run's back end with no renderer on it. Its errors go in the report. */
  async openDevice(size: Plan['size']): Promise<Gpu> {
    const { gpu } = await openBackend(
      this.report.backend,
      await this.openSource(size),
      this.onError,
      this.signal,
    );
    await this.own(gpu).attach();
    gpu.resize(...size);
    return gpu;
  }

  async openSource(size: Plan['size']): Promise<GpuSource> {
    return this.own(await this.platform.openSource(size, this.onError)).source;
  }
}
