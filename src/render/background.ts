// In: `linearDepth`, `firstPeeled`, the screen. Out: the screen, with a plain colour or nothing where the sky was.
import clearProgram from '../../wgsl/render/background.wgsl?CLEAR&render';
import colorProgram from '../../wgsl/render/background.wgsl?render';
import { KEEP, type Pipeline, type Uniforms } from '../backend/gpu.ts';
import { lazyPipeline, type FrameContext, type Pass } from './context.ts';

export class BackgroundPass implements Pass {
  private readonly uniforms: Uniforms;
  private readonly color: () => Pipeline;
  private readonly clear: () => Pipeline;
  private uploaded = '';

  constructor(private readonly context: FrameContext) {
    const { gpu, resources } = context;
    resources.background = this.uniforms = gpu.createUniforms(colorProgram.structs.Background);
    this.color = lazyPipeline(gpu, { program: colorProgram, colors: ['screen'], blend: 'over' });
    this.clear = lazyPipeline(gpu, { program: clearProgram, colors: ['screen'] });
  }

  prepare(): void {
    const { background = 'sky' } = this.context.scene;
    if (background[0] !== '#' || background === this.uploaded) return;
    this.uploaded = background;
    this.uniforms.data.set(
      'color',
      [1, 3, 5].map((at) => parseInt(background.slice(at, at + 2), 16) / 255),
    );
    this.uniforms.upload();
  }

  draw(): void {
    const { gpu, resources, route, scene } = this.context;
    const { background = 'sky' } = scene;
    if (background === 'sky' || route === 'debug') return;
    gpu.beginPass(gpu.screen, KEEP);
    gpu.draw(background === 'transparent' ? this.clear() : this.color(), resources);
  }
}
