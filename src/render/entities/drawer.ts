import blendedProgram from '../../../wgsl/render/entities/blended.wgsl?render';
import casterProgram from '../../../wgsl/render/entities/caster.wgsl?render';
import motionProgram from '../../../wgsl/render/entities/motion.wgsl?render';
import solidProgram from '../../../wgsl/render/entities/solid.wgsl?render';
import { KEEP, type Uniforms } from '../../backend/gpu.ts';
import type { Part, Shape } from '../../entities/models/shape.ts';
import type { Meshes } from '../context.ts';
import { GBUFFER_ATTACHMENTS, GBUFFER_FORMATS } from '../gbuffer.ts';
import type { ListContext } from '../pass-list.ts';
import { pipelineSource } from '../pipelines.ts';
import type { ViewUniforms } from '../camera/view-uniforms.ts';
import { Batch } from './batch.ts';
import { GpuModel, type GpuPart } from './model.ts';
import { Pictures } from './pictures.ts';
import { posePipeline } from './poses.ts';
import { EntityShadows, restorePipeline } from './shadows.ts';

/** Models that nothing uses stay on the GPU within these limits, since they may be the poses of an animation. */
const KEPT = { frames: 300, bytes: 4e6, models: 64 };

const sideOf = ({ isTwoSided }: Part): number => Number(isTwoSided === true);
const mayBlend = ({ isTransparent, opacity = 1 }: Part): boolean => isTransparent === true || opacity < 1;

/** Draws the scene's entities: their poses, and then them into shadow maps, the G-buffer, their motion and the picture. */
export class EntityDrawer {
  readonly batches = new Map<Shape, Batch>();
  private readonly pictures: Pictures;
  /** Each of these has one for parts with one side, and one for those with two. */
  private readonly solid;
  private readonly blended;
  private readonly casting;
  private readonly motion;
  /** As of the last `update`. */
  private canCast = false;
  private hasCaster = false;

  constructor(
    private readonly context: ListContext,
    private readonly meshes: Meshes,
    private readonly isDithered: boolean,
  ) {
    const { gpu } = context;
    const sides = [true, false];
    this.pictures = new Pictures(gpu);
    this.solid = sides.map((cullBack) =>
      pipelineSource(gpu, { program: solidProgram, colors: GBUFFER_FORMATS, depth: 'write', cullBack }),
    );
    this.blended = sides.map((cullBack) =>
      pipelineSource(gpu, { program: blendedProgram, colors: ['screen'], blend: 'over', cullBack }),
    );
    this.casting = sides.map((cullBack) =>
      pipelineSource(gpu, { program: casterProgram, colors: [], depth: 'write', cullBack }),
    );
    this.motion = pipelineSource(gpu, { program: motionProgram, colors: ['r32uint'] });
  }

  /** Starts to compile what the entities need. */
  update(): void {
    const { gpu, scene, plan } = this.context;
    const { on: hasShadows } = plan.effects.shadows;
    if (plan.hasEntities) this.motion();
    this.canCast = hasShadows && restorePipeline(gpu).isReady;
    for (const [{ parts, character }, group] of scene.entities!.groups) {
      let isFaint = false;
      for (const entity of group) {
        isFaint ||= entity.opacity < 1;
        this.hasCaster ||= entity.casts;
      }
      if (character?.skeleton.bones && !posePipeline(gpu).isReady) this.canCast = false;
      for (const part of parts) {
        this.solid[sideOf(part)](plan.variant);
        if (!this.isDithered && (isFaint || mayBlend(part))) this.blended[sideOf(part)](plan.variant);
        if (hasShadows && !this.casting[sideOf(part)](plan.variant).isReady) this.canCast = false;
      }
    }
  }

  /** `last` if it still fits. `null` until some entity has cast a shadow. */
  shadowsFor(last: EntityShadows | null, size: number, layers: number): EntityShadows | null {
    if (last?.fits(size, layers)) return last;
    return this.hasCaster && this.canCast ? new EntityShadows(this.context, this, size, layers) : null;
  }

