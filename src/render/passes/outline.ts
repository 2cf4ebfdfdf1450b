// In: `linearDepth`, `frame`, the scene's outline. Out: lines over the screen.
import program from '../../../wgsl/render/outline.wgsl?render';
import { KEEP, type Uniforms } from '../../backend/gpu.ts';
import type { FrameContext, Pass } from '../context.ts';
import { pipelineSource, type PipelineSource } from '../pipelines.ts';

const EDGES = 12;

/** No plan waits for it: the first outline shows once its shader has compiled. */
export class OutlinePass implements Pass {
  private readonly pipeline: PipelineSource;
  private readonly uniforms: Uniforms;
  private readonly low: Float32Array;
  private readonly high: Float32Array;
  private isShown = false;

  constructor(private readonly context: FrameContext) {
    this.pipeline = pipelineSource(context.gpu, { program, colors: ['screen'], blend: 'over' });
    context.resources.outline = this.uniforms = context.gpu.createUniforms(program.structs.Outline);
    this.low = this.uniforms.data.floats('low', 3);
    this.high = this.uniforms.data.floats('high', 3);
  }

  update(): void {
    const { scene, plan } = this.context;
    this.isShown = !Number.isNaN(scene.outline[0]) && plan.route !== 'debug' && this.pipeline().isReady;
  }

  prepare(): void {
    const { outline, pose } = this.context.scene;
    if (!this.isShown) return;
    for (let axis = 0; axis < 3; axis++) {
      this.low[axis] = outline[axis] - pose.position[axis];
      this.high[axis] = outline[3 + axis] - pose.position[axis];
    }
    this.uniforms.upload();
  }

  draw(): void {
    if (!this.isShown) return;
    const { gpu, resources } = this.context;
    gpu.beginPass('outline', gpu.screen, KEEP);
    gpu.draw(this.pipeline(), resources, 6 * EDGES);
  }
}
