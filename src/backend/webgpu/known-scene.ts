// The chunks that the self-check brings along, and the depths that a camera must see in one of them.
import {
  CLEAR,
  ID_MASK,
  LAYER_CUTOUT,
  LAYER_SHIFT,
  OPAQUE,
  PADDED_AREA,
  PADDED_VOLUME,
} from '../../constants.ts';
import { volumeIndex, type Volume } from '../../voxel/chunk.ts';
import { hash2 } from '../../terrain/hash.ts';
import type { CheckCamera } from '../open.ts';

/** The low corner, and the one past the high. A floor to the chunk's last rows, steps, and a wall that hides some. */
const BOXES = [
  [0, 0, 0, 32, 2, 32],
  [0, 2, 0, 3, 14, 20],
  [3, 2, 2, 30, 5, 5],
  [8, 2, 8, 11, 9, 11],
  [20, 2, 6, 22, 12, 9],
  [12, 2, 19, 19, 7, 21],
  [23, 2, 20, 26, 5, 23],
];
/** From here the floor runs from near enough for textures to far enough for flat colour. */
export const EYE = [27.3, 9.4, 30.6] as const;
export const TARGET = [10, 2, 8] as const;
/** Faces in front of this air are drawn only if the depth pyramid lets them. */
const SHADED_AIR = 1 << LAYER_SHIFT;
/** In pixels, and as a share of the depth: more than any rasteriser rounds by. */
const [EDGE_SLACK, DEPTH_SLACK] = [0.3, 0.01];

/** The last box is in the cutout layer, though with no holes. `voxels` are the registry's. */
export function boxesVolume(voxels: Int32Array): Volume {
  const solid = voxels.find((voxel) => (voxel & OPAQUE) !== 0)!;
  const cutout = (solid & ID_MASK) | CLEAR | (LAYER_CUTOUT << LAYER_SHIFT);
  const volume = new Int32Array(PADDED_VOLUME);
  for (let y = 0; y < 32; y++) volume.fill(SHADED_AIR, volumeIndex(-1, y, -1), volumeIndex(-1, y, 16));
  for (const box of BOXES) {
    const voxel = box === BOXES.at(-1) ? cutout : solid;
    for (let y = box[1]; y < box[4]; y++)
      for (let z = box[2]; z < box[5]; z++)
        volume.fill(voxel, volumeIndex(box[0], y, z), volumeIndex(box[3], y, z));
  }
  return volume;
}

/** A scatter of blocks of every shape and layer. */
export function scatterVolume(voxels: Int32Array): Volume {
  const volume = new Int32Array(PADDED_VOLUME);
  for (let at = 0; at < 3 * PADDED_AREA; at++) volume[at] = voxels[hash2(0, at, 0) & 1023];
  return volume;
}

/** Along the view, to the first box at that pixel. */
function depthAt(camera: CheckCamera, x: number, y: number): number {
  const ray = camera.pointAt(x, y, 1).map((at, axis) => at - EYE[axis]);
  let nearest = Infinity;
  for (const box of BOXES) {
    let [enter, leave] = [0, nearest];
    for (let axis = 0; axis < 3; axis++) {
      const low = (box[axis] - EYE[axis]) / ray[axis];
      const high = (box[axis + 3] - EYE[axis]) / ray[axis];
      enter = Math.max(enter, Math.min(low, high));
      leave = Math.min(leave, Math.max(low, high));
    }
    if (enter < leave) nearest = enter;
  }
  return nearest;
}

/** Pixels of a square picture whose depth is not among those around their centre. The sky's is 0. */
export function countWrongDepths(depths: Float32Array, camera: CheckCamera): number {
  const size = Math.sqrt(depths.length);
  return depths.filter((drawn, i) => {
    const around = [0, 1, 2, 3].map((corner) => {
      const x = (i % size) + 0.5 + (corner & 1 ? EDGE_SLACK : -EDGE_SLACK);
      const y = Math.floor(i / size) + 0.5 + (corner & 2 ? EDGE_SLACK : -EDGE_SLACK);
      return depthAt(camera, x, y);
    });
    const depth = drawn === 0 ? Infinity : drawn;
    return !(
      depth >= Math.min(...around) * (1 - DEPTH_SLACK) && depth <= Math.max(...around) * (1 + DEPTH_SLACK)
    );
  }).length;
}
