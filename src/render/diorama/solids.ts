// In: the pools' solid images. Out: `laid`, and from it the G-buffer, with blades of grass.
import layProgram from '../../../wgsl/diorama/lay.wgsl?render';
import surfaceProgram from '../../../wgsl/diorama/surface.wgsl?render';
import { CLEAR_ALL, DISCARD_DEPTH, type Pipeline } from '../../backend/gpu.ts';
import { Layer, type FrameContext, type Pass } from '../context.ts';
import { GBUFFER_FORMATS } from '../passes/terrain.ts';
import type { Pages } from './pages.ts';

export class SolidsPass implements Pass {
  private readonly laid: Layer;
  private readonly lay: Pipeline;
  private readonly surface: Pipeline;

  constructor(
    private readonly context: FrameContext,
    private readonly pages: Pages,
    private readonly gbuffer: Layer,
  ) {
    const { gpu } = context;
    this.laid = new Layer(context, { colors: { laid: 'rgba32uint' }, depth: 'laidOrder' });
    this.lay = gpu.createPipeline({ program: layProgram, colors: ['rgba32uint'], depth: 'write' });
    const colors = Object.values(GBUFFER_FORMATS);
    this.surface = gpu.createPipeline({ program: surfaceProgram, colors, depth: 'test' });
  }

  pipelines(): Pipeline[] {
    return [this.lay, this.surface];
  }

  prepare(): void {
    this.gbuffer.prepare();
    this.laid.prepare();
  }

  draw(): void {
    const { gpu, resources } = this.context;
    gpu.beginPass('terrain', this.laid.target, CLEAR_ALL | DISCARD_DEPTH);
    for (const pool of this.pages.pools) pool.draw(this.lay, resources);
    gpu.beginPass('terrain', this.gbuffer.target, CLEAR_ALL | DISCARD_DEPTH);
    gpu.draw(this.surface, resources);
  }

  release(): void {
    this.laid.prepare(false);
  }
}
