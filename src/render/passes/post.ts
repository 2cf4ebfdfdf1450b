// In: `radiance`. Out: the screen, after bloom, tone mapping, grading and anti-aliasing.
import antialiasProgram from '../../../wgsl/render/antialias.wgsl?render';
import firstProgram from '../../../wgsl/render/bloom.wgsl?FIRST&render';
import upProgram from '../../../wgsl/render/bloom.wgsl?UP&render';
import downProgram from '../../../wgsl/render/bloom.wgsl?render';
import postProgram from '../../../wgsl/render/post.wgsl?render';
import { CLEAR_COLOR, type Pipeline, type Resources, type Texture } from '../../backend/gpu.ts';
import { Borrowed, type FrameContext, type Pass } from '../context.ts';
import { pipelineSource, type PipelineSource } from '../pipelines.ts';
import type { FramePlan } from '../plan.ts';
import { drawScreen, ScreenStep } from '../screen-step.ts';

/** The picture's size is divided by these on the way down the bloom chain. */
const BLOOM_DIVISORS = [4, 8, 16, 32, 64];

const hasBloom = ({ route, effects }: FramePlan): boolean => route === 'full' && effects.bloom.on;

export class PostPass implements Pass {
  private readonly down: ScreenStep[];
  private readonly up: ScreenStep[];
  /** What each step down has drawn. */
  private readonly bases: Resources[string][] = [];
  /** What anti-aliasing reads goes where the albedo was. */
  private readonly display: Borrowed;
  private readonly toTexture: PipelineSource;
  private readonly toScreen: PipelineSource;
  private readonly antialias: PipelineSource;

  constructor(private readonly context: FrameContext) {
    const { gpu } = context;
    const bloom = { name: 'bloom', output: 'bloom', isNeeded: hasBloom };
    this.down = BLOOM_DIVISORS.map(
      (divisor, i) =>
        new ScreenStep(context, { ...bloom, program: i === 0 ? firstProgram : downProgram, divisor }),
    );
    this.up = BLOOM_DIVISORS.slice(0, -1).map(
      (divisor) => new ScreenStep(context, { ...bloom, program: upProgram, divisor }),
    );
    this.display = new Borrowed(gpu);
    this.toTexture = pipelineSource(gpu, { program: postProgram, colors: ['rgba8unorm'] });
    this.toScreen = pipelineSource(gpu, { program: postProgram, colors: ['screen'] });
    this.antialias = pipelineSource(gpu, { program: antialiasProgram, colors: ['screen'] });
  }

  pipelines(plan: FramePlan): Pipeline[] {
    if (plan.route !== 'full') return [];
    const last = plan.effects.antialias.on ? [this.toTexture, this.antialias] : [this.toScreen];
    return [
      ...[...this.down, ...this.up].flatMap((step) => step.pipelines(plan)),
      ...last.map((source) => source(plan.switches)),
    ];
  }

  prepare(): void {
    for (const step of this.down) step.prepare();
    for (const step of this.up) step.prepare();
  }

  draw(): void {
    const { context } = this;
    const { gpu, resources, plan } = context;
    if (plan.route !== 'full') return;
    if (hasBloom(plan)) this.drawBloom();
    if (!plan.effects.antialias.on) return drawScreen(context, 'tone mapping', this.toScreen(plan.switches));
    resources.display = resources.albedo;
    gpu.beginPass('tone mapping', this.display.targetOf(resources.albedo as Texture), CLEAR_COLOR);
    gpu.draw(this.toTexture(plan.switches), resources);
    drawScreen(context, 'anti-aliasing', this.antialias(plan.switches));
  }

  private drawBloom(): void {
    const { resources } = this.context;
    resources.bloom = resources.radiance;
    for (let i = 0; i < this.down.length; i++) {
      this.down[i].draw();
      this.bases[i] = resources.bloom;
    }
    for (let i = this.up.length - 1; i >= 0; i--) {
      resources.bloomBase = this.bases[i];
      this.up[i].draw();
    }
  }
}
