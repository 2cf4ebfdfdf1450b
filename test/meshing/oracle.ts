// Every face of a volume, one voxel at a time. It goes by the blocks' definitions, not by the voxels' flags.
import { normalOf, type Face, type Geometry } from '../../src/blocks/shapes/geometry.ts';
import { FACING_STEPS } from '../../src/common/facings.ts';
import * as constants from '../../src/constants.ts';
import { chanceAt } from '../../src/meshing/shapes.ts';
import { volumeIndex, type Volume } from '../../src/voxel/chunk.ts';
import { PLANE_AXES, registry, type Cell } from './volumes.ts';

const { CHUNK, CONNECTS, FACING_ANY, FACINGS, LAYER_OPAQUE, LAYER_TRANSPARENT, WALL_GROUP } = constants;
const UP = 2;

const kinds = registry.blocks.map(({ id, shape, layer, definition, state }) => {
  const isCube = id !== 0 && shape.faces.length === 0;
  const isWet = state.waterlogged === 'true' || (definition.fluid && layer === LAYER_TRANSPARENT);
  return {
    id,
    layer,
    isCube,
    isOpaque: isCube && layer === LAYER_OPAQUE,
    fluid: isWet ? 'clear' : definition.fluid ? 'dense' : null,
    level: Number(state.level ?? 0),
    covers: layer === LAYER_OPAQUE ? shape.covers : 0,
    faces: shape.faces,
  };
});
type Kind = (typeof kinds)[number];

const STRIDES = FACING_STEPS.map((step) => volumeIndex(...step) - volumeIndex(0, 0, 0));
const covers = (neighbour: Kind, facing: number) => (neighbour.covers & (1 << (facing ^ 1))) !== 0;

function isHidden(own: Kind, neighbour: Kind, facing: number) {
  return covers(neighbour, facing) || (own.layer === LAYER_TRANSPARENT && own === neighbour);
}

const details = new Map<string, number>();
const spellings = new Map<Geometry, string>();

/** A number for what a template face shows. `corners` are its occlusion, or a fluid's heights. */
export function templateDetail(geometry: Geometry, slot: number, corners: number) {
  if (!spellings.has(geometry)) spellings.set(geometry, JSON.stringify([geometry.corners, geometry.uvs]));
  const key = `${spellings.get(geometry)} ${slot} ${corners}`;
  if (!details.has(key)) details.set(key, details.size);
  return details.get(key)!;
}

/** One number for a unit face. `detail` is a cube's corner occlusion, or a `templateDetail`. */
export function faceKey(group: number, [x, y, z]: Cell, id: number, detail: number) {
  return ((group * 2 ** 15 + x + 32 * y + 1024 * z) * 2 ** 12 + id) * 2 ** 20 + detail;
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

  /** A face on the block's side goes by the layer in front of it, one inside by its own, and a slanted one has none. */
  function modelOcclusion(index: number, { geometry: { corners }, isUnoccluded }: Face) {
    const normal = normalOf(corners);
    const axis = normal.findIndex((part) => part !== 0);
    if (isUnoccluded || normal.findLastIndex((part) => part !== 0) !== axis) return 0;
    const facing = 2 * axis + Number(normal[axis] < 0);
    return occlusion(corners[0][axis] === (facing & 1 ? 0 : 16) ? index + STRIDES[facing] : index, facing);
  }

  /** In fifteenths. Air weighs a third of what fluid does. */
  function heights(index: number) {
    const { fluid } = at(index);
    return [0, 1, 2, 3].reduce((bits, corner) => {
      const [dx, dz] = [STRIDES[corner & 1 ? 0 : 1], STRIDES[corner & 2 ? 4 : 5]];
      const around = [0, dx, dz, dx + dz].map((step) => index + step);
      const same = around.filter((cell) => at(cell).fluid === fluid);
      const weight = same.length + around.filter((cell) => at(cell).id === 0).length / 3;
      const mean = same.reduce((sum, cell) => sum + 15 - 2 * at(cell).level, 0) / weight;
      const isFull = same.some((cell) => at(cell).level === 0 || at(cell + STRIDES[UP]).fluid === fluid);
      return bits | ((isFull ? 15 : Math.max(Math.round(mean + 1e-9), 1)) << (4 * corner));
    }, 0);
  }

  function isShown({ hiddenBy, needs, isFluid, chance = [0, 255] }: Face, index: number, place: number) {
    const own = at(index);
    if (chanceAt(place) < chance[0] || chanceAt(place) > chance[1]) return false;
    if (hiddenBy !== undefined) {
      const neighbour = at(index + STRIDES[hiddenBy]);
      const isBelowIt = own.level > 0 && hiddenBy === UP;
      if (isFluid && neighbour.fluid === own.fluid) return false;
      if (!isBelowIt && isHidden(own, neighbour, hiddenBy)) return false;
    }
    const needed = index + STRIDES[needs ?? 0];
    return needs === undefined || (volume[needed] & CONNECTS) !== 0 || covers(at(needed), needs);
  }

  const keys: number[] = [];
  for (let i = 0; i < CHUNK ** 3; i++) {
    const cell: Cell = [i & 31, (i >> 5) & 31, i >> 10];
    const index = volumeIndex(...cell);
    const own = at(index);
    const isClearFluid = own.fluid === 'clear';
    for (let facing = 0; facing < 6 && own.isCube; facing++) {
      const front = index + STRIDES[facing];
      const isBorder = cell[facing >> 1] === (facing & 1 ? 0 : CHUNK - 1);
      if (!isHidden(own, at(front), facing) && !(isClearFluid && at(front).fluid === 'clear')) {
        const corners = level === 0 && !isClearFluid ? occlusion(front, facing) : 0;
        keys.push(faceKey(own.layer * FACINGS + facing, cell, own.id, corners));
      } else if (walls && isBorder && own.isOpaque && at(front).isOpaque) {
        keys.push(faceKey(WALL_GROUP + facing, cell, own.id, 0));
      }
    }
    for (const face of own.faces.filter((each) => isShown(each, index, i))) {
      const corners = own.level > 0 ? heights(index) : modelOcclusion(index, face);
      const detail = templateDetail(face.geometry, face.slot, corners);
      keys.push(faceKey((face.layer ?? own.layer) * FACINGS + FACING_ANY, cell, own.id, detail));
    }
  }
  return Float64Array.from(keys).sort();
}
