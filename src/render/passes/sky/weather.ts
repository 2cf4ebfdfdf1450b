// The uniforms of wgsl/render/sky/weather.wgsl with the roofs around the camera, and what falls onto them.
import precipitationProgram from '../../../../wgsl/render/sky/precipitation.wgsl?render';
import { KEEP, type Pipeline, type Texture } from '../../../backend/gpu.ts';
import { nextTask } from '../../../common/tasks.ts';
import { MAX_COORDINATE } from '../../../constants.ts';
import type { FrameContext, Pass } from '../../context.ts';
import { pipelineSource } from '../../pipelines.ts';
import { isSubmerged, type FramePlan } from '../../plan.ts';
import { COLUMN_CELLS, DROPS } from '../../shader-constants.ts';
import { ColumnGrid, type ColumnSearch } from '../column-grid.ts';
import { cloudsAbove } from './sky.ts';
import { PLACES } from '../optional/places.ts';

/** In blocks. */
const REACH = 40;

/** Rain goes past plants, and stops at all else, glass and leaves too. */
const findRoof: ColumnSearch = (world, x, z, _band, cells, at) => {
  let y = world.surfaceAt(x, z) ?? -MAX_COORDINATE;
  while (y > -MAX_COORDINATE && world.blockAt(x, y, z).shape.isPlant) y--;
  cells[at] = 1;
  cells[at + 1] = y + 1;
};

const IO = PLACES.weather;

export class WeatherPass implements Pass {
  readonly io = IO;
  private readonly uniforms;
  private readonly roofs: Texture;
  private grid: ColumnGrid | null = null;

  constructor(private readonly context: FrameContext<typeof IO>) {
    const { gpu, resources } = context;
    this.uniforms = resources.weather;
    resources.roofs = this.roofs = gpu.createTexture({
      label: 'roofs',
      format: 'rg32uint',
      width: COLUMN_CELLS,
      height: COLUMN_CELLS,
    });
  }

  get owedSince(): number {
    return this.grid?.dues.owedSince ?? Infinity;
  }

  update(): void {
    const { scene, plan, wake } = this.context;
    if (this.grid?.world !== scene.world || !IO.isWanted(plan)) this.release();
    if (!IO.isWanted(plan)) return;
    this.grid ??= new ColumnGrid(scene.world, findRoof);
    if (!this.grid.update(scene, REACH, 0)) return;
    this.roofs.write(this.grid.cells);
    if (this.owedSince < Infinity) void nextTask().then(wake);
  }

  prepare(): void {
    const { weather, view } = this.context.scene;
    const { data } = this.uniforms;
    if (!this.grid) return;
    data.set('cameraBlock', view.position.map(Math.floor));
    data.set(
      'cameraFraction',
      view.position.map((at) => at - Math.floor(at)),
    );
    data.set('reach', REACH);
    for (const key of ['rain', 'snow', 'wetness', 'snowCover'] as const) data.set(key, weather[key]);
    this.uniforms.upload();
  }

  release(): void {
    this.grid?.dispose();
    this.grid = null;
  }
}

const FALL_IO = PLACES.precipitation;

export class PrecipitationPass implements Pass {
  readonly io = FALL_IO;
  private readonly pipeline;

  constructor(private readonly context: FrameContext<typeof FALL_IO>) {
    this.pipeline = pipelineSource(context.gpu, {
      program: precipitationProgram,
      colors: ['screen'],
      blend: 'over',
    });
  }

  pipelines(plan: FramePlan): Pipeline[] {
    return [this.pipeline(plan.variant)];
  }

  draw(): void {
    const { gpu, resources, scene, plan, output } = this.context;
    if (isSubmerged(scene) || cloudsAbove(scene) < 0) return;
    gpu.beginPass('weather', output, KEEP);
    gpu.draw(this.pipeline(plan.variant), resources, undefined, 6, DROPS);
  }
}
