// Reads another library's camera.
import { checkList, checkNumber, checkRecord, checkVec3, refuse } from '../../common/check.ts';
import { MAX_COORDINATE } from '../../constants.ts';
import type { Lens, Pose } from '../../render/camera/pose.ts';

/** Each matrix is 16 numbers, column by column. The camera looks along its -z, with y up, and a unit is a block. */
export interface CameraMatrices {
  worldFromView: ArrayLike<number>;
  /** Its depth row is not read, so depth may be reversed, and may run from -1 or from 0. */
  clipFromView: ArrayLike<number>;
  /** Of an orthographic camera: how far ahead of it the view starts. 0 by default. */
  near?: number;
}

/** Matrices of 32-bit floats that have been multiplied a few times are this far from exact. */
const TOLERANCE = 1e-3;

function checkMatrix(name: string, value: unknown): number[] {
  const list = ArrayBuffer.isView(value) ? Array.from(value as Float32Array) : value;
  return checkList(name, list, [16, 16], (item, number) => checkNumber(item, number, -1e30, 1e30));
}

const dot = (a: number[], b: number[]): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
const cross = (a: number[], b: number[]): number[] =>
  [1, 2, 0].map((i) => a[i] * b[(i + 1) % 3] - a[(i + 1) % 3] * b[i]);
const scaled = (a: number[], factor: number): number[] => a.map((part) => part * factor);
const normalized = (a: number[]): number[] => scaled(a, 1 / Math.hypot(...a));

/** `scale` is the blocks in a unit of the camera's own space. */
function lensOf(m: number[], scale: number, near: number): Lens {
  const isOrthographic = m[11] === 0;
  const w = isOrthographic ? m[15] * scale : -m[11];
  const isUpright = [1, 3, 4, 7, ...(isOrthographic ? [8, 9] : [12, 13, 15])].every((at) => m[at] === 0);
  if (!(isUpright && w > 0 && m[0] > 0 && m[5] > 0))
    refuse(
      'clipFromView',
      'a perspective or orthographic projection, column by column, that mirrors nothing',
      m,
    );
  const [right, up] = isOrthographic ? [-m[12] * scale, -m[13] * scale] : [m[8], m[9]];
  return {
    isOrthographic,
    halfWidth: w / m[0],
    halfHeight: w / m[5],
    shiftRight: right / m[0],
    shiftUp: up / m[5],
    near: isOrthographic ? near * scale : 0,
  };
}

/** Wrong matrices throw, and change nothing. */
export function poseFromMatrices(matrices: CameraMatrices, pose: Pose): void {
  const given = checkRecord('matrices', matrices, ['worldFromView', 'clipFromView', 'near']);
  const world = checkMatrix('worldFromView', given.worldFromView);
  const [x, y, z, origin] = [0, 4, 8, 12].map((at) => world.slice(at, at + 3));
  const scale = Math.hypot(...z);
  // Of three axes with these lengths, only square and right-handed ones span this volume.
  const isRigid = [
    Math.hypot(...x) / scale,
    Math.hypot(...y) / scale,
    dot(cross(x, y), z) / scale ** 3,
    world[15],
  ].every((ratio) => Math.abs(ratio - 1) < TOLERANCE);
  if (!isRigid || world[3] || world[7] || world[11])
    refuse('worldFromView', 'a place and a turn, column by column, with at most an even scale', world);
  const position = checkVec3("the camera's position", origin, MAX_COORDINATE);
  const near = checkNumber('near', given.near ?? 0, -1e30, 1e30);
  const lens = (pose.lens = lensOf(checkMatrix('clipFromView', given.clipFromView), scale, near));

  const forward = normalized(scaled(z, -1));
  const right = normalized(cross(forward, y));
  pose.position.set(position);
  pose.lookAt(position[0] + forward[0], position[1] + forward[1], position[2] + forward[2]);
  pose.forward.set(forward);
  pose.right.set(right);
  pose.up.set(cross(right, forward));
  if (!lens.isOrthographic) pose.fov = (360 / Math.PI) * Math.atan(lens.halfHeight);
}
