// In: the G-buffer and all that lights it. Out: `radiance`, or on the short ways the screen.
import debugProgram from '../../../wgsl/render/debug.wgsl?render';
import program from '../../../wgsl/render/lighting.wgsl?render';
import plainProgram from '../../../wgsl/render/lighting.wgsl?PLAIN&render';
import type { Pipeline } from '../../backend/gpu.ts';
import type { FrameContext, Pass } from '../context.ts';
import { pipelineSource, type PipelineSource } from '../pipelines.ts';
import type { FramePlan } from '../plan.ts';
import { drawScreen, ScreenStep } from '../screen-step.ts';

/** These show the G-buffer alone, so their shader is made with no effect in it. */
const BARE_VIEWS = ['normal', 'albedo', 'depth', 'level'];

export class LightingPass implements Pass {
  private readonly light: ScreenStep;
  private readonly plain: PipelineSource;
  private readonly debug: PipelineSource;

  constructor(private readonly context: FrameContext) {
    const isNeeded = ({ route }: FramePlan): boolean => route === 'full';
    this.light = new ScreenStep(context, { name: 'lighting', program, output: 'radiance', isNeeded });
    this.plain = pipelineSource(context.gpu, { program: plainProgram, colors: ['screen'] });
    this.debug = pipelineSource(context.gpu, { program: debugProgram, colors: ['screen'] });
  }

  pipelines(plan: FramePlan): Pipeline[] {
    return plan.route === 'full' ? this.light.pipelines(plan) : [this.toScreen(plan)];
  }

  prepare(): void {
    this.light.prepare();
  }

  draw(): void {
    const { plan } = this.context;
    if (plan.route === 'full') this.light.draw();
    else drawScreen(this.context, 'lighting', this.toScreen(plan));
  }

  private toScreen({ route, debugView, switches }: FramePlan): Pipeline {
    return route === 'plain'
      ? this.plain(switches)
      : this.debug(BARE_VIEWS.includes(debugView) ? 0 : switches);
  }
}
