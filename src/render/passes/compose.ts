// Shades the peeled layers of water and glass over the lit picture.
import composeProgram from '../../../wgsl/render/transparent/compose.wgsl?LEAN&render';
import copyProgram from '../../../wgsl/render/post/copy.wgsl?render';
import tilesProgram from '../../../wgsl/render/transparent/transparent_tiles.wgsl?render';
import { CLEAR_COLOR, type Pipeline } from '../../backend/gpu.ts';
import type { FrameContext, Pass } from '../context.ts';
import { pipelineSource } from '../pipelines.ts';
import { hasPeeledLayers, type FramePlan } from '../plan.ts';
import { AIR, DAYLIGHT, HDR_FORMAT } from '../resources.ts';
import { TRANSPARENT_TILE } from '../shader-constants.ts';

const IO = {
  reads: [
    'frame',
    'surfaces',
    'linearDepth',
    'radiance',
    'firstPeeled',
    'secondPeeled',
    'thirdPeeled',
    'deepTint',
    ...DAYLIGHT,
    ...AIR,
  ],
  writes: ['finalRadiance'],
  targets: {
    transparentTiles: { format: 'r8unorm', divisor: TRANSPARENT_TILE, isNeeded: hasPeeledLayers },
    composed: { format: HDR_FORMAT, isNeeded: hasPeeledLayers },
  },
} as const;
const TILES = { colors: ['transparentTiles'] } as const;
const COMPOSED = { colors: ['composed'] } as const;

/** The frame's longest shader runs only on the tiles of the screen that show a transparent face. */
export class ComposePass implements Pass {
  readonly io = IO;
  private readonly tiles;
  private readonly copy;
  private readonly compose;

  constructor(private readonly context: FrameContext<typeof IO>) {
    this.tiles = pipelineSource(context.gpu, { program: tilesProgram, colors: ['r8unorm'] });
    this.copy = pipelineSource(context.gpu, { program: copyProgram, colors: [HDR_FORMAT] });
    this.compose = pipelineSource(context.gpu, { program: composeProgram, colors: [HDR_FORMAT] });
  }

  pipelines(plan: FramePlan): Pipeline[] {
    return hasPeeledLayers(plan) ? [this.tiles(), this.copy(), this.compose(plan.variant)] : [];
  }

  draw(): void {
    const { gpu, resources, framebuffer, plan, width, height } = this.context;
    resources.finalRadiance = hasPeeledLayers(plan) ? resources.composed : resources.radiance;
    if (!hasPeeledLayers(plan)) return;
    gpu.beginPass('water and glass', framebuffer(TILES), CLEAR_COLOR);
    gpu.draw(this.tiles(), resources);
    gpu.beginPass('water and glass', framebuffer(COMPOSED), CLEAR_COLOR);
    gpu.draw(this.copy(), resources);
    const vertices = 6 * Math.ceil(width / TRANSPARENT_TILE);
    gpu.draw(
      this.compose(plan.variant),
      resources,
      undefined,
      vertices,
      Math.ceil(height / TRANSPARENT_TILE),
    );
  }
}
