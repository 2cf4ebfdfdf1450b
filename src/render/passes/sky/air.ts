// What lighting needs to know of more than one pixel, at half size: clouds, sunlit air, and the slopes of far land.
import { CLEAR_COLOR, type Pipeline } from '../../../backend/gpu.ts';
import type { FrameContext, Pass } from '../../context.ts';
import { largeSource } from '../../large-source.ts';
import type { FramePlan } from '../../plan.ts';
import { DAYLIGHT, GBUFFER, HDR_FORMAT } from '../../resources.ts';
import { FX_CLOUD_VOLUMES, FX_SLOPES, FX_SUNBEAMS } from '../../shader-constants.ts';

const has =
  (bit: number) =>
  ({ route, variant }: FramePlan): boolean =>
    route === 'full' && (variant & bit) !== 0;
const [hasClouds, hasBeams, hasSlopes] = [FX_CLOUD_VOLUMES, FX_SUNBEAMS, FX_SLOPES].map(has);

const ONE_TEXEL = 1e6;

const IO = {
  reads: ['frame', ...GBUFFER, ...DAYLIGHT, 'panes', 'paneMap'],
  targets: {
    cloudPicture: { format: 'rgba8unorm', divisor: 2, isNeeded: hasClouds },
    beamStrength: { format: 'r8unorm', divisor: ONE_TEXEL, isNeeded: hasBeams },
    litAir: { format: HDR_FORMAT, divisor: 2, isNeeded: hasBeams },
    landSlopes: { format: 'rgba8unorm', divisor: 2, isNeeded: hasSlopes },
  },
} as const;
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
    this.clouds = largeSource(context.gpu, 'cloudVolumes', { colors: ['rgba8unorm'] });
    this.probe = largeSource(context.gpu, 'beamProbe', { colors: ['r8unorm'] });
    this.beams = largeSource(context.gpu, 'sunbeams', { colors: [HDR_FORMAT] });
    this.slopes = largeSource(context.gpu, 'slopes', { colors: ['rgba8unorm'] });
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
