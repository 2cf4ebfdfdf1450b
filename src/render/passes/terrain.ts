// In: the pool of pages, `view`, the block tables. Out: `albedo`, `surfaces`, `linearDepth`, `depthBuffer`,
// and `atlasFilter` for whatever samples the atlas.
import distantProgram from '../../../wgsl/render/distant.wgsl?DISTANT&render';
import opaqueProgram from '../../../wgsl/render/terrain.wgsl?render';
import cutoutProgram from '../../../wgsl/render/terrain.wgsl?CUTOUT&render';
import { CLEAR_ALL, DISCARD_DEPTH, KEEP, type Pipeline, type Texture } from '../../backend/gpu.ts';
import {
  CULL_OCCLUSION,
  LAYER_CUTOUT,
  LAYER_DISTANT,
  LAYER_OPAQUE,
  PHASE_ALL,
  PHASE_FIRST,
  PHASE_SECOND,
} from '../../constants.ts';
import { Layer, type FrameContext, type Pass } from '../context.ts';

export const GBUFFER_FORMATS = { albedo: 'rgba8unorm', surfaces: 'r32uint', linearDepth: 'r32uint' } as const;

export class TerrainPass implements Pass {
  readonly gbuffer: Layer;
  private readonly opaque: Pipeline;
  private readonly cutout: Pipeline;
  private readonly distant: Pipeline;

  constructor(private readonly context: FrameContext) {
    this.gbuffer = new Layer(context, { colors: GBUFFER_FORMATS, depth: 'depthBuffer' });
    const state = { colors: Object.values(GBUFFER_FORMATS), depth: 'write', cullBack: true } as const;
    this.opaque = context.gpu.createPipeline({ ...state, program: opaqueProgram });
    this.cutout = context.gpu.createPipeline({ ...state, program: cutoutProgram });
    this.distant = context.gpu.createPipeline({ ...state, program: distantProgram });
    const filter = context.gpu.createUniforms(opaqueProgram.structs.AtlasFilter);
    filter.data.set('isAnisotropic', Number(context.gpu.adapter.capabilities.anisotropy > 1));
    filter.upload();
    context.resources.atlasFilter = filter;
  }

  pipelines(): Pipeline[] {
    return [this.opaque, this.cutout, this.distant];
  }

  prepare(): void {
    this.gbuffer.prepare();
    this.context.geometry.resize?.(this.context.width, this.context.height);
  }

  /**
   * With a pyramid: what was visible in the last frame, and then whatever that does not hide. The last pass is left
   * open for entities and grass, and its depth buffer ends with it.
   */
  draw(): void {
    const { geometry, camera, resources } = this.context;
    if (!geometry.hasPyramid || !(camera.switches & CULL_OCCLUSION))
      return this.drawPhase(PHASE_ALL, CLEAR_ALL | DISCARD_DEPTH);
    this.drawPhase(PHASE_FIRST, CLEAR_ALL);
    geometry.buildPyramid(resources.linearDepth as Texture);
    this.drawPhase(PHASE_SECOND, KEEP | DISCARD_DEPTH);
  }

  private drawPhase(phase: number, flags: number): void {
    const { gpu, geometry, camera, resources } = this.context;
    geometry.cull(camera, phase);
    gpu.beginPass('terrain', this.gbuffer.target, flags);
    geometry.draw(this.opaque, resources, LAYER_OPAQUE);
    geometry.draw(this.cutout, resources, LAYER_CUTOUT);
    geometry.draw(this.distant, resources, LAYER_DISTANT);
  }
}
