// The colours of the air in every direction, drawn again whenever the sun or the camera's height has changed.
import skyTableProgram from '../../../../wgsl/render/sky/sky_table.wgsl?render';
import { CLEAR_COLOR, type Pipeline } from '../../../backend/gpu.ts';
import { Watch } from '../../../common/watch.ts';
import type { FrameContext, Pass } from '../../context.ts';
import { pipelineSource } from '../../pipelines.ts';
import { HDR_FORMAT } from '../../resources.ts';
import { SKY_TABLE_HEIGHT, SKY_TABLE_WIDTH } from '../../shader-constants.ts';
import { PLACES } from '../optional/places.ts';

const IO = PLACES.skyTable;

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
    this.pipeline = pipelineSource(gpu, { program: skyTableProgram, colors: [HDR_FORMAT] });
  }

  pipelines(): Pipeline[] {
    return [this.pipeline()];
  }

  draw(): void {
    const { watch } = this;
    const { gpu, resources, plan, scene } = this.context;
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
