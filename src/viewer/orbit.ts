// Where one element's camera is.
import type { Vec3 } from '../common/check.ts';
import { Pose } from '../render/camera/pose.ts';
import type { FileScene } from './scenes/types.ts';

export const FOV = 40;
/** In radians: it stays above the ground. */
const HIGHEST_PITCH = -0.02;
const [NEAREST, FARTHEST_SHARE] = [2, 2];

export class Orbit {
  private readonly pose = new Pose();
  private readonly centre = [0, 0, 0];
  private readonly radius: number;
  /** Of the distance at which the scene just fits. */
  private zoom = 1;

  constructor(private readonly scene: FileScene) {
    const { min, max } = scene.framed;
    this.radius = Math.hypot(...max.map((at, axis) => at - min[axis] + 1)) / 2;
    this.pose.fov = FOV;
    this.reset();
  }

  reset(): void {
    const { min, max } = this.scene.framed;
    for (let axis = 0; axis < 3; axis++) this.centre[axis] = (min[axis] + max[axis] + 1) / 2;
    this.pose.lookAt(...this.scene.direction);
    this.zoom = 1;
  }

  /** The camera's position and its target, for a picture of that width over its height. */
  viewFor(aspect: number): [Vec3, Vec3] {
    const { forward } = this.pose;
    const [x, y, z] = this.centre;
    const distance =
      (this.zoom * this.radius) / Math.sin(Math.atan(this.pose.tanHalfFov * Math.min(aspect, 1)));
    return [
      [x - forward[0] * distance, y - forward[1] * distance, z - forward[2] * distance],
      [x, y, z],
    ];
  }

  turn(right: number, down: number): void {
    this.pose.turnTo(this.pose.yaw - right, Math.min(this.pose.pitch - down, HIGHEST_PITCH));
  }

  /** By shares of the picture's height. The centre stays within the scene. */
  pan(right: number, down: number): void {
    const { pose, centre, scene } = this;
    for (let axis = 0; axis < 3; axis++) {
      const moved =
        centre[axis] + (pose.up[axis] * down - pose.right[axis] * right) * 2 * this.zoom * this.radius;
      centre[axis] = Math.min(Math.max(moved, scene.bounds.min[axis]), scene.bounds.max[axis] + 1);
    }
  }

  scale(factor: number): void {
    this.zoom = Math.min(Math.max(this.zoom * factor, Math.min(NEAREST / this.radius, 1)), FARTHEST_SHARE);
  }
}
