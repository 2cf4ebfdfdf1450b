// The diorama's frame: a second list of passes, with a scene and targets of its own. It is loaded on demand.
import type { Vec3 } from '../../common/check.ts';
import type { DeviceContext, Pass } from '../context.ts';
import type { Effects } from '../look/effects.ts';
import { PassList, type ListContext } from '../pass-list.ts';
import { ComposePass } from '../passes/compose.ts';
import { DynamicLightsPass } from '../passes/lights/dynamic-lights.ts';
import { FloodPass } from '../passes/lights/flood-light.ts';
import { FramePass } from '../passes/frame.ts';
import { LightingPass } from '../passes/lights/lighting.ts';
import { blanks } from '../passes/optional/blanks.ts';
import { Optional } from '../passes/optional/optional.ts';
import { PostPass } from '../passes/post/post.ts';
import { SkyPass } from '../passes/sky/sky.ts';
import type { FramePlan } from '../plan.ts';
import type { Scene } from '../scene.ts';
import { DIORAMA_DEPTH, FX_DIORAMA, FX_DYNAMIC, FX_SUBMERGED } from '../shader-constants.ts';
import { IsoPass } from './iso.ts';
import { LampsPass, litShare } from './lamps.ts';
import { Pages } from './pages/pages.ts';
import { TransparentImagesPass } from './transparent.ts';
import { PickingPass } from './picking.ts';
import { Projection } from './projection.ts';
import { DioramaShadows } from './shadows.ts';
import { SolidsPass } from './solids.ts';
import type { DioramaState } from './state.ts';

export { Projection };

/** These need a camera that stands somewhere, or would blur voxels that are whole pixels. */
const LEFT_OUT = [
  'fog',
  'clouds',
  'reflections',
  'shafts',
  'temporal',
  'atmosphere',
  'sunbeams',
  'slopes',
  'translucency',
  'highlights',
  'adaptation',
  'foam',
  'stainedLight',
  'weather',
] as const;

/** All of the diorama that lives on one device. */
export class DioramaFrame {
  readonly pages: Pages;
  readonly passes: PassList;
  /** The renderer's scene, as seen from the centre. */
  private readonly scene: Scene;
  private picking!: PickingPass;
  private effects: { given: Effects; used: Effects } | null = null;

  constructor(
    device: DeviceContext,
    private readonly given: Scene,
    private readonly state: DioramaState,
    readonly projection: Projection,
  ) {
    this.pages = new Pages(device, state, projection);
    this.scene = { ...given };
    this.followScene();
    this.passes = new PassList(device, this.scene, {
      createPasses: (context) => this.createPasses(context),
      hasTransparent: () => true,
      amend: (plan) => this.amend(plan),
    });
  }

  /** As of the last `update`. */
  get owedSince(): number {
    return Math.min(this.pages.owedSince, this.passes.owedSince);
  }

  /** Makes a few pages. False until the first plan has compiled, and nothing can be drawn before. */
  update(width: number, height: number): boolean {
    this.projection.aim(this.state, width, height);
    this.followScene();
    if (!this.passes.choosePlan()) return false;
    this.passes.update();
    this.pages.update(this.scene);
    return true;
  }

  /** Begins a frame of the device's, which the caller ends. */
  draw(): void {
    const { passes, projection } = this;
    passes.prepare(projection.width, projection.height);
    passes.context.gpu.beginFrame();
    passes.draw();
  }

  /** Call it straight after a frame. The result takes shares of the picture's width and height. */
  async readPoints(): Promise<(across: number, down: number) => Vec3 | null> {
    const { width, height } = this.projection;
    const projection = new Projection();
    projection.aim(this.state, width, height);
    const reading = this.picking.read();
    this.draw();
    this.passes.context.gpu.endFrame();
    const depthAt = await reading;
    return (across, down) => {
      const [x, y] = [Math.floor(across * width), Math.floor(down * height)];
      const depth = x >= 0 && x < width && y >= 0 && y < height ? depthAt(x + y * width) : 0;
      return depth === 0 ? null : projection.view.pointAt(x + 0.5, y + 0.5, depth);
    };
  }

  /** Frees the memory that it holds. It can be used again. */
  release(): void {
    this.pages.release();
    this.passes.release();
  }

  private createPasses(context: ListContext): Pass[] {
    const { pages, projection } = this;
    const sky = new SkyPass(context);
    this.picking = new PickingPass(context);
    return [
      blanks(context),
      new FramePass(context),
      new IsoPass(context, projection),
      new LampsPass(context, pages),
      sky,
      new FloodPass(context),
      new DynamicLightsPass(context),
      new DioramaShadows(context, sky, pages, projection),
      new SolidsPass(context, pages),
      new Optional(context, 'occlusion'),
      new Optional(context, 'air'),
      new LightingPass(context),
      new Optional(context, 'debug'),
      new TransparentImagesPass(context, pages),
      new ComposePass(context),
      new Optional(context, 'hdrEffects'),
      new Optional(context, 'bloom'),
      new PostPass(context),
      new Optional(context, 'background'),
      new Optional(context, 'displayEffects'),
      this.picking,
    ];
  }

  private amend(plan: FramePlan): void {
    plan.variant = (plan.variant | FX_DIORAMA) & ~FX_SUBMERGED;
    if (plan.effects.light.on && litShare(this.scene) > 0) plan.variant |= FX_DYNAMIC;
    plan.peeledLayers = Math.min(plan.peeledLayers, 1);
  }

  private followScene(): void {
    const { given } = this;
    if (given.effects !== this.effects?.given) {
      const used = structuredClone(given.effects);
      for (const name of LEFT_OUT) used[name].on = false;
      this.effects = { given: given.effects, used };
    }
    const { pose, view } = this.projection;
    Object.assign(this.scene, given, { pose, view, effects: this.effects.used, viewDistance: DIORAMA_DEPTH });
  }
}
