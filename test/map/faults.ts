// What can be wrong with a planned world. Each function lists the faults that it finds, by looking at blocks.
import { OPAQUE } from '../../src/constants.ts';
import * as L from '../../src/terrain/classic/table/layout.ts';
import { walk } from './walker.ts';

export function waterShare({ map }): number {
  let wet = 0;
  const [side, step] = [128, 16384 / 128];
  for (let i = 0; i < side * side; i++) {
    const [x, z] = [i % side, Math.floor(i / side)].map((n) => map.bounds.min[0] + n * step + 53);
    if (map.heightAt(x, z) < map.seaLevel - 0.5) wet++;
  }
  return wet / (side * side);
}

/** Floods the land from each town, on a grid of its own, and names the towns that it reaches and roads do not. */
export function unjoinedTowns({ map }): string[] {
  const network = map.towns.map((_, i) => i);
  const root = (town: number): number => (network[town] === town ? town : root(network[town]));
  for (const { from, to } of map.roads) network[root(from)] = root(to);
  const [step, side] = [50, 327];
  const cellOf = ([x, , z]) => Math.round((x + 8150) / step) + side * Math.round((z + 8150) / step);
  const floodedBy = new Int8Array(side * side).fill(-1);
  return map.towns.flatMap(({ name, position }, town) => {
    const before = floodedBy[cellOf(position)];
    if (before >= 0) return root(before) === root(town) ? [] : [name];
    for (const open = [cellOf(position)]; open.length > 0;) {
      const cell = open.pop()!;
      const [x, z] = [cell % side, Math.floor(cell / side)];
      if (floodedBy[cell] !== -1 || x === 0 || x === side - 1) continue;
      const isDry = map.heightAt(x * step - 8150, z * step - 8150) > map.seaLevel + 1;
      floodedBy[cell] = isDry ? town : -2;
      if (isDry) open.push(cell - 1, cell + 1, cell - side, cell + side);
    }
    return [];
  });
}

export function groundedShips(world): number[][] {
  return world.map.shipRoutes.flatMap(({ points }) =>
    points
      .slice(1)
      .flatMap((to, i) =>
        [0, 0.25, 0.5, 0.75]
          .map((t) => to.map((part, axis) => part + (points[i][axis] - part) * t))
          .filter(([x, y, z]) => world.getBlock(x, y - 1, z) !== 'water' || world.surfaceAt(x, z) !== y - 1),
      ),
  );
}

/** Walks the stretches of every road where it can go wrong: its ends, its bridges and junctions, and its steepest part. */
export function impassableRoads(world): number[][] {
  const { roads, seaLevel } = world.map;
  const key = (point) => point.join();
  const walked = new Set<string>();
  return roads.flatMap(({ points }) => {
    const rises = points.map((point, i) => Math.abs(point[1] - (points[i + 1] ?? point)[1]));
    const junction = points.findIndex((point, i) => i > 12 && walked.has(key(point)));
    const bridge = points.findIndex(([x, , z]) => world.map.heightAt(x, z) < seaLevel - 1);
    const places = [7, junction, bridge, rises.indexOf(Math.max(...rises))].filter((i) => i >= 0);
    const stretches = places.map((i) => points.slice(Math.max(i - 3, 0), i + 4));
    for (const point of points) walked.add(key(point));
    return stretches.map((stretch) => walk(world, stretch)).filter((stuck) => stuck !== null);
  });
}

export function structuresOf({ ground: { table } }) {
  return Array.from({ length: table[L.T_STRUCTURE_COUNT] }, (_, i) => {
    const at = table[L.T_STRUCTURES] + i * L.STRUCTURE_WORDS;
    const read = (field: number) => [...table.subarray(at + field, at + field + 3)].map((part) => part / 16);
    return { min: read(L.STRUCTURE_MIN), max: read(L.STRUCTURE_MAX), origin: read(L.STRUCTURE_ORIGIN) };
  });
}

/** Structures with a gap between their lowest blocks and the ground or the sea. */
export function floatingStructures(world): number[][] {
  const { ground } = world;
  const inside = (from: number, to: number) => (to - from < 3 ? [(from + to) / 2] : [from + 1.5, to - 1.5]);
  return structuresOf(world)
    .filter(({ min, max }) =>
      inside(min[0], max[0]).some((x) =>
        inside(min[2], max[2]).some(
          (z) => Math.max(ground.top(Math.floor(x), Math.floor(z)), ground.seaLevel) < min[1],
        ),
      ),
    )
    .map(({ origin }) => origin);
}

/** Places on the paving of a town's streets where the ground is missing, or something stands in a player's way. */
export function blockedStreets(world, { position: [x, , z], radius }): number[][] {
  const faults = [];
  const reach = 18 * Math.floor(radius / 18);
  for (let line = -reach; line <= reach; line += 18) {
    for (let along = -reach; along <= reach; along++) {
      for (const [px, pz] of [
        [x + line, z + along],
        [x + along, z + line],
      ].map((place) => place.map(Math.floor))) {
        const { road, top } = world.ground.sampler.column(px, pz);
        if ((road & L.IS_PAVED) === 0 || (road & L.IS_BRIDGED) !== 0) continue;
        const isOpen =
          /^air|_slab/.test(world.getBlock(px, top, pz)) &&
          [1, 2].every((up) => world.getBlock(px, top + up, pz) === 'air');
        if (!isOpen || (world.ground.sample(px, top - 2, pz) & OPAQUE) === 0) faults.push([px, top, pz]);
      }
    }
  }
  return faults;
}
