// The uniforms of wgsl/diorama/listed.wgsl, and the bloom of a miniature at night.
import layProgram from '../../../wgsl/diorama/lay.wgsl?render';
import type { FrameContext, Pass } from '../context.ts';
import { litShare } from './lamps.ts';
import type { Projection } from './projection.ts';

/** In blocks. */
const [BLADE_LENGTH, WAVE_HEIGHT] = [0.4, 0.22];
/** Windows are a few pixels each, so at night the bloom starts at this much less. */
const NIGHT_BLOOM = 4;
/** In blocks' edges: the wind repeats after a whole share of this. */
const ANCHOR_WRAP = 1024;

const IO = { reads: ['frame'], writes: ['iso'] } as const;

export class IsoPass implements Pass {
  readonly io = IO;
  private readonly iso;
  private readonly frame;
  private readonly block = new Int32Array(3);
  private readonly fraction: Float32Array;
  private readonly anchor: Float32Array;

  constructor(
    private readonly context: FrameContext<typeof IO>,
    private readonly view: Projection,
  ) {
    context.resources.iso = this.iso = context.gpu.createUniforms(layProgram.structs.Iso);
    this.frame = context.resources.frame;
    this.fraction = this.iso.data.floats('centreFraction', 3);
    this.anchor = this.iso.data.floats('anchor', 2);
  }

  prepare(): void {
    const { context, iso, frame } = this;
    const { pose, scale, corner, toward } = this.view;
    const { grass, wind, water, bloom } = context.plan.effects;
    const lit = litShare(context.scene);
    for (let axis = 0; axis < 3; axis++) {
      this.block[axis] = Math.floor(pose.position[axis]);
      this.fraction[axis] = pose.position[axis] - this.block[axis];
    }
    frame.data.set('bloomGain', 1 + NIGHT_BLOOM * lit);
    frame.data.set('bloomStrength', bloom.strength * (1 + 2 * lit));
    frame.upload();

    for (let i = 0; i < 2; i++) this.anchor[i] = corner[i] % Math.round(ANCHOR_WRAP * scale);
    iso.data.set('centreBlock', this.block);
    iso.data.set('scale', scale);
    iso.data.set('toward', toward);
    iso.data.set('sway', wind.on ? wind.strength : 0);
    iso.data.set('bladeLength', grass.on ? BLADE_LENGTH : 0);
    iso.data.set('waveHeight', water.on ? WAVE_HEIGHT : 0);
    iso.data.set('lit', lit);
    iso.upload();
  }
}
