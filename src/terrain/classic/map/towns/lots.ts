// Fills the lots between a town's streets, once the streets are graded and the ground's height is final.
import type { Random } from '../../../random.ts';
import { columnTop } from '../../land/survey.ts';
import type { TerrainTable } from '../../table/table.ts';
import { drawHouse, FRONT } from './houses.ts';
import type { Land } from '../land.ts';
import { BOAT, drawGarden, drawStall, drawTower, FOUNTAIN, LAMP } from './landmarks.ts';
import { fourWays } from './parts.ts';
import { COMPASS, isMainStreet, PITCH, type Crossing, type Streets } from './streets.ts';
import type { Design, Structure } from './structures.ts';

const HOUSES_A_HEIGHT = 20;
const LOT_CHECKS = [-7, 0, 7];

export class Builder {
  readonly structures: Structure[] = [];
  /** By storeys less one, then by design, then by the way that it faces. */
  private readonly houses: Design[][][];
  private readonly gardens: Design[];
  private readonly boats = fourWays(BOAT);

  constructor(
    private readonly table: TerrainTable,
    private readonly land: Land,
    private readonly random: Random,
  ) {
    this.houses = [1, 2, 3].map((storeys) =>
      Array.from({ length: HOUSES_A_HEIGHT }, () => fourWays(drawHouse(random, storeys))),
    );
    this.gardens = Array.from({ length: 12 }, () => drawGarden(random));
  }

  buildTown(streets: Streets): void {
    const [x, z] = streets.site;
    this.stand(fourWays(drawTower(this.random))[2], x - 9, z - 11, 0, 7);
    this.stand(FOUNTAIN, x + 7, z + 7);
    this.stand(drawStall(this.random), x - 7, z + 6);
    this.stand(fourWays(drawStall(this.random))[3], x + 6, z - 7);
    this.stand(this.random.pick(this.gardens), x + 11, z - 11);
    for (const crossing of streets.crossings) {
      const { i, j } = crossing;
      if (isMainStreet(crossing, 0) || isMainStreet(crossing, 1) || (i + j) % 2 === 0)
        this.stand(LAMP, x + i * PITCH + 3, z + j * PITCH + 3);
      if (i < -1 || i > 0 || j < -1 || j > 0) this.buildLot(streets, crossing);
    }
    if (streets.dock) this.moor(streets.dock.end, streets.dock.way);
  }

  /** Sets a design on dry ground, level with the block at an offset from it. */
  private stand(design: Design, x: number, z: number, dx = 0, dz = 0): void {
    if (this.land.exact(x, z) < -0.5) return;
    this.structures.push({ design, origin: [x + 0.5, columnTop(this.table, x + dx, z + dz, 0), z + 0.5] });
  }

  /** The lot south-east of a crossing. Its house faces a main street if it can, and a lane if not. */
  private buildLot(streets: Streets, northWest: Crossing): void {
    const { random, land } = this;
    const { i, j } = northWest;
    const southEast = streets.at(i + 1, j + 1);
    if (!southEast?.ways || !streets.at(i + 1, j)?.ways || !streets.at(i, j + 1)?.ways) return;
    const [x, z] = [streets.site[0] + (i + 0.5) * PITCH, streets.site[1] + (j + 0.5) * PITCH];
    if (LOT_CHECKS.some((dx) => LOT_CHECKS.some((dz) => land.exact(x + dx, z + dz) < -0.4))) return;
    const sides = [
      [northWest, 1],
      [southEast, 0],
      [southEast, 3],
      [northWest, 2],
    ] as const;
    const fronts = [0, 1, 2, 3].filter((side) => sides[side][0].ways & (1 << sides[side][1]));
    const mainFronts = fronts.filter((side) => isMainStreet(sides[side][0], sides[side][1]));
    if (fronts.length === 0 || random.chance(0.1)) return this.stand(random.pick(this.gardens), x, z);
    const front = random.pick(mainFronts.length > 0 ? mainFronts : fronts);
    const outward = ((Math.abs(i + 0.5) + Math.abs(j + 0.5)) * PITCH) / streets.radius;
    const upperStoreys = Math.min(
      Math.max(Math.round(2.1 - 1.5 * outward + random.between(-0.7, 0.7)), 0),
      2,
    );
    const [dx, dz] = COMPASS[front].map((part) => part * (2 - FRONT));
    this.stand(random.pick(this.houses[upperStoreys])[front], x, z, dx, dz);
  }

  private moor([x, , z]: readonly number[], way: number): void {
    const [[dx, dz], [sideX, sideZ]] = [COMPASS[way], COMPASS[(way + 1) % 4]];
    const [boatX, boatZ] = [x + 6 * sideX - 3 * dx, z + 6 * sideZ - 3 * dz];
    if (this.land.exact(boatX, boatZ) < -1)
      this.structures.push({ design: this.boats[way], origin: [boatX, this.land.seaLevel, boatZ] });
  }
}
