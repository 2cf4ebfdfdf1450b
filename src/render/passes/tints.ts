// Keeps the maps of the materials' tints around the camera.
import { TintMaps } from '../blocks/tint-maps.ts';
import type { FrameContext, Pass } from '../context.ts';
import { PLACES } from './optional/places.ts';

export class TintsPass implements Pass {
  readonly io = PLACES.tints;
  private readonly maps: TintMaps;

  constructor(private readonly context: FrameContext<typeof PLACES.tints>) {
    this.maps = new TintMaps(context.gpu);
  }

  prepare(): void {
    const { resources, blocks, scene } = this.context;
    resources.tintMaps = this.maps.of(blocks.tints, scene.world, scene.view.position);
  }
}
