// Joins the towns of each land mass. A new road heads for the nearest road or gate and ends at the first road that
// it meets, so neighbouring roads merge instead of running side by side.
import type { Vec3 } from '../../../../common/check.ts';
import { between, distance, type Land, type Point } from '../land.ts';
import type { Paving, Piece } from './paving.ts';
import { findWay, legCost, resample, smooth, type Toll } from './route.ts';
import { COMPASS, FREEBOARD, type Streets } from './streets.ts';
import type { Route } from '../types.ts';

const ROAD: Paving = { kind: 'road', paved: 2.4, levelled: 3 };
const STEP = 16;
const MAX_GRADE = 0.25;
const MERGE_DISTANCE = 56;
/** Blocks beyond a town's radius: where its gates are, and how far out roads pass it by. */
const OUTSKIRTS = 36;

/** A point of the network. Following `toward` leads to the square of `town`. */
interface Waypoint {
  point: Point;
  y: number;
  town: number;
  toward: Waypoint | null;
  /** False on the stretch from a town's last crossing to its gate, until a road uses it. */
  isPaved: boolean;
}

function place({ point, y }: Waypoint): Vec3 {
  return [point[0], y, point[1]];
}

/** Heights near the ground's that climb no faster than the grade, between two given ends. */
function gradeHeights(ground: number[], first: number, last: number, step: number): number[] {
  const count = ground.length - 1;
  const rise = Math.max(MAX_GRADE * step, Math.abs(last - first) / count);
  const envelope = (sign: number): number[] => {
    const heights = ground.map((y) => sign * y);
    for (let i = 1; i <= count; i++) heights[i] = Math.min(heights[i], heights[i - 1] + rise);
    for (let i = count; i > 0; i--) heights[i - 1] = Math.min(heights[i - 1], heights[i] + rise);
    return heights.map((y) => sign * y);
  };
  const [cut, filled] = [envelope(1), envelope(-1)];
  let heights = cut.map((y, i) => {
    const least = Math.max(first - rise * i, last - rise * (count - i));
    return Math.min(Math.max(0.7 * y + 0.3 * filled[i], least), first + rise * i, last + rise * (count - i));
  });
  for (let pass = 0; pass < 2; pass++) {
    heights = heights.map((y, i, all) =>
      i === 0 || i === count ? y : (all[i - 1] + 2 * y + all[i + 1]) / 4,
    );
  }
  return heights;
}

export class RoadNetwork {
  readonly routes: Route[] = [];
  readonly pieces: Piece[] = [];
  private readonly gates: Waypoint[][];

  constructor(
    private readonly land: Land,
    private readonly towns: Streets[],
  ) {
    this.gates = towns.map((_, town) => this.findGates(town));
    const masses = towns.map(({ site }) => land.massAt(site));
    for (const mass of new Set(masses))
      this.connect([...masses.keys()].filter((town) => masses[town] === mass));
  }

  private surface([x, z]: Point): number {
    return this.land.seaLevel + Math.max(this.land.exact(x, z), FREEBOARD);
  }

  /** Each main street runs straight on to a gate. Those on dry ground are preferred. */
  private findGates(town: number): Waypoint[] {
    const streets = this.towns[town];
    const gates = COMPASS.flatMap(([dx, dz], way) => {
      if (way === streets.dock?.way) return [];
      let last: Waypoint | null = null;
      for (const {
        place: [x, y, z],
      } of streets.avenue(way))
        last = { point: [x, z], y, town, toward: last, isPaved: true };
      const reach = streets.radius + OUTSKIRTS;
      const gate: Point = [streets.site[0] + 0.5 + dx * reach, streets.site[1] + 0.5 + dz * reach];
      for (const point of resample([last!.point, gate], STEP).slice(1)) {
        const rise = 0.6 * MAX_GRADE * distance(point, last!.point);
        const y: number = Math.min(Math.max(this.surface(point), last!.y - rise), last!.y + rise);
        last = { point, y, town, toward: last, isPaved: false };
      }
      return [last!];
    });
    const dry = gates.filter(({ point }) => this.land.exact(...point) > 0);
    return dry.length > 0 ? dry : gates;
  }

