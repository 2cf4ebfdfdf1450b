import type { Geometry } from '../../../backend/geometry.ts';
import type { Gpu, Region } from '../../../backend/gpu.ts';
import { CULL_OCCLUSION } from '../../../constants.ts';
import type { Box } from '../../../world/box.ts';
import { Cascade } from '../../camera/cascade.ts';
import type { Scene } from '../../scene.ts';
import { ViewUniforms } from '../../camera/view-uniforms.ts';

/** Around a change, for the rounding of rasterisers. */
const MARGIN_TEXELS = 1;
/** A change of up to this share of a map is cheap enough never to wait. */
const SMALL_SHARE = 1 / 16;

const shadow = new Float64Array(4);

/** One layer of `shadowMaps`: where it lies, what it was drawn from, and which part of it is out of date. */
export class ShadowMap {
  readonly cascade: Cascade;
  readonly view: ViewUniforms;
  layer = 0;
  /** `null` while it holds nothing. */
  geometry: Geometry | null = null;
  /** What is to be drawn in this frame: nothing, all after clearing, `region` after erasing it, or more over what it holds. */
  task: 'none' | 'whole' | 'patch' | 'add' = 'none';
  readonly region: Region = { x: 0, y: 0, width: 0, height: 0 };
  /** In clip space: the low x and y, and the high ones. */
  private readonly outdated = new Float64Array(4);

  constructor(gpu: Gpu, stagger: number) {
    this.cascade = new Cascade(stagger);
    this.view = new ViewUniforms(gpu);
    this.forgetChanges();
  }

  get isOutdated(): boolean {
    return this.outdated[0] < this.outdated[2];
  }

  get isMuchOutdated(): boolean {
    const { outdated } = this;
    return this.isOutdated && (outdated[2] - outdated[0]) * (outdated[3] - outdated[1]) > 4 * SMALL_SHARE;
  }

  /** Marks where the blocks of some boxes cast their shadows. */
  outdateBlocks(boxes: readonly Box[], camera: Float64Array): void {
    for (const { min, max } of boxes) this.outdate(min, max, camera);
  }

  /** Call it once `view.clipFromCamera` is up to date for that camera. */
  private outdate(low: ArrayLike<number>, high: ArrayLike<number>, camera: Float64Array): void {
    const { clipFromCamera: m } = this.view;
    for (let row = 0; row < 2; row++) {
      let centre = m[12 + row];
      let reach = (2 * MARGIN_TEXELS) / this.cascade.resolution;
      for (let axis = 0; axis < 3; axis++) {
        centre += m[4 * axis + row] * ((low[axis] + high[axis] + 1) / 2 - camera[axis]);
        reach += (Math.abs(m[4 * axis + row]) * (high[axis] + 1 - low[axis])) / 2;
      }
      if (!(Math.abs(centre) - reach < 1)) return;
      shadow[row] = Math.max(centre - reach, -1);
      shadow[row + 2] = Math.min(centre + reach, 1);
    }
    for (let row = 0; row < 2; row++) {
      this.outdated[row] = Math.min(this.outdated[row], shadow[row]);
      this.outdated[row + 2] = Math.max(this.outdated[row + 2], shadow[row + 2]);
    }
  }

  /** All of it, or one of four quarters in turn. Call it once `view.clipFromCamera` is up to date. */
  redraw(geometry: Geometry, scene: Scene, quarter = -1): void {
    const { window } = this.view;
    this.task = quarter > 0 ? 'add' : 'whole';
    if (quarter <= 0) {
      this.geometry = geometry;
      this.forgetChanges();
    }
    for (let axis = 0; axis < 2; axis++) {
      const isHigh = (quarter >> axis) & 1;
      window[axis] = quarter >= 0 && isHigh ? 0 : -1;
      window[axis + 2] = quarter >= 0 && !isHigh ? 0 : 1;
    }
    this.upload(scene);
  }

  /** Draws just the part that is out of date. */
  patch(scene: Scene): void {
    const { outdated, region } = this;
    const half = this.cascade.resolution / 2;
    // Rows run downward.
    region.x = Math.floor((outdated[0] + 1) * half);
    region.y = Math.floor((1 - outdated[3]) * half);
    region.width = Math.ceil((outdated[2] + 1) * half) - region.x;
    region.height = Math.ceil((1 - outdated[1]) * half) - region.y;
    for (let i = 0; i < 4; i++) this.view.window[i] = outdated[i] + (i < 2 ? -1 : 1) / half;
    this.task = 'patch';
    this.forgetChanges();
    this.upload(scene);
  }

  upload(scene: Scene): void {
    this.cascade.direction(this.view.eye);
    this.view.upload(scene, scene.culling & ~CULL_OCCLUSION);
  }

  private forgetChanges(): void {
    this.outdated.fill(Infinity, 0, 2).fill(-Infinity, 2);
  }
}
