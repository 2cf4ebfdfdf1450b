// Blurs what is bright, down a chain of ever smaller pictures and up again.
import firstProgram from '../../../../wgsl/render/post/bloom.wgsl?FIRST&render';
import upProgram from '../../../../wgsl/render/post/bloom.wgsl?UP&render';
import downProgram from '../../../../wgsl/render/post/bloom.wgsl?render';
import { CLEAR_COLOR, type Pipeline, type Texture } from '../../../backend/gpu.ts';
import type { FrameContext, Pass } from '../../context.ts';
import { pipelineSource } from '../../pipelines.ts';
import type { FramePlan } from '../../plan.ts';
import { HDR_FORMAT } from '../../resources.ts';
import { BLOOM_DIVISORS, PLACES } from '../optional/places.ts';

const IO = PLACES.bloom;
const DOWN = BLOOM_DIVISORS.map((divisor) => ({ colors: [`bloomDown${divisor}`] }) as const);
const UP = BLOOM_DIVISORS.slice(0, -1).map(
  (divisor, i) => ({ colors: [i ? (`bloomUp${divisor}` as const) : 'bloomed'] }) as const,
);

export class BloomPass implements Pass {
  readonly io = IO;
  private readonly first;
  private readonly down;
  private readonly up;
  /** What the next draw reads. */
  private readonly own = {} as Record<'radiance' | 'bloom' | 'bloomBase', Texture>;

  constructor(private readonly context: FrameContext<typeof IO>) {
    const { gpu } = context;
    this.first = pipelineSource(gpu, { program: firstProgram, colors: [HDR_FORMAT] });
    this.down = pipelineSource(gpu, { program: downProgram, colors: [HDR_FORMAT] });
    this.up = pipelineSource(gpu, { program: upProgram, colors: [HDR_FORMAT] });
  }

  pipelines({ variant }: FramePlan): Pipeline[] {
    return [this.first(variant), this.down(), this.up()];
  }

  /** Each step reads the one before it as `bloom`. */
  draw(): void {
    const { own } = this;
    const { gpu, resources, framebuffer, plan } = this.context;
    own.bloom = own.radiance = resources.finalRadiance;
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
