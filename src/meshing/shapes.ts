// Twin of wgsl/meshing/shapes.wgsl: the template faces of blocks that are not cubes. src/blocks/shapes/shape-table.ts has the
// layout of the rules.
import {
  CHUNK,
  CONNECTS,
  FACING_ANY,
  FACINGS,
  ID_MASK,
  NO_FACING,
  PADDED,
  RULE_FLUID,
  RULE_FLUSH,
  RULE_OWN_LAYER,
  SLOT_SLOPED,
  SPAN_COUNT_SHIFT,
  SPAN_LEVEL_SHIFT,
} from '../constants.ts';
import { volumeIndex, type Volume } from '../voxel/chunk.ts';
import { lowestBit } from '../common/bits.ts';
import { FACING_STRIDES, isCovered, isHidden } from './faces.ts';
import { cornerHeights, isSameFluid } from './fluids.ts';
import { occlusionAt, U_STRIDES, V_STRIDES } from './occlusion.ts';
import type { QuadList } from './quad-list.ts';
import { packCell, packQuadHigh, packQuadLow, voxelLayer, voxelShade } from './quad.ts';
import { ROW_SHAPED, rows } from './rows.ts';

const UP = 2;

/** From 0 to 255. It repeats with each chunk, which no eye can tell. */
export function chanceAt(cell: number): number {
  const mixed = Math.imul(cell + 1, 0x3c6ef35f);
  return Math.imul(mixed ^ (mixed >>> 15), 0x2c1b3c6d) >>> 24;
}

function ruleHolds(volume: Volume, index: number, rule: number, traits: number, level: number): boolean {
  const hiddenBy = rule & 7;
  if (hiddenBy !== NO_FACING) {
    const neighbour = volume[index + FACING_STRIDES[hiddenBy]];
    if (traits & RULE_FLUID && isSameFluid(volume[index], neighbour)) return false;
    // A sloped top lies below whatever is above it.
    if (!(level > 0 && hiddenBy === UP) && isHidden(volume[index], neighbour, hiddenBy)) return false;
  }
  const needs = (rule >> 3) & 7;
  if (needs === NO_FACING) return true;
  const neighbour = volume[index + FACING_STRIDES[needs]];
  return (neighbour & CONNECTS) !== 0 || isCovered(neighbour, needs);
}

function ruleOcclusion(volume: Volume, index: number, traits: number): number {
  const facing = (traits >> 16) & 7;
  if (facing === NO_FACING) return 0;
  const front = traits & RULE_FLUSH ? index + FACING_STRIDES[facing] : index;
  return occlusionAt(volume, front, U_STRIDES[facing >> 1], V_STRIDES[facing >> 1]);
}

function emitShape(volume: Volume, shapeTable: Int32Array, index: number, cell: number, out: QuadList): void {
  const voxel = volume[index];
  const span = shapeTable[1 + (voxel & ID_MASK)];
  const level = span >>> SPAN_LEVEL_SHIFT;
  const first = shapeTable[0] + 2 * (span & ((1 << SPAN_COUNT_SHIFT) - 1));
  const end = first + 2 * ((span & ((1 << SPAN_LEVEL_SHIFT) - 1)) >> SPAN_COUNT_SHIFT);
  const shade = voxelShade(volume[index + FACING_STRIDES[UP]]);
  const chance = chanceAt(cell);
  const heights = level > 0 ? cornerHeights(volume, shapeTable, index) : 0;
  for (let at = first; at < end; at += 2) {
    const rule = shapeTable[at];
    const traits = shapeTable[at + 1];
    if (chance < (traits & 255) || chance > ((traits >> 8) & 255)) continue;
    if (!ruleHolds(volume, index, rule, traits, level)) continue;
    const layer = ((rule >> 6) & 3) === RULE_OWN_LAYER ? voxelLayer(voxel) : (rule >> 6) & 3;
    const template = rule >> 14;
    const corners = ruleOcclusion(volume, index, traits) | (heights >> 8);
    out.add(
      layer * FACINGS + FACING_ANY,
      packQuadLow(cell, (template & 0x7fff) | ((heights & 255) << 7), shade),
      packQuadHigh(voxel, corners | (rule & (SLOT_SLOPED << 8)) | ((template >> 15) << 14)),
    );
  }
}

export function shapeSlice(volume: Volume, shapeTable: Int32Array, z: number, out: QuadList): void {
  for (let y = 0; y < CHUNK; y++) {
    for (let left = rows[ROW_SHAPED + (y + 1) * PADDED + z + 1]; left !== 0; left &= left - 1) {
      const x = lowestBit(left);
      emitShape(volume, shapeTable, volumeIndex(x, y, z), packCell(x, y, z), out);
    }
  }
}
