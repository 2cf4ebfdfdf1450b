// The diorama's frame. It is loaded on demand, and borrows the passes that light a G-buffer.
import pickProgram from '../../../wgsl/diorama/pick.wgsl?render';
import type { Pipeline } from '../../backend/gpu.ts';
import type { Vec3 } from '../../common/check.ts';
import type { DioramaState } from './state.ts';
import type { FrameContext, Pass } from '../context.ts';
import type { Effects } from '../effects.ts';
import { Planner, type FramePlan } from '../plan.ts';
import type { SharedPasses } from '../renderer.ts';
import type { Scene } from '../scene.ts';
import { drawScreen } from '../screen-step.ts';
import { FX_DYNAMIC, FX_ORTHO, FX_SUBMERGED } from '../switches.ts';
import { DioramaFrame } from './frame.ts';
import { LampsPass, litShare } from './lamps.ts';
import { Pages } from './pages.ts';
import { PanesPass } from './panes.ts';
import { Projection } from './projection.ts';
import { DioramaShadows } from './shadows.ts';
import { SolidsPass } from './solids.ts';

/** These need a camera that stands somewhere. */
const LEFT_OUT = ['fog', 'clouds', 'reflections', 'shafts'] as const;
/** The steps of a block in wgsl/diorama/pick.wgsl. */
const PICK_STEPS = 2048;

/** All of the diorama that lives on one device. */
export class DioramaRenderer {
  readonly pages: Pages;
  readonly planner: Planner;
  /** As of the last `update`. */
  isSettled = false;
  private readonly passes: Pass[];
  private readonly own: { release(): void }[];
  private readonly depth: Pipeline;
  /** The engine's scene, as seen from the centre. */
  private readonly scene: Scene;
  private effects: { given: Effects; used: Effects } | null = null;

  constructor(
    private readonly context: FrameContext,
    private readonly shared: SharedPasses,
    private readonly state: DioramaState,
    readonly view: Projection,
  ) {
    const pages = (this.pages = new Pages(context, state, view));
    const shadows = new DioramaShadows(context, shared.sky, pages, view);
    const solids = new SolidsPass(context, pages, shared.gbuffer);
    const panes = new PanesPass(context, pages);
    this.own = [pages, shadows, solids, panes];
    this.passes = [
      shared.frame,
      new DioramaFrame(context, view),
      new LampsPass(context, pages),
      shared.sky,
      shared.flood,
      shared.lights,
      shadows,
      solids,
      shared.occlusion,
      shared.lighting,
      panes,
      shared.post,
      shared.background,
    ];
    this.depth = context.gpu.createPipeline({ program: pickProgram, colors: ['screen'] });
    const others = { pipelines: () => [this.depth, ...Object.values(pages.pipelines)] };
    this.planner = new Planner(context, [...this.passes, others], (plan) => this.amend(plan));
    this.scene = { ...context.scene };
  }

  /** Chooses the plan of the next frame. False until there is one, and nothing else can be done before. */
  choosePlan(): boolean {
    const given = this.enter();
    this.planner.update();
    this.context.scene = given;
    return this.planner.usable !== null;
  }

  /** Makes a few pages. */
  update(width: number, height: number): void {
    this.context.plan = this.planner.usable!;
    this.view.aim(this.state, width, height);
    const given = this.enter();
    try {
      this.shared.flood.update?.();
      this.pages.update(given.world);
      this.isSettled = this.pages.isSettled && this.shared.flood.isSettled !== false;
    } finally {
      this.context.scene = given;
    }
  }

  draw(): void {
    const { context, passes } = this;
    const { gpu, resources } = context;
    const { shadows, shadowMaps } = resources;
    const given = this.enter();
    try {
      for (const pass of passes) pass.prepare?.();
      gpu.beginFrame();
      for (const pass of passes) pass.draw?.();
      gpu.endFrame();
    } finally {
      context.scene = given;
      resources.shadows = shadows;
      resources.shadowMaps = shadowMaps;
    }
  }

  /** Call it straight after `draw`. It reads the depth through the screen, and then puts the picture back. */
  async readPoints(): Promise<(x: number, y: number) => Vec3 | null> {
    const { gpu, width, height } = this.context;
    const view = new Projection();
    view.aim(this.state, width, height);
    gpu.beginFrame();
    drawScreen(this.context, 'picking', this.depth);
    gpu.endFrame();
    const reading = gpu.readScreen();
    this.draw();
    const bytes = await reading;
    return (across, down) => {
      const [x, y] = [Math.floor(across * width), Math.floor(down * height)];
      if (!(x >= 0 && x < width && y >= 0 && y < height)) return null;
      const at = 4 * (x + y * width);
      const depth = (bytes[at] | (bytes[at + 1] << 8) | (bytes[at + 2] << 16)) / PICK_STEPS;
      return depth === 0 ? null : view.pointAt(x + 0.5, y + 0.5, depth);
    };
  }

  /** Frees the memory that it holds. It can be used again. */
  release(): void {
    for (const part of this.own) part.release();
  }

  private amend(plan: FramePlan): void {
    plan.switches = (plan.switches | FX_ORTHO) & ~FX_SUBMERGED;
    if (plan.effects.light.on && litShare(this.scene) > 0) plan.switches |= FX_DYNAMIC;
    if (plan.route === 'plain') plan.route = 'full';
    plan.peeledLayers = Number(plan.route === 'full');
  }

  /** Gives the passes the diorama's scene, and returns the engine's. */
  private enter(): Scene {
    const given = this.context.scene;
    if (given.effects !== this.effects?.given) {
      const used = structuredClone(given.effects);
      for (const name of LEFT_OUT) used[name].on = false;
      this.effects = { given: given.effects, used };
    }
    this.context.scene = Object.assign(this.scene, given, {
      pose: this.view.pose,
      effects: this.effects.used,
    });
    return given;
  }
}
