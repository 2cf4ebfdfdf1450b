// Which rows of each slice may have faces. Most have none, and this finds them for all six facings in one pass.
import { CHUNK, PADDED, PADDED_AREA } from '../constants.ts';
import { lowestBit } from '../common/bits.ts';
import { ROW_CLEAR, rows } from './rows.ts';

/** At `facing * CHUNK + slice`: a bit for each row. */
export const busyRows = new Int32Array(6 * CHUNK);

function anyBit(bits: number): number {
  return (bits | -bits) >>> 31;
}

/** Call after `buildRows`. */
export function findBusyRows(): void {
  busyRows.fill(0);
  for (let y = 0; y < CHUNK; y++) {
    // A bit for each x, or for each z, at which this level has a face.
    let east = 0;
    let west = 0;
    let up = 0;
    let down = 0;
    const first = (y + 1) * PADDED + 1;
    const eastSide = rows[PADDED_AREA + first + CHUNK];
    const westSide = rows[PADDED_AREA + first - 1];
    for (let z = 0; z < CHUNK; z++) {
      const at = (first + z) | 0;
      const opaque = rows[at];
      const cubes = opaque | rows[(ROW_CLEAR + at) | 0];
      if (cubes === 0) continue;
      east |= cubes & ~((opaque >>> 1) | ((eastSide >>> z) << 31));
      west |= cubes & ~((opaque << 1) | ((westSide >>> z) & 1));
      up |= anyBit(cubes & ~rows[(at + PADDED) | 0]) << z;
      down |= anyBit(cubes & ~rows[(at - PADDED) | 0]) << z;
      busyRows[4 * CHUNK + z] |= anyBit(cubes & ~rows[(at + 1) | 0]) << y;
      busyRows[5 * CHUNK + z] |= anyBit(cubes & ~rows[(at - 1) | 0]) << y;
    }
    for (; east !== 0; east &= east - 1) busyRows[lowestBit(east)] |= 1 << y;
    for (; west !== 0; west &= west - 1) busyRows[CHUNK + lowestBit(west)] |= 1 << y;
    busyRows[2 * CHUNK + y] = up;
    busyRows[3 * CHUNK + y] = down;
  }
}
