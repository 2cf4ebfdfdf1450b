import { Color, Vector3, type Matrix4 } from 'three';
import * as day from '../render/look/daylight.ts';
import type { Scene } from '../render/scene.ts';
import type { Sun } from './types.ts';

/** `UNGRADED_EXPOSURE` of wgsl/render/post/tone.wgsl, times the π that three's materials divide light by. */
const INTENSITY_PER_RADIANCE = 0.42 * Math.PI;

const path = [0, 0, 0];
const palette = new Float32Array(day.PALETTE_LENGTH);

export class Sunlight implements Sun {
  readonly direction = new Vector3();
  readonly color = new Color();
  intensity = 0;

  update({ hour, world, effects }: Scene, sceneFromWorld: Matrix4): this {
    day.sunPath(day.sunAngle(hour), path);
    this.direction.fromArray(path).transformDirection(sceneFromWorld);
    if (path[1] < 0) this.direction.negate();
    day.findPalette(world.config, path[1], palette);
    const { r, g, b } = this.color.fromArray(palette, day.DIRECT);
    const peak = Math.max(r, g, b);
    if (peak > 0) this.color.multiplyScalar(1 / peak);
    this.intensity = peak * INTENSITY_PER_RADIANCE * effects.grading.exposure;
    return this;
  }
}
