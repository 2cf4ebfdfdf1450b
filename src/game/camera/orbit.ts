import { MAX_VIEW_DISTANCE } from '../../constants.ts';
import type { Pose } from '../../render/camera/pose.ts';
import type { ActionInput } from '../input.ts';

const MIN_DISTANCE = 1;
/** With a key held: radians a second, and the logarithm of the distance's change in a second. */
const KEY_RATE = 1.5;

/** Moves the camera around a centre, which it faces. */
export class Orbit {
  constructor(
    private readonly pose: Pose,
    readonly centre: Float64Array,
    private readonly onMoved: () => void,
  ) {}

  /** Whether the camera still faces the centre. */
  get isAimed(): boolean {
    const { centre, pose } = this;
    const ahead = pose.forward.reduce(
      (sum, part, axis) => sum + part * (centre[axis] - pose.position[axis]),
      0,
    );
    return ahead > 0.9999 * this.distance;
  }

  private get distance(): number {
    const { centre } = this;
    const { position } = this.pose;
    return Math.hypot(centre[0] - position[0], centre[1] - position[1], centre[2] - position[2]);
  }

  /** Turns the view by radians, and multiplies its distance by `zoom`. */
  move(right: number, up: number, zoom: number): void {
    const { pose, centre } = this;
    const distance = Math.min(Math.max(this.distance * zoom, MIN_DISTANCE), MAX_VIEW_DISTANCE);
    pose.lookAt(centre[0], centre[1], centre[2]);
    pose.turnTo(pose.yaw - right, pose.pitch + up);
    for (let axis = 0; axis < 3; axis++) pose.position[axis] = centre[axis] - pose.forward[axis] * distance;
    this.onMoved();
  }

  /** Drags the scene across the picture, by shares of its height. */
  pan(right: number, up: number): void {
    const { pose, centre } = this;
    const scale = 2 * pose.tanHalfFov * this.distance;
    for (let axis = 0; axis < 3; axis++) {
      const shift = (pose.right[axis] * right + pose.up[axis] * up) * scale;
      centre[axis] -= shift;
      pose.position[axis] -= shift;
    }
    this.onMoved();
  }

  followKeys(input: ActionInput, seconds: number): void {
    const { right, forward } = input;
    const rise = +input.isHeld('jump') - +input.isHeld('crouch');
    const amount = KEY_RATE * seconds;
    if (right || forward || rise) this.move(-right * amount, -rise * amount, Math.exp(-forward * amount));
  }
}
