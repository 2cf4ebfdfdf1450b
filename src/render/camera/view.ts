// A camera as matrices, for one size of picture. Every ray, projection and culling test derives from it.
import { DISTANT_BLOCKS, NEAR } from '../../constants.ts';
import type { Pose } from './pose.ts';

/** Half the picture's height at a depth of one block, in the perspective view that an orthographic one is shaded like. */
export const APPARENT_SLOPE = 0.7;

/** What an orthographic view has in place of a camera's position. All are in blocks. */
export interface Focus {
  /** From the pose to the point in the picture's middle that detail, light and shadows centre on. */
  distance: number;
  /** How far before that point, and how far behind it, things are drawn. */
  before: number;
  behind: number;
  /** By default, the distance from which an ordinary lens would show things at this size. */
  apparentDepth?: number;
}

/**
 * "Camera space" has the world's axes, and `position` as its origin. "Depth" is linear, along `forward`. A point's clip
 * w is its apparent depth: with perspective its depth, and without it one constant. So one set of formulas serves both.
 */
export class View {
  readonly position = new Float64Array(3);
  readonly forward = new Float64Array(3);
  isOrthographic = false;
  /** Clip z is reversed. With perspective it has no far plane, and is `NEAR` over the depth. */
  readonly clipFromCamera = new Float64Array(16);
  /** Gives the pixel's x and y, both times the apparent depth, and then the depth. */
  readonly pixelFromCamera = new Float64Array(16);
  readonly cameraFromPixel = new Float64Array(16);
  /** Its dot product with a point is the depth. */
  readonly depthPlane = new Float64Array(4);
  /** The apparent depth is the depth times the first, plus the second. */
  readonly apparent = new Float64Array(2);
  /** (0, 0, 0, 1), or without perspective the way to where the eye seems to be, and 0. */
  readonly eye = new Float64Array(4);
  /** Taking its dot product with clip z and w from clip z moves a point away by its apparent depth, to first order. */
  readonly recession = new Float64Array(2);
  /** What a pixel spans at an apparent depth of one block. */
  pixelAngle = 1;
  /** Pixels that are drawn for one that is shown, along each side. */
  scale = 1;
  /** In pixels: how far this frame's picture is moved, so that frames sample different points. */
  readonly jitter = new Float64Array(2);
  /** From 0 to 1, and far from that of the last few frames if they add up to a picture. It varies their noise. */
  phase = 0;
  private readonly size = new Float64Array(2);
  /** In radians: no ray of the picture is farther from `forward`. Without perspective things are seen all around. */
  spread = Math.PI;

  /** The depth from which cubes are too small to show a texture. */
  get distantFrom(): number {
    const from = DISTANT_BLOCKS / (this.pixelAngle * this.scale);
    if (!this.isOrthographic) return from;
    return this.apparent[1] >= from ? -1e30 : 1e30;
  }

