// Hands the world's blocks and textures to the passes that follow.
import type { FrameContext, Pass } from '../context.ts';
import { BLOCKS } from '../resources.ts';

const IO = { writes: BLOCKS } as const;

export class BlocksPass implements Pass {
  readonly io = IO;

  constructor(private readonly context: FrameContext<typeof IO>) {
    context.resources.atlasFilter = context.blocks.atlasFilter;
  }

  prepare(): void {
    const { resources, blocks, scene } = this.context;
    Object.assign(resources, blocks.of(scene.world.registry));
  }
}
