// Where each sample of a photo lies: in its pixel, on the lens, on the sun and in the sky.

/** In radians. It is several times the real one, for shadows that soften within a few blocks. */
const SUN_RADIUS = 0.045;
/** The sine of the lowest direction of the sky that is sampled. A lower one would graze every floor. */
const LOWEST_SKY = 0.03;
const GOLDEN_TURN = 0.381966;

export interface Sample {
  /** In pixels, from -0.5 to 0.5. */
  pixel: [number, number];
  /** On the unit disc. */
  lens: [number, number];
  /** To be added to the direction of the sun. */
  sun: [number, number, number];
  sky: [number, number, number];
  phase: number;
}

function halton(index: number, base: number): number {
  let sum = 0;
  for (let digit = 1 / base, left = index + 1; left > 0; digit /= base, left = Math.floor(left / base))
    sum += digit * (left % base);
  return sum;
}

function around(turns: number, radius: number): [number, number] {
  return [Math.cos(2 * Math.PI * turns) * radius, Math.sin(2 * Math.PI * turns) * radius];
}

function onSphere(turns: number, height: number, radius: number): [number, number, number] {
  const [x, z] = around(turns, Math.sqrt(1 - height * height) * radius);
  return [x, height * radius, z];
}

/** The sky has the most even spread, since it matters most. A single sample is in the middle of all. */
export function sampleOf(index: number, count: number): Sample {
  const spread = count > 1 ? 1 : 0;
  const [x, y] = [2, 3].map((base) => (halton(index, base) - 0.5) * spread);
  return {
    pixel: [x, y],
    lens: around(halton(index, 5), Math.sqrt(halton(index, 7)) * spread),
    sun: onSphere(halton(index, 3), 2 * halton(index, 2) - 1, SUN_RADIUS * spread),
    sky: onSphere(index * GOLDEN_TURN, Math.max((index + 0.5) / count, LOWEST_SKY), 1),
    phase: (index * GOLDEN_TURN) % 1,
  };
}
