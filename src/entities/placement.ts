import type { Vec3 } from '../common/check.ts';
import { mapRow, multiply, type Affine } from '../meshing/skeleton.ts';
import type { Anchor } from './anchor.ts';
import type { Shape } from './models/shape.ts';

const RADIANS = Math.PI / 180;

const frame = new Float64Array(12);
const origin = new Float64Array(3);

/** Where an entity is drawn. */
export class Placement {
  /** Of its pivot, in the world. */
  readonly shown = new Float64Array(3);
  /** From the model to the world's axes around `shown`. */
  readonly matrix: Affine = new Float64Array(12);
  /** Around it: the centre, from `shown`, and the radius. */
  readonly sphere = new Float64Array(4);
  /** Its scale, its turn and its position, in its parent's space or else in the world. */
  readonly local: Affine = new Float64Array(12);

  /** False if it was there already. */
  moveTo(x: number, y: number, z: number): boolean {
    const { local, shown } = this;
    const hasMoved = x !== local[3] || y !== local[7] || z !== local[11];
    shown[0] = local[3] = x;
    shown[1] = local[7] = y;
    shown[2] = local[11] = z;
    return hasMoved;
  }

  turn(rotation: Vec3, scale: number | Vec3): void {
    const { local: m } = this;
    const sx = Math.sin(rotation[0] * RADIANS);
    const cx = Math.cos(rotation[0] * RADIANS);
    const sy = Math.sin(rotation[1] * RADIANS);
    const cy = Math.cos(rotation[1] * RADIANS);
    const sz = Math.sin(rotation[2] * RADIANS);
    const cz = Math.cos(rotation[2] * RADIANS);
    m[0] = cy * cz + sy * sx * sz;
    m[1] = sy * sx * cz - cy * sz;
    m[2] = sy * cx;
    m[4] = cx * sz;
    m[5] = cx * cz;
    m[6] = -sx;
    m[8] = cy * sx * sz - sy * cz;
    m[9] = sy * sz + cy * sx * cz;
    m[10] = cy * cx;
    for (let at = 0; at < 12; at++)
      if ((at & 3) < 3) m[at] *= typeof scale === 'number' ? scale : scale[at & 3];
  }

  /** Works out the rest from `local`. */
  settle(shape: Shape, pivot: Vec3, parent: Anchor | null, joint: string | null): void {
    const { matrix, shown, sphere } = this;
    // A parent's own parent uses `frame` and `origin` too, but is done with them by then.
    parent?.writeFrame(frame, origin, joint);
    if (parent) multiply(frame, this.local, matrix);
    else matrix.set(this.local);
    let stretch = 0;
    for (let axis = 0; axis < 3; axis++) {
      shown[axis] = matrix[4 * axis + 3] + (parent ? origin[axis] : 0);
      matrix[4 * axis + 3] = 0;
      matrix[4 * axis + 3] = -mapRow(matrix, axis, pivot);
      sphere[axis] = mapRow(matrix, axis, shape.centre);
      const squared = matrix[axis] ** 2 + matrix[4 + axis] ** 2 + matrix[8 + axis] ** 2;
      // Under a parent it may be sheared, and then no one axis is stretched most.
      stretch = parent ? stretch + squared : Math.max(stretch, squared);
    }
    sphere[3] = Math.sqrt(stretch) * shape.radius;
  }
}