  /** A pose with an orthographic lens needs a `focus`. */
  aim(
    { position, right, up, forward, lens, tanHalfFov }: Pose,
    width: number,
    height: number,
    focus?: Focus,
  ): void {
    const { clipFromCamera, pixelFromCamera, cameraFromPixel, depthPlane } = this;
    const halfHeight = lens?.halfHeight ?? tanHalfFov;
    const halfWidth = lens?.halfWidth ?? (tanHalfFov * width) / height;
    const shiftRight = lens?.shiftRight ?? 0;
    const shiftUp = lens?.shiftUp ?? 0;
    const slope = focus ? 0 : 1;
    const constant = focus ? (focus.apparentDepth ?? halfHeight / APPARENT_SLOPE) : 0;
    const tanX = halfWidth / (slope + constant);
    const tanY = halfHeight / (slope + constant);
    const originDepth = focus?.before ?? 0;
    /** What clip z loses for each block of depth. */
    const fall = focus ? constant / (focus.before + focus.behind) : 0;

    for (let axis = 0; axis < 3; axis++) {
      const at = 4 * axis;
      const shift = right[axis] * shiftRight + up[axis] * shiftUp;
      // Without perspective, the lens's shift moves the origin instead of shearing the rays.
      this.position[axis] = position[axis] + (focus ? shift + forward[axis] * focus.distance : 0);
      this.forward[axis] = depthPlane[axis] = forward[axis];
      this.eye[axis] = -forward[axis] * constant;
      const w = slope * forward[axis];
      clipFromCamera[at] = (right[axis] - shiftRight * w) / tanX;
      clipFromCamera[at + 1] = (up[axis] - shiftUp * w) / tanY;
      clipFromCamera[at + 2] = -fall * forward[axis];
      clipFromCamera[at + 3] = w;

      const topLeft = up[axis] * tanY - right[axis] * tanX;
      cameraFromPixel[axis] = (2 * tanX * right[axis]) / width;
      cameraFromPixel[4 + axis] = (-2 * tanY * up[axis]) / height;
      cameraFromPixel[8 + axis] = forward[axis] + slope * (topLeft + shift);
      cameraFromPixel[12 + axis] = constant * topLeft - originDepth * forward[axis];
    }
    clipFromCamera[14] = focus ? constant - fall * originDepth : NEAR;
    clipFromCamera[15] = constant;
    depthPlane[3] = originDepth;
    for (let column = 0; column < 4; column++) {
      const at = 4 * column;
      pixelFromCamera[at] = ((clipFromCamera[at + 3] + clipFromCamera[at]) * width) / 2;
      pixelFromCamera[at + 1] = ((clipFromCamera[at + 3] - clipFromCamera[at + 1]) * height) / 2;
      pixelFromCamera[at + 2] = depthPlane[column];
    }
    pixelFromCamera[15] = cameraFromPixel[15] = 1;
    this.isOrthographic = focus !== undefined;
    this.eye[3] = this.apparent[0] = this.recession[0] = slope;
    this.apparent[1] = constant;
    this.recession[1] = fall;
    this.pixelAngle = (2 * tanY) / height;
    this.size[0] = width;
    this.size[1] = height;
    this.scale = 1;
    this.jitter.fill((this.phase = 0));
    this.spread = focus
      ? Math.PI
      : Math.atan(Math.hypot(tanX + Math.abs(shiftRight), tanY + Math.abs(shiftUp)));
  }

  /** After `aim`: makes it the view of a picture of another size that shows the same, moved by a part of a pixel. */
  sample(width: number, height: number, right: number, down: number, phase: number): void {
    const { clipFromCamera, pixelFromCamera, cameraFromPixel, apparent, jitter, size } = this;
    jitter[0] = right;
    jitter[1] = down;
    for (let side = 0; side < 2; side++) {
      const pixels = side === 0 ? width : height;
      this.scale = pixels / size[side];
      for (let i = 0; i < 4; i++) {
        const w = clipFromCamera[4 * i + 3];
        clipFromCamera[4 * i + side] += ((side === 0 ? 2 : -2) * jitter[side] * w) / pixels;
        pixelFromCamera[4 * i + side] = pixelFromCamera[4 * i + side] * this.scale + jitter[side] * w;
        const step = (cameraFromPixel[4 * side + i] /= this.scale) * jitter[side];
        cameraFromPixel[8 + i] -= step * apparent[0];
        cameraFromPixel[12 + i] -= step * apparent[1];
      }
    }
    this.pixelAngle /= this.scale;
    this.phase = phase;
  }

  apparentDepth(depth: number): number {
    return this.apparent[0] * depth + this.apparent[1];
  }

  /** One part of `pixelFromCamera` times a point of the world. */
  transform(point: ArrayLike<number>, row: number): number {
    const { pixelFromCamera, position } = this;
    let sum = pixelFromCamera[12 + row];
    for (let axis = 0; axis < 3; axis++)
      sum += pixelFromCamera[4 * axis + row] * (point[axis] - position[axis]);
    return sum;
  }

  /** The point of the world at a pixel and a depth. */
  pointAt(x: number, y: number, depth: number): [number, number, number] {
    const { cameraFromPixel: m, position } = this;
    const w = this.apparentDepth(depth);
    const along = (axis: number): number =>
      position[axis] + (m[axis] * x + m[4 + axis] * y) * w + m[8 + axis] * depth + m[12 + axis];
    return [along(0), along(1), along(2)];
  }
}
