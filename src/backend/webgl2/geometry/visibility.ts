// Twin of wgsl/culling/visibility.wgsl. A box is its low corner and then its high one, in camera space.

export const OUTSIDE = 0;
export const CROSSING = 1;
export const INSIDE = 2;

/** Where the box lies once it is grown by `margin`. */
export function frustumSide(planes: Float32Array, box: Float64Array, margin: number): number {
  let side = INSIDE;
  for (let at = 0; at < 24; at += 4) {
    let centre = planes[at + 3];
    let reach = 0;
    for (let axis = 0; axis < 3; axis++) {
      centre += (planes[at + axis] * (box[axis] + box[axis + 3])) / 2;
      reach += Math.abs(planes[at + axis]) * ((box[axis + 3] - box[axis]) / 2 + margin);
    }
    if (centre + reach < 0) return OUTSIDE;
    if (centre - reach < 0) side = CROSSING;
  }
  return side;
}

/** Whether any face of that facing, on the voxels of the box, shows its front. `size` is a voxel's. */
export function facesEye(eye: Float32Array, box: Float64Array, size: number, facing: number): boolean {
  const axis = facing >> 1;
  return facing & 1 ? (box[axis + 3] - size) * eye[3] > eye[axis] : eye[axis] > (box[axis] + size) * eye[3];
}
