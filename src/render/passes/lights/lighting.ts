// Lights the G-buffer, and draws the sky. On the short routes it draws straight to the screen.
import debugProgram from '../../../../wgsl/render/post/debug.wgsl?render';
import program from '../../../../wgsl/render/lights/lighting.wgsl?render';
import plainProgram from '../../../../wgsl/render/lights/lighting.wgsl?PLAIN&render';
import { CLEAR_COLOR, type Pipeline } from '../../../backend/gpu.ts';
import type { FrameContext, Pass } from '../../context.ts';
import { pipelineSource } from '../../pipelines.ts';
import type { FramePlan } from '../../plan.ts';
import { AIR, DAYLIGHT, GBUFFER, HDR_FORMAT } from '../../resources.ts';

/** These show the G-buffer alone, so their shader is made with no effect in it. */
const BARE_VIEWS = ['normal', 'albedo', 'depth', 'level'];

export const LIGHTING_IO = {
  reads: [
    'frame',
    ...GBUFFER,
    ...DAYLIGHT,
    ...AIR,
    'ambientLight',
    'panes',
    'paneMap',
    'weather',
    'roofs',
    'dynamicLights',
    'lightList',
    'lightTiles',
  ],
  targets: { radiance: { format: HDR_FORMAT, isNeeded: ({ route }: FramePlan) => route === 'full' } },
} as const;
export const LIT = { colors: ['radiance'] } as const;

const variantOf = ({ debugView, variant }: FramePlan): number =>
  BARE_VIEWS.includes(debugView) ? 0 : variant;

export class LightingPass implements Pass {
  readonly io = LIGHTING_IO;
  private readonly byRoute;

  constructor(private readonly context: FrameContext<typeof LIGHTING_IO>) {
    this.byRoute = {
      full: pipelineSource(context.gpu, { program, colors: [HDR_FORMAT] }),
      plain: pipelineSource(context.gpu, { program: plainProgram, colors: ['screen'] }),
      debug: pipelineSource(context.gpu, { program: debugProgram, colors: ['screen'] }),
    };
  }

  pipelines(plan: FramePlan): Pipeline[] {
    return [this.byRoute[plan.route](variantOf(plan))];
  }

  draw(): void {
    const { gpu, resources, framebuffer, plan } = this.context;
    gpu.beginPass('lighting', plan.route === 'full' ? framebuffer(LIT) : this.context.output, CLEAR_COLOR);
    if (plan.route === 'debug') gpu.draw(this.byRoute.debug(variantOf(plan)), resources);
    else gpu.draw(this.byRoute[plan.route](plan.variant), resources);
  }
}
