// In: the G-buffer, and for the bounce all that lights it. Out: `nearby` (wgsl/render/nearby.wgsl).
import sourceProgram from '../../wgsl/render/bounce_source.wgsl?render';
import gatherProgram from '../../wgsl/render/occlusion.wgsl?render';
import blurProgram from '../../wgsl/render/occlusion_blur.wgsl?render';
import type { FrameContext, Pass } from './context.ts';
import { RADIANCE_FORMAT, ScreenStep } from './screen-step.ts';

export class OcclusionPass implements Pass {
  private readonly source: ScreenStep;
  private readonly gather: ScreenStep;
  private readonly blur: ScreenStep;

  constructor(private readonly context: FrameContext) {
    this.source = new ScreenStep(context, sourceProgram, 'bounceSource', RADIANCE_FORMAT, 4);
    this.gather = new ScreenStep(context, gatherProgram, 'nearby', 'rgba8unorm', 2);
    this.blur = new ScreenStep(context, blurProgram, 'nearby', 'rgba8unorm', 2);
  }

  prepare(): void {
    const { ssao, bounce } = this.context.scene.effects;
    this.source.prepare(bounce.on);
    this.gather.prepare(ssao.on || bounce.on);
    this.blur.prepare(ssao.on || bounce.on);
  }

  draw(): void {
    const { debugView } = this.context.scene;
    if (debugView !== 'none' && debugView !== 'ao') return;
    this.source.draw();
    this.gather.draw();
    this.blur.draw();
  }
}
