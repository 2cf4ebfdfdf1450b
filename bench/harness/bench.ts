import type { BackendName, Disposable, Gpu } from '../../src/backend/gpu.ts';
import { openBackend } from '../../src/backend/open.ts';
import type { GpuSource } from '../../src/backend/source.ts';
import { nextTask } from '../../src/common/tasks.ts';
import type { Picture as Pixels } from '../../src/renderer/index.ts';
import type { RatioName, Report, Table } from '../report/types.ts';
import type { Build } from './contestants/builds.ts';
import type { Peers } from './contestants/peers.ts';
import type { Plan } from './plan.ts';
import type { Platform } from './platform.ts';
import type { RaceRules } from './race.ts';
import { ratioOf } from './statistics.ts';

export interface Picture {
  caption: string;
  image: Pixels;
}

/** Where the page finds the user's own files. */
export type Files = Partial<Record<'jar' | 'build' | 'region', { name: string; url: string }>>;

export interface Observer {
  onStatus(text: string): void;
  /** `pictures` show what the table's contenders drew. */
  onTable(table: Table, pictures: Picture[]): void;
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
    /** This commit, and any earlier one to compare it with. */
    readonly builds: readonly Build[],
    readonly files: Files,
    readonly signal: AbortSignal,
    private readonly observer: Observer,
  ) {}

  /** The run's own, and WebGL2 wherever it can run. */
  get backends(): BackendName[] {
    const wanted = new Set([this.report.backend, 'webgl2'] as const);
    return [...wanted].filter((backend) => this.platform.backends.includes(backend));
  }

  /** Takes the peer's time and ours in each round. */
  setRatio(name: RatioName, theirs: readonly number[], ours: readonly number[]): void {
    const { value, spread } = ratioOf(theirs, ours);
    this.report.ratios[name] = value;
    this.report.spreads[name] = spread;
  }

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
