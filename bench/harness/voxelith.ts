import type { BackendName } from '../../src/backend/gpu.ts';
import type { VoxelEngine } from '../../src/engine/engine.ts';
import { createEngine, type Settings, type World } from '../../src/index.ts';
import { FOV } from '../scenes/views.ts';
import type { Bench } from './bench.ts';
import type { Contestant, Counts, Pose } from './contestant.ts';
import type { Plan } from './plan.ts';
import { timeMs } from './race.ts';

/** A fixed quality turns adaptation off, and no scene fills this budget. */
const FIXED: Settings = { quality: 'high', effects: false, memoryBudget: 128e6, pixelRatio: 1 };

/** Our own engine as a contestant. It fails rather than be measured with less detail than was asked for. */
export class Voxelith implements Contestant {
  private failure: Error | null = null;

  /** Nothing is loaded yet. The engine lasts until the bench releases it. */
  static async open(
    bench: Bench,
    world: World,
    settings: Settings,
    size: Plan['size'] = bench.plan.size,
    backend: BackendName = bench.report.backend,
  ): Promise<Voxelith> {
    const canvas = bench.canvas(size);
    const engine = await createEngine({ canvas, backend, world, autoStart: false, ...FIXED, ...settings });
    bench.own(engine);
    bench.signal.throwIfAborted();
    return new Voxelith(engine as VoxelEngine);
  }

  private constructor(readonly engine: VoxelEngine) {
    engine.camera.fov = FOV;
    engine.dayLength = 0;
    engine.on('error', (error) => (this.failure = error));
    engine.on('lost', ({ reason }) => (this.failure = new Error(reason)));
    engine.on('memory', ({ limited }) => {
      if (limited) this.failure = new Error('The scene does not fit the memory budget.');
    });
  }

  look({ position, target }: Pose): void {
    this.engine.camera.position = position;
    this.engine.camera.lookAt(target);
  }

  /** Resolves to the milliseconds until the view is complete and drawn. */
  async load(): Promise<number> {
    const ms = await timeMs(() => this.engine.settled());
    await this.finish();
    return ms;
  }

  draw(): void {
    this.engine.driver.drawFrame();
  }

  async finish(): Promise<void> {
    await this.engine.driver.graphics.gpu.finished();
    if (this.failure) throw this.failure;
  }

  async counts(): Promise<Counts> {
    await this.engine.driver.graphics.geometry.countQuads();
    const { drawCalls, quadsDrawn, quadsResident, geometryBytes } = this.engine.stats();
    return { drawCalls, quadsDrawn, quads: quadsResident, bytes: geometryBytes };
  }

  capture(): Promise<ImageData> {
    return this.engine.capture();
  }
}
