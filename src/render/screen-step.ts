import { CLEAR_COLOR, type Pipeline, type TextureFormat } from '../backend/gpu.ts';
import type { RenderProgram } from '../backend/program.ts';
import { Layer, type FrameContext } from './context.ts';
import { specializedPipeline } from './specialize.ts';

/** Holds `encodeRadiance` (wgsl/common/color.wgsl). */
export const RADIANCE_FORMAT = 'rgb10a2unorm';

/** One shader run over every pixel of a texture of its own. */
export class ScreenStep {
  private readonly layer: Layer;
  private readonly pipeline: () => Pipeline;
  private isNeeded = false;

  /** The result takes the name `output` only once it is drawn, so the shader can read an earlier one by it. */
  constructor(
    private readonly context: FrameContext,
    program: RenderProgram,
    private readonly output: string,
    format: TextureFormat,
    divisor = 1,
  ) {
    this.layer = new Layer(context, { colors: { [output]: format }, divisor });
    this.pipeline = specializedPipeline(context, { program, colors: [format] });
  }

  prepare(isNeeded: boolean): void {
    this.layer.prepare((this.isNeeded = isNeeded));
    if (isNeeded) this.pipeline();
  }

  /** Does nothing unless it was prepared as needed. */
  draw(): void {
    if (!this.isNeeded) return;
    const { gpu, resources } = this.context;
    gpu.beginPass(this.layer.target, CLEAR_COLOR);
    gpu.draw(this.pipeline(), resources);
    resources[this.output] = this.layer.textures[this.output];
  }
}

/** One shader run over every pixel of the screen. */
export function screenDraw(context: FrameContext, program: RenderProgram): () => void {
  const { gpu, resources } = context;
  const pipeline = specializedPipeline(context, { program, colors: ['screen'] });
  return () => {
    gpu.beginPass(gpu.screen, CLEAR_COLOR);
    gpu.draw(pipeline(), resources);
  };
}
