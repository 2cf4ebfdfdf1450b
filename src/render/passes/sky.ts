// The uniforms of wgsl/render/sky.wgsl, for the hour.
import program from '../../../wgsl/render/lighting.wgsl?render';
import type { FrameContext, Pass } from '../context.ts';
import * as day from '../daylight.ts';
import { createNoise } from '../noise.ts';
import { NOISE_WRAP } from '../shader-constants.ts';

const CLOUD_BLOCKS_A_SECOND = 5;
/** Clouds lie this far above the highest ground, and haze is thickest at the lowest. */
const CLOUD_CLEARANCE = 260;
/** The share of light that haze takes in one block, at its thickest. */
const HAZE = 1 / 5200;
const CAVERN_HAZE = 1 / 190;

const COLORS = {
  zenith: day.ZENITH,
  horizon: day.HORIZON,
  glow: day.GLOW,
  direct: day.DIRECT,
  ambient: day.AMBIENT,
  cloud: day.CLOUD,
};

const IO = { writes: ['sky', 'noise'] } as const;

export class SkyPass implements Pass {
  readonly io = IO;
  /** Toward the sun by day, and the moon by night. */
  readonly light: Float32Array;
  /** False when neither shines. */
  isShining = false;
  private readonly uniforms;
  private readonly sun: Float32Array;
  private readonly sunAhead: Float32Array;
  private readonly palette = new Float32Array(day.PALETTE_LENGTH);
  private readonly colors = Object.entries(COLORS).map(([name, at]) => ({
    name: name as keyof typeof COLORS,
    rgb: this.palette.subarray(at, at + 3),
  }));

  constructor(private readonly context: FrameContext<typeof IO>) {
    const { gpu, resources } = context;
    resources.sky = this.uniforms = gpu.createUniforms(program.structs.Sky);
    resources.noise = createNoise(gpu);
    this.sun = this.uniforms.data.floats('sun', 3);
    this.sunAhead = this.uniforms.data.floats('sunAhead', 3);
    this.light = this.uniforms.data.floats('light', 3);
  }

  prepare(): void {
    const { hour, time, world, view } = this.context.scene;
    const { effects } = this.context.plan;
    const { sun, light, palette } = this;
    const { data } = this.uniforms;
    const isCavern = world.config.sky === 'cavern';
    day.sunPath(day.sunAngle(hour), sun);
    day.sunPath(day.sunAngle(hour) + Math.PI / 2, this.sunAhead);
    for (let axis = 0; axis < 3; axis++) light[axis] = sun[1] < -0.01 ? -sun[axis] : sun[axis];
    if (isCavern) palette.set(day.CAVERN_PALETTE);
    else day.blendPalette(sun[1], palette);
    for (const { name, rgb } of this.colors) data.set(name, rgb);
    this.isShining = palette[day.DIRECT] > 0;

    const night = isCavern ? 0 : Math.min(Math.max((-0.03 - sun[1]) / 0.17, 0), 1);
    const { bounds, seaLevel } = world.ground;
    data.set('night', night);
    data.set('moonlight', effects.grading.on ? night * effects.grading.moonlight : 0);
    data.set('enclosed', isCavern ? 1 : 0);
    data.set('haze', (isCavern ? CAVERN_HAZE : HAZE) * effects.fog.density);
    data.set('hazeHeight', Math.max(bounds.lowest, seaLevel, -64) - view.position[1]);
    data.set('cloudHeight', Math.max(bounds.highest, 128) + CLOUD_CLEARANCE - view.position[1]);
    data.set('cloudCover', effects.clouds.coverage);
    data.set('cloudDrift', (time * CLOUD_BLOCKS_A_SECOND) % NOISE_WRAP);
    this.uniforms.upload();
  }
}
