// In: `linearDepth`, `firstPeeled`, the screen. Out: the screen, with a plain colour or nothing where the sky was.
import clearProgram from '../../../wgsl/render/background.wgsl?CLEAR&render';
import colorProgram from '../../../wgsl/render/background.wgsl?render';
import { KEEP, type Pipeline, type Uniforms } from '../../backend/gpu.ts';
import type { FrameContext, Pass } from '../context.ts';
import { pipelineSource, type PipelineSource } from '../pipelines.ts';
import type { FramePlan } from '../plan.ts';

export class BackgroundPass implements Pass {
  private readonly uniforms: Uniforms;
  private readonly color: PipelineSource;
  private readonly clear: PipelineSource;
  private uploaded = '';

  constructor(private readonly context: FrameContext) {
    const { gpu, resources } = context;
    resources.background = this.uniforms = gpu.createUniforms(colorProgram.structs.Background);
    this.color = pipelineSource(gpu, { program: colorProgram, colors: ['screen'], blend: 'over' });
    this.clear = pipelineSource(gpu, { program: clearProgram, colors: ['screen'] });
  }

  pipelines(plan: FramePlan): Pipeline[] {
    const pipeline = this.pipelineFor(plan);
    return pipeline ? [pipeline] : [];
  }

  prepare(): void {
    const { background } = this.context.plan;
    if (background[0] !== '#' || background === this.uploaded) return;
    this.uploaded = background;
    this.uniforms.data.set(
      'color',
      [1, 3, 5].map((at) => parseInt(background.slice(at, at + 2), 16) / 255),
    );
    this.uniforms.upload();
  }

  draw(): void {
    const { gpu, resources, plan } = this.context;
    const pipeline = this.pipelineFor(plan);
    if (!pipeline) return;
    gpu.beginPass('background', gpu.screen, KEEP);
    gpu.draw(pipeline, resources);
  }

  private pipelineFor({ background, route }: FramePlan): Pipeline | null {
    if (background === 'sky' || route === 'debug') return null;
    return background === 'transparent' ? this.clear() : this.color();
  }
}
