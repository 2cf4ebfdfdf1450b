// Ship routes between docks: found as roads are, but through deep water.
import type { Vec3 } from '../../../../common/check.ts';
import { distance, type Land, type Point } from '../land.ts';
import type { Piece } from './paving.ts';
import { findWay, resample, smooth, type Toll } from './route.ts';
import { COMPASS, type Streets } from './streets.ts';
import type { Route } from '../types.ts';

/** How many of its nearest ports each port tries. */
const PARTNERS = 3;
const MAX_VOYAGE = 7000;
/** Blocks that a ship keeps from the ends of a bridge's or a dock's pieces. */
const CLEARANCE = 15;

const toll: Toll = (_x, _z, height) => (height > -1 ? 400 + 10 * height : 1 + 14 / -height);

export function planShipping(land: Land, towns: Streets[], pieces: Piece[]): Route[] {
  const decks = pieces
    .flatMap(({ from, to }): Point[] => [
      [from[0], from[2]],
      [to[0], to[2]],
    ])
    .filter((point) => land.exact(...point) < 0);
  const ports = towns.flatMap(({ dock }, town) => {
    if (!dock) return [];
    const out = (blocks: number): Point => [
      dock.end[0] + COMPASS[dock.way][0] * blocks,
      dock.end[2] + COMPASS[dock.way][1] * blocks,
    ];
    return [{ town, berth: out(CLEARANCE + 1), roadstead: out(48) }];
  });
  const isClear = (way: Point[]): boolean =>
    resample(way, 8).every(
      (point) => land.rough(...point) < 2 && decks.every((deck) => distance(deck, point) >= CLEARANCE),
    ) && resample(way, 1).every((point) => land.rough(...point) < -16 || land.exact(...point) < -1.2);

  const routes: Route[] = [];
  const tried = new Set<string>();
  for (const port of ports) {
    const partners = ports
      .filter((other) => other !== port && distance(other.berth, port.berth) < MAX_VOYAGE)
      .sort((a, b) => distance(a.berth, port.berth) - distance(b.berth, port.berth));
    for (const other of partners.slice(0, PARTNERS)) {
      if (tried.has(`${other.town},${port.town}`)) continue;
      tried.add(`${port.town},${other.town}`);
      const way = smooth([port.berth, ...findWay(land, toll, port.roadstead, other.roadstead), other.berth]);
      if (isClear(way))
        routes.push({
          from: port.town,
          to: other.town,
          points: way.map(([x, z]): Vec3 => [x, land.seaLevel, z]),
        });
    }
  }
  return routes;
}
