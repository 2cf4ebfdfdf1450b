// In: the G-buffer and all that lights it. Out: `radiance`, or on the short ways the screen.
import debugProgram from '../../wgsl/render/debug.wgsl?render';
import program from '../../wgsl/render/lighting.wgsl?render';
import plainProgram from '../../wgsl/render/lighting.wgsl?PLAIN&render';
import type { FrameContext, Pass } from './context.ts';
import { RADIANCE_FORMAT, screenDraw, ScreenStep } from './screen-step.ts';
import { specialize } from './specialize.ts';

/** These show the G-buffer alone, so their shader is made with no effect in it. */
const BARE_VIEWS = ['normal', 'albedo', 'depth', 'level'];

export class LightingPass implements Pass {
  private readonly light: ScreenStep;
  private readonly drawPlain: () => void;
  private readonly drawDebug: () => void;
  private readonly drawBare: () => void;

  constructor(private readonly context: FrameContext) {
    this.light = new ScreenStep(context, program, 'radiance', RADIANCE_FORMAT);
    this.drawPlain = screenDraw(context, plainProgram);
    this.drawDebug = screenDraw(context, debugProgram);
    this.drawBare = screenDraw(context, specialize(debugProgram, 0));
  }

  prepare(): void {
    this.light.prepare(this.context.route === 'full');
  }

  draw(): void {
    const { route, scene } = this.context;
    if (BARE_VIEWS.includes(scene.debugView)) this.drawBare();
    else if (route === 'debug') this.drawDebug();
    else if (route === 'plain') this.drawPlain();
    else this.light.draw();
  }
}
