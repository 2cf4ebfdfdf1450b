// In: the peeled layers, `radiance` and all that lights it. Out: `radiance`, with glass and water.
import composeProgram from '../../../wgsl/render/compose.wgsl?render';
import copyProgram from '../../../wgsl/render/copy.wgsl?render';
import tilesProgram from '../../../wgsl/render/pane_tiles.wgsl?render';
import { CLEAR_COLOR, type Pipeline } from '../../backend/gpu.ts';
import { Layer, type FrameContext } from '../context.ts';
import { pipelineSource, type PipelineSource } from '../pipelines.ts';
import type { FramePlan } from '../plan.ts';
import { RADIANCE_FORMAT, ScreenStep } from '../screen-step.ts';
import { PANE_TILE } from '../switches.ts';

const NAME = 'water and glass';

/** The frame's longest shader runs only on the tiles of the screen that show a transparent face. */
export class ComposeStep {
  private readonly tiles: ScreenStep;
  private readonly layer: Layer;
  private readonly copy: PipelineSource;
  private readonly compose: PipelineSource;

  constructor(private readonly context: FrameContext) {
    const colors = [RADIANCE_FORMAT] as const;
    this.tiles = new ScreenStep(context, {
      name: NAME,
      program: tilesProgram,
      output: 'paneTiles',
      format: 'r8unorm',
      divisor: PANE_TILE,
      isNeeded: ({ peeledLayers }) => peeledLayers > 0,
    });
    this.layer = new Layer(context, { colors: { composed: RADIANCE_FORMAT } });
    this.copy = pipelineSource(context.gpu, { program: copyProgram, colors });
    this.compose = pipelineSource(context.gpu, { program: composeProgram, colors });
  }

  pipelines(plan: FramePlan): Pipeline[] {
    return [...this.tiles.pipelines(plan), this.copy(), this.compose(plan.switches)];
  }

  prepare(isNeeded: boolean): void {
    this.tiles.prepare(isNeeded);
    this.layer.prepare(isNeeded);
  }

  draw(): void {
    const { gpu, resources, plan, width, height } = this.context;
    this.tiles.draw();
    gpu.beginPass(NAME, this.layer.target, CLEAR_COLOR);
    gpu.draw(this.copy(), resources);
    gpu.draw(
      this.compose(plan.switches),
      resources,
      6 * Math.ceil(width / PANE_TILE),
      Math.ceil(height / PANE_TILE),
    );
    resources.radiance = this.layer.textures.composed;
  }
}
