// Lights the G-buffer, and draws the sky. On the plain route it draws straight to the screen.
import program from '../../../../wgsl/render/lights/lighting.wgsl?LEAN&render';
import plainProgram from '../../../../wgsl/render/lights/lighting.wgsl?PLAIN&LEAN&render';
import { CLEAR_COLOR, type Pipeline } from '../../../backend/gpu.ts';
import type { FrameContext, Pass } from '../../context.ts';
import { pipelineSource } from '../../pipelines.ts';
import type { FramePlan } from '../../plan.ts';
import { AIR, DAYLIGHT, GBUFFER, HDR_FORMAT } from '../../resources.ts';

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

export class LightingPass implements Pass {
  readonly io = LIGHTING_IO;
  private readonly byRoute;

  constructor(private readonly context: FrameContext<typeof LIGHTING_IO>) {
    this.byRoute = {
      full: pipelineSource(context.gpu, { program, colors: [HDR_FORMAT] }),
      plain: pipelineSource(context.gpu, { program: plainProgram, colors: ['screen'] }),
    };
  }

  pipelines(plan: FramePlan): Pipeline[] {
    return plan.route === 'debug' ? [] : [this.byRoute[plan.route](plan.variant)];
  }

  draw(): void {
    const { gpu, resources, framebuffer, plan } = this.context;
    if (plan.route === 'debug') return;
    gpu.beginPass('lighting', plan.route === 'full' ? framebuffer(LIT) : this.context.output, CLEAR_COLOR);
    gpu.draw(this.byRoute[plan.route](plan.variant), resources);
  }
}
