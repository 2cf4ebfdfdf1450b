// Peels the nearest layers of transparent faces, and adds up the tint of those behind them.
import deepProgram from '../../../wgsl/render/transparent/peel.wgsl?DEEP&LEAN&render';
import peelProgram from '../../../wgsl/render/transparent/peel.wgsl?LEAN&render';
import { CLEAR_ALL, CLEAR_COLOR, DISCARD_DEPTH, type Pipeline } from '../../backend/gpu.ts';
import { LAYER_TRANSPARENT, PHASE_TRANSPARENT } from '../../constants.ts';
import type { FrameContext, Meshes, Pass } from '../context.ts';
import { pipelineSource } from '../pipelines.ts';
import { hasPeeledLayers, type FramePlan } from '../plan.ts';
import { BLOCKS } from '../resources.ts';

const IO = {
  reads: ['frame', 'linearDepth', ...BLOCKS],
  targets: {
    firstPeeled: { format: 'rg32uint', isNeeded: hasPeeledLayers },
    secondPeeled: { format: 'rg32uint', isNeeded: ({ peeledLayers }: FramePlan) => peeledLayers > 1 },
    thirdPeeled: { format: 'rg32uint', isNeeded: ({ peeledLayers }: FramePlan) => peeledLayers > 2 },
    peelDepth: { format: 'depth32float', isNeeded: hasPeeledLayers },
    deepTint: { format: 'rgba8unorm', isNeeded: hasPeeledLayers },
  },
} as const;
const LAYERS = (['firstPeeled', 'secondPeeled', 'thirdPeeled'] as const).map(
  (name) => ({ colors: [name], depth: 'peelDepth' }) as const,
);
const DEEP = { colors: ['deepTint'] } as const;

/** Depth peeling: no picture depends on the order of the pages, so nothing is sorted. */
export class TransparentPass implements Pass {
  readonly io = IO;
  private readonly nothing;
  private readonly peel;
  private readonly tint;
  private readonly own;

  constructor(
    private readonly context: FrameContext<typeof IO>,
    private readonly meshes: Meshes,
  ) {
    const { gpu } = context;
    this.nothing = gpu.createTexture({ label: 'no layer', format: 'rg32uint', width: 1, height: 1 });
    this.own = { lastPeeled: this.nothing };
    this.peel = pipelineSource(gpu, { program: peelProgram, colors: ['rg32uint'], depth: 'write' });
    this.tint = pipelineSource(gpu, { program: deepProgram, colors: ['rgba8unorm'], blend: 'add' });
  }

  pipelines(plan: FramePlan): Pipeline[] {
    return hasPeeledLayers(plan) ? [this.peel(plan.variant), this.tint(plan.variant)] : [];
  }

  draw(): void {
    const { own } = this;
    const { gpu, resources, framebuffer, plan } = this.context;
    const { geometry, camera } = this.meshes;
    if (!hasPeeledLayers(plan)) return;
    geometry.cull(camera, PHASE_TRANSPARENT);
    own.lastPeeled = this.nothing;
    for (let i = 0; i < plan.peeledLayers; i++) {
      gpu.beginPass('depth peeling', framebuffer(LAYERS[i]), CLEAR_ALL | DISCARD_DEPTH);
      geometry.draw(LAYER_TRANSPARENT, this.peel(plan.variant), resources, own);
      own.lastPeeled = resources[LAYERS[i].colors[0]];
    }
    gpu.beginPass('depth peeling', framebuffer(DEEP), CLEAR_COLOR);
    geometry.draw(LAYER_TRANSPARENT, this.tint(plan.variant), resources, own);
  }
}
