// Twin of wgsl/terrain/trees.wgsl. A cell's hash picks its tree's place, species, variant and turn.
import { lowestBit } from '../../../common/bits.ts';
import { biomeAt, speciesFor } from '../land/biomes.ts';
import { hash2, scramble } from '../../hash.ts';
import { isUnderSea, roundedTop } from '../land/height.ts';
import * as L from '../table/layout.ts';
import type { Strip } from '../land/strip.ts';
import { isNearStructure } from './structures.ts';
import { columnSlope, Survey, surveyColumn } from '../land/survey.ts';
import { terrainSeed, voxelMiddle, type TerrainTable } from '../table/table.ts';

export class TreeSite {
  /** The ground's height at the trunk, in sixteenths. */
  height = 0;
  /** Where its species' record starts: 0 if the cell has no tree. */
  species = 0;
}

export function treeHash(table: TerrainTable, cellX: number, cellZ: number): number {
  return hash2(terrainSeed(table, 420), cellX, cellZ);
}

/** The trunk's block along one axis. It avoids the cell's last block, so no two trunks touch. */
export function trunkAt(cell: number, bits: number): number {
  return (cell << L.TREE_CELL_SHIFT) + (((bits & 15) * 7) >> 4);
}

const survey = new Survey();

export function findTree(table: TerrainTable, cellX: number, cellZ: number, out: TreeSite): TreeSite {
  const hash = treeHash(table, cellX, cellZ);
  const x = trunkAt(cellX, hash >> 16);
  const z = trunkAt(cellZ, hash >> 20);
  const { height, road } = surveyColumn(table, x, z, 0, survey);
  out.height = height;
  out.species = 0;
  if ((road & L.IS_CLEARED) !== 0 || isUnderSea(table, height)) return out;
  if (isNearStructure(table, voxelMiddle(x, 0), voxelMiddle(z, 0))) return out;
  const biome = biomeAt(table, x, z, 0, height, columnSlope(table, x, z, 0, height));
  out.species = speciesFor(table, biome, hash & 0xffff);
  return out;
}

/** The first and last cell whose tree may reach a column of voxels, along one axis. */
export function firstTreeCell(position: number, level: number): number {
  return (position - (L.TREE_REACH >> level)) >> (L.TREE_CELL_SHIFT - level);
}

export function lastTreeCell(position: number, level: number): number {
  return (position + (L.TREE_REACH >> level)) >> (L.TREE_CELL_SHIFT - level);
}

/** A bit for each voxel of wood or leaves in a column that lies `u` and `v` from the trunk, within its reach. */
export function treeMask(
  table: TerrainTable,
  species: number,
  hash: number,
  x: number,
  z: number,
  u: number,
  v: number,
  level: number,
  isWood: boolean,
): number {
  const reach = L.TREE_REACH >> level;
  if ((hash & 0x1000000) !== 0) u = -u;
  if ((hash & 0x2000000) !== 0) v = -v;
  const side = 2 * reach + 1;
  const place = (hash & 0x4000000) !== 0 ? u + reach + (v + reach) * side : v + reach + (u + reach) * side;
  const variant = species + L.SPECIES_STAMPS + (hash >>> 28) * L.VARIANT_WORDS;
  const at = variant + level * L.FINE_STAMP_WORDS + 3 * place;
  return isWood ? table[at] : table[at + 1] | (table[at + 2] & hash2(hash, x, z));
}

/** Paints one tree's wood or leaves into a column of voxels, from `open` up. */
export function paintTree(
  table: TerrainTable,
  strip: Strip,
  x: number,
  z: number,
  level: number,
  open: number,
  cellX: number,
  cellZ: number,
  site: TreeSite,
  isWood: boolean,
): void {
  const hash = treeHash(table, cellX, cellZ);
  const reach = L.TREE_REACH >> level;
  const u = x - (trunkAt(cellX, hash >> 16) >> level);
  const v = z - (trunkAt(cellZ, hash >> 20) >> level);
  if (Math.max(Math.abs(u), Math.abs(v)) > reach) return;
  let mask = treeMask(table, site.species, hash, x, z, u, v, level, isWood);
  const kind = isWood ? L.SPECIES_WOOD : level === 0 ? L.SPECIES_LEAVES : L.SPECIES_FAR_LEAVES;
  if (mask === 0) return;
  const from = Math.max(open, strip.from);
  const base = roundedTop(table, site.height, level) - L.ROOT_DEPTH;
  for (; mask !== 0; mask &= mask - 1) {
    const y = base + lowestBit(mask);
    if (y >= from && y < strip.to) strip.paint(y, table[site.species + kind]);
  }
}

/** From afar a wood is a layer of leaves on the ground, as rough as the level can show. */
export function paintCanopy(
  table: TerrainTable,
  strip: Strip,
  x: number,
  z: number,
  level: number,
  height: number,
  biome: number,
): void {
  const count = table[biome + L.BIOME_TREE_COUNT];
  if (count === 0) return;
  const density = table[biome + L.BIOME_TREES + (count - 1) * L.STAND_WORDS + L.STAND_CHANCE];
  const isWood = density >= 0x5000;
  const cellShift = Math.max(L.TREE_CELL_SHIFT - level, 0);
  const hash = treeHash(table, x >> cellShift, z >> cellShift);
  let roll = hash & 0xffff;
  let share = 160 + (scramble(hash) & 63);
  if (level > L.TREE_CELL_SHIFT) {
    if (!isWood) return;
    roll = ((treeHash(table, x >> 1, z >> 1) & 0x7fff) * density) >> 15;
  } else if (cellShift > 0) {
    const isTrunk = trunkAt(x >> 1, hash >> 16) >> level === x && trunkAt(z >> 1, hash >> 20) >> level === z;
    if (!isTrunk && !isWood) return;
    share += isTrunk ? 32 : -(hash2(hash, x, z) & 63);
  }
  const species = speciesFor(table, biome, roll);
  if (species === 0) return;
  const crown = roundedTop(table, height + ((table[species + L.SPECIES_HEIGHT] * share) >> 8), level);
  strip.paintRun(roundedTop(table, height, level) - 1, crown, table[species + L.SPECIES_FAR_LEAVES]);
}
