// In: `frame`, as it is for a camera. Out: `frame` for the flat view, and `iso` (wgsl/diorama/listed.wgsl).
import layProgram from '../../../wgsl/diorama/lay.wgsl?render';
import type { Uniforms } from '../../backend/gpu.ts';
import type { FrameContext, Pass } from '../context.ts';
import { ORTHO_DEPTH } from '../switches.ts';
import { litShare } from './lamps.ts';
import type { Projection } from './projection.ts';

/** In blocks. */
const [BLADE_LENGTH, WAVE_HEIGHT] = [0.4, 0.22];
/** Windows are a few pixels each, so at night the bloom starts at this much less. */
const NIGHT_BLOOM = 4;
/** In blocks' edges: the wind repeats after a whole share of this. */
const ANCHOR_WRAP = 1024;

export class DioramaFrame implements Pass {
  private readonly iso: Uniforms;
  private readonly frame: Uniforms;
  private readonly right: Float32Array;
  private readonly up: Float32Array;
  private readonly block = new Int32Array(3);
  private readonly fraction: Float32Array;
  private readonly anchor: Float32Array;

  constructor(
    private readonly context: FrameContext,
    private readonly view: Projection,
  ) {
    context.resources.iso = this.iso = context.gpu.createUniforms(layProgram.structs.Iso);
    this.frame = context.resources.frame as Uniforms;
    this.right = this.frame.data.floats('right', 3);
    this.up = this.frame.data.floats('up', 3);
    this.fraction = this.iso.data.floats('centreFraction', 3);
    this.anchor = this.iso.data.floats('anchor', 2);
  }

  prepare(): void {
    const { context, iso, frame } = this;
    const { pose, scale, width, height, corner, toward } = this.view;
    const { grass, wind, water, bloom } = context.plan.effects;
    const lit = litShare(context.scene);
    const half = (context.orthoHalf ??= new Float64Array(2));
    half[0] = width / (2 * scale * Math.SQRT2);
    half[1] = height / (2 * scale * Math.sqrt(1.5));
    for (let axis = 0; axis < 3; axis++) {
      this.right[axis] = pose.right[axis] * half[0];
      this.up[axis] = pose.up[axis] * half[1];
      this.block[axis] = Math.floor(pose.position[axis]);
      this.fraction[axis] = pose.position[axis] - this.block[axis];
    }
    frame.data.set('pixelAngle', 1 / (scale * Math.sqrt(1.5) * ORTHO_DEPTH));
    frame.data.set('viewDistance', ORTHO_DEPTH);
    frame.data.set('bloomGain', 1 + NIGHT_BLOOM * lit);
    frame.data.set('bloomStrength', bloom.strength * (1 + 2 * lit));
    frame.data.set('submerged', 0);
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
