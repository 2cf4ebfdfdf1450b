// Picks the places for towns: low, gentle ground, best of all by the sea and under mountains.
import { type Random } from '../../../random.ts';
import { heading } from '../../../heading.ts';
import { distance, type Land, type Point } from '../land.ts';
import { MAP_SIZE } from '../types.ts';

const CANDIDATES = 12000;
const SPACING = 1100;
const MAX_HEIGHT = 170;
const AROUND = Array.from({ length: 12 }, (_, i) => heading(i / 12));

/** Higher is better, and -Infinity is unfit. */
function scoreSite(land: Land, [x, z]: Point): number {
  const height = land.rough(x, z);
  if (height < 1.5 || height > MAX_HEIGHT) return -Infinity;
  const ring = (radius: number): number[] =>
    AROUND.map(([dx, dz]) => land.rough(x + radius * dx, z + radius * dz));
  const near = ring(56);
  const unevenness = Math.max(...near.map((other) => Math.abs(other - height)));
  if (unevenness > 9 || near.filter((other) => other < 0.5).length > 2 || land.exact(x, z) < 1)
    return -Infinity;
  const isPort = height < 10 && Math.min(...ring(130)) < -2.5;
  return (isPort ? 1.1 : 0) + Math.min(Math.max(...ring(1300)) / 500, 0.8) - unevenness / 14;
}

export function chooseSites(land: Land, count: number, random: Random): Point[] {
  const reach = MAP_SIZE / 2 - 400;
  const candidates = Array.from({ length: count > 0 ? CANDIDATES : 0 }, () => {
    const place: Point = [
      Math.round(random.between(-reach, reach)),
      Math.round(random.between(-reach, reach)),
    ];
    return { place, score: scoreSite(land, place) + random.next() };
  });
  const sites: Point[] = [];
  for (const { place } of candidates
    .filter(({ score }) => score > -Infinity)
    .sort((a, b) => b.score - a.score)) {
    // Every other town keeps farther from the rest, or all would crowd along the best coast.
    const spacing = sites.length % 2 === 0 ? SPACING : 1.5 * SPACING;
    if (sites.length < count && sites.every((site) => distance(site, place) >= spacing)) sites.push(place);
  }
  return sites;
}

const BEGINNINGS =
  'Al Ash Bram Cold Dun Elm Fen Glen Har Holl Kes Lark Mar Nor Oak Pen Quar Red Sel Thorn Ul Wick Yar'.split(
    ' ',
  );
const INLAND_ENDINGS = 'bury by combe dale field ham ley stead ton worth'.split(' ');
const SHORE_ENDINGS = 'haven mouth ness port sea wick'.split(' ');

export function nameTown(isPort: boolean, taken: string[], random: Random): string {
  for (;;) {
    const name = random.pick(BEGINNINGS) + random.pick(isPort ? SHORE_ENDINGS : INLAND_ENDINGS);
    if (!taken.includes(name)) return name;
  }
}
