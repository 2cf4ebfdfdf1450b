import type { Vec3 } from '../common/check.ts';

export function shifted(cell: Vec3, axis: number, by: number, up = 0): [number, number, number] {
  const moved: [number, number, number] = [cell[0], cell[1] + up, cell[2]];
  moved[axis] += by;
  return moved;
}
