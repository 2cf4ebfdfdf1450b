// Decides the way that the frame takes. Out: `frame`, the uniforms of wgsl/common/frame.wgsl.
import program from '../../wgsl/render/lighting.wgsl?render';
import type { Uniforms } from '../backend/gpu.ts';
import { LAYER_TRANSPARENT, MAX_COORDINATE } from '../constants.ts';
import type { FrameContext, Pass } from './context.ts';
import type { EffectName } from './effects.ts';
import { DEBUG_VIEWS } from './scene.ts';
import * as fx from './switches.ts';

const SWITCHES: [EffectName, number][] = [
  ['ssao', fx.FX_SSAO],
  ['bounce', fx.FX_BOUNCE],
  ['sky', fx.FX_SKY],
  ['clouds', fx.FX_CLOUDS],
  ['fog', fx.FX_FOG],
  ['water', fx.FX_WATER],
  ['reflections', fx.FX_REFLECTIONS],
  ['shafts', fx.FX_SHAFTS],
  ['bloom', fx.FX_BLOOM],
  ['grading', fx.FX_GRADING],
  ['shadows', fx.FX_SHADOWS],
  ['light', fx.FX_LIGHT],
];

/** Seconds. Waves and bubbles move by whole periods in this time. */
const TIME_WRAP = 1024;

export class FramePass implements Pass {
  private readonly uniforms: Uniforms;
  private readonly right: Float32Array;
  private readonly up: Float32Array;
  private readonly camera: Float32Array;
  private readonly pixels: Float32Array;

  constructor(private readonly context: FrameContext) {
    context.resources.frame = this.uniforms = context.gpu.createUniforms(program.structs.Frame);
    this.right = this.uniforms.data.floats('right', 3);
    this.up = this.uniforms.data.floats('up', 3);
    this.camera = this.uniforms.data.floats('camera', 3);
    this.pixels = this.uniforms.data.floats('pixels', 2);
  }

  prepare(): void {
    const { scene } = this.context;
    const { effects } = scene;
    const { data } = this.uniforms;
    let switches = scene.lights?.size ? fx.FX_DYNAMIC : 0;
    for (const pair of SWITCHES) if (effects[pair[0]].on) switches |= pair[1];
    this.chooseRoute(switches);
    this.writeCamera();
    this.context.switches = switches | this.passingSwitches();
    data.set('debugView', DEBUG_VIEWS.indexOf(scene.debugView));
    data.set('time', scene.time % TIME_WRAP);
    data.set('peeledLayers', this.context.peeledLayers);
    data.set('ssaoSamples', effects.ssao.samples);
    data.set('ssaoRadius', effects.ssao.radius);
    data.set('bounceSamples', effects.bounce.samples);
    data.set('reflectionSamples', effects.reflections.samples);
    data.set('shaftSamples', effects.shafts.samples);
    data.set('bloomStrength', effects.bloom.strength);
    data.set('bloomGain', 1);
    data.set('exposure', effects.grading.exposure);
    data.set('saturation', effects.grading.saturation);
    this.uniforms.upload();
  }

  /**
   * A GPU skips a branch that no pixel takes, so it gets all of these and never stops to compile in mid-play. A
   * software adapter runs every branch, so it gets only what applies.
   */
  private passingSwitches(): number {
    const { gpu, scene } = this.context;
    if (!gpu.adapter.software) return fx.FX_DYNAMIC | fx.FX_NIGHT | fx.FX_SUBMERGED;
    return (
      (scene.hour < 6 || scene.hour > 18 ? fx.FX_NIGHT : 0) |
      (this.uniforms.data.get('submerged') ? fx.FX_SUBMERGED : 0)
    );
  }

  private chooseRoute(switches: number): void {
    const { context } = this;
    const { world, effects, debugView } = context.scene;
    // With a sea the passes always run, so the frame's cost does not jump when water comes into range.
    const hasTransparent = context.geometry.hasTransparent || world.ground.seaLevel > -MAX_COORDINATE;
    if (debugView !== 'none') context.route = 'debug';
    else context.route = switches === 0 && !effects.antialias.on && !hasTransparent ? 'plain' : 'full';
    const layers = effects.transparency.on ? effects.transparency.layers : 1;
    context.peeledLayers = context.route === 'full' && hasTransparent ? layers : 0;
  }

  private writeCamera(): void {
    const { scene, width, height } = this.context;
    const { position, forward, right, up, tanHalfFov } = scene.pose;
    const { data } = this.uniforms;
    for (let axis = 0; axis < 3; axis++) {
      this.up[axis] = up[axis] * tanHalfFov;
      this.right[axis] = (right[axis] * tanHalfFov * width) / height;
      this.camera[axis] = position[axis] - Math.round(position[axis] / fx.NOISE_WRAP) * fx.NOISE_WRAP;
    }
    this.pixels[0] = width;
    this.pixels[1] = height;
    data.set('forward', forward);
    data.set('pixelAngle', (2 * tanHalfFov) / height);
    data.set('viewDistance', scene.viewDistance);
    data.set('seaHeight', scene.world.ground.seaLevel - position[1]);
    const around = scene.world.blockAt(
      Math.floor(position[0]),
      Math.floor(position[1]),
      Math.floor(position[2]),
    );
    data.set('submerged', around.definition.fluid && around.layer === LAYER_TRANSPARENT ? 1 : 0);
  }
}
