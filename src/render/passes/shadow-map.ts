import type { Geometry } from '../../backend/geometry.ts';
import type { Gpu } from '../../backend/gpu.ts';
import { CULL_OCCLUSION } from '../../constants.ts';
import { Cascade } from '../cascade.ts';
import type { Scene } from '../scene.ts';
import { ViewUniforms } from '../view-uniforms.ts';

/** One layer of `shadowMaps`: where it lies, and what it was drawn from. */
export class ShadowMap {
  readonly cascade: Cascade;
  readonly view: ViewUniforms;
  layer = 0;
  /** `null` while it holds nothing. */
  geometry: Geometry | null = null;
  revision = 0;
  /** It is to be drawn in this frame: all of it, or the quarter that its view names. */
  isStale = false;

  constructor(gpu: Gpu, stagger: number) {
    this.cascade = new Cascade(stagger);
    this.view = new ViewUniforms(gpu);
  }

  /** Call once `view.clipFromCamera` is up to date. */
  redraw(geometry: Geometry, scene: Scene, quarter = -1): void {
    const { view } = this;
    this.isStale = true;
    if (quarter <= 0) {
      this.geometry = geometry;
      this.revision = geometry.revision;
    }
    view.quarter = quarter;
    this.cascade.direction(view.eye);
    view.upload(scene, scene.culling & ~CULL_OCCLUSION);
  }

  /** Whether a box, given by its low and high corner, can cast a shadow into it. */
  isReachedBy(box: Float64Array, camera: Float64Array): boolean {
    if (box[0] > box[3]) return false;
    const { clipFromCamera } = this.view;
    for (let row = 0; row < 2; row++) {
      let centre = clipFromCamera[12 + row];
      let reach = 0;
      for (let axis = 0; axis < 3; axis++) {
        centre += clipFromCamera[4 * axis + row] * ((box[axis] + box[axis + 3]) / 2 - camera[axis]);
        reach += (Math.abs(clipFromCamera[4 * axis + row]) * (box[axis + 3] - box[axis])) / 2;
      }
      if (Math.abs(centre) - reach > 1) return false;
    }
    return true;
  }
}
