// Lays the pools' solid images side by side, and makes the G-buffer from them, with blades of grass.
import layProgram from '../../../wgsl/diorama/lay.wgsl?render';
import surfaceProgram from '../../../wgsl/diorama/surface.wgsl?render';
import { CLEAR_ALL, DISCARD_DEPTH, type Pipeline } from '../../backend/gpu.ts';
import type { FrameContext, Pass } from '../context.ts';
import { GBUFFER_ATTACHMENTS, GBUFFER_FORMATS, GBUFFER_TARGETS } from '../gbuffer.ts';
import type { Pages } from './pages/pages.ts';
import { PAGE_VERTICES } from './pages/pool.ts';

const IO = {
  reads: ['frame', 'iso'],
  targets: { ...GBUFFER_TARGETS, laid: { format: 'rgba32uint' } },
} as const;
const LAID = { colors: ['laid'], depth: 'depthBuffer' } as const;

export class SolidsPass implements Pass {
  readonly io = IO;
  private readonly lay;
  private readonly surface;

  constructor(
    private readonly context: FrameContext<typeof IO>,
    private readonly pages: Pages,
  ) {
    const { gpu } = context;
    this.lay = gpu.createPipeline({ program: layProgram, colors: ['rgba32uint'], depth: 'write' });
    this.surface = gpu.createPipeline({ program: surfaceProgram, colors: GBUFFER_FORMATS, depth: 'test' });
  }

  /** Also those that pages are made with. */
  pipelines(): Pipeline[] {
    return [this.lay, this.surface, ...Object.values(this.pages.pipelines)];
  }

  draw(): void {
    const { gpu, resources, framebuffer } = this.context;
    gpu.beginPass('terrain', framebuffer(LAID), CLEAR_ALL | DISCARD_DEPTH);
    for (const pool of this.pages.pools)
      if (pool.listed > 0) gpu.draw(this.lay, resources, pool.resources, PAGE_VERTICES, pool.listed);
    gpu.beginPass('terrain', framebuffer(GBUFFER_ATTACHMENTS), CLEAR_ALL | DISCARD_DEPTH);
    gpu.draw(this.surface, resources);
  }
}
