// The eye opens up in the shade and closes in glare: `eyeGain`, for tone mapping.
import program from '../../../../wgsl/render/post/adaptation.wgsl?render';
import { CLEAR_COLOR, type Pipeline, type Texture } from '../../../backend/gpu.ts';
import type { FrameContext, Pass } from '../../context.ts';
import { pipelineSource } from '../../pipelines.ts';
import type { FramePlan } from '../../plan.ts';
import { PLACES } from '../optional/places.ts';

/** It has gone all but 1 / e of the way after this long. */
const SECONDS = 0.8;

const IO = PLACES.adaptation;

export class AdaptationPass implements Pass {
  readonly io = IO;
  private readonly pipeline;
  private readonly own;
  /** The last frame's, and then this one's. */
  private readonly gains;
  private lastTime = NaN;

  constructor(private readonly context: FrameContext<typeof IO>) {
    const { gpu, resources } = context;
    this.pipeline = pipelineSource(gpu, { program, colors: ['r32uint'] });
    this.gains = [0, 1].map(() => {
      const texture = gpu.createTexture({ label: 'eye', format: 'r32uint', width: 1, height: 1 });
      return { texture, target: gpu.createTarget({ colors: [texture] }) };
    });
    const lastGain: Texture = (resources.eyeGain = this.gains[0].texture);
    this.own = { adaptation: gpu.createUniforms(program.structs.Adaptation), lastGain, radiance: lastGain };
  }

  pipelines(plan: FramePlan): Pipeline[] {
    return [this.pipeline(plan.variant)];
  }

  /** A still picture, and a frame for which no time has passed, are adapted at once. */
  prepare(): void {
    const { scene, plan } = this.context;
    const { adaptation } = this.own;
    const seconds = scene.time - this.lastTime;
    this.lastTime = IO.isWanted(plan) ? scene.time : NaN;
    if (!IO.isWanted(plan)) return;
    adaptation.data.set(
      'share',
      scene.stillFrame === undefined && seconds > 0 ? 1 - Math.exp(-seconds / SECONDS) : 1,
    );
    adaptation.data.set('strength', plan.effects.adaptation.strength);
    adaptation.upload();
  }

  draw(): void {
    const { own, gains } = this;
    const { gpu, resources, plan } = this.context;
    gains.reverse();
    own.lastGain = gains[0].texture;
    own.radiance = resources.finalRadiance;
    gpu.beginPass('tone mapping', gains[1].target, CLEAR_COLOR);
    gpu.draw(this.pipeline(plan.variant), resources, own);
    resources.eyeGain = gains[1].texture;
  }
}
