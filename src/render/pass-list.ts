import type { DeviceContext, FrameContext, Pass } from './context.ts';
import { drawnSide, Planner, type FramePlan } from './plan.ts';
import type { FrameResources, ResourceName } from './resources.ts';
import type { Scene } from './scene.ts';
import { TargetPool } from './targets.ts';

/** The context before it is narrowed to what one pass declares. */
export type ListContext = FrameContext<{ reads: ResourceName[]; writes: ResourceName[] }>;

export interface PassListSpec {
  /** In the order in which they draw. */
  createPasses(context: ListContext): Pass[];
  /** Whether there may be transparent faces, besides those of a sea. */
  hasTransparent(): boolean;
  /** Has the last word on each plan. */
  amend?(plan: FramePlan): void;
}

/** Throws if a pass reads what no pass before it has written. */
function checkOrder(passes: readonly Pass[]): void {
  const written = new Set<string>();
  for (const { io } of passes) {
    const early = io.reads?.find((name) => !written.has(name));
    if (early) throw new Error(`A pass reads "${early}" before any has written it.`);
    for (const name of [...(io.writes ?? []), ...Object.keys(io.targets ?? {})]) written.add(name);
  }
}

/** A frame: an ordered list of passes, with a context, a plan and targets of its own. */
export class PassList {
  readonly context: ListContext;
  readonly planner: Planner;
  private readonly passes: Pass[];
  private readonly targets: TargetPool;
  /** The plan that the targets were allocated for, at the context's size. */
  private allocated: FramePlan | null = null;

  /** Starts to compile all that the scene needs. */
  constructor(device: DeviceContext, scene: Scene, spec: PassListSpec) {
    const resources = {} as FrameResources;
    this.targets = new TargetPool(device.gpu, resources);
    const { framebuffer } = this.targets;
    const unset = { width: 0, height: 0, shownSize: [0, 0] as const, plan: undefined!, output: undefined! };
    this.context = { ...device, scene, resources, framebuffer, ...unset };
    this.passes = spec.createPasses(this.context);
    checkOrder(this.passes);
    this.planner = new Planner(this.context, this.passes, spec);
    this.choosePlan();
  }

  get owedSince(): number {
    return this.passes.reduce((since, pass) => Math.min(since, pass.owedSince ?? Infinity), Infinity);
  }

  /** Of the next frame. False until the first has compiled, and nothing else can be done before. */
  choosePlan(): boolean {
    this.planner.update();
    this.context.plan = this.planner.usable!;
    return this.planner.usable !== null;
  }

  /** Moves on the work that passes do in the background. */
  update(): void {
    for (const pass of this.passes) pass.update?.();
  }

  /** Allocates and uploads all that a frame needs, for a screen of that size. */
  prepare(shownWidth: number, shownHeight: number): void {
    const { context, passes } = this;
    const { plan } = context;
    if (
      plan !== this.allocated ||
      shownWidth !== context.shownSize[0] ||
      shownHeight !== context.shownSize[1]
    ) {
      const [width, height] = [drawnSide(plan, shownWidth), drawnSide(plan, shownHeight)];
      Object.assign(context, { width, height, shownSize: [shownWidth, shownHeight] });
      this.allocated = plan;
      this.targets.allocate(
        passes.map(({ io }) => io),
        plan,
        [width, height],
        context.shownSize,
      );
    }
    context.output = context.gpu.screen;
    for (const pass of passes) pass.prepare?.();
  }

  /** Within a frame of the device's. */
  draw(): void {
    for (const pass of this.passes) pass.draw?.();
  }

  /** Frees its targets and its workers. It can be used again. */
  release(): void {
    for (const pass of this.passes) pass.release?.();
    this.targets.release();
    this.allocated = null;
  }
}
