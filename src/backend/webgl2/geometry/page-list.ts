// Twin of wgsl/culling/cull.wgsl: lists the pages that a view draws.
import {
  CHUNK,
  CULL_FACING,
  CULL_FRUSTUM,
  CULL_KEEPS_HOLES,
  FACING_ANY,
  LAYER_CUTOUT,
  LAYER_DISTANT,
  LAYER_TRANSPARENT,
  MODEL_MARGIN,
  PAGE_MARGIN,
  WALL_GROUP,
} from '../../../constants.ts';
import { groupFacing, groupLayer } from '../../../meshing/quad.ts';
import type { CullView } from '../../geometry.ts';
import { DEPTH_SPLIT, SPLIT_OVERLAP } from '../device/depth.ts';
import type { Slot } from './slots.ts';
import { CROSSING, facesEye, frustumSide, INSIDE, OUTSIDE } from './visibility.ts';

export const LISTS = 2 * (LAYER_DISTANT + 1);

/** Entries for one draw call, in the format of wgsl/common/entry.wgsl. */
export class PageList {
  words = new Uint32Array(1024);
  length = 0;

  add(slot: Slot, position: ArrayLike<number>, page: number, count: number, facing: number): void {
    const at = 4 * this.length++;
    if (at === this.words.length) {
      const larger = new Uint32Array(2 * at);
      larger.set(this.words);
      this.words = larger;
    }
    for (let axis = 0; axis < 3; axis++)
      this.words[at + axis] = slot.origin[axis] - Math.floor(position[axis]);
    this.words[at + 3] = page | ((count - 1) << 18) | (facing << 25) | (slot.level << 28);
  }
}

const box = new Float64Array(6);

function setBox({ origin, level }: Slot, position: ArrayLike<number>, bounds: number): void {
  for (let axis = 0; axis < 3; axis++) {
    const corner = origin[axis] - position[axis];
    box[axis] = corner + (((bounds >> (5 * axis)) & 31) << level);
    box[axis + 3] = corner + ((((bounds >> (15 + 5 * axis)) & 31) + 1) << level);
  }
}

const WHOLE_CHUNK = (CHUNK ** 3 - 1) << 15;

export class PageLists {
  /** For each layer, up to `LAYER_DISTANT`: the near range of depths and then the far one. */
  readonly lists = Array.from({ length: LISTS }, () => new PageList());
  quads = 0;

  /** `skipUnseen` leaves out the slots that `CaveCuller` found no way into. */
  fill(slots: readonly Slot[], view: CullView, transparent: boolean, skipUnseen: boolean): void {
    for (const list of this.lists) list.length = 0;
    this.quads = 0;
    for (const slot of slots) if (!skipUnseen || slot.entered !== 0) this.addSlot(slot, view, transparent);
  }

  private addSlot(slot: Slot, view: CullView, transparent: boolean): void {
    const { planes, eye, position, culling, depthPlane, distantFrom } = view;
    const isSplit = eye[3] === 1;
    const { pages, pageIds, walls } = slot;
    const size = 1 << slot.level;
    setBox(slot, position, WHOLE_CHUNK);
    const side = culling & CULL_FRUSTUM ? frustumSide(planes, box, size * MODEL_MARGIN) : INSIDE;
    if (side === OUTSIDE) return;

    for (let i = 0; i < pageIds.length; i++) {
      const group = pages[2 * i] & 31;
      const layer = groupLayer(group);
      const facing = groupFacing(group);
      if ((layer === LAYER_TRANSPARENT) !== transparent || (group >= WALL_GROUP && !((walls >> facing) & 1)))
        continue;
      setBox(slot, position, pages[2 * i + 1]);
      const margin = size * (facing === FACING_ANY ? MODEL_MARGIN : PAGE_MARGIN);
      if (culling & CULL_FACING && facing !== FACING_ANY && !transparent && !facesEye(eye, box, size, facing))
        continue;
      if (side === CROSSING && frustumSide(planes, box, margin) === OUTSIDE) continue;

      let depth = depthPlane[3];
      let reach = SPLIT_OVERLAP;
      for (let axis = 0; axis < 3 && isSplit; axis++) {
        depth += (depthPlane[axis] * (box[axis] + box[axis + 3])) / 2;
        reach += Math.abs(depthPlane[axis]) * ((box[axis + 3] - box[axis]) / 2 + margin);
      }
      const count = pages[2 * i] >> 5;
      let first = 2 * layer;
      const keepsHoles = layer === LAYER_CUTOUT && (culling & CULL_KEEPS_HOLES) !== 0;
      if (keepsHoles || (facing === FACING_ANY && !transparent)) first = 2 * LAYER_CUTOUT;
      else if (!transparent && depth - reach >= distantFrom) first = 2 * LAYER_DISTANT;
      if (!isSplit || depth - reach < DEPTH_SPLIT)
        this.lists[first].add(slot, position, pageIds[i], count, facing);
      if (isSplit && depth + reach > DEPTH_SPLIT)
        this.lists[first + 1].add(slot, position, pageIds[i], count, facing);
      this.quads += count;
    }
  }
}
