// In: the pools' transparent images, the G-buffer and `radiance`. Out: `radiance`, with water and glass.
import layProgram from '../../../wgsl/diorama/lay.wgsl?PANES&render';
import { CLEAR_ALL, DISCARD_DEPTH, type Pipeline } from '../../backend/gpu.ts';
import { ComposeStep } from '../passes/compose.ts';
import { Layer, type FrameContext, type Pass } from '../context.ts';
import type { FramePlan } from '../plan.ts';
import type { Pages } from './pages.ts';

export class PanesPass implements Pass {
  private readonly first: Layer;
  /** The layers behind the first, which stay empty. */
  private readonly rest: Layer;
  private readonly lay: Pipeline;
  private readonly compose: ComposeStep;
  private isNeeded = false;

  constructor(
    private readonly context: FrameContext,
    private readonly pages: Pages,
  ) {
    this.first = new Layer(context, { colors: { firstPeeled: 'rg32uint' }, depth: 'paneOrder' });
    this.rest = new Layer(context, {
      colors: { secondPeeled: 'rg32uint', thirdPeeled: 'rg32uint', deepTint: 'rgba8unorm' },
    });
    this.lay = context.gpu.createPipeline({ program: layProgram, colors: ['rg32uint'], depth: 'write' });
    this.compose = new ComposeStep(context);
  }

  pipelines(plan: FramePlan): Pipeline[] {
    return plan.peeledLayers > 0 ? [this.lay, ...this.compose.pipelines(plan)] : [];
  }

  prepare(): void {
    this.isNeeded = this.context.plan.peeledLayers > 0 && this.pages.pools.some(({ hasPanes }) => hasPanes);
    this.rest.prepare(false);
    this.first.prepare(this.isNeeded);
    if (this.isNeeded) this.compose.prepare(true);
  }

  draw(): void {
    if (!this.isNeeded) return;
    const { gpu, resources } = this.context;
    gpu.beginPass('water and glass', this.first.target, CLEAR_ALL | DISCARD_DEPTH);
    for (const pool of this.pages.pools) pool.draw(this.lay, resources);
    this.compose.draw();
  }

  release(): void {
    this.first.prepare(false);
    this.compose.prepare(false);
  }
}
