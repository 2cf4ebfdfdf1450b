import { checkNumber } from '../../../common/check.ts';
import { MAX_COORDINATE } from '../../../constants.ts';
import { Column } from '../land/column.ts';
import type { Biome } from '../config/life.ts';
import { BIOME_WORDS, T_BIOMES, T_SEA_LEVEL } from '../table/layout.ts';
import { columnHeight } from '../land/survey.ts';
import type { TerrainTable } from '../table/table.ts';
import { describeColumn } from '../voxel.ts';
import { MAP_SIZE, type MapPlan, type WorldMap } from './types.ts';

function block(name: string, value: number): number {
  return Math.floor(checkNumber(name, value, -MAX_COORDINATE, MAX_COORDINATE));
}

const column = new Column();

export function biomeNameAt(table: TerrainTable, biomes: readonly Biome[], x: number, z: number): string {
  const { biome } = describeColumn(table, x, z, 0, column);
  return biomes[(biome - table[T_BIOMES]) / BIOME_WORDS]?.name ?? '';
}

export function createWorldMap(
  table: TerrainTable,
  { towns, roads, shipRoutes }: MapPlan,
  biomes: readonly Biome[],
): WorldMap {
  const map: WorldMap = {
    bounds: { min: [-MAP_SIZE / 2, -MAP_SIZE / 2], max: [MAP_SIZE / 2, MAP_SIZE / 2] },
    seaLevel: table[T_SEA_LEVEL],
    towns,
    roads,
    shipRoutes,
    heightAt: (x, z) => columnHeight(table, block('x', x), block('z', z), 0) / 16,
    biomeAt: (x, z) => biomeNameAt(table, biomes, block('x', x), block('z', z)),
  };
  // What is left is plain data, which can be compared, cloned and posted.
  return Object.defineProperties(map, { heightAt: { enumerable: false }, biomeAt: { enumerable: false } });
}
