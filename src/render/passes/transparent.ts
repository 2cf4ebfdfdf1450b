// In: the pool of pages, the G-buffer, `radiance` and all that lights it. Out: `radiance`, with glass and water.
import deepProgram from '../../../wgsl/render/peel.wgsl?DEEP&render';
import peelProgram from '../../../wgsl/render/peel.wgsl?render';
import { CLEAR_ALL, CLEAR_COLOR, DISCARD_DEPTH, type Pipeline, type Texture } from '../../backend/gpu.ts';
import { LAYER_TRANSPARENT, PHASE_TRANSPARENT } from '../../constants.ts';
import { ComposeStep } from './compose.ts';
import { Borrowed, Layer, type FrameContext, type Pass } from '../context.ts';
import { pipelineSource, type PipelineSource } from '../pipelines.ts';
import type { FramePlan } from '../plan.ts';

const LAYER_NAMES = ['firstPeeled', 'secondPeeled', 'thirdPeeled'];

/** Depth peeling: no picture depends on the order of the pages, so nothing is sorted. */
export class TransparentPass implements Pass {
  private readonly layers: Layer[];
  /** The tint goes where the albedo was. */
  private readonly deep: Borrowed;
  private readonly nothing: Texture;
  private readonly peel: PipelineSource;
  private readonly tint: PipelineSource;
  private readonly compose: ComposeStep;
  /** Each layer with the G-buffer's depth buffer, which has done its work by then. */
  private readonly targets: Borrowed[];
  private compiledFor: FramePlan | null = null;

  constructor(private readonly context: FrameContext) {
    const { gpu } = context;
    this.layers = LAYER_NAMES.map((name) => new Layer(context, { colors: { [name]: 'rg32uint' } }));
    this.deep = new Borrowed(gpu);
    this.targets = LAYER_NAMES.map(() => new Borrowed(gpu));
    this.nothing = gpu.createTexture({ label: 'no layer', format: 'rg32uint', width: 1, height: 1 });
    this.peel = pipelineSource(gpu, { program: peelProgram, colors: ['rg32uint'], depth: 'write' });
    this.tint = pipelineSource(gpu, { program: deepProgram, colors: ['rgba8unorm'], blend: 'add' });
    this.compose = new ComposeStep(context);
  }

  pipelines(plan: FramePlan): Pipeline[] {
    return plan.peeledLayers > 0 ? [this.peel(), this.tint(), ...this.compose.pipelines(plan)] : [];
  }

  /** A running loop with nothing to load compiles ahead, so that the first glass to be placed shows at once. */
  update(): void {
    const { scene, plan } = this.context;
    if (plan === this.compiledFor || plan.route !== 'full' || !scene.isContinuous || scene.isLoading) return;
    this.compiledFor = plan;
    this.pipelines({ ...plan, peeledLayers: 1 });
  }

  prepare(): void {
    const { peeledLayers } = this.context.plan;
    for (let i = 0; i < this.layers.length; i++) this.layers[i].prepare(i < peeledLayers);
    this.compose.prepare(peeledLayers > 0);
  }

  draw(): void {
    const { gpu, geometry, camera, resources } = this.context;
    const { peeledLayers } = this.context.plan;
    if (peeledLayers === 0) return;
    geometry.cull(camera, PHASE_TRANSPARENT);
    resources.lastPeeled = this.nothing;
    for (let i = 0; i < peeledLayers; i++) {
      const layer = resources[LAYER_NAMES[i]] as Texture;
      const target = this.targets[i].targetOf(layer, resources.depthBuffer as Texture);
      gpu.beginPass('depth peeling', target, CLEAR_ALL | DISCARD_DEPTH);
      geometry.draw(this.peel(), resources, LAYER_TRANSPARENT);
      resources.lastPeeled = layer;
    }
    resources.deepTint = resources.albedo;
    gpu.beginPass('depth peeling', this.deep.targetOf(resources.albedo as Texture), CLEAR_COLOR);
    geometry.draw(this.tint(), resources, LAYER_TRANSPARENT);
    this.compose.draw();
  }
}
