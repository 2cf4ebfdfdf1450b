// Which sides of a chunk can be seen from which, through its voxels that are not opaque.
import { CHUNK, PADDED } from '../constants.ts';
import { rows } from './rows.ts';

/** Open cells that no flood has reached yet: a mask along x at `y * 32 + z`. */
const open = new Int32Array(CHUNK * CHUNK);
/** Pairs of a row and cells in it to flood from. */
const stack: number[] = [];

/** Extends the seeds to the whole runs of `cells` that they lie in. */
function spread(seeds: number, cells: number): number {
  let up = cells;
  let down = cells;
  for (let shift = 1; shift < CHUNK; shift *= 2) {
    seeds |= ((seeds << shift) & up) | ((seeds >>> shift) & down);
    up &= up << shift;
    down &= down >>> shift;
  }
  return seeds;
}

function pushIfOpen(row: number, cells: number): void {
  if (open[row] & cells) stack.push(row, cells);
}

/** Floods one open space, and returns a bit for each facing whose side it touches. */
function flood(firstRow: number): number {
  let sides = 0;
  stack.push(firstRow, open[firstRow] & -open[firstRow]);
  while (stack.length > 0) {
    const seeds = stack.pop()!;
    const row = stack.pop()!;
    if ((seeds & open[row]) === 0) continue;
    const cells = spread(seeds & open[row], open[row]);
    open[row] ^= cells;
    sides |= (cells >>> 31) | ((cells & 1) << 1);
    if (row >= 31 * CHUNK) sides |= 4;
    else pushIfOpen(row + CHUNK, cells);
    if (row < CHUNK) sides |= 8;
    else pushIfOpen(row - CHUNK, cells);
    if ((row & 31) === 31) sides |= 16;
    else pushIfOpen(row + 1, cells);
    if ((row & 31) === 0) sides |= 32;
    else pushIfOpen(row - 1, cells);
  }
  return sides;
}

/** For the volume meshed last: at each facing, a bit for every side that an open space joins to that one. */
export function linkSides(): number[] {
  for (let row = 0; row < open.length; row++) {
    open[row] = ~rows[((row >> 5) + 1) * PADDED + (row & 31) + 1];
  }
  const links = [0, 0, 0, 0, 0, 0];
  for (let row = 0; row < open.length; row++) {
    while (open[row] !== 0) {
      const sides = flood(row);
      for (let facing = 0; facing < 6; facing++) if ((sides >> facing) & 1) links[facing] |= sides;
    }
  }
  return links;
}
