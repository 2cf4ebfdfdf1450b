// A cell's light is four levels of 0 to 15 in 16 bits: red, green, blue and sky from the low bits up. For
// arithmetic they are spread into the four bytes of a word, so that one operation works on all of them.

export const FULL_SKY = 0xf000;
/** Light fades out within this many blocks of its source. */
export const REACH = 15;

const LOW = 0x0f0f0f0f;
const GUARD = 0x10101010;

export function spreadLevels(light: number): number {
  return (light | (light << 12)) & LOW;
}

export function packLevels(spread: number): number {
  return (spread | (spread >> 12)) & 0xffff;
}

/** `a - b` in each byte, and no less than 0. */
export function subtractLevels(a: number, b: number): number {
  const difference = (a | GUARD) - b;
  const kept = difference & GUARD;
  return difference & (kept - (kept >> 4));
}

export function maxLevels(a: number, b: number): number {
  return b + subtractLevels(a, b);
}

/** What light needs to know of each block, by id. */
export interface Optics {
  /** The light that it gives off. */
  emission: Uint16Array;
  /** The levels lost on entering it, packed like a light. At least 1 each. */
  loss: Uint16Array;
  /** A bit for each facing on which it lets no light through. */
  covers: Uint8Array;
}

/** Four words a block: its id, and its `emission`, `loss` and `covers`. */
export type OpticsChanges = Uint16Array<ArrayBuffer>;

export function createOptics(): Optics {
  const ids = 1 << 16;
  return { emission: new Uint16Array(ids), loss: new Uint16Array(ids), covers: new Uint8Array(ids) };
}

/** Returns the ids that had other optics before. */
export function changeOptics({ emission, loss, covers }: Optics, changes: OpticsChanges): Set<number> {
  const altered = new Set<number>();
  for (let at = 0; at < changes.length; at += 4) {
    const [id, emits, loses, covered] = changes.subarray(at, at + 4);
    if (loss[id] !== 0 && (emission[id] !== emits || loss[id] !== loses || covers[id] !== covered))
      altered.add(id);
    emission[id] = emits;
    loss[id] = loses;
    covers[id] = covered;
  }
  return altered;
}

export const ALL_COVERED = 63;
export const COVERS_TOP = 4;
export const COVERS_BOTTOM = 8;
