// What lighting needs to know of more than one pixel, at half size: clouds, sunlit air, and the slopes of far land.
import cloudVolumesProgram from '../../../../wgsl/render/sky/cloud_volumes.wgsl?render';
import beamProbeProgram from '../../../../wgsl/render/sky/sunbeams.wgsl?PROBE&render';
import sunbeamsProgram from '../../../../wgsl/render/sky/sunbeams.wgsl?render';
import slopesProgram from '../../../../wgsl/render/lights/slopes.wgsl?render';
import { CLEAR_COLOR, type Pipeline } from '../../../backend/gpu.ts';
import type { FrameContext, Pass } from '../../context.ts';
import { pipelineSource } from '../../pipelines.ts';
import type { FramePlan } from '../../plan.ts';
import { HDR_FORMAT } from '../../resources.ts';
import { hasBeams, hasClouds, hasSlopes, PLACES } from '../optional/places.ts';

const IO = PLACES.air;
const [CLOUDS, PROBE, BEAMS, SLOPES] = (
  ['cloudPicture', 'beamStrength', 'litAir', 'landSlopes'] as const
).map((name) => ({
  colors: [name],
}));

export class AirPass implements Pass {
  readonly io = IO;
  private readonly clouds;
  private readonly probe;
  private readonly beams;
  private readonly slopes;

  constructor(private readonly context: FrameContext<typeof IO>) {
    this.clouds = pipelineSource(context.gpu, { program: cloudVolumesProgram, colors: ['rgba8unorm'] });
    this.probe = pipelineSource(context.gpu, { program: beamProbeProgram, colors: ['r8unorm'] });
    this.beams = pipelineSource(context.gpu, { program: sunbeamsProgram, colors: [HDR_FORMAT] });
    this.slopes = pipelineSource(context.gpu, { program: slopesProgram, colors: ['rgba8unorm'] });
  }

  pipelines(plan: FramePlan): Pipeline[] {
    const needed = [
      hasClouds(plan) && this.clouds,
      hasBeams(plan) && this.probe,
      hasBeams(plan) && this.beams,
      hasSlopes(plan) && this.slopes,
    ];
    return needed.flatMap((source) => (source ? source(plan.variant) : []));
  }

  draw(): void {
    const { gpu, resources, framebuffer, plan } = this.context;
    if (hasClouds(plan)) {
      gpu.beginPass('clouds', framebuffer(CLOUDS), CLEAR_COLOR);
      gpu.draw(this.clouds(plan.variant), resources);
    }
    if (hasBeams(plan)) {
      gpu.beginPass('sunbeams', framebuffer(PROBE), CLEAR_COLOR);
      gpu.draw(this.probe(plan.variant), resources);
      gpu.beginPass('sunbeams', framebuffer(BEAMS), CLEAR_COLOR);
      gpu.draw(this.beams(plan.variant), resources);
    }
    if (hasSlopes(plan)) {
      gpu.beginPass('slopes', framebuffer(SLOPES), CLEAR_COLOR);
      gpu.draw(this.slopes(plan.variant), resources);
    }
  }
}
