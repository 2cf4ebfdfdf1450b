// Hands the world's blocks and textures to the passes that follow.
import { TintMaps } from '../blocks/tint-maps.ts';
import type { FrameContext, Pass } from '../context.ts';
import { BLOCKS } from '../resources.ts';
import { FX_MATERIALS } from '../shader-constants.ts';

const IO = { writes: BLOCKS } as const;

export class BlocksPass implements Pass {
  readonly io = IO;
  private readonly tintMaps: TintMaps;

  constructor(private readonly context: FrameContext<typeof IO>) {
    context.resources.atlasFilter = context.blocks.atlasFilter;
    this.tintMaps = new TintMaps(context.gpu);
  }

  prepare(): void {
    const { resources, blocks, scene, plan } = this.context;
    Object.assign(resources, blocks.of(scene.world.registry, (plan.variant & FX_MATERIALS) !== 0));
    resources.tintMaps = this.tintMaps.of(blocks.tints, scene.world, scene.view.position);
  }
}
