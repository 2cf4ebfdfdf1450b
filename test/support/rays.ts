// Where pixels look, worked out from the camera's public members alone.
import type { Engine, Vec3 } from '../../src/index.ts';

function axesOf({ camera, canvas }: Engine) {
  const forward = camera.direction;
  const level = Math.hypot(forward[0], forward[2]);
  const right = [-forward[2] / level, 0, forward[0] / level];
  const up = [-right[2] * forward[1], level, right[0] * forward[1]];
  const focalPixels = canvas.height / 2 / Math.tan((camera.fov * Math.PI) / 360);
  return { forward, right, up, focalPixels };
}

/** The direction, of length 1, through the centre of a pixel of the last frame. Fractions are allowed. */
export function rayOfPixel(engine: Engine, x: number, y: number) {
  const { forward, right, up, focalPixels } = axesOf(engine);
  const across = (x + 0.5 - engine.canvas.width / 2) / focalPixels;
  const above = (engine.canvas.height / 2 - y - 0.5) / focalPixels;
  const length = Math.hypot(1, across, above);
  return forward.map(
    (ahead, axis) => (ahead + right[axis] * across + up[axis] * above) / length,
  ) as unknown as Vec3;
}

/** The pixel in which a point in front of the camera is drawn. */
export function pixelOfPoint(engine: Engine, point: Vec3): [number, number] {
  const { forward, right, up, focalPixels } = axesOf(engine);
  const along = (axis: readonly number[]) =>
    point.reduce((sum, at, i) => sum + (at - engine.camera.position[i]) * axis[i], 0);
  const scale = focalPixels / along(forward);
  return [
    Math.floor(engine.canvas.width / 2 + along(right) * scale),
    Math.floor(engine.canvas.height / 2 - along(up) * scale),
  ];
}

/** What `debugView = 'normal'` shows for a normal. */
export function normalColor(normal: readonly number[]) {
  return normal.map((value) => Math.round((value * 0.5 + 0.5) * 255));
}
