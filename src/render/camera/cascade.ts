// A shadow map's projection. It is a shear along the light onto the plane across the light's largest axis, not
// a rotation. So the edges of blocks run along rows of texels, and the texels stay put while the sun moves.

/** The light's slopes are rounded to this. Moving the map's plane by 256 texels then shifts it by whole texels. */
const SLOPE_STEPS = 256;
/** In blocks, toward the light and away from it: how far a map reaches for what casts shadows. */
const MIN_DEPTH_REACH = 2048;
/** A map moves in steps of this share of its width, so that it can be kept for many frames. */
const MOVE_SHARE = 1 / 16;

export class Cascade {
  /** In blocks: a power of two. */
  texel = 0;
  /** The light's largest axis. The map's own two follow it in turn. */
  axis = 0;
  /** 1 or -1: which way along that axis the light lies. */
  sign = 0;
  /** The light's other two parts, over that one. */
  readonly slopes = [0, 0];
  /** The middle of the map in the world, along its own two axes and then the light's. */
  readonly centre = [0, 0, 0];
  resolution = 0;
  private hasChanged = false;

  /** Maps that differ in `stagger`, a share of a step from -0.5 to 0.5, follow the sun in different frames. */
  constructor(private readonly stagger = 0) {}

  /** Puts the map around a point, and says whether it is now another map than before. */
  aim(light: ArrayLike<number>, point: ArrayLike<number>, texel: number, resolution: number): boolean {
    let axis = 1;
    for (let other = 0; other < 3; other += 2)
      if (Math.abs(light[other]) > Math.abs(light[axis])) axis = other;
    const sign = Math.sign(light[axis]);
    this.hasChanged =
      axis !== this.axis || sign !== this.sign || texel !== this.texel || resolution !== this.resolution;
    this.axis = axis;
    this.sign = sign;
    this.texel = texel;
    this.resolution = resolution;

    const plane = Math.round(point[axis] / (SLOPE_STEPS * texel)) * SLOPE_STEPS * texel;
    const step = Math.ceil(resolution * MOVE_SHARE) * texel;
    this.put(this.centre, 2, plane);
    for (let i = 0; i < 2; i++) {
      const across = (axis + 1 + i) % 3;
      const slope = Math.round((light[across] / light[axis]) * SLOPE_STEPS + this.stagger) / SLOPE_STEPS;
      this.put(this.slopes, i, slope);
      this.put(this.centre, i, Math.round((point[across] - (point[axis] - plane) * slope) / step) * step);
    }
    return this.hasChanged;
  }

  equals(other: Cascade): boolean {
    let isSame = this.axis === other.axis && this.sign === other.sign && this.texel === other.texel;
    for (let i = 0; i < 3; i++) isSame &&= this.centre[i] === other.centre[i];
    return isSame && this.slopes[0] === other.slopes[0] && this.slopes[1] === other.slopes[1];
  }

  /** How far its slopes are from those of a light. */
  lagBehind(light: ArrayLike<number>): number {
    const { axis, slopes } = this;
    if (light[axis] * this.sign <= 0) return Infinity;
    const first = light[(axis + 1) % 3] / light[axis] - slopes[0];
    return Math.abs(first) + Math.abs(light[(axis + 2) % 3] / light[axis] - slopes[1]);
  }

  /** Writes `clipFromCamera` for a camera at `position`. Depth grows toward the light. */
  project(position: ArrayLike<number>, out: Float32Array): void {
    const { axis, sign, slopes, centre } = this;
    const halfWidth = (this.texel * this.resolution) / 2;
    const depthScale = sign / (2 * Math.max(MIN_DEPTH_REACH, 2 * halfWidth));
    const abovePlane = position[axis] - centre[2];
    out.fill(0);
    for (let i = 0; i < 2; i++) {
      const across = (axis + 1 + i) % 3;
      // Seen from the other side the map would be mirrored, and front faces would be culled.
      const scale = (i === 0 ? sign : 1) / halfWidth;
      out[4 * across + i] = scale;
      out[4 * axis + i] = -slopes[i] * scale;
      out[12 + i] = (position[across] - abovePlane * slopes[i] - centre[i]) * scale;
    }
    out[4 * axis + 2] = depthScale;
    out[14] = 0.5 + abovePlane * depthScale;
    out[15] = 1;
  }

  /** Writes the rounded direction toward the light, as `View.eye` takes it. */
  direction(out: Float32Array): void {
    out[this.axis] = this.sign;
    for (let i = 0; i < 2; i++) out[(this.axis + 1 + i) % 3] = this.slopes[i] * this.sign;
    out[3] = 0;
  }

  private put(list: number[], index: number, value: number): void {
    this.hasChanged ||= list[index] !== value;
    list[index] = value;
  }
}
