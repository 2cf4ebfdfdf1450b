// Lights a sample of a photo: as the camera's frame is lit, but with the sky's own shadows and a bounce in place of SSAO.
import gatherProgram from '../../../wgsl/photo/gather.wgsl?render';
import program from '../../../wgsl/render/lights/lighting.wgsl?PHOTO&render';
import { CLEAR_COLOR, type Pipeline } from '../../backend/gpu.ts';
import type { Meshes, Pass } from '../context.ts';
import type { ListContext } from '../pass-list.ts';
import type { EntityPass } from '../passes/entities.ts';
import { LIGHTING_IO, LIT } from '../passes/lights/lighting.ts';
import { ShadowPass } from '../passes/shadows/shadows.ts';
import { pipelineSource } from '../pipelines.ts';
import type { FramePlan } from '../plan.ts';
import { HDR_FORMAT, type FrameResources } from '../resources.ts';

const GATHERED = { colors: ['gathered'] } as const;

/** A second set of shadow maps, which keeps its resources to itself. */
export class SkyShadowPass implements Pass {
  readonly io = {};
  /** Toward the part of the sky that the next sample is lit by. */
  readonly light = new Float32Array(3);
  readonly isShining = true;
  readonly resources: FrameResources;
  private readonly shadows: ShadowPass;

  constructor(context: ListContext, meshes: Meshes, entities: EntityPass) {
    this.resources = Object.create(context.resources);
    const own = Object.create(context, { resources: { value: this.resources } });
    this.shadows = new ShadowPass(own, meshes, this, entities, false);
  }

  prepare(): void {
    this.shadows.prepare();
  }

  draw(): void {
    this.shadows.draw();
  }

  release(): void {
    this.shadows.release();
  }
}

export class PhotoLightingPass implements Pass {
  readonly io = {
    ...LIGHTING_IO,
    reads: LIGHTING_IO.reads.filter((name) => name !== 'ambientLight'),
    targets: { ...LIGHTING_IO.targets, gathered: { format: HDR_FORMAT } },
  } as const;
  private readonly gather;
  private readonly pipeline;
  private readonly skyLight;

  constructor(
    private readonly context: ListContext,
    private readonly sky: SkyShadowPass,
  ) {
    this.gather = pipelineSource(context.gpu, { program: gatherProgram, colors: [HDR_FORMAT] });
    this.pipeline = pipelineSource(context.gpu, { program, colors: [HDR_FORMAT] });
    this.skyLight = context.gpu.createUniforms(program.structs.SkyLight);
  }

  pipelines({ variant }: FramePlan): Pipeline[] {
    return [this.gather(variant), this.pipeline(variant)];
  }

  prepare(): void {
    this.skyLight.data.set('direction', this.sky.light);
    this.skyLight.upload();
  }

  draw(): void {
    const { gpu, resources, framebuffer, plan } = this.context;
    const { shadows, shadowMaps } = this.sky.resources;
    const own = { skyLight: this.skyLight, skyShadows: shadows, skyMaps: shadowMaps };
    gpu.beginPass('lighting', framebuffer(GATHERED), CLEAR_COLOR);
    gpu.draw(this.gather(plan.variant), resources, own);
    gpu.beginPass('lighting', framebuffer(LIT), CLEAR_COLOR);
    gpu.draw(this.pipeline(plan.variant), resources, own);
  }
}
