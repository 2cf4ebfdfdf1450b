// The uniforms of wgsl/render/sky/sky.wgsl, for the hour.
import program from '../../../../wgsl/render/lights/lighting.wgsl?LEAN&render';
import { MAX_COORDINATE } from '../../../constants.ts';
import type { FrameContext, Pass } from '../../context.ts';
import * as day from '../../look/daylight.ts';
import { createNoise } from '../../noise.ts';
import { CLOUD_THICKNESS, FX_CLOUD_SHADOWS, FX_WEATHER, NOISE_WRAP } from '../../shader-constants.ts';
import type { Scene } from '../../scene.ts';

const CLOUD_BLOCKS_A_SECOND = 5;
/** Clouds lie this far above the highest ground, and haze is thickest at the lowest. */
const CLOUD_CLEARANCE = 260;
/** The share of light that haze takes in one block, at its thickest. */
const HAZE = 1 / 7500;
const STORM_HAZE = 7;
const MIST = 1 / 220;
const DUST = 0.2;
/** In blocks: flatter land has no valleys for mist to lie in. */
const LEAST_RELIEF = 32;
/** The share of each colour that the plain beyond the view gives back. */
const FAR_SEA = [0.035, 0.1, 0.19];
const FAR_LAND = [0.09, 0.17, 0.06];
const CAVERN_HAZE = 1 / 190;

const COLORS = {
  zenith: day.ZENITH,
  horizon: day.HORIZON,
  glow: day.GLOW,
  direct: day.DIRECT,
  ambient: day.AMBIENT,
  cloud: day.CLOUD,
};

/** Under a closed layer of clouds these colours turn grey, and this many times as bright. */
const UNDER_CLOUDS: [number, number[]][] = [
  [day.ZENITH, [1.5, 1.6, 1.75]],
  [day.HORIZON, [0.66, 0.7, 0.77]],
  [day.GLOW, [0.1, 0.1, 0.1]],
  [day.AMBIENT, [1.4, 1.5, 1.65]],
];

const DIMMED = [0.04, 0.04, 0.04];

/** How far the foot of the layer of clouds is above the camera. */
export function cloudsAbove({ world, view }: Scene): number {
  return Math.max(world.ground.bounds.highest, 128) + CLOUD_CLEARANCE - view.position[1];
}

/** From 0 at `from` to 1 at `to`. */
function rise(value: number, from: number, to: number): number {
  return Math.min(Math.max((value - from) / (to - from), 0), 1);
}

function moveDirection(direction: Float32Array, offset: readonly number[]): void {
  const moved = offset.map((part, axis) => direction[axis] + part);
  direction.set(moved.map((part) => part / Math.hypot(...moved)));
}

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
  private readonly plain: Float32Array;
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
    this.plain = this.uniforms.data.floats('plain', 3);
    this.light = this.uniforms.data.floats('light', 3);
  }

  prepare(): void {
    const { hour, time, world, view, weather, sunOffset } = this.context.scene;
    const { effects, variant } = this.context.plan;
    const { sun, light, palette } = this;
    const { data } = this.uniforms;
    const isCavern = world.config.sky === 'cavern';
    day.sunPath(day.sunAngle(hour), sun);
    day.sunPath(day.sunAngle(hour) + Math.PI / 2, this.sunAhead);
    for (let axis = 0; axis < 3; axis++) light[axis] = sun[1] < -0.01 ? -sun[axis] : sun[axis];
    if (sunOffset) moveDirection(light, sunOffset);
    const { bounds, seaLevel } = world.ground;
    const cloudHeight = cloudsAbove(this.context.scene);
    const usual = effects.clouds.on && !isCavern ? effects.clouds.coverage : 0;
    const storm = variant & FX_WEATHER ? weather.clouds : 0;
    const cover = usual + (1 - usual) * storm;
    const overcast = rise(cover, 0.6, 1) * rise(cloudHeight, -CLOUD_THICKNESS, 0);
    day.findPalette(world.config, sun[1], palette);
    for (const [at, hue] of UNDER_CLOUDS) day.recolor(palette, at, hue, overcast);
    // Without their shadows, closed clouds can only dim the sun everywhere.
    if (!(variant & FX_CLOUD_SHADOWS)) day.recolor(palette, day.DIRECT, DIMMED, overcast);
    for (const { name, rgb } of this.colors) data.set(name, rgb);
    this.isShining = palette[day.DIRECT] > 0;

    const night = isCavern ? 0 : rise(sun[1], -0.03, -0.2);
    data.set('night', night);
    data.set('moonlight', effects.grading.on ? night * effects.grading.moonlight : 0);
    data.set('enclosed', isCavern ? 1 : 0);
    const haze = (isCavern ? CAVERN_HAZE : HAZE) * effects.fog.density * (1 + STORM_HAZE * storm * overcast);
    data.set('haze', haze);
    data.set('hazeHeight', Math.max(bounds.lowest, seaLevel, -64) - view.position[1]);
    data.set('cloudHeight', cloudHeight);
    data.set('cloudBias', 0.52 * cover - 0.8 + 0.3 * rise(cover, 0.7, 1) - rise(cover, 0.1, 0));
    data.set('overcast', overcast);
    data.set('cloudDrift', (time * CLOUD_BLOCKS_A_SECOND) % NOISE_WRAP);
    this.writeAir(overcast);
    this.uniforms.upload();
  }

  private writeAir(overcast: number): void {
    const { hour, world, viewDistance } = this.context.scene;
    const { effects } = this.context.plan;
    const { palette, plain, light } = this;
    const { data } = this.uniforms;
    const morning = rise(hour, 2, 5.5) * rise(hour, 8.5, 6.25) ** 2;
    const { bounds, seaLevel } = world.ground;
    const hasGround = bounds.highest > -MAX_COORDINATE;
    data.set(
      'mist',
      hasGround && bounds.highest - bounds.lowest > LEAST_RELIEF ? MIST * morning * effects.mist.density : 0,
    );
    data.set('dust', DUST * effects.sunbeams.strength * (1 + morning / 2));
    const albedo = seaLevel > -MAX_COORDINATE ? FAR_SEA : FAR_LAND;
    for (let i = 0; i < 3; i++)
      plain[i] = albedo[i] * (palette[day.AMBIENT + i] + palette[day.DIRECT + i] * light[1] * (1 - overcast));
    const isOpen = hasGround && effects.fog.on && world.config.sky === 'open';
    data.set('plainShare', isOpen ? rise(viewDistance, 1000, 4000) : 0);
  }
}
