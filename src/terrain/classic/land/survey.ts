// Twin of wgsl/terrain/survey.wgsl: the height of a column once roads are graded into the land.
import { CHUNK } from '../../../constants.ts';
import type { ChunkKey } from '../../../voxel/chunk.ts';
import { groundHeights } from './height-field.ts';
import { groundHeight, isUnderSea, roundedTop } from './height.ts';
import * as L from '../table/layout.ts';
import { gridList, voxelMiddle, type TerrainTable } from '../table/table.ts';

export class Survey {
  /** In sixteenths. */
  height = 0;
  /** What roads do here (layout.ts): 0 if nothing. */
  road = 0;
}

/** Roads nearby vote on the height, the nearest the most, so junctions and bends have no step. */
function gradeRoads(table: TerrainTable, x: number, z: number, level: number, survey: Survey): void {
  let votes = 0;
  let weights = 0;
  let hold = 0;
  let nearest = 0x10000;
  let flags = 0;
  for (let list = gridList(table, table[L.T_ROAD_GRID], x, z); table[list] !== 0; list++) {
    const at = table[list];
    const dx = x - table[at + L.ROAD_X];
    const dz = z - table[at + L.ROAD_Z];
    if (Math.max(Math.abs(dx), Math.abs(dz)) > 2 * L.MAX_ROAD_LENGTH) continue;
    const length = table[at + L.ROAD_LENGTH];
    const along = (dx * table[at + L.ROAD_DIRECTION_X] + dz * table[at + L.ROAD_DIRECTION_Z]) >> 12;
    const across = Math.abs(dx * table[at + L.ROAD_DIRECTION_Z] - dz * table[at + L.ROAD_DIRECTION_X]) >> 12;
    const within = Math.min(Math.max(along, 0), length);
    const beyond = Math.abs(along - within);
    const distance = Math.max(across, beyond, ((across + beyond) * 181) >> 8);
    const reach = table[at + L.ROAD_LEVELLED] + L.ROAD_BANK;
    if (distance >= reach) continue;

    const closeness = (((reach - distance) << 8) / reach) | 0;
    const squared = (closeness * closeness) >> 8;
    const weight = ((squared * squared) >> 5) + 1;
    const y = table[at + L.ROAD_Y] + ((table[at + L.ROAD_RISE] * (((within << 10) / length) | 0)) >> 10);
    votes += Math.min(Math.max(y - survey.height + 16384, 0), 32767) * weight;
    weights += weight;
    hold = Math.max(hold, Math.min(reach - distance, L.ROAD_BANK));

    if (distance < table[at + L.ROAD_LEVELLED] + 96) flags |= L.IS_CLEARED;
    // A road stays a voxel wide for as long as that is not absurd.
    const gap = distance - Math.max(table[at + L.ROAD_PAVED], 8 << Math.min(level, 3));
    if (gap >= nearest || gap > 0) continue;
    nearest = gap;
    flags = L.IS_CLEARED | L.IS_PAVED | table[at + L.ROAD_KIND];
    if (gap > -16 && level === 0) flags |= (along & 0x70) === 0 ? L.IS_EDGE | L.IS_PIER : L.IS_EDGE;
  }
  if (weights === 0) return;
  const change = ((votes / weights) | 0) - 16384;
  survey.road = flags | ((survey.height + change) << 8);
  if (isUnderSea(table, survey.height)) survey.road |= L.IS_BRIDGED;
  else survey.height += (change * ((hold * hold * (768 - 2 * hold)) >> 16)) >> 8;
}

/** The position is counted in voxels of `level`. */
export function surveyColumn(table: TerrainTable, x: number, z: number, level: number, out: Survey): Survey {
  const px = voxelMiddle(x, level);
  const pz = voxelMiddle(z, level);
  out.height = groundHeight(table, px, pz, level);
  out.road = 0;
  if (table[L.T_ROAD_GRID] !== 0) gradeRoads(table, px, pz, level, out);
  return out;
}

const scratch = new Survey();

/** `surveyColumn` for `SURVEYED`² columns, row by row from the corner of a chunk's apron. */
export function surveyChunk(
  table: TerrainTable,
  key: ChunkKey,
  heights: Int32Array,
  roads: Int32Array,
): void {
  const { level } = key;
  const x = voxelMiddle(key.x * CHUNK - 1, level);
  const z = voxelMiddle(key.z * CHUNK - 1, level);
  const step = 16 << level;
  const grid = table[L.T_ROAD_GRID];
  groundHeights(table, { x, z, step, columns: L.SURVEYED, rows: L.SURVEYED }, level, heights);
  roads.fill(0);
  for (let i = 0, row = 0; grid !== 0 && row < L.SURVEYED; row++) {
    for (let column = 0; column < L.SURVEYED; column++, i++) {
      const px = (x + column * step) | 0;
      const pz = (z + row * step) | 0;
      if (table[gridList(table, grid, px, pz)] === 0) continue;
      scratch.height = heights[i];
      scratch.road = 0;
      gradeRoads(table, px, pz, level, scratch);
      heights[i] = scratch.height;
      roads[i] = scratch.road;
    }
  }
}

/** The ground's height in a column of voxels, in sixteenths. */
export function columnHeight(table: TerrainTable, x: number, z: number, level: number): number {
  return surveyColumn(table, x, z, level, scratch).height;
}

/** The first voxel above the ground in a column of voxels. */
export function columnTop(table: TerrainTable, x: number, z: number, level: number): number {
  return roundedTop(table, columnHeight(table, x, z, level), level);
}

/** Sixteenths of rise a block, from the heights of a column and of its neighbours to the east and south. */
export function slopeOf(height: number, east: number, south: number, level: number): number {
  const a = Math.abs(east - height);
  const b = Math.abs(south - height);
  return Math.max(a, b, ((a + b) * 181) >> 8) >> level;
}

export function columnSlope(
  table: TerrainTable,
  x: number,
  z: number,
  level: number,
  height: number,
): number {
  return slopeOf(height, columnHeight(table, x + 1, z, level), columnHeight(table, x, z + 1, level), level);
}
