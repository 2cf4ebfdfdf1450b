import { checkBoolean, checkNumber, checkVec3, frozenVec3, type Vec3 } from '../../common/check.ts';
import { MAX_COORDINATE } from '../../constants.ts';
import type { Anchor } from '../../entities/anchor.ts';
import type { Pose } from '../../render/camera/pose.ts';
import { View } from '../../render/camera/view.ts';
import { poseFromMatrices, type CameraMatrices } from './matrices.ts';

/** The picture's size in pixels, and in CSS pixels if it has one. A canvas is such a thing. */
export interface Size {
  width: number;
  height: number;
  readonly clientWidth?: number;
  readonly clientHeight?: number;
}

/** What coordinates on the picture are given in. */
export function shownSize({ width, height, clientWidth, clientHeight }: Size): [number, number] {
  return [clientWidth || width, clientHeight || height];
}

/** Leaves an orthographic view's origin in the camera's own plane. */
const AT_CAMERA = { distance: 0, before: 0, behind: 1 };

/** In blocks: an orthographic view has no start, so its rays start this far before what it shows. */
const RAY_RUN_UP = 1024;

/** `direction` has length 1. */
export interface CameraRay {
  origin: ArrayLike<number>;
  direction: ArrayLike<number>;
}

export interface Camera {
  /** In blocks. The list is frozen: assign a new one. The player moves with it. */
  position: Vec3;
  /** The way it faces, with length 1. */
  readonly direction: Vec3;
  /** Vertical, in degrees, from 1 to 170. Assigning it ends a projection that `setMatrices` gave. */
  fov: number;
  /** Without perspective. What it last looked at or framed keeps its size, so orbiting nearer zooms in. */
  orthographic: boolean;
  /** Turns it toward a point, with no roll. */
  lookAt(target: Vec3): void;
  /** Backs away along its direction until the box of blocks fits the picture, and orbits around its centre. */
  frame(corner: Vec3, opposite: Vec3): void;
  /**
   * Where a point shows, in CSS pixels from the canvas's top left corner, and its depth along the view in blocks.
   * It may lie outside the canvas. `null` for a point behind the camera.
   */
  project(point: Vec3): { x: number; y: number; depth: number } | null;
  /** Takes the place, the turn with any roll, and a perspective or orthographic projection from another camera. */
  setMatrices(matrices: CameraMatrices): void;
}

export class RendererCamera implements Camera, Anchor {
  readonly isCamera = true;
  /** The point last looked at or framed. */
  readonly target = new Float64Array(3);
  /** Hears when a program has moved it. */
  onMoved = (): void => {};
  private readonly view = new View();

  constructor(
    readonly pose: Pose,
    private readonly size: Size,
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
    this.pose.lens = null;
  }

  get orthographic(): boolean {
    return this.pose.flatAround !== null || this.pose.lens?.isOrthographic === true;
  }

  set orthographic(value: boolean) {
    this.pose.flatAround = checkBoolean('camera.orthographic', value) ? this.target : null;
    this.pose.lens = null;
  }

  lookAt(target: Vec3): void {
    const point = checkVec3('the target of lookAt', target, 2 * MAX_COORDINATE);
    this.target.set(point);
    this.pose.lookAt(...point);
    this.onAimed();
  }

  project(point: Vec3): { x: number; y: number; depth: number } | null {
    const { pose, view } = this;
    const checked = checkVec3('point', point, 2 * MAX_COORDINATE);
    this.aimView();
    const [x, y, depth] = [0, 1, 2].map((row) => view.transform(checked, row));
    if (depth <= (pose.lens?.near ?? 0)) return null;
    return { x: x / view.apparentDepth(depth), y: y / view.apparentDepth(depth), depth };
  }

  /** Through a point of the picture, in CSS pixels. */
  rayAt(x: number, y: number): CameraRay {
    const { pose, view } = this;
    this.aimView();
    const { near = 0, focus = 0 } = pose.lens ?? {};
    const start = Math.max(near, focus - RAY_RUN_UP);
    const [origin, ahead] = [start, start + 1].map((depth) => view.pointAt(x, y, depth));
    const way = ahead.map((at, axis) => at - origin[axis]);
    return { origin, direction: way.map((part) => part / Math.hypot(...way)) };
  }

  setMatrices(matrices: CameraMatrices): void {
    poseFromMatrices(matrices, this.pose);
    this.pose.flatAround = null;
    this.onMoved();
  }

  frame(corner: Vec3, opposite: Vec3): void {
    const { pose, target } = this;
    const a = checkVec3('corner', corner, MAX_COORDINATE);
    const b = checkVec3('the opposite corner', opposite, MAX_COORDINATE);
    const radius = Math.hypot(...a.map((at, axis) => Math.abs(b[axis] - at) + 1)) / 2;
    const [width, height] = shownSize(this.size);
    const aspect = width / height || 1;
    pose.lens = null;
    const distance = radius / Math.sin(Math.atan(pose.tanHalfFov * Math.min(aspect, 1)));
    for (let axis = 0; axis < 3; axis++) {
      target[axis] = (a[axis] + b[axis] + 1) / 2;
      pose.position[axis] = target[axis] - pose.forward[axis] * distance;
    }
    this.onMoved();
    this.onAimed();
  }

  writeFrame(axes: Float64Array, origin: Float64Array): void {
    const { position, right, up, forward } = this.pose;
    origin.set(position);
    for (let row = 0; row < 3; row++) {
      axes[4 * row] = right[row];
      axes[4 * row + 1] = up[row];
      axes[4 * row + 2] = -forward[row];
      axes[4 * row + 3] = 0;
    }
  }

  private aimView(): void {
    const { pose } = this;
    const [width, height] = shownSize(this.size);
    pose.fit(width, height);
    this.view.aim(pose, width, height, pose.lens?.isOrthographic ? AT_CAMERA : undefined);
  }
}
