import { CHUNK } from '../../../constants.ts';
import type { ShownSlots, Slot } from './slots.ts';

const ALL_SIDES = 63;

/**
 * Finds the chunks that the camera cannot see into, such as buried caves. A line of sight never turns back
 * along an axis, and crosses a chunk only between sides that an open space joins. It starts at the camera, and
 * at every side with no known neighbour, so nothing that can be seen is ever left out.
 */
export class CaveCuller {
  private readonly cameraChunk = [NaN, NaN, NaN];
  private readonly pending: Slot[] = [];
  private revision = -1;

  constructor(private readonly shown: ShownSlots) {}

  /** Sets `entered` on every shown slot. */
  update(position: ArrayLike<number>): void {
    const { cameraChunk, shown, pending } = this;
    let isCurrent = this.revision === shown.revision;
    for (let axis = 0; axis < 3; axis++) {
      const at = Math.floor(position[axis] / CHUNK);
      isCurrent &&= at === cameraChunk[axis];
      cameraChunk[axis] = at;
    }
    if (isCurrent) return;
    this.revision = shown.revision;

    for (const slot of shown.all) {
      slot.entered = slot.links ? 0 : ALL_SIDES;
      if (!slot.links) continue;
      let holdsCamera = true;
      for (let side = 0; side < 6; side++) {
        if (!this.isCameraBeyond(slot, side)) continue;
        holdsCamera = false;
        if (!slot.neighbours[side]?.links) slot.entered |= 1 << side;
      }
      if (holdsCamera) slot.entered = ALL_SIDES;
      if (slot.entered) pending.push(slot);
    }
    while (pending.length > 0) this.leave(pending.pop()!);
  }

  private isCameraBeyond({ origin, level }: Slot, side: number): boolean {
    const offset = this.cameraChunk[side >> 1] * CHUNK - origin[side >> 1];
    return side & 1 ? offset < 0 : offset >= CHUNK << level;
  }

  private leave(slot: Slot): void {
    let exits = 0;
    for (let side = 0; side < 6; side++) if ((slot.entered >> side) & 1) exits |= slot.links![side];
    for (let side = 0; side < 6; side++) {
      const next = slot.neighbours[side];
      if (!next || !((exits >> side) & 1) || this.isCameraBeyond(slot, side)) continue;
      const entry = 1 << (side ^ 1);
      if (next.entered & entry) continue;
      next.entered |= entry;
      this.pending.push(next);
    }
  }
}
