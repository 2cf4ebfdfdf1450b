// The colours of a day, as linear radiance. Noon sunlight is about 3.
import { channelsOf } from '../../blocks/art/material.ts';
import type { ResolvedWorldConfig, SkyColors } from '../../world/config.ts';

/** How far the sun's path leans to the south (+z). It rises at 6 in the east (+x), and sets at 18. */
const TILT = 0.5;

/** Where each colour starts within a palette. */
export const ZENITH = 0;
export const HORIZON = 3;
/** Added around the sun and along the horizon under it. */
export const GLOW = 6;
/** Of the sun, or below the horizon of the moon. */
export const DIRECT = 9;
/** The sky's light on a face that looks up. */
export const AMBIENT = 12;
export const CLOUD = 15;
export const PALETTE_LENGTH = 18;

/** By the sine of the sun's height. Direct light is zero at the horizon, where the moon takes over. */
// prettier-ignore
const KEYS: [number, number[]][] = [
  //       zenith               horizon              glow               direct             ambient              lit cloud
  [-0.3,  [0.010, 0.022, 0.075, 0.045, 0.080, 0.180, 0.00, 0.00, 0.00,  0.30, 0.42, 0.72,  0.085, 0.130, 0.260, 0.11, 0.14, 0.23]],
  [-0.12, [0.025, 0.055, 0.190, 0.170, 0.160, 0.320, 0.50, 0.16, 0.09,  0.12, 0.17, 0.30,  0.140, 0.170, 0.330, 0.26, 0.19, 0.30]],
  [-0.02, [0.070, 0.170, 0.520, 0.900, 0.490, 0.440, 3.20, 0.65, 0.04,  0.00, 0.00, 0.00,  0.380, 0.370, 0.580, 2.30, 0.80, 0.50]],
  [0.0,   [0.080, 0.200, 0.590, 1.050, 0.560, 0.440, 3.60, 0.80, 0.04,  0.00, 0.00, 0.00,  0.430, 0.410, 0.620, 2.80, 1.00, 0.52]],
  [0.06,  [0.100, 0.270, 0.740, 1.300, 0.760, 0.480, 3.80, 1.05, 0.04,  5.00, 2.10, 0.55,  0.500, 0.490, 0.680, 3.80, 1.55, 0.55]],
  [0.2,   [0.120, 0.350, 0.950, 1.200, 1.150, 1.200, 1.70, 0.95, 0.25,  4.60, 3.00, 1.45,  0.430, 0.530, 0.760, 3.60, 2.65, 1.80]],
  [0.45,  [0.130, 0.400, 1.200, 1.000, 1.300, 1.750, 0.65, 0.52, 0.30,  3.75, 3.10, 2.25,  0.400, 0.540, 0.840, 3.70, 3.45, 3.10]],
  [0.9,   [0.130, 0.410, 1.300, 0.950, 1.300, 1.850, 0.42, 0.38, 0.30,  3.05, 2.78, 2.30,  0.410, 0.560, 0.880, 3.75, 3.65, 3.55]],
];

/** Under a roof of rock: embers in place of a sky. */
// prettier-ignore
const CAVERN_PALETTE: readonly number[] =
  [0.05, 0.008, 0.006, 0.34, 0.06, 0.02, 0, 0, 0, 0, 0, 0, 0.36, 0.17, 0.12, 0, 0, 0];

/** The angle that the sun has travelled since it rose. */
export function sunAngle(hour: number): number {
  return ((hour - 6) / 12) * Math.PI;
}

/** The unit vector at an angle along the sun's path. */
export function sunPath(angle: number, out: Float32Array | number[]): void {
  out[0] = Math.cos(angle);
  out[1] = Math.sin(angle) * Math.cos(TILT);
  out[2] = Math.sin(angle) * Math.sin(TILT);
}

/** The colours of the palette that each of a world's own takes the place of, and its brightness where it changes nothing. */
const OWN_COLORS: [keyof SkyColors, number[], number][] = [
  ['sky', [ZENITH, AMBIENT], 0.25],
  ['fog', [HORIZON], 0.62],
  ['sun', [DIRECT, GLOW, CLOUD], 0.95],
];
/** The sky's light on the ground is far paler than the sky. */
const AMBIENT_SHARE = 0.55;

function luminanceAt(palette: Float32Array, at: number): number {
  return 0.2126 * palette[at] + 0.7152 * palette[at + 1] + 0.0722 * palette[at + 2];
}

/** Moves a colour by a share of the way to one that is `hue` times as bright as it. */
export function recolor(palette: Float32Array, at: number, hue: readonly number[], share: number): void {
  const luminance = luminanceAt(palette, at);
  for (let i = 0; i < 3; i++) palette[at + i] += (luminance * hue[i] - palette[at + i]) * share;
}

const hues = new WeakMap<SkyColors, (number[] | undefined)[]>();

function huesOf(colors: SkyColors): (number[] | undefined)[] {
  const hueOf = ([key, , usual]: (typeof OWN_COLORS)[number]): number[] | undefined =>
    colors[key] === undefined
      ? undefined
      : channelsOf(colors[key]).map((byte) => (byte / 255) ** 2.2 / usual);
  if (!hues.has(colors)) hues.set(colors, OWN_COLORS.map(hueOf));
  return hues.get(colors)!;
}

/** A world's colours, by the sine of the sun's height. */
export function findPalette(
  { sky, skyColors }: ResolvedWorldConfig,
  sunHeight: number,
  out: Float32Array,
): void {
  let next = 1;
  while (next < KEYS.length - 1 && KEYS[next][0] < sunHeight) next++;
  const from = KEYS[next - 1];
  const to = KEYS[next];
  const t = Math.min(Math.max((sunHeight - from[0]) / (to[0] - from[0]), 0), 1);
  for (let i = 0; i < PALETTE_LENGTH; i++) out[i] = from[1][i] + (to[1][i] - from[1][i]) * t;
  if (sky === 'cavern') out.set(CAVERN_PALETTE);
  if (!skyColors) return;
  huesOf(skyColors).forEach((hue, i) => {
    if (hue) for (const at of OWN_COLORS[i][1]) recolor(out, at, hue, at === AMBIENT ? AMBIENT_SHARE : 1);
  });
}
