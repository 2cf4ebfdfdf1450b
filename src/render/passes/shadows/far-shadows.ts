import type { Box } from '../../../world/box.ts';
import type { FrameContext, Meshes } from '../../context.ts';
import { ShadowMap } from './shadow-map.ts';

const QUARTERS = 4;
/** Of the light's slopes. A jump beyond it is shown at once. */
const MAX_LAG = 0.1;
const STAGGER = 0.5;

/**
 * The map of the mountains' shadows. It holds most of the world's quads, which is more than a small GPU can draw
 * within a frame. So a running loop draws the next map beside the one in use, a quarter in each frame.
 */
export class FarShadows {
  shown: ShadowMap;
  next: ShadowMap;
  /** Of `next`: those drawn so far. */
  private quarters = 0;

  constructor(
    private readonly context: Pick<FrameContext, 'gpu' | 'scene'>,
    private readonly meshes: Meshes,
  ) {
    this.shown = new ShadowMap(context.gpu, STAGGER);
    this.next = new ShadowMap(context.gpu, STAGGER);
  }

  /** With `mayWait`, much new geometry alone starts no drawing. The map does not follow the camera's turns. */
  aim(
    light: ArrayLike<number>,
    texel: number,
    resolution: number,
    changes: readonly Box[],
    mayWait: boolean,
  ): void {
    const { scene } = this.context;
    const { geometry } = this.meshes;
    const { position } = scene.view;
    if (this.quarters === QUARTERS) {
      const { shown } = this;
      this.shown = this.next;
      this.next = shown;
      this.quarters = 0;
    }
    const { shown, next } = this;
    const isEmpty = shown.geometry !== geometry;
    const isAtOnce = !scene.isContinuous || isEmpty || shown.cascade.lagBehind(light) > MAX_LAG;
    if (isAtOnce) this.quarters = 0;
    const hasMoved = isAtOnce && shown.cascade.aim(light, position, texel, resolution);
    shown.cascade.project(position, shown.view.clipFromCamera);
    shown.outdateBlocks(changes, position);
    if (hasMoved || isEmpty) shown.redraw(geometry, scene);
    else if (shown.isOutdated && (!shown.isMuchOutdated || (isAtOnce && !mayWait))) shown.patch(scene);
    if (isAtOnce) return;
    if (this.quarters === 0) {
      next.cascade.aim(light, position, texel, resolution);
      if ((!shown.isOutdated || mayWait) && next.cascade.equals(shown.cascade)) return;
    }
    next.cascade.project(position, next.view.clipFromCamera);
    next.outdateBlocks(changes, position);
    next.redraw(geometry, scene, this.quarters++);
  }

  /** Forgets both maps. They lie in this layer and the one after it. */
  reset(layer: number): void {
    this.shown.geometry = null;
    this.shown.layer = layer;
    this.next.layer = layer + 1;
    this.quarters = 0;
  }
}
