// In: the G-buffer, and for the bounce all that lights it. Out: `nearby` (wgsl/render/nearby.wgsl).
import sourceProgram from '../../../wgsl/render/bounce_source.wgsl?render';
import gatherProgram from '../../../wgsl/render/occlusion.wgsl?render';
import blurProgram from '../../../wgsl/render/occlusion_blur.wgsl?render';
import type { Pipeline } from '../../backend/gpu.ts';
import type { FrameContext, Pass } from '../context.ts';
import type { FramePlan } from '../plan.ts';
import { ScreenStep } from '../screen-step.ts';

function isGathered({ effects, debugView }: FramePlan): boolean {
  return (effects.ssao.on || effects.bounce.on) && (debugView === 'none' || debugView === 'ao');
}

export class OcclusionPass implements Pass {
  private readonly steps: ScreenStep[];

  constructor(context: FrameContext) {
    const nearby = {
      name: 'SSAO',
      output: 'nearby',
      format: 'rgba8unorm',
      divisor: 2,
      isNeeded: isGathered,
    } as const;
    this.steps = [
      new ScreenStep(context, {
        name: 'SSAO',
        program: sourceProgram,
        output: 'bounceSource',
        divisor: 4,
        isNeeded: (plan) => plan.effects.bounce.on && isGathered(plan),
      }),
      new ScreenStep(context, { ...nearby, program: gatherProgram }),
      new ScreenStep(context, { ...nearby, program: blurProgram }),
    ];
  }

  pipelines(plan: FramePlan): Pipeline[] {
    return this.steps.flatMap((step) => step.pipelines(plan));
  }

  prepare(): void {
    for (const step of this.steps) step.prepare();
  }

  draw(): void {
    for (const step of this.steps) step.draw();
  }
}