  private readonly toll: Toll = (_x, _z, height, slope) =>
    height < 0.5 ? 40 : 1 + 70 * slope * slope + height / 300;

  private connect([first, ...waiting]: number[]): void {
    const roads: Waypoint[] = [];
    let targets = this.gates[first];
    // The cheapest link from each waiting town.
    const links = new Map<number, { gate: Waypoint; target: Waypoint; cost: number }>();
    while (waiting.length > 0) {
      for (const gate of waiting.flatMap((town) => this.gates[town])) {
        for (const target of targets) {
          const least = links.get(gate.town)?.cost ?? Infinity;
          const length = distance(gate.point, target.point);
          if (length >= least) continue;
          // The root leaves room for a detour around what the straight line runs into.
          const cost =
            Math.sqrt(length * legCost(this.land, this.toll, gate.point, target.point)) +
            Math.abs(gate.y - target.y) / MAX_GRADE;
          if (cost < least) links.set(gate.town, { gate, target, cost });
        }
      }
      const { gate, target } = waiting
        .map((town) => links.get(town)!)
        .reduce((a, b) => (b.cost < a.cost ? b : a));
      const road = this.build(gate, target, roads);
      waiting.splice(waiting.indexOf(gate.town), 1);
      roads.push(...road);
      targets = [...this.gates[gate.town], ...road.filter((_, i) => i % 16 === 15)];
    }
  }

  /** Moves a point out of any town that it lies in. */
  private readonly skirtTowns = (point: Point): Point => {
    for (const { site, radius } of this.towns) {
      const away = distance(site, point);
      if (away < radius + OUTSKIRTS - 1)
        return between(site, point, (radius + OUTSKIRTS) / Math.max(away, 0.01));
    }
    return point;
  };

  private trace(from: Point, to: Point): Point[] {
    let way = findWay(this.land, this.toll, from, to);
    for (let pass = 0; pass < 5; pass++) way = smooth(resample(way, STEP)).map(this.skirtTowns);
    return resample(way, STEP);
  }

  /** Returns the new waypoints. */
  private build(gate: Waypoint, target: Waypoint, roads: Waypoint[]): Waypoint[] {
    let way = this.trace(gate.point, target.point);
    let candidates: Waypoint[] = [];
    for (let i = 0; i < way.length; i++) {
      const point = way[i];
      if (i % 32 === 0)
        candidates = roads.filter((other) => distance(other.point, point) < MERGE_DISTANCE + 32 * STEP);
      const near = candidates.filter((other) => distance(other.point, point) < MERGE_DISTANCE);
      if (near.length === 0) continue;
      target = near.reduce((a, b) => (distance(b.point, point) < distance(a.point, point) ? b : a));
      way = resample([...way.slice(0, i + 1), target.point], STEP);
      break;
    }
    const heights = gradeHeights(
      way.map((point) => this.surface(point)),
      gate.y,
      target.y,
      distance(way[0], way[1]),
    );
    const road: Waypoint[] = [];
    let toward = target;
    for (let i = way.length - 2; i >= 0; i--) {
      road.push((toward = { point: way[i], y: heights[i], town: target.town, toward, isPaved: false }));
    }
    const points = [...this.pave(gate).reverse(), ...this.pave(toward).slice(1)];
    this.routes.push({ from: gate.town, to: target.town, points });
    return road;
  }

  /** Paves what is not yet paved from a waypoint to its square, and returns all the places on the way. */
  private pave(from: Waypoint): Vec3[] {
    const places = [place(from)];
    for (let at = from; at.toward; at = at.toward) {
      if (!at.isPaved) this.pieces.push({ ...ROAD, from: place(at), to: place(at.toward) });
      at.isPaved = true;
      places.push(place(at.toward));
    }
    return places;
  }
}
