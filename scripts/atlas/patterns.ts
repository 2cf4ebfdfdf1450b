// Patterns that repeat with the tile. They avoid Math.sin and its kin, whose last bits differ between engines.

import { eachTexel, SIZE, wrap, type Field } from './tile.ts';

export type Point = readonly [x: number, y: number];

/** A number in [0, 1) that depends only on its integer arguments. */
export function hash(seed: number, x: number, y: number = 0): number {
  let bits = Math.imul(seed, 0x9e3779b1) ^ Math.imul(x + 1, 0x85ebca6b) ^ Math.imul(y + 1, 0xc2b2ae35);
  bits = Math.imul(bits ^ (bits >>> 16), 0x7feb352d);
  bits = Math.imul(bits ^ (bits >>> 15), 0x846ca68b);
  return ((bits ^ (bits >>> 16)) >>> 0) / 0x100000000;
}

export function pick<T>(items: readonly T[], seed: number, index: number): T {
  return items[Math.floor(hash(seed, index, 77) * items.length)];
}

/** The shortest signed step equal to `delta` on a repeating tile. */
function shortest(delta: number): number {
  return wrap(delta + SIZE / 2) - SIZE / 2;
}

/** Smooth value noise in [0, 1), with `columns` by `rows` features a tile. */
export function noise(seed: number, columns: number, rows: number = columns): Field {
  const corner: Field = (i, j) => hash(seed, wrap(i, columns), wrap(j, rows));
  const ease = (a: number, b: number, t: number): number => a + (b - a) * t * t * (3 - 2 * t);
  return (x, y) => {
    const [u, v] = [(x * columns) / SIZE, (y * rows) / SIZE];
    const [i, j] = [Math.floor(u), Math.floor(v)];
    const along = (row: number): number => ease(corner(i, row), corner(i + 1, row), u - i);
    return ease(along(j), along(j + 1), v - j);
  };
}

/** Noise less its local mean. Broad patches are what the eye finds again in the next tile. */
export function mottle(seed: number, columns: number, rows: number = columns): Field {
  const field = noise(seed, columns, rows);
  const reach = 2;
  return (x, y) => {
    let sum = 0;
    for (let dy = -reach; dy <= reach; dy++)
      for (let dx = -reach; dx <= reach; dx++) sum += field(wrap(x + dx), wrap(y + dy));
    return field(x, y) - sum / ((2 * reach + 1) * (2 * reach + 1));
  };
}

/** Cuts a field into levels 0, 1, 2, ... whose areas are in proportion to `shares`. */
export function bands(field: Field, shares: readonly number[]): Field {
  const values: number[] = [];
  eachTexel((x, y) => values.push(field(x, y)));
  values.sort((a, b) => a - b);
  const total = shares.reduce((sum, share) => sum + share);
  let below = 0;
  const limits = shares
    .slice(0, -1)
    .map((share) => values[Math.floor(((below += share) / total) * values.length)]);
  return (x, y) => limits.filter((limit) => field(wrap(x), wrap(y)) >= limit).length;
}

/** Points spread evenly but irregularly. Clumps and gaps are what betray a repeating tile. */
export function scatter(seed: number, count: number): Point[] {
  const candidates = 40;
  const points: Point[] = [];
  for (let i = 0; i < count; i++) {
    let best: Point = [0, 0];
    let bestRoom = -1;
    for (let k = 0; k < candidates; k++) {
      const [x, y] = [Math.floor(hash(seed, i, 2 * k) * SIZE), Math.floor(hash(seed, i, 2 * k + 1) * SIZE)];
      const room = Math.min(...points.map(([px, py]) => squared(shortest(x - px), shortest(y - py))));
      if (room > bestRoom) [best, bestRoom] = [[x, y], room];
    }
    points.push(best);
  }
  return points;
}

function squared(dx: number, dy: number): number {
  return dx * dx + dy * dy;
}

export interface Cell {
  /** The index of the nearest site. */
  id: number;
  /** The distance to that site, in texels. */
  radius: number;
  /** How much farther the second site is: zero on a border. */
  margin: number;
}

/** The Voronoi cells of `sites`, about `aspect` times as wide as they are tall. */
export function cells(sites: readonly Point[], aspect: number = 1): (x: number, y: number) => Cell {
  return (x, y) => {
    const [first, second] = sites
      .map(([sx, sy], id) => ({
        id,
        radius: Math.sqrt(squared(shortest(x - sx) / aspect, shortest(y - sy))),
      }))
      .sort((a, b) => a.radius - b.radius);
    return { ...first, margin: second.radius - first.radius };
  };
}

/** Texels between this one and the border of the tile: 0 on the border, 7 in the middle. */
export function inset(x: number, y: number): number {
  return Math.min(x, y, SIZE - 1 - x, SIZE - 1 - y);
}

/** The distance from the middle of the tile, in texels. */
export function fromCentre(x: number, y: number): number {
  return Math.sqrt(squared(x - (SIZE - 1) / 2, y - (SIZE - 1) / 2));
}
