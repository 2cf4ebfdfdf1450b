// The classic 2:1 view. A block's top is a diamond twice as wide as it is high, and as high as the block's edge.
import type { DioramaState } from './state.ts';
import { Pose } from '../camera/pose.ts';
import { DIORAMA_DEPTH } from '../shader-constants.ts';
import { View } from '../camera/view.ts';

/** For each quarter turn, the signs along x and z of the way to the viewer. */
const TOWARD = [
  [1, 1],
  [1, -1],
  [-1, -1],
  [-1, 1],
];

/** Frosted glass blurs as it would from 40 blocks away. */
const FOCUS = { distance: 0, before: DIORAMA_DEPTH, behind: DIORAMA_DEPTH, apparentDepth: 40 };

export class Projection {
  readonly view = new View();
  /** It stands at the point in the picture's middle, which is the centre moved by less than a pixel. */
  readonly pose = new Pose();
  /** The place of the picture's corner in a picture of the whole world: whole pixels. */
  readonly corner = new Float64Array(2);
  toward = TOWARD[0];
  /** Pixels from the foot of a block's upright edge to its top. */
  scale = 1;
  width = 1;
  height = 1;

  /** The view moves by whole pixels, so that nothing shimmers as it pans. */
  aim({ point, span, turns }: DioramaState, width: number, height: number): void {
    const { pose, corner } = this;
    this.width = width;
    this.height = height;
    this.scale = height / span;
    this.toward = TOWARD[turns];
    pose.turnTo(Math.atan2(this.toward[0], this.toward[1]), -Math.atan(Math.SQRT1_2));
    const left = this.across(point[0], point[2]) * this.scale - width / 2;
    const top = this.down(point[0], point[1], point[2]) * this.scale - height / 2;
    corner[0] = Math.round(left);
    corner[1] = Math.round(top);
    pose.position.set(point);
    this.slide(pose.position, (corner[0] - left) / this.scale, (corner[1] - top) / this.scale);
    pose.lens ??= { isOrthographic: true, halfWidth: 0, halfHeight: 0, shiftRight: 0, shiftUp: 0, near: 0 };
    pose.lens.halfWidth = width / (2 * this.scale * Math.SQRT2);
    pose.lens.halfHeight = height / (2 * this.scale * Math.sqrt(1.5));
    this.view.aim(pose, width, height, FOCUS);
  }

  across(x: number, z: number): number {
    return this.toward[1] * x - this.toward[0] * z;
  }

  down(x: number, y: number, z: number): number {
    return (this.toward[0] * x + this.toward[1] * z) / 2 - y;
  }

  /** Moves a point on the level, by blocks' edges across the picture and down it. */
  slide(point: Float64Array, across: number, down: number): void {
    const { toward } = this;
    point[0] += (toward[1] * across) / 2 + toward[0] * down;
    point[2] += (-toward[0] * across) / 2 + toward[1] * down;
  }
}
