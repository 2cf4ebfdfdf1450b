// Plans all that people have made on the map, and writes it into the terrain table.
import type { Vec3 } from '../../../../common/check.ts';
import { Random } from '../../../random.ts';
import { heading } from '../../../heading.ts';
import { findTree, TreeSite } from '../../features/trees.ts';
import { TREE_CELL_SHIFT } from '../../table/layout.ts';
import { terrainSeed, type TerrainTable } from '../../table/table.ts';
import type { TableWriter } from '../../table/writer.ts';
import { Land } from '../land.ts';
import { Builder } from './lots.ts';
import { writePaving } from './paving.ts';
import { RoadNetwork } from './roads.ts';
import { planShipping } from './shipping.ts';
import { chooseSites, nameTown } from './sites.ts';
import { Streets } from './streets.ts';
import type { StructureWriter } from './structures.ts';
import type { MapPlan, Town } from '../types.ts';
import { landHeight, scoreView, type View } from '../views.ts';

const DIRECTIONS = 16;

/** Toward the sun of the first hour, in turns, and the most that a view's cosine with it may be, either way. */
const MORNING_SUN = 0.037;
const SIDE_LIGHT = 0.45;

interface Overlook extends View {
  score: number;
}

/** The best view over a town from above its outskirts, of those along some headings. */
function bestOverlook(table: TerrainTable, { position: square, radius }: Town, headings: number[]): Overlook {
  const overlooks = headings.map((turns): Overlook => {
    const [dx, dz] = heading(turns);
    const [x, z] = [square[0] - dx * (radius + 90), square[2] - dz * (radius + 90)].map(
      (part) => Math.floor(part) + 0.5,
    );
    const position: Vec3 = [x, Math.ceil(Math.max(landHeight(table, x, z) + 36, square[1] + 50)), z];
    const target: Vec3 = [square[0], position[1] - 18, square[2]];
    return { position, target, score: scoreView(table, position, turns, 2600) };
  });
  return overlooks.reduce((best, next) => (next.score > best.score ? next : best));
}

function headingsAround(count: number): number[] {
  return Array.from({ length: count }, (_, i) => (i + 0.5) / count);
}

/** The share of a circle on which a tree's cell holds one. */
function woodedShare(table: TerrainTable, [x, , z]: Vec3, radius: number): number {
  const site = new TreeSite();
  const cells = Array.from({ length: 48 }, (_, i) => heading(i / 48));
  const cell = (position: number): number => position >> TREE_CELL_SHIFT;
  return (
    cells.filter(([dx, dz]) => findTree(table, cell(x + radius * dx), cell(z + radius * dz), site).species)
      .length / cells.length
  );
}

/** The town that looks best, seen with the sun to one side. */
function chooseArrival(table: TerrainTable, towns: Town[]): MapPlan['arrival'] {
  const scores = towns.map((town) => {
    const { position, radius, dock } = town;
    const charm =
      (dock ? 0.8 : 0) + radius / 100 + 3 * Math.min(woodedShare(table, position, radius + 120), 0.4);
    return charm + bestOverlook(table, town, headingsAround(DIRECTIONS)).score;
  });
  const town = towns[scores.indexOf(Math.max(...scores))];
  if (!town) return null;
  const sideLit = headingsAround(3 * DIRECTIONS).filter(
    (turns) => Math.abs(heading(turns - MORNING_SUN)[0]) < SIDE_LIGHT,
  );
  const { position, target } = bestOverlook(table, town, sideLit);
  return { view: { position, target }, square: town.position };
}

export function settle(
  writer: TableWriter,
  structures: StructureWriter,
  waterShare: number,
  townCount: number,
): MapPlan {
  const land = new Land(writer.table, waterShare);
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
