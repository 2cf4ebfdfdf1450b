// Twin of wgsl/meshing/shapes.wgsl: the template faces of blocks that are not cubes.
import { CHUNK, CONNECTS, FACING_ANY, FACINGS, ID_MASK, NO_FACING, PADDED } from '../constants.ts';
import { volumeIndex, type Volume } from '../voxel/chunk.ts';
import { lowestBit } from '../common/bits.ts';
import { FACING_STRIDES, isCovered, isHidden } from './faces.ts';
import type { QuadList } from './quad-list.ts';
import { packCell, packQuadHigh, packQuadLow, voxelLayer, voxelShade } from './quad.ts';
import { ROW_SHAPED, rows } from './rows.ts';

function ruleHolds(volume: Volume, index: number, rule: number): boolean {
  const hiddenBy = rule & 7;
  if (hiddenBy !== NO_FACING && isHidden(volume[index], volume[index + FACING_STRIDES[hiddenBy]], hiddenBy)) {
    return false;
  }
  const needs = (rule >> 3) & 7;
  if (needs === NO_FACING) return true;
  const neighbour = volume[index + FACING_STRIDES[needs]];
  return (neighbour & CONNECTS) !== 0 || isCovered(neighbour, needs);
}

export function shapeSlice(volume: Volume, shapeTable: Int32Array, z: number, out: QuadList): void {
  for (let y = 0; y < CHUNK; y++) {
    for (let left = rows[ROW_SHAPED + (y + 1) * PADDED + z + 1]; left !== 0; left &= left - 1) {
      const x = lowestBit(left);
      const index = volumeIndex(x, y, z);
      const voxel = volume[index];
      const span = shapeTable[voxel & ID_MASK];
      const shade = voxelShade(volume[index + FACING_STRIDES[2]]);
      for (let at = span & 0xfffff; at < (span & 0xfffff) + (span >> 20); at++) {
        if (!ruleHolds(volume, index, shapeTable[at])) continue;
        const low = packQuadLow(packCell(x, y, z), shapeTable[at] >> 6, shade);
        out.add(voxelLayer(voxel) * FACINGS + FACING_ANY, low, packQuadHigh(voxel, 0));
      }
    }
  }
}
