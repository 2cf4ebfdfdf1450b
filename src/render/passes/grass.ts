// In: the world, `view`, the block tables. Out: blades of grass in the G-buffer.
import program from '../../../wgsl/render/grass.wgsl?render';
import { nearDepthFit } from '../../backend/depth.ts';
import { KEEP, type Pipeline, type Texture, type Uniforms } from '../../backend/gpu.ts';
import type { FrameContext, Layer, Pass } from '../context.ts';
import { pipelineSource, type PipelineSource } from '../pipelines.ts';
import type { FramePlan } from '../plan.ts';
import { Lawn } from './lawn.ts';
import { LAWN_BLADES, LAWN_CELLS } from '../switches.ts';
import { GBUFFER_FORMATS } from './terrain.ts';

export class GrassPass implements Pass {
  private readonly uniforms: Uniforms;
  private readonly cells: Texture;
  private readonly pipeline: PipelineSource;
  private lawn: Lawn | null = null;

  constructor(
    private readonly context: FrameContext,
    private readonly gbuffer: Layer,
  ) {
    const { gpu, resources } = context;
    resources.lawn = this.uniforms = gpu.createUniforms(program.structs.Lawn);
    resources.lawnCells = this.cells = gpu.createTexture({
      label: 'lawn',
      format: 'rg32uint',
      width: LAWN_CELLS,
      height: LAWN_CELLS,
    });
    this.uniforms.data.set('depthFit', nearDepthFit(gpu.backend));
    this.pipeline = pipelineSource(gpu, { program, colors: Object.values(GBUFFER_FORMATS), depth: 'write' });
  }

  get isSettled(): boolean {
    return this.lawn?.isComplete ?? true;
  }

  private get radius(): number {
    return Math.ceil(this.context.plan.effects.grass.distance);
  }

  pipelines({ effects, route }: FramePlan): Pipeline[] {
    return effects.grass.on && route !== 'debug' ? [this.pipeline()] : [];
  }

  update(): void {
    const { world, pose } = this.context.scene;
    const { effects } = this.context.plan;
    if (!effects.grass.on || this.lawn?.world !== world) this.dispose();
    if (!effects.grass.on) return;
    this.lawn ??= new Lawn(world);
    if (this.lawn.update(pose.position, this.radius)) this.cells.write(this.lawn.cells);
  }

  prepare(): void {
    if (!this.lawn) return;
    this.uniforms.data.set('distance', this.context.plan.effects.grass.distance);
    this.uniforms.data.set('side', 2 * this.radius + 1);
    this.uniforms.upload();
  }

  draw(): void {
    const { gpu, resources, plan } = this.context;
    if (!this.lawn || plan.route === 'debug') return;
    gpu.beginPass('grass', this.gbuffer.target, KEEP);
    gpu.draw(this.pipeline(), resources, 3 * LAWN_BLADES, (2 * this.radius + 1) ** 2);
  }

  dispose(): void {
    this.lawn?.dispose();
    this.lawn = null;
  }
}
