import type { BackendName } from '../../../src/backend/gpu.ts';
import type { Picture as Pixels, Settings, World } from '../../../src/renderer/index.ts';
import type { VoxelRenderer } from '../../../src/renderer/renderer.ts';
import { FOV } from '../../scenes/views.ts';
import type { Bench } from '../bench.ts';
import { look } from './builds.ts';
import {
  raceFrames,
  summarise,
  type Contestant,
  type Counts,
  type FrameFigures,
  type Pose,
} from './contestant.ts';
import type { Plan } from '../plan.ts';
import { timeMs } from '../race.ts';
import { mean, median } from '../statistics.ts';

/** A fixed quality turns adaptation off, and no scene on the small canvas fills this budget. */
const FIXED: Settings = { quality: 'high', effects: false, memoryBudget: 128e6, pixelRatio: 1 };
const HOUR = 9;

/** Our own renderer as a contestant. It fails rather than be measured with less detail than was asked for. */
export class Voxelith implements Contestant {
  /** Makes the sun jump back and forth in every frame, so that nothing lit by it can be kept. */
  isSunJumping = false;
  /** With this set, a budget that binds is no failure, and `isLimited` tells of it. */
  mayBeLimited = false;
  isLimited = false;
  pose!: Pose;
  private failure: Error | null = null;

  /** Nothing is loaded yet. The renderer lasts until the bench releases it. */
  static async open(
    bench: Bench,
    world: World,
    settings: Settings,
    size: Plan['size'] = bench.plan.size,
    backend: BackendName = bench.report.backend,
  ): Promise<Voxelith> {
    const opened = await bench.platform.openRenderer(size, { backend, world, ...FIXED, ...settings });
    bench.own(opened);
    bench.signal.throwIfAborted();
    return new Voxelith(opened.renderer, opened.dispose);
  }

  private constructor(
    readonly renderer: VoxelRenderer,
    readonly dispose: () => void,
  ) {
    renderer.camera.fov = FOV;
    renderer.hour = HOUR;
    renderer.dayLength = 0;
    renderer.on('error', (error) => (this.failure = error));
    renderer.on('lost', ({ reason }) => (this.failure = new Error(reason)));
    renderer.on('memory', ({ limited }) => (this.isLimited = limited));
  }

  look(pose: Pose): void {
    look(this.renderer, (this.pose = pose));
  }

  /** Resolves to the milliseconds until the view is complete and drawn. */
  async load(pose: Pose): Promise<number> {
    this.look(pose);
    const ms = await timeMs(() => this.renderer.settled());
    await this.finish();
    return ms;
  }

  draw(): void {
    if (this.isSunJumping) this.renderer.hour = this.renderer.hour === HOUR ? HOUR + 1 : HOUR;
    this.renderer.frames.drawFrame();
  }

  async finish(): Promise<void> {
    await this.renderer.frames.graphics.gpu.finished();
    if (this.failure) throw this.failure;
    if (this.isLimited && !this.mayBeLimited) throw new Error('The scene does not fit the memory budget.');
  }

  async counts(): Promise<Counts> {
    await this.renderer.frames.graphics.geometry.countQuads();
    const { drawCalls, quadsDrawn, quadsResident, geometryBytes } = this.renderer.stats();
    return { drawCalls, quadsDrawn, quads: quadsResident, bytes: geometryBytes };
  }

  capture(): Promise<Pixels> {
    return this.renderer.capture();
  }

  /**
   * Frame figures under each of the settings, which take turns. Every sample follows an untimed frame under the
   * same settings, so it pays for no new pipeline or texture.
   */
  async raceSettings(
    bench: Bench,
    variants: readonly Settings[],
    poses: readonly Pose[],
  ): Promise<FrameFigures[]> {
    const lanes = variants.map((settings) => ({ settings, atPoses: [] as FrameFigures[][] }));
    for (const [at, pose] of poses.entries()) {
      for (let round = 0; round < bench.plan.minorSamples; round++) {
        for (const { settings, atPoses } of (at + round) % 2 === 0 ? lanes : lanes.toReversed()) {
          this.renderer.configure(settings);
          await this.load(pose);
          (atPoses[at] ??= []).push(...(await raceFrames(bench, [this], [pose], 1)));
        }
      }
    }
    return lanes.map(({ atPoses }) =>
      summarise(
        atPoses.map((samples) => summarise(samples, median)),
        mean,
      ),
    );
  }
}
