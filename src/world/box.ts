/** Blocks from `min` to `max`, both included. */
export interface Box {
  readonly min: [number, number, number];
  readonly max: [number, number, number];
}

export function copyBox({ min, max }: Box): Box {
  return { min: [...min], max: [...max] };
}

/** Makes `box` cover `other` too. */
export function growBox(box: Box, other: Box): void {
  for (let axis = 0; axis < 3; axis++) {
    box.min[axis] = Math.min(box.min[axis], other.min[axis]);
    box.max[axis] = Math.max(box.max[axis], other.max[axis]);
  }
}