  /** Goes up when the shadows that entities can cast have changed. */
  get shadowRevision(): number {
    return 2 * this.context.scene.entities!.shadowRevision + Number(this.canCast);
  }

  prepare(): void {
    const { gpu, scene, blocks } = this.context;
    const { batches } = this;
    const { groups } = scene.entities!;
    this.dropIdle();
    for (const [shape, group] of groups) {
      if (shape.character?.skeleton.bones && !posePipeline(gpu).isReady) continue;
      if (!batches.has(shape))
        batches.set(shape, new Batch(gpu, shape, new GpuModel(gpu, shape, this.pictures, this.isDithered)));
      batches.get(shape)!.model.follow(blocks);
      batches.get(shape)!.fill(group, this.meshes.camera, scene);
    }
  }

  drawPoses(): void {
    for (const { poses, entities, instances } of this.batches.values())
      if (entities.length > 0) poses?.draw(instances.texture!);
  }

  drawSolid(): void {
    const { gpu, resources, framebuffer, plan } = this.context;
    if (this.batches.size > 0) gpu.beginPass('entities', framebuffer(GBUFFER_ATTACHMENTS), KEEP);
    this.forEachSolid((batch, part) => {
      const pipeline = this.solid[sideOf(part.source)](plan.variant);
      if (pipeline.isReady)
        gpu.draw(pipeline, resources, batch.bind(part, this.meshes.camera), part.vertexCount, batch.inView);
    });
  }

  /** Into the pass that is open. */
  drawMotion(history: Uniforms<Wgsl.HistoryFields>): void {
    const { gpu, resources } = this.context;
    this.forEachSolid((batch, part) => {
      const own = Object.assign(batch.bind(part, this.meshes.camera), { history });
      if (this.motion().isReady) gpu.draw(this.motion(), resources, own, part.vertexCount, batch.inView);
    });
  }

  /** Into the pass that is open. */
  drawCasters(view: ViewUniforms): void {
    const { gpu, resources, plan } = this.context;
    for (const batch of this.batches.values()) {
      for (const part of batch.casts ? batch.model.parts : []) {
        const pipeline = this.casting[sideOf(part.source)](plan.variant);
        if (pipeline.isReady)
          gpu.draw(pipeline, resources, batch.bind(part, view), part.vertexCount, batch.entities.length);
      }
    }
  }

  drawBlended(): void {
    const { gpu, resources, plan, output } = this.context;
    if (plan.route === 'debug') return;
    for (const batch of [...this.batches.values()].sort((a, b) => b.distance - a.distance)) {
      for (const part of batch.model.parts) {
        const pipeline =
          (part.isBlended ? batch.inView : batch.faint) > 0 &&
          this.blended[sideOf(part.source)](plan.variant);
        if (!pipeline || !pipeline.isReady) continue;
        gpu.beginPass('entities', output, KEEP);
        gpu.draw(pipeline, resources, batch.bind(part, this.meshes.camera), part.vertexCount, batch.inView);
      }
    }
  }

  release(): void {
    for (const batch of this.batches.values()) batch.dispose();
    this.batches.clear();
  }

  private forEachSolid(visit: (batch: Batch, part: GpuPart) => void): void {
    for (const batch of this.batches.values())
      for (const part of batch.model.parts)
        if (this.isDithered ? batch.inView > 0 : !part.isBlended && batch.inView > batch.faint)
          visit(batch, part);
  }

  /** The newest are kept. */
  private dropIdle(): void {
    const { groups } = this.context.scene.entities!;
    let [bytes, models] = [0, 0];
    for (const batch of [...this.batches.values()].reverse()) {
      batch.clear();
      if (groups.has(batch.shape)) continue;
      const isKept = !batch.shape.isFreed && ++batch.idleFrames < KEPT.frames;
      if (isKept && (bytes += batch.model.bytes) <= KEPT.bytes && ++models <= KEPT.models) continue;
      batch.dispose();
      this.batches.delete(batch.shape);
    }
  }
}
