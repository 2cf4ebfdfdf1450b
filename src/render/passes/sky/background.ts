// Puts a plain colour, or nothing, on the screen where the sky was.
import clearProgram from '../../../../wgsl/render/sky/background.wgsl?CLEAR&render';
import colorProgram from '../../../../wgsl/render/sky/background.wgsl?render';
import { KEEP, type Pipeline } from '../../../backend/gpu.ts';
import type { FrameContext, Pass } from '../../context.ts';
import { pipelineSource } from '../../pipelines.ts';
import type { FramePlan } from '../../plan.ts';
import { PLACES } from '../optional/places.ts';
import { channelsOf } from '../../../blocks/art/material.ts';

const IO = PLACES.background;

export class BackgroundPass implements Pass {
  readonly io = IO;
  private readonly own;
  private readonly color;
  private readonly clear;
  private uploaded = '';

  constructor(private readonly context: FrameContext<typeof IO>) {
    const { gpu } = context;
    this.own = { background: gpu.createUniforms(colorProgram.structs.Background) };
    this.color = pipelineSource(gpu, { program: colorProgram, colors: ['screen'], blend: 'over' });
    this.clear = pipelineSource(gpu, { program: clearProgram, colors: ['screen'] });
  }

  pipelines(plan: FramePlan): Pipeline[] {
    return [plan.background === 'transparent' ? this.clear() : this.color()];
  }

  prepare(): void {
    const { background } = this.context.plan;
    if (background[0] !== '#' || background === this.uploaded) return;
    this.uploaded = background;
    this.own.background.data.set(
      'color',
      channelsOf(background)
        .slice(0, 3)
        .map((byte) => byte / 255),
    );
    this.own.background.upload();
  }

  draw(): void {
    const { gpu, resources, plan } = this.context;
    gpu.beginPass('background', this.context.output, KEEP);
    if (plan.background === 'transparent') gpu.draw(this.clear(), resources);
    else gpu.draw(this.color(), resources, this.own);
  }
}
