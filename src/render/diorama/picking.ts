// Reads the depth of the last frame back through the screen.
import program from '../../../wgsl/diorama/pick.wgsl?render';
import { CLEAR_COLOR, type Pipeline } from '../../backend/gpu.ts';
import type { FrameContext, Pass } from '../context.ts';

/** The steps of a block in wgsl/diorama/pick.wgsl. */
const DEPTH_STEPS = 2048;

const IO = { reads: ['laid'] } as const;

/** It draws nothing in a frame. As the last pass, it keeps `laid` from being reused. */
export class PickingPass implements Pass {
  readonly io = IO;
  private readonly pipeline;

  constructor(private readonly context: FrameContext<typeof IO>) {
    this.pipeline = context.gpu.createPipeline({ program, colors: ['screen'] });
  }

  pipelines(): Pipeline[] {
    return [this.pipeline];
  }

  /** Draws over the screen. Resolves to the depth of each pixel, by its index, which is 0 where nothing shows. */
  async read(): Promise<(pixel: number) => number> {
    const { gpu, resources } = this.context;
    gpu.beginFrame();
    gpu.beginPass('picking', gpu.screen, CLEAR_COLOR);
    gpu.draw(this.pipeline, resources);
    gpu.endFrame();
    const words = new Uint32Array((await gpu.readScreen()).buffer);
    return (pixel) => (words[pixel] & 0xffffff) / DEPTH_STEPS;
  }
}
