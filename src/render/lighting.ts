// In: the G-buffer, `frame`. Out: the screen.
import debugProgram from '../../wgsl/render/debug.wgsl?render';
import program from '../../wgsl/render/lighting.wgsl?render';
import { CLEAR_COLOR, type Pipeline } from '../backend/gpu.ts';
import { lazyPipeline, type FrameContext, type Pass } from './context.ts';

export class LightingPass implements Pass {
  private readonly pipeline: Pipeline;
  private readonly debug: () => Pipeline;

  constructor(private readonly context: FrameContext) {
    this.pipeline = context.gpu.createPipeline({ program, colors: ['screen'] });
    this.debug = lazyPipeline(context.gpu, { program: debugProgram, colors: ['screen'] });
  }

  draw(): void {
    const { gpu, resources, scene } = this.context;
    gpu.beginPass(gpu.screen, CLEAR_COLOR);
    gpu.draw(scene.debugView === 'none' ? this.pipeline : this.debug(), resources);
  }
}
