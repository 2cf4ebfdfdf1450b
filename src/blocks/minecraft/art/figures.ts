// Patterns of plants and other figures on a clear ground. Heights count from the bottom row.
import { chance, fromMiddle, mottle, type Pattern } from './patterns.ts';

/** Within an ellipse whose middle is that high. */
const blob: Pattern = (x, y, height, width, tall = width, middle = 7.5) =>
  Math.hypot((x - middle) / width, (15 - y - height) / tall) <= 1 ? mottle(x, y, 0.12) : 0;

/** Upright stalks of uneven height, every `step` columns. Gives how far below its tip a texel is, or -1. */
function belowTip(x: number, y: number, height: number, step: number): number {
  const column =
    x + (y < 8 && height > 8 ? Math.round(2 * chance((x / step) | 0, 1) - 1) * Number(step > 2) : 0);
  return column % step === step >> 1
    ? height - Math.floor(4 * chance(column, 2) * Math.min(height / 8, 1)) - (16 - y)
    : -1;
}

export const FIGURES: Record<string, Pattern> = {
  blob,
  stalks: (x, y, height, step = 2) =>
    belowTip(x, y, height, step) >= 0 ? 0.8 + 0.1 * Math.floor(3 * chance(x, y >> 2)) + (15 - y) / 90 : 0,
  /** The tips of those stalks. */
  ears: (x, y, height, step, length) => {
    const depth = Math.max(belowTip(x, y, height, step), y & 1 ? belowTip(x - 1, y, height, step) : -1);
    return depth >= 0 && depth < length ? (y & 1 ? 0.85 : 1.1) : 0;
  },
  /** One stalk, with a leaf to each side. */
  stem: (x, y, height) => {
    const up = 15 - y;
    const isLeaf = height > 3 && ((x < 7 && x > 3 && up === 8 - x) || (x > 7 && x < 11 && up === x - 6));
    return x === 7 && up < height ? 1 : isLeaf ? 1.15 : 0;
  },
  /** A loose mass, as of leaves or blossom. */
  cloud: (x, y, height, width, tall, share = 75) =>
    chance(x, y, share) < share / 100 ? blob(x, y, height, width, tall) : 0,
  /** Boughs that fork from the foot. */
  twigs: (x, y, height, thickness = 0.6) => {
    const up = 15 - y;
    const isOn = [-0.9, -0.4, 0.05, 0.45, 0.85].some(
      (lean, i) =>
        up < height - 2 * Math.abs(i - 2) && Math.abs(x - 7.5 - lean * Math.max(up - 1, 0) * 0.8) < thickness,
    );
    return isOn ? mottle(x, y, 0.12) : 0;
  },
  /** Wavy, from edge to edge, or between two rows. */
  strand: (x, y, top = 0, end = 16) => {
    const offset = x - 7.5 - 1.5 * Math.sin((y * Math.PI) / 8);
    const isLeaf =
      Math.abs(offset) < 4.5 && (y + Math.round(Math.abs(offset))) % 5 < 2 && offset > 0 === y % 10 < 5;
    return y >= top && y < end && (Math.abs(offset) < 1.1 || isLeaf) ? (isLeaf ? 1.15 : 0.9) : 0;
  },
  /** Stalks that hang. */
  tassels: (x, y, length) => FIGURES.stalks(x, 15 - y, length),
  creeper: (x, y) =>
    (x + Math.round(1.3 * Math.sin(y * 0.785))) % 5 === 2
      ? 0.8
      : chance(x >> 1, y >> 1, 5) < 0.36
        ? mottle(x, y, 0.14)
        : 0,
  spike: (x, y, height, foot, tip = 0, middle = 7.5) => {
    const up = 15 - y;
    return up < height && Math.abs(x - middle) < foot + ((tip - foot) * up) / height + 0.1
      ? (x < middle ? 1.15 : 0.9) * mottle(x, y)
      : 0;
  },
  canes: (x, y) =>
    x % 5 === 2 || x % 5 === 3 ? ((y + 3 * ((x / 5) | 0)) % 6 === 0 ? 1.2 : x % 5 === 2 ? 1 : 0.85) : 0,
  /** Its tongues flicker with the frame. */
  flame: (x, y, height, frame = 0) => {
    const reach = height * (0.55 + 0.25 * Math.sin(x * 1.2 + frame * 1.571) + 0.2 * chance(x, frame));
    return 15 - y < reach ? 0.85 + 0.3 * (1 - (15 - y) / reach) : 0;
  },
  pad: (x, y) =>
    fromMiddle(x, y) < 7.2 && !(y > 8 && Math.abs(x - 7.5) < (y - 7) / 4)
      ? (x + y) % 5 === 0
        ? 0.85
        : mottle(x, y)
      : 0,
  /** Small flowers or leaves, as seen from above. */
  petals: (x, y, seed = 0) => {
    const [u, v] = [x & 3, y & 3];
    return chance(x >> 2, y >> 2, seed) < 0.6 && Math.abs(u - 1) + Math.abs(v - 1) < 2
      ? u === 1 && v === 1
        ? 1.25
        : 1
      : 0;
  },
  links: (x, y) => (x < 6 && (x % 3 === 1) === ((y + (x < 3 ? 0 : 2)) % 4 === 0) ? mottle(x, y, 0.15) : 0),
};
