import { checkNumber, checkVec3, frozenVec3, type Vec3 } from '../common/check.ts';
import { MAX_COORDINATE } from '../constants.ts';
import type { Pose } from '../render/pose.ts';

export interface Camera {
  /** In blocks. The list is frozen: assign a new one. The player moves with it. */
  position: Vec3;
  /** The way it faces, with length 1. */
  readonly direction: Vec3;
  /** Vertical, in degrees, from 1 to 170. */
  fov: number;
  /** Turns it toward a point, with no roll. */
  lookAt(target: Vec3): void;
  /** Backs away along its direction until the box of blocks fits the picture, and orbits around its centre. */
  frame(corner: Vec3, opposite: Vec3): void;
  /**
   * Where a point shows, in CSS pixels from the canvas's top left corner, and its depth along the view in blocks.
   * It may lie outside the canvas. `null` for a point behind the camera.
   */
  project(point: Vec3): { x: number; y: number; depth: number } | null;
}

export class EngineCamera implements Camera {
  constructor(
    readonly pose: Pose,
    private readonly canvas: HTMLCanvasElement,
    /** The point last looked at or framed. */
    readonly target: Float64Array,
    private readonly onMoved: () => void,
    private readonly onAimed: () => void,
  ) {}

  get position(): Vec3 {
    return frozenVec3(this.pose.position);
  }

  set position(value: Vec3) {
    this.pose.position.set(checkVec3('camera.position', value, MAX_COORDINATE));
    this.onMoved();
  }

  get direction(): Vec3 {
    return frozenVec3(this.pose.forward);
  }

  get fov(): number {
    return this.pose.fov;
  }

  set fov(value: number) {
    this.pose.fov = checkNumber('camera.fov', value, 1, 170);
  }

  lookAt(target: Vec3): void {
    const point = checkVec3('the target of lookAt', target, 2 * MAX_COORDINATE);
    this.target.set(point);
    this.pose.lookAt(...point);
    this.onAimed();
  }

  project(point: Vec3): { x: number; y: number; depth: number } | null {
    const { pose, canvas } = this;
    const [x, y, z] = checkVec3('point', point, 2 * MAX_COORDINATE).map(
      (at, axis) => at - pose.position[axis],
    );
    const along = (axis: Float64Array): number => x * axis[0] + y * axis[1] + z * axis[2];
    const depth = along(pose.forward);
    if (depth <= 0) return null;
    const [width, height] = [canvas.clientWidth || canvas.width, canvas.clientHeight || canvas.height];
    const scale = height / 2 / pose.tanHalfFov / depth;
    return { x: width / 2 + along(pose.right) * scale, y: height / 2 - along(pose.up) * scale, depth };
  }

  frame(corner: Vec3, opposite: Vec3): void {
    const { pose, canvas, target } = this;
    const a = checkVec3('corner', corner, MAX_COORDINATE);
    const b = checkVec3('the opposite corner', opposite, MAX_COORDINATE);
    const radius = Math.hypot(...a.map((at, axis) => Math.abs(b[axis] - at) + 1)) / 2;
    const aspect = canvas.clientWidth / canvas.clientHeight || canvas.width / canvas.height || 1;
    const distance = radius / Math.sin(Math.atan(pose.tanHalfFov * Math.min(aspect, 1)));
    for (let axis = 0; axis < 3; axis++) {
      target[axis] = (a[axis] + b[axis] + 1) / 2;
      pose.position[axis] = target[axis] - pose.forward[axis] * distance;
    }
    this.onMoved();
    this.onAimed();
  }
}
