// The colours of a day, as linear radiance. Noon sunlight is about 3.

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
  [-0.3,  [0.006, 0.013, 0.042, 0.026, 0.045, 0.100, 0.00, 0.00, 0.00,  0.15, 0.22, 0.40,  0.050, 0.075, 0.150, 0.07, 0.09, 0.15]],
  [-0.12, [0.018, 0.036, 0.120, 0.110, 0.105, 0.210, 0.30, 0.10, 0.07,  0.07, 0.10, 0.19,  0.090, 0.110, 0.220, 0.16, 0.12, 0.20]],
  [-0.02, [0.060, 0.120, 0.340, 0.500, 0.330, 0.400, 1.70, 0.42, 0.10,  0.00, 0.00, 0.00,  0.260, 0.240, 0.390, 1.30, 0.48, 0.36]],
  [0.0,   [0.070, 0.140, 0.390, 0.590, 0.390, 0.430, 2.00, 0.54, 0.11,  0.00, 0.00, 0.00,  0.300, 0.270, 0.420, 1.60, 0.62, 0.38]],
  [0.06,  [0.095, 0.200, 0.540, 0.850, 0.590, 0.540, 2.20, 0.85, 0.18,  3.30, 1.35, 0.36,  0.380, 0.360, 0.520, 2.30, 1.15, 0.58]],
  [0.2,   [0.120, 0.310, 0.850, 0.920, 0.930, 1.080, 1.20, 0.72, 0.26,  3.50, 2.35, 1.20,  0.410, 0.500, 0.720, 2.70, 2.05, 1.50]],
  [0.45,  [0.130, 0.380, 1.150, 0.850, 1.130, 1.550, 0.55, 0.45, 0.28,  3.10, 2.72, 2.10,  0.430, 0.580, 0.860, 2.90, 2.75, 2.55]],
  [0.9,   [0.130, 0.390, 1.250, 0.820, 1.150, 1.650, 0.38, 0.35, 0.28,  2.65, 2.48, 2.15,  0.440, 0.600, 0.900, 2.95, 2.90, 2.85]],
];

/** Under a roof of rock: embers in place of a sky. */
// prettier-ignore
export const CAVERN_PALETTE: readonly number[] =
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

export function blendPalette(sunHeight: number, out: Float32Array): void {
  let next = 1;
  while (next < KEYS.length - 1 && KEYS[next][0] < sunHeight) next++;
  const from = KEYS[next - 1];
  const to = KEYS[next];
  const t = Math.min(Math.max((sunHeight - from[0]) / (to[0] - from[0]), 0), 1);
  for (let i = 0; i < PALETTE_LENGTH; i++) out[i] = from[1][i] + (to[1][i] - from[1][i]) * t;
}
