// Ambient occlusion and one bounce of light, from the G-buffer, for wgsl/render/lights/ambient.wgsl.
import sourceProgram from '../../../../wgsl/render/lights/bounce_source.wgsl?render';
import gatherProgram from '../../../../wgsl/render/lights/occlusion.wgsl?render';
import blurProgram from '../../../../wgsl/render/lights/occlusion_blur.wgsl?render';
import { CLEAR_COLOR, type Pipeline, type Texture } from '../../../backend/gpu.ts';
import type { FrameContext, Pass } from '../../context.ts';
import { pipelineSource } from '../../pipelines.ts';
import type { FramePlan } from '../../plan.ts';
import { HDR_FORMAT } from '../../resources.ts';
import { hasBounce, PLACES } from '../optional/places.ts';

const IO = PLACES.occlusion;
const SOURCE = { colors: ['bounceSource'] } as const;
const GATHERED = { colors: ['noisyAmbient'] } as const;
const BLURRED = { colors: ['ambientLight'] } as const;

export class OcclusionPass implements Pass {
  readonly io = IO;
  private readonly source;
  private readonly gather;
  private readonly blur;
  private readonly toBlur = {} as { ambientLight: Texture };

  constructor(private readonly context: FrameContext<typeof IO>) {
    this.source = pipelineSource(context.gpu, { program: sourceProgram, colors: [HDR_FORMAT] });
    this.gather = pipelineSource(context.gpu, {
      program: gatherProgram,
      colors: [IO.targets.ambientLight.format],
    });
    this.blur = pipelineSource(context.gpu, {
      program: blurProgram,
      colors: [IO.targets.ambientLight.format],
    });
  }

  pipelines(plan: FramePlan): Pipeline[] {
    return [this.gather, this.blur, ...(hasBounce(plan) ? [this.source] : [])].map((source) =>
      source(plan.variant),
    );
  }

  draw(): void {
    const { gpu, resources, framebuffer, plan } = this.context;
    if (hasBounce(plan)) {
      gpu.beginPass('SSAO', framebuffer(SOURCE), CLEAR_COLOR);
      gpu.draw(this.source(plan.variant), resources);
    }
    gpu.beginPass('SSAO', framebuffer(GATHERED), CLEAR_COLOR);
    gpu.draw(this.gather(plan.variant), resources);
    this.toBlur.ambientLight = resources.noisyAmbient;
    gpu.beginPass('SSAO', framebuffer(BLURRED), CLEAR_COLOR);
    gpu.draw(this.blur(plan.variant), resources, this.toBlur);
  }
}
