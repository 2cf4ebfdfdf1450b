// Twin of wgsl/terrain/biomes.wgsl: which biome a column is in, and what grows there.
import { hash2, hash3 } from '../../hash.ts';
import * as L from '../table/layout.ts';
import { noise2 } from './noise.ts';
import { terrainSeed, voxelMiddle, type TerrainTable } from '../table/table.ts';

function isWithin(table: TerrainTable, at: number, value: number): boolean {
  return value >= table[at] && value <= table[at + 1];
}

/** Where the record starts of the first biome that takes this column of voxels. */
export function biomeAt(
  table: TerrainTable,
  x: number,
  z: number,
  level: number,
  height: number,
  slope: number,
): number {
  let at = table[L.T_BIOMES];
  if (table[L.T_BIOME_COUNT] === 1) return at;
  const px = voxelMiddle(x, level);
  const pz = voxelMiddle(z, level);
  const shift = table[L.T_CLIMATE_SHIFT];
  // One small noise frays every border: the snow line, the beach, the edge of a wood.
  const fray = noise2(terrainSeed(table, 400), px + (pz >> 1), pz - (px >> 1), Math.max(level + 6, 9));
  const heat = noise2(terrainSeed(table, 401), px + 7919, pz + 50021, shift) + (fray >> 5);
  const moisture =
    noise2(terrainSeed(table, 402), px + (pz >> 1), pz - (px >> 1), shift - 3) + (fray >> 3) - (heat >> 1);
  let above = height - table[L.T_BIOME_BASE];
  above += ((above >> 3) * ((fray + heat) >> 3)) >> 10;
  for (let i = 1; i < table[L.T_BIOME_COUNT]; i++, at += L.BIOME_WORDS) {
    const ranges = at + L.BIOME_RANGES;
    if (!isWithin(table, ranges, above) || !isWithin(table, ranges + 2, slope)) continue;
    if (isWithin(table, ranges + 4, heat) && isWithin(table, ranges + 6, moisture)) break;
  }
  return at;
}

/** The plant on a block, or 0. */
export function plantAt(table: TerrainTable, biome: number, x: number, z: number): number {
  const seed = terrainSeed(table, 410);
  const roll = hash2(seed, x, z) & 0xffff;
  for (let i = 0; i < table[biome + L.BIOME_PLANT_COUNT]; i++) {
    const at = biome + L.BIOME_PLANTS + i * L.PLANT_WORDS;
    if (roll >= table[at + L.PLANT_CHANCE]) continue;
    const isBare =
      table[at + L.PLANT_PATCHY] === 1 &&
      (hash3(seed, (x + (z >> 1)) >> 3, i, (z - (x >> 1)) >> 3) & 7) !== 0;
    return isBare ? 0 : table[at + L.PLANT_VOXEL];
  }
  return 0;
}

/** Where the record starts of the species that a roll of 0 to 65,535 picks: 0 for no tree. */
export function speciesFor(table: TerrainTable, biome: number, roll: number): number {
  for (let i = 0; i < table[biome + L.BIOME_TREE_COUNT]; i++) {
    const at = biome + L.BIOME_TREES + i * L.STAND_WORDS;
    if (roll < table[at + L.STAND_CHANCE]) return table[at + L.STAND_SPECIES];
  }
  return 0;
}
