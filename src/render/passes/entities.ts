// Draws the scene's entities into the G-buffer, and on request into shadow maps or as their motion.
import casterProgram from '../../../wgsl/render/entities.wgsl?CASTER&render';
import program from '../../../wgsl/render/entities.wgsl?render';
import motionProgram from '../../../wgsl/render/motion.wgsl?render';
import { KEEP, type Uniforms } from '../../backend/gpu.ts';
import type { Shape } from '../../entities/shape.ts';
import type { FrameContext, Meshes, Pass } from '../context.ts';
import { pipelineSource } from '../pipelines.ts';
import { Batch } from './entities-batch.ts';
import { GBUFFER_ATTACHMENTS, GBUFFER_FORMATS } from '../gbuffer.ts';
import type { ViewUniforms } from '../view-uniforms.ts';
import { BLOCKS, GBUFFER } from '../resources.ts';

/** A model that nothing uses stays on the GPU for this long, since it may be one pose of an animation. */
const KEPT_FRAMES = 300;

const IO = { reads: ['frame', ...BLOCKS, ...GBUFFER, 'depthBuffer'] } as const;

/** No plan waits for it: the first entities show once their shaders have compiled. */
export class EntityPass implements Pass {
  readonly io = IO;
  /** All that there are can be drawn, into shadow maps too. As of the last `update`. */
  isReady = true;
  private readonly batches = new Map<Shape, Batch>();
  /** For one-sided shapes, and then for two-sided ones. */
  private readonly lit;
  private readonly casting;
  private readonly motion;

  constructor(
    private readonly context: FrameContext<typeof IO>,
    private readonly meshes: Meshes,
  ) {
    const { gpu } = context;
    this.lit = [true, false].map((cullBack) =>
      pipelineSource(gpu, { program, colors: GBUFFER_FORMATS, depth: 'write', cullBack }),
    );
    this.motion = pipelineSource(gpu, { program: motionProgram, colors: ['r32uint'] });
    this.casting = [true, false].map((cullBack) =>
      pipelineSource(gpu, { program: casterProgram, colors: [], depth: 'write', cullBack }),
    );
  }

  update(): void {
    const { scene, plan } = this.context;
    this.isReady = true;
    if (!scene.entities) return;
    if (plan.hasEntities && !this.motion().isReady) this.isReady = false;
    for (const { isTwoSided } of scene.entities.groups.keys()) {
      if (!this.lit[Number(isTwoSided)](plan.variant).isReady) this.isReady = false;
      if (plan.effects.shadows.on && !this.casting[Number(isTwoSided)]().isReady) this.isReady = false;
    }
  }

  prepare(): void {
    const { gpu, scene, blocks } = this.context;
    if (!scene.entities) return;
    for (const batch of this.batches.values()) {
      batch.inView = batch.casters = 0;
      if (++batch.idleFrames < KEPT_FRAMES) continue;
      batch.dispose();
      this.batches.delete(batch.shape);
    }
    const { groups } = scene.entities;
    for (const shape of groups.keys()) {
      if (!this.batches.has(shape)) this.batches.set(shape, new Batch(gpu, shape));
      this.batches.get(shape)!.fill(groups.get(shape)!, this.meshes.camera, scene.viewDistance, blocks);
    }
  }

  draw(): void {
    const { gpu, resources, framebuffer, scene, plan } = this.context;
    if (!scene.entities?.groups.size) return;
    gpu.beginPass('entities', framebuffer(GBUFFER_ATTACHMENTS), KEEP);
    for (const batch of this.batches.values()) {
      const pipeline = batch.inView > 0 && this.lit[Number(batch.shape.isTwoSided)](plan.variant);
      if (pipeline && pipeline.isReady)
        gpu.draw(pipeline, resources, batch.seenBy(this.meshes.camera), batch.vertexCount, batch.inView);
    }
  }

  /** Into the pass that is open. */
  drawMotion(history: Uniforms<Wgsl.HistoryFields>): void {
    const { gpu, resources } = this.context;
    for (const batch of this.batches.values()) {
      if (batch.inView === 0 || !this.motion().isReady) continue;
      const own = Object.assign(batch.seenBy(this.meshes.camera), { history });
      gpu.draw(this.motion(), resources, own, batch.vertexCount, batch.inView);
    }
  }

  /** Into the pass that is open. */
  drawCasters(view: ViewUniforms): void {
    const { gpu, resources } = this.context;
    for (const batch of this.batches.values()) {
      const pipeline = batch.casters > 0 && this.casting[Number(batch.shape.isTwoSided)]();
      if (pipeline && pipeline.isReady)
        gpu.draw(pipeline, resources, batch.seenBy(view), batch.vertexCount, batch.casters);
    }
  }
}
