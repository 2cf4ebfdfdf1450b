// Twin of wgsl/terrain/strip.wgsl.

/** A run of voxels up one column, which trees and structures paint over the ground, later over earlier. */
export class Strip {
  /** The y of the first voxel, and the y above the last. */
  from = 0;
  to = 0;
  voxels: Int32Array = new Int32Array(1);
  /** Where the first voxel lies in `voxels`. */
  start = 0;

  constructor(private readonly stride: number) {}

  /** `y` must lie within the strip. */
  paint(y: number, voxel: number): void {
    this.voxels[this.start + (y - this.from) * this.stride] = voxel;
  }

  /** Paints what lies within the strip of `from` up to, but not including, `to`. */
  paintRun(from: number, to: number, voxel: number): void {
    const end = Math.min(to, this.to);
    for (let y = Math.max(from, this.from); y < end; y++) this.paint(y, voxel);
  }
}
