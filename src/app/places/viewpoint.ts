import type { Controls, Engine, Vec3 } from '../../index.ts';

/** Far enough that rounding the point hardly turns the view. */
const LOOK_AHEAD = 64;
/** Of the view distance: the fog begins to hide what lies farther. */
const CLEAR_SHARE = 0.65;
/** Of the player's height. */
const EYE_SHARE = 0.9;

export interface Viewpoint {
  position: Vec3;
  target: Vec3;
  controls: Controls;
}

export function along(from: Vec3, direction: Vec3, distance: number): Vec3 {
  return [
    from[0] + direction[0] * distance,
    from[1] + direction[1] * distance,
    from[2] + direction[2] * distance,
  ];
}

/** Every quality level's own distance is far. `stats()` would not know of a new one before the next frame. */
export function chosenDistance({ settings }: Engine): number {
  return settings.viewDistance ?? Infinity;
}

export function viewpointOf({ camera: { position, direction }, controls }: Engine): Viewpoint {
  return { position, target: along(position, direction, LOOK_AHEAD), controls };
}

/** For `goTo` to bring the player back. In the view from behind that is at the eyes, and not at the camera. */
export function viewpointToResume(engine: Engine): Viewpoint {
  const { camera, controls, player } = engine;
  if (player.cameraDistance === 0 || (controls !== 'walk' && controls !== 'fly')) return viewpointOf(engine);
  const position = along(player.position, [0, 1, 0], EYE_SHARE * player.height);
  return { position, target: along(position, camera.direction, LOOK_AHEAD), controls };
}

export function goTo(engine: Engine, { position, target, controls }: Viewpoint): void {
  engine.controls = 'none';
  engine.camera.position = position;
  engine.camera.lookAt(target);
  engine.controls = controls;
}

/** Looks at a box of blocks from above and circles it. By default from the south-east. */
export function orbit(engine: Engine, min: Vec3, max: Vec3, direction: Vec3 = [-0.55, -0.5, -0.8]): void {
  const { camera } = engine;
  engine.controls = 'none';
  camera.lookAt(along(camera.position, direction, LOOK_AHEAD));
  camera.frame(min, max);
  // From beyond the view distance there would be only sky.
  const distance = Math.hypot(...camera.position.map((at, axis) => at - (min[axis] + max[axis] + 1) / 2));
  const excess = distance - CLEAR_SHARE * chosenDistance(engine);
  if (excess > 0) camera.position = along(camera.position, camera.direction, excess);
  engine.controls = 'orbit';
}

/** The direction through a point of the canvas, given in the window's CSS pixels. Not of length 1. */
export function rayThrough({ camera, canvas }: Engine, clientX: number, clientY: number): Vec3 {
  const { left, top, width, height } = canvas.getBoundingClientRect();
  const [x, y, z] = camera.direction;
  const level = Math.hypot(x, z);
  const scale = (2 * Math.tan((camera.fov * Math.PI) / 360)) / height;
  const sideways = along([x, y, z], [-z / level, 0, x / level], (clientX - left - width / 2) * scale);
  return along(sideways, [(-x * y) / level, level, (-z * y) / level], (top + height / 2 - clientY) * scale);
}
