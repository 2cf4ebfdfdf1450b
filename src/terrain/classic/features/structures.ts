// Twin of wgsl/terrain/structures.wgsl: a column evaluates only the structures that the lookup grid lists for it.
import * as L from '../table/layout.ts';
import { paintPrimitive, touchesColumn } from './primitives.ts';
import type { Strip } from '../land/strip.ts';
import { gridList, voxelMiddle, type TerrainTable } from '../table/table.ts';

/** Sixteenths around a structure that trees keep clear of. The grid lists it that far out. */
export const STRUCTURE_MARGIN = 16 * (L.TREE_REACH + 1);

function isOver(table: TerrainTable, at: number, x: number, z: number, margin: number): boolean {
  if (x < table[at + L.STRUCTURE_MIN] - margin || x >= table[at + L.STRUCTURE_MAX] + margin) return false;
  return z >= table[at + L.STRUCTURE_MIN + 2] - margin && z < table[at + L.STRUCTURE_MAX + 2] + margin;
}

/** The position is in sixteenths. */
export function isNearStructure(table: TerrainTable, x: number, z: number): boolean {
  if (table[L.T_STRUCTURE_GRID] === 0) return false;
  for (let list = gridList(table, table[L.T_STRUCTURE_GRID], x, z); table[list] !== 0; list++) {
    if (isOver(table, table[list], x, z, STRUCTURE_MARGIN)) return true;
  }
  return false;
}

export function paintStructures(
  table: TerrainTable,
  strip: Strip,
  x: number,
  z: number,
  level: number,
  top: number,
): void {
  if (table[L.T_STRUCTURE_GRID] === 0) return;
  const px = voxelMiddle(x, level);
  const pz = voxelMiddle(z, level);
  const shift = level + 4;
  for (let list = gridList(table, table[L.T_STRUCTURE_GRID], px, pz); table[list] !== 0; list++) {
    const at = table[list];
    if (!isOver(table, at, px, pz, 0)) continue;
    const far = table[at + L.STRUCTURE_FAR];
    const last = table[at + L.STRUCTURE_MAX + 1] >> shift;
    if (level > L.MAX_PRIMITIVE_LEVEL && far >= 0) {
      if (far > 0) strip.paintRun(top - 1, Math.max(last, top), far);
    } else if (last >= strip.from && table[at + L.STRUCTURE_MIN + 1] >> shift < strip.to) {
      const u = px - table[at + L.STRUCTURE_ORIGIN];
      const w = pz - table[at + L.STRUCTURE_ORIGIN + 2];
      for (let i = 0; i < table[at + L.STRUCTURE_PRIMITIVE_COUNT]; i++) {
        const primitive = table[at + L.STRUCTURE_PRIMITIVES] + i * L.PRIMITIVE_WORDS;
        if (touchesColumn(table, primitive, u, w, shift))
          paintPrimitive(table, strip, primitive, u, w, table[at + L.STRUCTURE_ORIGIN + 1], shift);
      }
    }
  }
}
