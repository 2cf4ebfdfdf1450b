// Every face of a volume, one voxel at a time. It goes by the blocks' definitions, not by the voxels' flags.
import { FACING_STEPS } from '../../src/common/facings.ts';
import * as constants from '../../src/constants.ts';
import { volumeIndex, type Volume } from '../../src/voxel/chunk.ts';
import { PLANE_AXES, registry, type Cell } from './volumes.ts';

const { CHUNK, CONNECTS, FACING_ANY, FACINGS, LAYER_OPAQUE, LAYER_TRANSPARENT, WALL_GROUP } = constants;

const kinds = registry.blocks.map(({ id, shape, layer, definition }) => {
  const isCube = id !== 0 && shape.faces.length === 0;
  return {
    id,
    layer,
    isCube,
    isOpaque: isCube && layer === LAYER_OPAQUE,
    isLiquid: isCube && layer === LAYER_TRANSPARENT && definition.fluid === true,
    covers: layer === LAYER_OPAQUE ? shape.covers : 0,
    faces: shape.faces,
  };
});
type Kind = (typeof kinds)[number];

const STRIDES = FACING_STEPS.map((step) => volumeIndex(...step) - volumeIndex(0, 0, 0));
const covers = (neighbour: Kind, facing: number) => (neighbour.covers & (1 << (facing ^ 1))) !== 0;

function isHidden(own: Kind, neighbour: Kind, facing: number) {
  const joins = own.layer === LAYER_TRANSPARENT && own === neighbour;
  return covers(neighbour, facing) || joins || (own.isLiquid && neighbour.isLiquid);
}

/** One number for a unit face. `detail` is a cube's corner occlusion, or a template's index. */
export function faceKey(group: number, [x, y, z]: Cell, id: number, detail: number) {
  return ((group * 2 ** 15 + x + 32 * y + 1024 * z) * 2 ** 16 + id) * 2 ** 15 + detail;
}

export function bruteForceFaces(volume: Volume, level: number, walls: boolean) {
  const at = (index: number) => kinds[volume[index] & 0xffff];

  function occlusion(front: number, facing: number) {
    const [u, v] = PLANE_AXES[facing >> 1].map((axis) => STRIDES[2 * axis]);
    let bits = 0;
    for (let corner = 0; corner < 4; corner++) {
      const [du, dv] = [corner & 1 ? u : -u, corner & 2 ? v : -v];
      const [side, other, diagonal] = [du, dv, du + dv].map((step) => Number(at(front + step).isOpaque));
      bits |= (side && other ? 3 : side + other + diagonal) << (2 * corner);
    }
    return bits;
  }

  const keys: number[] = [];
  for (let i = 0; i < CHUNK ** 3; i++) {
    const cell: Cell = [i & 31, (i >> 5) & 31, i >> 10];
    const index = volumeIndex(...cell);
    const own = at(index);
    for (let facing = 0; facing < 6 && own.isCube; facing++) {
      const front = index + STRIDES[facing];
      const isBorder = cell[facing >> 1] === (facing & 1 ? 0 : CHUNK - 1);
      if (!isHidden(own, at(front), facing)) {
        const corners = level === 0 && !own.isLiquid ? occlusion(front, facing) : 0;
        keys.push(faceKey(own.layer * FACINGS + facing, cell, own.id, corners));
      } else if (walls && isBorder && own.isOpaque && at(front).isOpaque) {
        keys.push(faceKey(WALL_GROUP + facing, cell, own.id, 0));
      }
    }
    for (const face of own.faces) {
      const { hiddenBy, needs } = face;
      if (hiddenBy !== undefined && isHidden(own, at(index + STRIDES[hiddenBy]), hiddenBy)) continue;
      const needed = index + STRIDES[needs ?? 0];
      if (needs !== undefined && !(volume[needed] & CONNECTS) && !covers(at(needed), needs)) continue;
      keys.push(faceKey(own.layer * FACINGS + FACING_ANY, cell, own.id, firstTemplate(face)));
    }
  }
  return Float64Array.from(keys).sort();
}

const firstTemplates = new Map(registry.templates.map((face) => [face, registry.templates.indexOf(face)]));

/** Shapes may share a face, which then has several indices. */
export function firstTemplate(face: (typeof registry.templates)[number]) {
  return firstTemplates.get(face)!;
}
