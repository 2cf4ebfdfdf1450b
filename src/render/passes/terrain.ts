// Draws the pool's opaque and cutout quads into the G-buffer.
import distantProgram from '../../../wgsl/render/faces/distant.wgsl?DISTANT&LEAN&render';
import opaqueProgram from '../../../wgsl/render/faces/terrain.wgsl?LEAN&render';
import cutoutProgram from '../../../wgsl/render/faces/terrain.wgsl?CUTOUT&LEAN&render';
import { CLEAR_ALL, DISCARD_DEPTH, KEEP, type Pipeline } from '../../backend/gpu.ts';
import {
  CULL_OCCLUSION,
  LAYER_CUTOUT,
  LAYER_DISTANT,
  LAYER_OPAQUE,
  PHASE_ALL,
  PHASE_FIRST,
  PHASE_SECOND,
} from '../../constants.ts';
import type { FrameContext, Meshes, Pass } from '../context.ts';
import { GBUFFER_ATTACHMENTS, GBUFFER_FORMATS, GBUFFER_TARGETS } from '../gbuffer.ts';
import { pipelineSource } from '../pipelines.ts';
import type { FramePlan } from '../plan.ts';
import { BLOCKS } from '../resources.ts';

const IO = { reads: BLOCKS, targets: GBUFFER_TARGETS } as const;

export class TerrainPass implements Pass {
  readonly io = IO;
  private readonly opaque;
  private readonly cutout;
  private readonly distant;

  constructor(
    private readonly context: FrameContext<typeof IO>,
    private readonly meshes: Meshes,
  ) {
    const state = { colors: GBUFFER_FORMATS, depth: 'write', cullBack: true } as const;
    this.opaque = pipelineSource(context.gpu, { ...state, program: opaqueProgram });
    this.cutout = pipelineSource(context.gpu, { ...state, program: cutoutProgram });
    this.distant = pipelineSource(context.gpu, { ...state, program: distantProgram });
  }

  pipelines({ variant }: FramePlan): Pipeline[] {
    return [this.opaque(variant), this.cutout(variant), this.distant(variant)];
  }

  prepare(): void {
    this.meshes.geometry.resize?.(this.context.width, this.context.height);
  }

  /**
   * With a pyramid: what was visible in the last frame, and then whatever that does not hide. The last pass is left
   * open for entities and grass, and its depth buffer ends with it.
   */
  draw(): void {
    const { geometry, camera } = this.meshes;
    if (!geometry.hasPyramid || !(camera.culling & CULL_OCCLUSION))
      return this.drawPhase(PHASE_ALL, CLEAR_ALL | DISCARD_DEPTH);
    this.drawPhase(PHASE_FIRST, CLEAR_ALL);
    geometry.buildPyramid(this.context.resources.linearDepth);
    this.drawPhase(PHASE_SECOND, KEEP | DISCARD_DEPTH);
  }

  private drawPhase(phase: number, flags: number): void {
    const { gpu, resources, framebuffer, plan } = this.context;
    const { geometry, camera } = this.meshes;
    geometry.cull(camera, phase);
    gpu.beginPass('terrain', framebuffer(GBUFFER_ATTACHMENTS), flags);
    geometry.draw(LAYER_OPAQUE, this.opaque(plan.variant), resources);
    geometry.draw(LAYER_CUTOUT, this.cutout(plan.variant), resources);
    geometry.draw(LAYER_DISTANT, this.distant(plan.variant), resources);
  }
}
