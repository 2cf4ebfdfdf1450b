// What the textures of our own are drawn with. A pattern gives the shade of each texel, around 1, or 0 to leave it alone.

export type Pattern = (x: number, y: number, ...settings: number[]) => number;

/** From 0 to 1. */
export function chance(x: number, y: number, seed = 0): number {
  const mixed =
    Math.imul(x + 17, 0x3c6ef35f) ^ Math.imul(y + 31, 0x5bd1e9a7) ^ Math.imul(seed + 1, 0x68e31db5);
  return (Math.imul(mixed ^ (mixed >>> 15), 0x2c1b3c6d) >>> 8) / 2 ** 24;
}

/** Three shades, in patches of two texels. */
export function mottle(x: number, y: number, depth = 0.05): number {
  return 1 + depth * (Math.floor(3 * chance((x + (y & 1)) >> 1, y >> 1)) - 1);
}

const inset = (x: number, y: number): number => Math.min(x, y, 15 - x, 15 - y);
export const fromMiddle = (x: number, y: number): number => Math.hypot(x - 7.5, y - 7.5);
const isIn = (x: number, y: number, left: number, top: number, width: number, height: number): boolean =>
  x >= left && y >= top && x < left + width && y < top + height;

/** Squares that are lit from the top left. */
const bevel: Pattern = (x, y, size = 16) => {
  const [u, v] = [x % size, y % size];
  if (u === size - 1 || v === size - 1) return 0.72;
  return u === 0 || v === 0 ? 1.14 : mottle(x, y, 0.035);
};

// prettier-ignore
const LUMPS = [[3, 3], [10, 2], [7, 7], [13, 8], [2, 10], [9, 12], [5, 13]];

export const SURFACES: Record<string, Pattern> = {
  bevel,
  box: (x, y, left = 0, top = 0, width = 16, height = 16) =>
    isIn(x, y, left, top, width, height) ? mottle(x, y) : 0,
  rim: (x, y, left = 0, top = 0, width = 16, height = 16) =>
    isIn(x, y, left, top, width, height) && !isIn(x, y, left + 1, top + 1, width - 2, height - 2)
      ? mottle(x, y)
      : 0,
  disc: (x, y, radius) => (fromMiddle(x, y) < radius ? mottle(x, y) : 0),
  ring: (x, y, radius) => (Math.abs(fromMiddle(x, y) - radius) < 0.8 ? 1 : 0),
  squares: (x, y) =>
    inset(x, y) === 0
      ? bevel(x, y)
      : [1, 1.04, 0.72, 1.12, 1, 0.72, 1.12, 1.05][inset(x, y)] * mottle(x, y, 0.02),
  grooves: (x, y, width = 4) => (x % width === 0 ? 0.78 : x % width === 1 ? 1.1 : mottle(x, y >> 2, 0.04)),
  grain: (x, y) => 1 + 0.06 * (Math.floor(3 * chance(x, (y + 5 * x) >> 3)) - 1),
  bands: (x, y, first, step) => (y >= first && (y - first) % step < 2 ? mottle(x, y) : 0),
  specks: (x, y, share, seed = 0) => (chance(x, y, seed + share) < share / 100 ? mottle(x, y, 0.12) : 0),
  patches: (x, y, share) =>
    chance((x + (y & 1)) >> 2, (y + (x & 1)) >> 1, share) < share / 100 ? mottle(x, y, 0.1) : 0,
  lumps: (x, y, count = 7) => {
    const lump = LUMPS.slice(0, count).find(
      ([u, v], i) => Math.abs(x - u) + 1.6 * Math.abs(y - v - 0.3) < 1.9 + (i % 3) * 0.35,
    );
    return lump ? (y > lump[1] ? 0.75 : x < lump[0] ? 1.2 : 1) : 0;
  },
  cracks: (x, y) =>
    Number(
      x === 3 + ((y * 5) >> 3) + (y & 1) ||
        (y === 11 - (x >> 1) && x < 8) ||
        (y === 5 - ((x - 9) >> 1) && x > 8),
    ),
  /** The ragged edge of what grows on top. */
  fringe: (x, y, depth = 3) => (y < depth + Math.floor(2.4 * chance(x, 0)) ? mottle(x, y, 0.08) : 0),
  grate: (x, y) => (x % 4 < 2 || y % 4 < 2 ? (x % 4 === 0 || y % 4 === 0 ? 1.1 : 0.85) : 0),
  cage: (x, y) => (x % 5 === 0 || y % 5 === 0 ? mottle(x, y, 0.15) : 0),
  /** A quarter of a flower, so that four of them can be laid to a whole. */
  glaze: (x, y) => Number(Math.round(Math.hypot(x, y)) % 6 < 2 || (x === y && x > 2)),
  books: (x, y, seed) => {
    const isShelved = x > 0 && x < 15 && y % 8 > 0 + Math.floor(2 * chance(x >> 1, y >> 3)) && y % 8 < 7;
    return isShelved && Math.floor(4 * chance((x + 1) >> 1, y >> 3, 3)) === seed
      ? y % 8 === 3
        ? 1.3
        : x & 1
          ? 1
          : 0.8
      : 0;
  },
  comb: (x, y) => (y % 4 === 0 || (x + 2 * (y >> 2)) % 4 === 0 ? 1.12 : y % 4 === 1 ? 0.7 : 0.88),
  ties: (x, y) => (x > 0 && x < 15 && (y + 3) % 4 < 2 ? (y % 4 === 1 ? 1.1 : 0.85) : 0),
  rails: (x) => (x === 2 || x === 12 ? 1.15 : x === 3 || x === 13 ? 0.8 : 0),
  /** From the south to the east. */
  bend: (x, y) =>
    [3, 13].reduce((shade, radius) => (Math.abs(Math.hypot(15.5 - x, 15.5 - y) - radius) < 1 ? 1 : shade), 0),
  bentTies: (x, y) => {
    const radius = Math.hypot(15.5 - x, 15.5 - y);
    const across = [0.25, 0.785, 1.32].map(
      (angle) => Math.abs(Math.atan2(15.5 - y, 15.5 - x) - angle) * radius,
    );
    return Number(radius > 1.5 && radius < 15 && Math.min(...across) < 1.1);
  },
  web: (x, y) => {
    const [u, v] = [Math.abs(x - 7.5), Math.abs(y - 7.5)];
    return u === v || x === 7 || y === 8 || [4, 8].includes(Math.round(Math.max(u, v) + 0.4 * Math.min(u, v)))
      ? mottle(x, y, 0.1)
      : 0;
  },
  bars: (x, y) => (x % 5 === 2 ? 1.1 : x % 5 === 3 || y === 3 || y === 12 ? 0.8 : 0),
};
