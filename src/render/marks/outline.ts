// Draws the scene's outline over the screen.
import program from '../../../wgsl/render/marks/outline.wgsl?render';
import { KEEP } from '../../backend/gpu.ts';
import type { FrameContext } from '../context.ts';
import type { OUTLINE_IO } from '../passes/outline.ts';
import { pipelineSource } from '../pipelines.ts';

const EDGES = 12;

export class OutlineDrawer {
  private readonly pipeline;
  private readonly own;
  private readonly low: Float32Array;
  private readonly high: Float32Array;
  private isShown = false;

  constructor(private readonly context: FrameContext<typeof OUTLINE_IO>) {
    this.pipeline = pipelineSource(context.gpu, { program, colors: ['screen'], blend: 'over' });
    this.own = { outline: context.gpu.createUniforms(program.structs.Outline) };
    this.low = this.own.outline.data.floats('low', 3);
    this.high = this.own.outline.data.floats('high', 3);
  }

  update(): void {
    const { scene, plan } = this.context;
    this.isShown = !Number.isNaN(scene.outline[0]) && plan.route !== 'debug' && this.pipeline().isReady;
  }

  prepare(): void {
    const { outline, view } = this.context.scene;
    if (!this.isShown) return;
    for (let axis = 0; axis < 3; axis++) {
      this.low[axis] = outline[axis] - view.position[axis];
      this.high[axis] = outline[3 + axis] - view.position[axis];
    }
    this.own.outline.upload();
  }

  draw(): void {
    if (!this.isShown) return;
    const { gpu, resources } = this.context;
    gpu.beginPass('outline', gpu.screen, KEEP);
    gpu.draw(this.pipeline(), resources, this.own, 6 * EDGES);
  }
}
