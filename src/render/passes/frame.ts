// The uniforms of wgsl/common/frame.wgsl.
import program from '../../../wgsl/render/lights/lighting.wgsl?LEAN&render';
import type { FrameContext, Pass } from '../context.ts';
import { sunAngle } from '../look/daylight.ts';
import { isSubmerged } from '../plan.ts';
import { DEBUG_VIEWS, type Scene } from '../scene.ts';
import { NOISE_WRAP } from '../shader-constants.ts';

/** Seconds. Waves and bubbles move by whole periods in this time. */
const TIME_WRAP = 1024;

/** In blocks: at the usual wind, about twenty times what a plant's tip moves in a frame. */
const SWAYING_PIXEL = 0.03;

/** Water lies nearly calm around sunrise and sunset, and is rough in rain. */
function windAt({ hour, weather }: Scene): number {
  return Math.max(
    0.22 + 0.6 * Math.min(Math.abs(Math.sin(sunAngle(hour))) * 1.6, 1) ** 2,
    1.3 * weather.rain,
  );
}

const IO = { writes: ['frame'] } as const;

export class FramePass implements Pass {
  readonly io = IO;
  private readonly uniforms;
  private readonly camera: Float32Array;
  private readonly pixels: Float32Array;

  constructor(private readonly context: FrameContext<typeof IO>) {
    context.resources.frame = this.uniforms = context.gpu.createUniforms(program.structs.Frame);
    this.camera = this.uniforms.data.floats('camera', 3);
    this.pixels = this.uniforms.data.floats('pixels', 2);
  }

  prepare(): void {
    const { effects, debugView, peeledLayers } = this.context.plan;
    const { data } = this.uniforms;
    this.writeCamera();
    data.set('debugView', DEBUG_VIEWS.indexOf(debugView));
    data.set('time', this.context.scene.time % TIME_WRAP);
    data.set('swayingPixel', effects.wind.on ? SWAYING_PIXEL * effects.wind.strength : 0);
    data.set('peeledLayers', peeledLayers);
    data.set('ssaoSamples', effects.ssao.samples);
    data.set('ssaoRadius', effects.ssao.radius);
    data.set('bounceSamples', effects.bounce.samples);
    data.set('reflectionSamples', effects.reflections.samples);
    data.set('shaftSamples', effects.shafts.samples);
    data.set('waves', effects.water.waves * windAt(this.context.scene));
    data.set('cloudSamples', effects.cloudVolumes.samples);
    data.set('beamSamples', effects.sunbeams.samples);
    data.set('bloomStrength', effects.bloom.strength);
    data.set('bloomGain', 1);
    data.set('exposure', effects.grading.exposure);
    data.set('saturation', effects.grading.saturation);
    this.uniforms.upload();
  }

  private writeCamera(): void {
    const { scene, width, height } = this.context;
    const { view } = scene;
    const { position } = view;
    const { data } = this.uniforms;
    for (let axis = 0; axis < 3; axis++)
      this.camera[axis] = position[axis] - Math.round(position[axis] / NOISE_WRAP) * NOISE_WRAP;
    this.pixels[0] = width;
    this.pixels[1] = height;
    data.set('shownPixels', this.context.shownSize);
    data.set('jitter', view.jitter);
    data.set('phase', view.phase);
    data.set('pixelFromCamera', view.pixelFromCamera);
    data.set('cameraFromPixel', view.cameraFromPixel);
    data.set('apparent', view.apparent);
    data.set('pixelAngle', view.pixelAngle);
    data.set('viewDistance', scene.viewDistance);
    data.set('seaHeight', scene.world.ground.seaLevel - position[1]);
    data.set('submerged', Number(isSubmerged(scene)));
  }
}
