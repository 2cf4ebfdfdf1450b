// In: the peeled layers, `radiance` and all that lights it. Out: `radiance`, with glass and water.
import composeProgram from '../../wgsl/render/compose.wgsl?render';
import copyProgram from '../../wgsl/render/copy.wgsl?render';
import tilesProgram from '../../wgsl/render/pane_tiles.wgsl?render';
import { CLEAR_COLOR, type Pipeline } from '../backend/gpu.ts';
import { Layer, lazyPipeline, type FrameContext } from './context.ts';
import { RADIANCE_FORMAT, ScreenStep } from './screen-step.ts';
import { specializedPipeline } from './specialize.ts';
import { PANE_TILE } from './switches.ts';

/** The frame's longest shader runs only on the tiles of the screen that show a transparent face. */
export class ComposeStep {
  private readonly tiles: ScreenStep;
  private readonly layer: Layer;
  private readonly copy: () => Pipeline;
  private readonly compose: () => Pipeline;

  constructor(private readonly context: FrameContext) {
    const colors = [RADIANCE_FORMAT] as const;
    this.tiles = new ScreenStep(context, tilesProgram, 'paneTiles', 'r8unorm', PANE_TILE);
    this.layer = new Layer(context, { colors: { composed: RADIANCE_FORMAT } });
    this.copy = lazyPipeline(context.gpu, { program: copyProgram, colors });
    this.compose = specializedPipeline(context, { program: composeProgram, colors });
  }

  prepare(isNeeded: boolean): void {
    this.tiles.prepare(isNeeded);
    this.layer.prepare(isNeeded);
    if (isNeeded) this.compose();
  }

  draw(): void {
    const { gpu, resources, width, height } = this.context;
    this.tiles.draw();
    gpu.beginPass(this.layer.target, CLEAR_COLOR);
    gpu.draw(this.copy(), resources);
    gpu.draw(this.compose(), resources, 6 * Math.ceil(width / PANE_TILE), Math.ceil(height / PANE_TILE));
    resources.radiance = this.layer.textures.composed;
  }
}
