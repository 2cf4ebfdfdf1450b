import { CLEAR_COLOR, type Pipeline, type TextureFormat } from '../backend/gpu.ts';
import type { RenderProgram } from '../backend/program.ts';
import { Layer, type FrameContext, type Pass } from './context.ts';
import { pipelineSource, type PipelineSource } from './pipelines.ts';
import type { FramePlan } from './plan.ts';

/** Holds `encodeRadiance` (wgsl/common/color.wgsl). */
export const RADIANCE_FORMAT = 'rgb10a2unorm';

export interface StepSpec {
  /** Of the pass. */
  name: string;
  program: RenderProgram;
  /** The result takes this name only once it is drawn, so the shader can read an earlier one by it. */
  output: string;
  /** `RADIANCE_FORMAT` by default. */
  format?: TextureFormat;
  /** Its size is the picture's divided by this. */
  divisor?: number;
  isNeeded(plan: FramePlan): boolean;
}

/** One shader run over every pixel of a texture of its own. */
export class ScreenStep implements Pass {
  private readonly layer: Layer;
  private readonly pipeline: PipelineSource;

  constructor(
    private readonly context: FrameContext,
    private readonly spec: StepSpec,
  ) {
    const { program, output, format = RADIANCE_FORMAT, divisor } = spec;
    this.layer = new Layer(context, { colors: { [output]: format }, divisor });
    this.pipeline = pipelineSource(context.gpu, { program, colors: [format] });
  }

  pipelines(plan: FramePlan): Pipeline[] {
    return this.spec.isNeeded(plan) ? [this.pipeline(plan.switches)] : [];
  }

  prepare(isNeeded = this.spec.isNeeded(this.context.plan)): void {
    this.layer.prepare(isNeeded);
  }

  draw(): void {
    const { gpu, resources, plan } = this.context;
    const { name, output, isNeeded } = this.spec;
    if (!isNeeded(plan)) return;
    gpu.beginPass(name, this.layer.target, CLEAR_COLOR);
    gpu.draw(this.pipeline(plan.switches), resources);
    resources[output] = this.layer.textures[output];
  }
}

/** Runs one shader over every pixel of the screen. */
export function drawScreen({ gpu, resources }: FrameContext, name: string, pipeline: Pipeline): void {
  gpu.beginPass(name, gpu.screen, CLEAR_COLOR);
  gpu.draw(pipeline, resources);
}
