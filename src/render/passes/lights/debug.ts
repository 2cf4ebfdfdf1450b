// Shows one part of the G-buffer or of the light, in the place of the lit picture.
import program from '../../../../wgsl/render/post/debug.wgsl?render';
import { CLEAR_COLOR, type Pipeline } from '../../../backend/gpu.ts';
import type { FrameContext, Pass } from '../../context.ts';
import { pipelineSource } from '../../pipelines.ts';
import type { FramePlan } from '../../plan.ts';
import { PLACES } from '../optional/places.ts';

/** These show the G-buffer alone, so their shader is made with no effect in it. */
const BARE_VIEWS = ['normal', 'albedo', 'depth', 'level'];

const IO = PLACES.debug;

const variantOf = ({ debugView, variant }: FramePlan): number =>
  BARE_VIEWS.includes(debugView) ? 0 : variant;

export class DebugPass implements Pass {
  readonly io = IO;
  private readonly pipeline;

  constructor(private readonly context: FrameContext<typeof IO>) {
    this.pipeline = pipelineSource(context.gpu, { program, colors: ['screen'] });
  }

  pipelines(plan: FramePlan): Pipeline[] {
    return [this.pipeline(variantOf(plan))];
  }

  draw(): void {
    const { gpu, resources, output, plan } = this.context;
    gpu.beginPass('lighting', output, CLEAR_COLOR);
    gpu.draw(this.pipeline(variantOf(plan)), resources);
  }
}
