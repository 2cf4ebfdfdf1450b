/** Just short of straight up, where the heading would be lost. */
const MAX_PITCH = Math.PI / 2 - 1e-6;

/** A projection other than that of a field of view. Lengths are in blocks: with perspective, at a depth of one. */
export interface Lens {
  isOrthographic: boolean;
  halfWidth: number;
  halfHeight: number;
  /** Of the picture's middle, from the camera's axis. */
  shiftRight: number;
  shiftUp: number;
  /** Without perspective: the distance from the camera at which the view starts. */
  near: number;
  /** Without perspective: the distance of what it shows, if that is known. */
  focus?: number;
}

/** The camera as controls and programs set it. A frame makes a `View` of it. */
export class Pose {
  readonly position = new Float64Array(3);
  readonly forward = new Float64Array(3);
  readonly right = new Float64Array(3);
  readonly up = new Float64Array(3);
  /** Vertical, in degrees. */
  fov = 70;
  /** If set, it takes the place of `fov`. */
  lens: Lens | null = null;
  /** If set, `fit` makes the lens orthographic, with this point as large as perspective would show it. */
  flatAround: Float64Array | null = null;
  /** In radians: 0 faces -z, and it grows to the left. Set it with `turnTo`. */
  yaw = 0;
  /** In radians, up from level. Set it with `turnTo`. */
  pitch = 0;

  constructor() {
    this.turnTo(0, 0);
  }

  /** Half the picture's height at a depth of one block. */
  get tanHalfFov(): number {
    return Math.tan((this.fov * Math.PI) / 360);
  }

  /** Call it before a view is made for a picture of that size. */
  fit(width: number, height: number): void {
    const { flatAround: centre, position } = this;
    if (!centre) return;
    const focus = Math.max(
      Math.hypot(centre[0] - position[0], centre[1] - position[1], centre[2] - position[2]),
      1,
    );
    const lens = (this.lens ??= {
      isOrthographic: true,
      halfWidth: 0,
      halfHeight: 0,
      shiftRight: 0,
      shiftUp: 0,
      near: -Infinity,
    });
    lens.focus = focus;
    lens.halfHeight = focus * this.tanHalfFov;
    lens.halfWidth = (lens.halfHeight * width) / height;
  }

  /** It then has no roll. */
  turnTo(yaw: number, pitch: number): void {
    this.yaw = yaw;
    this.pitch = Math.min(Math.max(pitch, -MAX_PITCH), MAX_PITCH);
    const { forward, right, up } = this;
    right[0] = Math.cos(yaw);
    right[1] = 0;
    right[2] = -Math.sin(yaw);
    up[1] = Math.cos(this.pitch);
    forward[1] = Math.sin(this.pitch);
    forward[0] = right[2] * up[1];
    forward[2] = -right[0] * up[1];
    up[0] = -right[2] * forward[1];
    up[2] = right[0] * forward[1];
  }

  /** A target straight above or below keeps the heading, and the camera's own position changes nothing. */
  lookAt(x: number, y: number, z: number): void {
    const dx = x - this.position[0];
    const dy = y - this.position[1];
    const dz = z - this.position[2];
    const level = Math.hypot(dx, dz);
    if (level > 0 || dy !== 0)
      this.turnTo(level > 0 ? Math.atan2(-dx, -dz) : this.yaw, Math.atan2(dy, level));
  }
}
