// Where one element's camera is, and the input that moves it.
import type { Vec3 } from '../common/check.ts';
import { Pose } from '../render/camera/pose.ts';
import type { FileScene } from './scenes/types.ts';

export const FOV = 40;
/** In radians: a drag over the element's height, and a press of a key. */
const [DRAG_TURN, KEY_TURN] = [3.2, 0.2];
const KEY_ZOOM = 1.2;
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

/** False for a key that means nothing here. */
function press(orbit: Orbit, { key, shiftKey }: KeyboardEvent): boolean {
  const right = Number(key === 'ArrowLeft') - Number(key === 'ArrowRight');
  const down = Number(key === 'ArrowUp') - Number(key === 'ArrowDown');
  if ((right || down) && shiftKey) orbit.pan(right / 16, down / 16);
  else if (right || down) orbit.turn(right * KEY_TURN, down * KEY_TURN);
  else if (/^[-+=]$/.test(key)) orbit.scale(key === '-' ? KEY_ZOOM : 1 / KEY_ZOOM);
  else if (key === 'Home' || key === '0') orbit.reset();
  else return false;
  return true;
}

/** The wheel zooms only with the focus or with Ctrl, so a page full of these can still be scrolled. */
export function listenForOrbit(
  surface: HTMLElement,
  orbitOf: () => Orbit | undefined,
  onMoved: () => void,
): void {
  const pointers = new Map<number, [number, number]>();
  surface.onpointerdown = ({ pointerId, clientX, clientY }) => {
    pointers.set(pointerId, [clientX, clientY]);
    surface.setPointerCapture(pointerId);
  };
  surface.onpointerup = surface.onpointercancel = ({ pointerId }) => void pointers.delete(pointerId);
  surface.onpointermove = ({ pointerId, clientX: x, clientY: y, buttons, shiftKey }) => {
    const [orbit, last] = [orbitOf(), pointers.get(pointerId)];
    if (!orbit || !last) return;
    pointers.set(pointerId, [x, y]);
    const [right, down] = [x - last[0], y - last[1]].map(
      (pixels) => pixels / surface.clientHeight / pointers.size,
    );
    const other = [...pointers].find(([id]) => id !== pointerId)?.[1];
    if (other)
      orbit.scale(
        (Math.hypot(last[0] - other[0], last[1] - other[1]) + 1) /
          (Math.hypot(x - other[0], y - other[1]) + 1),
      );
    if (other || shiftKey || buttons > 1) orbit.pan(right, down);
    else orbit.turn(right * DRAG_TURN, down * DRAG_TURN);
    onMoved();
  };
  surface.oncontextmenu = (event) => orbitOf() && event.preventDefault();
  surface.onwheel = (event) => {
    if (!orbitOf() || !(event.ctrlKey || surface.matches(':focus'))) return;
    event.preventDefault();
    orbitOf()!.scale(KEY_ZOOM ** Math.max(Math.min(event.deltaY / (event.deltaMode ? 3 : 60), 1), -1));
    onMoved();
  };
  surface.onkeydown = (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || !orbitOf() || !press(orbitOf()!, event)) return;
    event.preventDefault();
    onMoved();
  };
}
