import { FACING_STEPS } from '../../../common/facings.ts';
import { CHUNK } from '../../../constants.ts';
import type { ChunkKey } from '../../../voxel/chunk.ts';
import type { Box } from '../../../world/box.ts';

const NO_PAGES = new Uint32Array(0);

/** A chunk's mesh in the pool, and where it is drawn. */
export class Slot {
  /** Of the latest job. The results of any other are dropped. */
  ticket = 0;
  /** What the jobs since the last mesh change. */
  changed: Box | null = null;
  /** Where each page lies in the pool. */
  pageIds: Uint32Array = NO_PAGES;
  /** `Mesh.pages`. */
  pages: Uint32Array = NO_PAGES;
  links: number[] | null = null;
  level = 0;
  /** Its low corner, in blocks. */
  readonly origin = [0, 0, 0];
  walls = 0;
  /** Shown slots of the same level, by facing. */
  readonly neighbours: (Slot | null)[] = [null, null, null, null, null, null];
  /** A bit for each side by which a line of sight may enter. 0 means that the camera cannot see into it. */
  entered = 0;
  /** Its index in `ShownSlots.all`, or -1. */
  index = -1;
  place = '';
}

function placeName(level: number, x: number, y: number, z: number): string {
  return `${level},${x},${y},${z}`;
}

/** The slots that are drawn, each linked to its neighbours. */
export class ShownSlots {
  readonly all: Slot[] = [];
  /** Goes up when a slot comes, goes or gets a new mesh. */
  revision = 0;
  private readonly byPlace = new Map<string, Slot>();

  at(level: number, x: number, y: number, z: number): Slot | undefined {
    return this.byPlace.get(placeName(level, x, y, z));
  }

  add(slot: Slot, { level, x, y, z }: ChunkKey): void {
    if (slot.index >= 0) return;
    this.revision++;
    slot.index = this.all.push(slot) - 1;
    slot.level = level;
    [x, y, z].forEach((at, axis) => (slot.origin[axis] = at * (CHUNK << level)));
    this.byPlace.set((slot.place = placeName(level, x, y, z)), slot);
    FACING_STEPS.forEach(([dx, dy, dz], facing) => {
      const neighbour = (slot.neighbours[facing] = this.at(level, x + dx, y + dy, z + dz) ?? null);
      if (neighbour) neighbour.neighbours[facing ^ 1] = slot;
    });
  }

  remove(slot: Slot): void {
    if (slot.index < 0) return;
    this.revision++;
    const last = this.all.pop()!;
    if (last !== slot) this.all[(last.index = slot.index)] = last;
    this.byPlace.delete(slot.place);
    slot.neighbours.forEach((neighbour, facing) => {
      if (neighbour) neighbour.neighbours[facing ^ 1] = null;
    });
    slot.index = -1;
  }
}
