// Lays the pools' transparent images side by side, as the one peeled layer that the compose pass then shades.
import layProgram from '../../../wgsl/diorama/lay.wgsl?TRANSPARENT&render';
import { CLEAR_ALL, DISCARD_DEPTH, type Pipeline } from '../../backend/gpu.ts';
import type { FrameContext, Pass } from '../context.ts';
import { hasPeeledLayers, type FramePlan } from '../plan.ts';
import type { Pages } from './pages/pages.ts';
import { PAGE_VERTICES } from './pages/pool.ts';

const never = (): boolean => false;

const IO = {
  reads: ['frame', 'iso', 'noise', 'linearDepth'],
  targets: {
    firstPeeled: { format: 'rg32uint', isNeeded: hasPeeledLayers },
    peelDepth: { format: 'depth32float', isNeeded: hasPeeledLayers },
    secondPeeled: { format: 'rg32uint', isNeeded: never },
    thirdPeeled: { format: 'rg32uint', isNeeded: never },
    deepTint: { format: 'rgba8unorm', isNeeded: never },
  },
} as const;
const LAYER = { colors: ['firstPeeled'], depth: 'peelDepth' } as const;

export class TransparentImagesPass implements Pass {
  readonly io = IO;
  private readonly lay;

  constructor(
    private readonly context: FrameContext<typeof IO>,
    private readonly pages: Pages,
  ) {
    this.lay = context.gpu.createPipeline({ program: layProgram, colors: ['rg32uint'], depth: 'write' });
  }

  pipelines(plan: FramePlan): Pipeline[] {
    return hasPeeledLayers(plan) ? [this.lay] : [];
  }

  draw(): void {
    const { gpu, resources, framebuffer, plan } = this.context;
    if (!hasPeeledLayers(plan)) return;
    gpu.beginPass('water and glass', framebuffer(LAYER), CLEAR_ALL | DISCARD_DEPTH);
    for (const pool of this.pages.pools)
      if (pool.hasTransparent) gpu.draw(this.lay, resources, pool.resources, PAGE_VERTICES, pool.listed);
  }
}
