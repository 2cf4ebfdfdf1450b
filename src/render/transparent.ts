// In: the pool of pages, the G-buffer, `radiance` and all that lights it. Out: `radiance`, with glass and water.
import composeProgram from '../../wgsl/render/compose.wgsl?render';
import deepProgram from '../../wgsl/render/peel.wgsl?DEEP&render';
import peelProgram from '../../wgsl/render/peel.wgsl?render';
import { CLEAR_ALL, CLEAR_COLOR, type Pipeline, type Target, type Texture } from '../backend/gpu.ts';
import { LAYER_TRANSPARENT, PHASE_TRANSPARENT } from '../constants.ts';
import { Layer, lazyPipeline, type FrameContext, type Pass } from './context.ts';
import { RADIANCE_FORMAT, ScreenStep } from './screen-step.ts';

const LAYER_NAMES = ['firstPeeled', 'secondPeeled', 'thirdPeeled'];

/** Depth peeling: no picture depends on the order of the pages, so nothing is sorted. */
export class TransparentPass implements Pass {
  private readonly layers: Layer[];
  private readonly deep: Layer;
  private readonly nothing: Texture;
  private readonly peel: () => Pipeline;
  private readonly tint: () => Pipeline;
  private readonly compose: ScreenStep;
  /** Each layer with the G-buffer's depth buffer, which has done its work by then. */
  private readonly targets: { color: Texture; depth: Texture; target: Target }[] = [];

  constructor(private readonly context: FrameContext) {
    const { gpu } = context;
    this.layers = LAYER_NAMES.map((name) => new Layer(context, { colors: { [name]: 'rg32uint' } }));
    this.deep = new Layer(context, { colors: { deepTint: 'rgba8unorm' } });
    this.nothing = gpu.createTexture({ label: 'no layer', format: 'rg32uint', width: 1, height: 1 });
    this.peel = lazyPipeline(gpu, { program: peelProgram, colors: ['rg32uint'], depth: 'write' });
    this.tint = lazyPipeline(gpu, { program: deepProgram, colors: ['rgba8unorm'], blend: 'add' });
    this.compose = new ScreenStep(context, composeProgram, 'radiance', RADIANCE_FORMAT);
  }

  prepare(): void {
    const { peeledLayers } = this.context;
    for (let i = 0; i < this.layers.length; i++) this.layers[i].prepare(i < peeledLayers);
    this.deep.prepare(peeledLayers > 0);
    this.compose.prepare(peeledLayers > 0);
  }

  draw(): void {
    const { gpu, geometry, camera, resources, peeledLayers } = this.context;
    if (peeledLayers === 0) return;
    geometry.cull(camera, PHASE_TRANSPARENT);
    resources.lastPeeled = this.nothing;
    for (let i = 0; i < peeledLayers; i++) {
      gpu.beginPass(this.targetFor(i), CLEAR_ALL);
      geometry.draw(this.peel(), resources, LAYER_TRANSPARENT);
      resources.lastPeeled = resources[LAYER_NAMES[i]];
    }
    gpu.beginPass(this.deep.target, CLEAR_COLOR);
    geometry.draw(this.tint(), resources, LAYER_TRANSPARENT);
    this.compose.draw();
  }

  private targetFor(layer: number): Target {
    const { gpu, resources } = this.context;
    const color = resources[LAYER_NAMES[layer]] as Texture;
    const depth = resources.depthBuffer as Texture;
    const known = this.targets[layer];
    if (known?.color === color && known.depth === depth) return known.target;
    known?.target.dispose();
    return (this.targets[layer] = { color, depth, target: gpu.createTarget({ colors: [color], depth }) })
      .target;
  }
}
