// Finds a way across the map by recursive midpoint displacement.
import { between, distance, LAND_STEP, type Land, type Point } from '../land.ts';

/** The cost of a block of the way, above 0, at a place with this height above the sea and this slope along the way. */
export type Toll = (x: number, z: number, height: number, slope: number) => number;

const MAX_SAMPLES = 40;
/** The sideways steps that a point tries, in shares of the distance between its neighbours. */
const OFFSETS = [1, 2, 3, 5, 7, 9].flatMap((n) => [n / 16, -n / 16]);

/** Once the cost with what is `spent` has reached `limit`, the rest of the leg is left out. */
export function legCost(land: Land, toll: Toll, a: Point, b: Point, spent = 0, limit = Infinity): number {
  const length = distance(a, b);
  const samples = Math.min(Math.ceil((length + 1) / (0.75 * LAND_STEP)), MAX_SAMPLES);
  const step = length / samples || 1;
  let cost = 0;
  let before = land.rough(a[0], a[1]);
  for (let i = 1; i <= samples && spent + cost < limit; i++) {
    const x = a[0] + ((b[0] - a[0]) * i) / samples;
    const z = a[1] + ((b[1] - a[1]) * i) / samples;
    const height = land.rough(x, z);
    cost += step * toll(x, z, height, (height - before) / step);
    before = height;
  }
  return cost;
}

/** The cheapest place for `point` on the line through it that crosses the way from `a` to `b`. */
function displace(land: Land, toll: Toll, a: Point, point: Point, b: Point, scale: number): Point {
  let best = point;
  let least = legCost(land, toll, a, point) + legCost(land, toll, point, b);
  for (const offset of OFFSETS) {
    const moved: Point = [
      point[0] + (b[1] - a[1]) * offset * scale,
      point[1] - (b[0] - a[0]) * offset * scale,
    ];
    const first = legCost(land, toll, a, moved, 0, least);
    const cost = first < least ? first + legCost(land, toll, moved, b, first, least) : first;
    if (cost < least) [best, least] = [moved, cost];
  }
  return best;
}

/** Each round halves the long legs, and then lets every point settle between its new neighbours. */
export function findWay(land: Land, toll: Toll, from: Point, to: Point): Point[] {
  let way = [from, to];
  for (let round = 0; round < 10; round++) {
    const finer = way.flatMap((point, i) => {
      const next = way[i + 1];
      if (!next || distance(point, next) < 1.5 * LAND_STEP) return [point];
      return [point, displace(land, toll, point, between(point, next, 0.5), next, round < 2 ? 1.5 : 0.8)];
    });
    if (finer.length === way.length) break;
    way = finer;
    for (let i = 1; i < way.length - 1; i++)
      way[i] = displace(land, toll, way[i - 1], way[i], way[i + 1], 0.4);
  }
  return way;
}

/** Points at equal steps of at most `step` blocks along the way, both ends included. */
export function resample(way: Point[], step: number): Point[] {
  const legs = way.slice(1).map((point, i) => distance(way[i], point));
  const length = legs.reduce((sum, leg) => sum + leg, 0);
  const count = Math.max(Math.ceil(length / step), 1);
  const points = [way[0]];
  for (let i = 1, leg = 0, passed = 0; i < count; i++) {
    const along = (length * i) / count;
    for (; passed + legs[leg] < along; leg++) passed += legs[leg];
    points.push(between(way[leg], way[leg + 1], (along - passed) / legs[leg]));
  }
  return [...points, way[way.length - 1]];
}

/** Rounds the corners, and leaves the ends. */
export function smooth(way: Point[]): Point[] {
  return way.map((point, i) =>
    i === 0 || i === way.length - 1 ? point : between(point, between(way[i - 1], way[i + 1], 0.5), 0.5),
  );
}
