// Where a visitor arrives: a view with water in the middle distance and mountains behind, and dry ground to stand on.
import type { Vec3 } from '../../../common/check.ts';
import { ID_MASK, OPAQUE } from '../../../constants.ts';
import type { TerrainProgram } from '../../program.ts';
import { groundHeight } from '../land/height.ts';
import * as L from '../table/layout.ts';
import { heading } from '../../heading.ts';
import type { TerrainTable } from '../table/table.ts';

export interface View {
  position: Vec3;
  target: Vec3;
}

/** The turns from the line of sight along which a view is judged. */
const FAN = [-0.08, -0.03, 0, 0.03, 0.08];

export function landHeight(table: TerrainTable, x: number, z: number): number {
  return groundHeight(table, Math.round(16 * x), Math.round(16 * z), 0) / 16;
}

/** Higher for an open view, with some water and some land in it, and high ground beyond a third of `reach`. */
export function scoreView(
  table: TerrainTable,
  [x, y, z]: Vec3,
  turns: number,
  reach: number,
  heightAt = (east: number, south: number): number => landHeight(table, east, south),
): number {
  const sea = table[L.T_SEA_LEVEL];
  let [seen, water, skyline, walls, samples] = [0, 0, 0, 0, 0];
  for (const offset of FAN) {
    const [dx, dz] = heading(turns + offset);
    let [horizon, summit] = [-Infinity, -0.1];
    for (let along = reach / 64; along < reach; along *= 1.2, samples++) {
      const height = heightAt(x + dx * along, z + dz * along);
      const rise = (Math.max(height, sea) - y) / along;
      if (rise < horizon) continue;
      horizon = rise;
      seen++;
      if (height < sea) water++;
      if (along > reach / 3) summit = rise;
      else if (along < reach / 8 && rise > -0.02) walls++;
    }
    skyline += Math.min(summit, 0.24);
  }
  const wet = water / samples;
  // Under a roof, high ground is a wall, and the sea is the only light.
  if (table[L.T_ROOF] !== 0) return (seen - 4 * walls) / samples + 5 * Math.min(wet, 0.7, 1.45 - wet);
  // The morning sun is in the east, and land looks best lit from the side.
  const [east] = heading(turns);
  const light = -Math.abs(east + 0.3) / 3;
  return (
    (seen - 4 * walls) / samples + 5 * Math.min(wet, 0.25, 0.55 - wet) + (9 * skyline) / FAN.length + light
  );
}

/** Blocks between the places that are tried, and how far a view from them is judged. */
function searchScale(table: TerrainTable): { step: number; reach: number } {
  const at = table[L.T_HEIGHTMAP];
  if (at !== 0) {
    const side =
      (Math.min(table[at + L.HEIGHTMAP_WIDTH], table[at + L.HEIGHTMAP_HEIGHT]) *
        table[at + L.HEIGHTMAP_STEP]) /
      16;
    return { step: side / 12, reach: Math.min(Math.max(side / 2, 128), 4000) };
  }
  if (table[L.T_RELIEF] !== 0) return { step: 900, reach: 3000 };
  return { step: 96, reach: table[L.T_ROOF] !== 0 ? 200 : 640 };
}

/** The best overlook near the origin. */
export function findView(table: TerrainTable): View {
  const sea = table[L.T_SEA_LEVEL];
  if (table[L.T_HAS_GROUND] === 0) {
    const y = sea === L.NOWHERE ? 0 : sea;
    return { position: [0.5, y + 12, 32.5], target: [0.5, y, 0.5] };
  }
  const { step, reach } = searchScale(table);
  const lift = table[L.T_ROOF] !== 0 ? 14 : table[L.T_CANOPY] / 16 + 16;
  let best = { score: -Infinity, position: [0, 0, 0] as Vec3, turns: 0 };
  for (let i = 0; i < 81; i++) {
    const [x, z] = [(i % 9) - 4, Math.floor(i / 9) - 4].map((n) => Math.round(n * step) + 0.5);
    const ground = landHeight(table, x, z);
    const position: Vec3 = [x, Math.ceil(Math.max(ground, sea) + lift), z];
    const isCramped = table[L.T_ROOF] !== 0 && ground > sea + 8;
    for (let turns = 0; turns < 1; turns += 1 / 6) {
      const score =
        scoreView(table, position, turns, reach) -
        (Math.abs(x) + Math.abs(z)) / (100 * step) -
        (isCramped ? 100 : 0);
      if (score > best.score) best = { score, position, turns };
    }
  }
  const [[x, y, z], [dx, dz]] = [best.position, heading(best.turns)];
  return {
    position: best.position,
    target: [x + 100 * dx, y - (table[L.T_ROOF] !== 0 ? 0 : 10), z + 100 * dz],
  };
}

const SEARCH_RINGS = 96;

/** The feet of a player on firm, dry, open ground near a place. Where there is none, just above that place. */
export function findSpawn(ground: TerrainProgram, [nearX, , nearZ]: Vec3): Vec3 {
  const isFree = (x: number, y: number, z: number): boolean => (ground.sample(x, y, z) & ID_MASK) === 0;
  for (let ring = 0; ring < SEARCH_RINGS; ring++) {
    for (let i = 0; i < (ring === 0 ? 1 : 24); i++) {
      const [dx, dz] = heading((i + ring / 3) / 24);
      const [x, z] = [Math.floor(nearX + dx * ring * ring), Math.floor(nearZ + dz * ring * ring)];
      const y = ground.top(x, z);
      const isFirm = y >= ground.seaLevel && (ground.sample(x, y - 1, z) & OPAQUE) !== 0;
      if (isFirm && isFree(x, y, z) && isFree(x, y + 1, z) && isFree(x, y + 2, z))
        return [x + 0.5, y, z + 0.5];
    }
  }
  return [nearX, ground.ceiling(Math.floor(nearX), Math.floor(nearZ)), nearZ];
}
