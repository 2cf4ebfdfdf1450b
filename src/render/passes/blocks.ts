// Hands the world's blocks and textures to the passes that follow.
import type { FrameContext, Pass } from '../context.ts';
import { BLOCKS } from '../resources.ts';
import { FX_MATERIALS } from '../shader-constants.ts';

const IO = { writes: BLOCKS } as const;

export class BlocksPass implements Pass {
  readonly io = IO;

  constructor(private readonly context: FrameContext<typeof IO>) {
    context.resources.atlasFilter = context.blocks.atlasFilter;
    // Until a material has a tint.
    const blank = { width: 1, height: 1, layers: 1, sampling: 'repeat' } as const;
    context.resources.tintMaps = context.gpu.createTexture({
      label: 'blank',
      format: 'rgba8unorm',
      ...blank,
    });
  }

  prepare(): void {
    const { resources, blocks, scene, plan } = this.context;
    Object.assign(resources, blocks.of(scene.world.registry, (plan.variant & FX_MATERIALS) !== 0));
  }
}
