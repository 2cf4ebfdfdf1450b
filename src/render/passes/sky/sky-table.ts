// The colours of the air in every direction, drawn again whenever the sun or the camera's height has changed.
import { CLEAR_COLOR, type Pipeline } from '../../../backend/gpu.ts';
import { Watch } from '../../../common/watch.ts';
import type { FrameContext, Pass } from '../../context.ts';
import { largeSource } from '../../large-source.ts';
import type { FramePlan } from '../../plan.ts';
import { HDR_FORMAT } from '../../resources.ts';
import { FX_ATMOSPHERE, SKY_TABLE_HEIGHT, SKY_TABLE_WIDTH } from '../../shader-constants.ts';

const IO = { reads: ['sky'], writes: ['skyTable'] } as const;

export class SkyTablePass implements Pass {
  readonly io = IO;
  private readonly pipeline;
  private readonly target;
  private readonly watch = new Watch();

  constructor(private readonly context: FrameContext<typeof IO>) {
    const { gpu, resources } = context;
    const size = { width: SKY_TABLE_WIDTH, height: SKY_TABLE_HEIGHT };
    resources.skyTable = gpu.createTexture({ label: 'sky', format: HDR_FORMAT, sampling: 'linear', ...size });
    this.target = gpu.createTarget({ colors: [resources.skyTable] });
    this.pipeline = largeSource(gpu, 'skyTable', { colors: [HDR_FORMAT] });
  }

  pipelines({ variant }: FramePlan): Pipeline[] {
    return variant & FX_ATMOSPHERE ? [this.pipeline()] : [];
  }

  draw(): void {
    const { watch } = this;
    const { gpu, resources, plan, scene } = this.context;
    if (!(plan.variant & FX_ATMOSPHERE)) return;
    watch.restart();
    watch.see(scene.hour);
    watch.see(scene.view.position[1]);
    watch.see(scene.world.ground);
    watch.see(scene.weather.clouds);
    watch.see(plan);
    if (!watch.hasChanged) return;
    gpu.beginPass('sky', this.target, CLEAR_COLOR);
    gpu.draw(this.pipeline(), resources);
  }
}
