// From high dynamic range to the screen: tone mapping, grading and anti-aliasing.
import antialiasProgram from '../../../../wgsl/render/post/antialias.wgsl?render';
import postProgram from '../../../../wgsl/render/post/post.wgsl?LEAN&render';
import { CLEAR_COLOR, type Pipeline, type Texture } from '../../../backend/gpu.ts';
import type { FrameContext, Pass } from '../../context.ts';
import { pipelineSource } from '../../pipelines.ts';
import { isTemporal, type FramePlan } from '../../plan.ts';
import { hasBloom, RADIANCE } from '../optional/places.ts';

const isAntialiased = (plan: FramePlan): boolean =>
  plan.route === 'full' && plan.effects.antialias.on && !isTemporal(plan);

const IO = {
  reads: ['frame', 'eyeGain', 'bloomed', ...RADIANCE],
  targets: { display: { format: 'rgba8unorm', isNeeded: isAntialiased } },
} as const;
const DISPLAY = { colors: ['display'] } as const;

export class PostPass implements Pass {
  readonly io = IO;
  private readonly toTexture;
  private readonly toScreen;
  private readonly antialias;
  private readonly own = {} as Record<'radiance' | 'bloom', Texture>;

  constructor(private readonly context: FrameContext<typeof IO>) {
    const { gpu } = context;
    this.toTexture = pipelineSource(gpu, { program: postProgram, colors: ['rgba8unorm'] });
    this.toScreen = pipelineSource(gpu, { program: postProgram, colors: ['screen'] });
    this.antialias = pipelineSource(gpu, { program: antialiasProgram, colors: ['screen'] });
  }

  pipelines(plan: FramePlan): Pipeline[] {
    if (plan.route !== 'full') return [];
    const sources = isAntialiased(plan) ? [this.toTexture, this.antialias] : [this.toScreen];
    return sources.map((source) => source(plan.variant));
  }

  draw(): void {
    const { own } = this;
    const { gpu, resources, framebuffer, plan } = this.context;
    if (plan.route !== 'full') return;
    own.radiance = resources.finalRadiance;
    own.bloom = hasBloom(plan) ? resources.bloomed : own.radiance;
    const isLast = !isAntialiased(plan);
    gpu.beginPass('tone mapping', isLast ? this.context.output : framebuffer(DISPLAY), CLEAR_COLOR);
    gpu.draw((isLast ? this.toScreen : this.toTexture)(plan.variant), resources, own);
    if (isLast) return;
    gpu.beginPass('anti-aliasing', this.context.output, CLEAR_COLOR);
    gpu.draw(this.antialias(plan.variant), resources);
  }
}
