// Plans all that people have made on the map, and writes it into the terrain table.
import type { Vec3 } from '../../../common/check.ts';
import { heading, Random } from '../../random.ts';
import { terrainSeed, type TerrainTable } from '../table.ts';
import type { TableWriter } from '../writer.ts';
import type { Land } from './land.ts';
import { Builder } from './lots.ts';
import { writePaving } from './paving.ts';
import { RoadNetwork } from './roads.ts';
import { planShipping } from './shipping.ts';
import { chooseSites, nameTown } from './sites.ts';
import { Streets } from './streets.ts';
import type { StructureWriter } from './structures.ts';
import type { MapPlan, Town } from './types.ts';
import { landHeight, scoreView, woodedShare } from './views.ts';

const DIRECTIONS = 16;

/** The best view over a town, from above its outskirts. */
function chooseArrival(table: TerrainTable, towns: Town[]): MapPlan['arrival'] {
  let arrival: MapPlan['arrival'] = null;
  let best = -Infinity;
  for (const { position: square, radius, dock } of towns) {
    const charm =
      (dock ? 0.8 : 0) + radius / 100 + 3 * Math.min(woodedShare(table, square, radius + 120), 0.4);
    for (let turns = 0.5 / DIRECTIONS; turns < 1; turns += 1 / DIRECTIONS) {
      const [dx, dz] = heading(turns);
      const [x, z] = [square[0] - dx * (radius + 90), square[2] - dz * (radius + 90)].map(
        (part) => Math.floor(part) + 0.5,
      );
      const position: Vec3 = [x, Math.ceil(Math.max(landHeight(table, x, z) + 36, square[1] + 50)), z];
      const score = charm + scoreView(table, position, turns, 2600);
      if (score <= best) continue;
      best = score;
      arrival = { view: { position, target: [square[0], position[1] - 18, square[2]] }, square };
    }
  }
  return arrival;
}

export function settle(
  writer: TableWriter,
  structures: StructureWriter,
  land: Land,
  townCount: number,
): MapPlan {
  const random = new Random(terrainSeed(writer.table, 500));
  const streets = chooseSites(land, townCount, random).map(
    (site) => new Streets(land, site, random.pick([4, 4, 5, 5, 6]), random),
  );
  const roads = new RoadNetwork(land, streets);
  const pieces = [...streets.flatMap((town) => town.pieces), ...roads.pieces];
  writePaving(writer, pieces);

  const builder = new Builder(writer.table, land, random);
  const towns: Town[] = [];
  for (const town of streets) {
    builder.buildTown(town);
    const name = nameTown(
      town.dock !== null,
      towns.map((other) => other.name),
      random,
    );
    towns.push({ name, position: town.square.place, radius: town.radius, dock: town.dock?.end ?? null });
  }
  for (const structure of builder.structures) structures.add(structure);
  return {
    towns,
    roads: roads.routes,
    shipRoutes: planShipping(land, streets, pieces),
    arrival: chooseArrival(writer.table, towns),
  };
}
