// From high dynamic range to the screen: bloom, tone mapping, grading and anti-aliasing.
import antialiasProgram from '../../../../wgsl/render/post/antialias.wgsl?render';
import firstProgram from '../../../../wgsl/render/post/bloom.wgsl?FIRST&render';
import upProgram from '../../../../wgsl/render/post/bloom.wgsl?UP&render';
import downProgram from '../../../../wgsl/render/post/bloom.wgsl?render';
import postProgram from '../../../../wgsl/render/post/post.wgsl?render';
import { CLEAR_COLOR, type Pipeline, type Texture } from '../../../backend/gpu.ts';
import type { FrameContext, Pass } from '../../context.ts';
import { pipelineSource } from '../../pipelines.ts';
import { isTemporal, type FramePlan } from '../../plan.ts';
import { HDR_FORMAT, type TargetSpec } from '../../resources.ts';

const hasBloom = ({ route, effects }: FramePlan): boolean => route === 'full' && effects.bloom.on;
const isAntialiased = (plan: FramePlan): boolean =>
  plan.route === 'full' && plan.effects.antialias.on && !isTemporal(plan);

/** The picture's size is divided by these on the way down the bloom chain. */
const BLOOM_DIVISORS = [4, 8, 16, 32, 64];
const DOWN = BLOOM_DIVISORS.map((divisor) => ({ colors: [`bloomDown${divisor}`], divisor }) as const);
const UP = BLOOM_DIVISORS.slice(0, -1).map(
  (divisor) => ({ colors: [`bloomUp${divisor}`], divisor }) as const,
);
const BLOOM_TARGETS: Record<`bloomDown${number}` | `bloomUp${number}`, TargetSpec> = Object.fromEntries(
  [...DOWN, ...UP].map(({ colors, divisor }) => [
    colors[0],
    { format: HDR_FORMAT, divisor, isShown: true, isNeeded: hasBloom },
  ]),
);
const DISPLAY = { colors: ['display'] } as const;
const TARGETS: typeof BLOOM_TARGETS & { display: TargetSpec } = {
  ...BLOOM_TARGETS,
  display: { format: 'rgba8unorm', isNeeded: isAntialiased },
};

/** `finalRadiance` is one of those after it. */
const IO = {
  reads: ['frame', 'eyeGain', 'finalRadiance', 'radiance', 'composed', 'hdrEffect0', 'hdrEffect1'],
  targets: TARGETS,
} as const;

export class PostPass implements Pass {
  readonly io = IO;
  private readonly first;
  private readonly down;
  private readonly up;
  private readonly toTexture;
  private readonly toScreen;
  private readonly antialias;
  /** What the next draw reads. */
  private readonly own = {} as Record<'radiance' | 'bloom' | 'bloomBase', Texture>;

  constructor(private readonly context: FrameContext<typeof IO>) {
    const { gpu } = context;
    this.first = pipelineSource(gpu, { program: firstProgram, colors: [HDR_FORMAT] });
    this.down = pipelineSource(gpu, { program: downProgram, colors: [HDR_FORMAT] });
    this.up = pipelineSource(gpu, { program: upProgram, colors: [HDR_FORMAT] });
    this.toTexture = pipelineSource(gpu, { program: postProgram, colors: ['rgba8unorm'] });
    this.toScreen = pipelineSource(gpu, { program: postProgram, colors: ['screen'] });
    this.antialias = pipelineSource(gpu, { program: antialiasProgram, colors: ['screen'] });
  }

  pipelines(plan: FramePlan): Pipeline[] {
    if (plan.route !== 'full') return [];
    return [
      ...(hasBloom(plan) ? [this.first, this.down, this.up] : []),
      ...(isAntialiased(plan) ? [this.toTexture, this.antialias] : [this.toScreen]),
    ].map((source) => source(plan.variant));
  }

  draw(): void {
    const { own } = this;
    const { gpu, resources, framebuffer, plan } = this.context;
    if (plan.route !== 'full') return;
    own.bloom = own.radiance = resources.finalRadiance;
    if (hasBloom(plan)) this.drawBloom();
    const isLast = !isAntialiased(plan);
    gpu.beginPass('tone mapping', isLast ? this.context.output : framebuffer(DISPLAY), CLEAR_COLOR);
    gpu.draw((isLast ? this.toScreen : this.toTexture)(plan.variant), resources, own);
    if (isLast) return;
    gpu.beginPass('anti-aliasing', this.context.output, CLEAR_COLOR);
    gpu.draw(this.antialias(plan.variant), resources);
  }

  /** Each step reads the one before it as `bloom`. */
  private drawBloom(): void {
    const { own } = this;
    const { gpu, resources, framebuffer, plan } = this.context;
    for (let i = 0; i < DOWN.length; i++) {
      gpu.beginPass('bloom', framebuffer(DOWN[i]), CLEAR_COLOR);
      if (i === 0) gpu.draw(this.first(plan.variant), resources, own);
      else gpu.draw(this.down(), resources, own);
      own.bloom = resources[DOWN[i].colors[0]];
    }
    for (let i = UP.length - 1; i >= 0; i--) {
      own.bloomBase = resources[DOWN[i].colors[0]];
      gpu.beginPass('bloom', framebuffer(UP[i]), CLEAR_COLOR);
      gpu.draw(this.up(), resources, own);
      own.bloom = resources[UP[i].colors[0]];
    }
  }
}
