// Draws one shadow map from the pools' casters, for wgsl/render/shadows/shadows.wgsl.
import casterProgram from '../../../wgsl/diorama/caster.wgsl?render';
import lightingProgram from '../../../wgsl/render/lights/lighting.wgsl?LEAN&render';
import { CLEAR_DEPTH, type Pipeline, type Target, type Texture } from '../../backend/gpu.ts';
import { Cascade } from '../camera/cascade.ts';
import type { FrameContext, Pass } from '../context.ts';
import type { SkyPass } from '../passes/sky/sky.ts';
import { CASTER_SHIFT } from './layout.ts';
import type { Pages } from './pages/pages.ts';
import type { Projection } from './projection.ts';

/** In blocks: a caster's cells are no finer than twice this. */
const MIN_TEXEL = 1 / 8;
/** In blocks, for what lies above and below the centre. */
const SPARE = 24;

const IO = { reads: ['iso'], writes: ['shadows', 'shadowMaps'] } as const;

export class DioramaShadows implements Pass {
  readonly io = IO;
  private readonly cascade = new Cascade();
  private readonly lookUp;
  private readonly caster;
  private readonly own;
  private readonly matrix: Float32Array;
  private readonly texels: Float32Array;
  private readonly pipeline;
  private map: { texture: Texture; target: Target } | null = null;
  private revision = -1;
  private isStale = false;

  constructor(
    private readonly context: FrameContext<typeof IO>,
    private readonly sky: SkyPass,
    private readonly pages: Pages,
    private readonly view: Projection,
  ) {
    const { gpu, resources } = context;
    resources.shadows = this.lookUp = gpu.createUniforms(lightingProgram.structs.Shadows);
    this.caster = gpu.createUniforms(casterProgram.structs.Caster);
    this.own = { caster: this.caster, iso: resources.iso };
    this.matrix = this.caster.data.floats('clipFromCamera', 16);
    this.texels = this.lookUp.data.floats('texels', 4);
    this.pipeline = gpu.createPipeline({ program: casterProgram, colors: [], depth: 'write' });
  }

  pipelines(): Pipeline[] {
    return [this.pipeline];
  }

  prepare(): void {
    const { cascade, view, lookUp, caster } = this;
    const { gpu, resources, plan } = this.context;
    const { on, samples, resolution } = plan.effects.shadows;
    const size = on ? Math.min(Math.max(resolution, 2048), gpu.maxTextureSize) : 1;
    if (size !== this.map?.texture.spec.width) this.allocate(size);
    resources.shadowMaps = this.map!.texture;

    const width = 1.3 * ((view.width / 2 + view.height) / view.scale + 2 * SPARE);
    const texel = Math.max(2 ** Math.ceil(Math.log2(width / size)), MIN_TEXEL);
    const isCast = on && this.sky.isShining;
    const hasMoved = isCast && cascade.aim(this.sky.light, view.pose.position, texel, size);
    this.isStale = hasMoved || (isCast && this.revision !== this.pages.revision);
    cascade.project(view.pose.position, this.matrix);
    caster.data.set('axis', cascade.axis);
    caster.data.set('sign', cascade.sign);
    caster.upload();
    // A surface is lifted clear of the coarse cell that it lies in.
    this.texels.fill(0.7 * texel + 0.12)[3] = texel;
    lookUp.data.set('clipFromCamera', this.matrix);
    lookUp.data.set('count', Number(isCast));
    lookUp.data.set('samples', Math.max(samples, 4));
    lookUp.upload();
  }

  draw(): void {
    if (!this.isStale) return;
    const { gpu } = this.context;
    this.revision = this.pages.revision;
    gpu.beginPass('shadows', this.map!.target, CLEAR_DEPTH);
    for (const pool of this.pages.pools) {
      const sheets = pool.gatherer.recipe.size << Math.min(pool.shift, CASTER_SHIFT);
      if (pool.listed > 0) gpu.draw(this.pipeline, this.own, pool.resources, 6 * sheets, pool.listed);
    }
  }

  release(): void {
    this.map?.target.dispose();
    this.map?.texture.dispose();
    this.map = null;
  }

  private allocate(size: number): void {
    const { gpu } = this.context;
    this.release();
    const spec = {
      format: 'depth32float',
      width: size,
      height: size,
      layers: 1,
      sampling: 'shadow',
    } as const;
    const texture = gpu.createTexture({ label: 'diorama shadows', ...spec });
    this.map = { texture, target: gpu.createTarget({ colors: [], depth: texture }) };
    this.revision = -1;
  }
}
