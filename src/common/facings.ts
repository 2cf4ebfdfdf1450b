import type { Vec3 } from './check.ts';

/** The step toward each facing. `facing ^ 1` is the opposite one, and `facing >> 1` its axis. */
export const FACING_STEPS: readonly Vec3[] = [
  [1, 0, 0],
  [-1, 0, 0],
  [0, 1, 0],
  [0, -1, 0],
  [0, 0, 1],
  [0, 0, -1],
];
