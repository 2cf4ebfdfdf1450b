// In: the scene's entities, `view`, the atlas. Out: their models in the G-buffer, and in shadow maps on request.
import casterProgram from '../../../wgsl/render/entities.wgsl?CASTER&render';
import program from '../../../wgsl/render/entities.wgsl?render';
import { KEEP } from '../../backend/gpu.ts';
import { DEPTH_SPLIT, SPLIT_OVERLAP } from '../../backend/webgl2/page-list.ts';
import { MAX_VIEW_DISTANCE, NEAR } from '../../constants.ts';
import type { Shape } from '../../entities/shape.ts';
import { atlasWith } from '../../blocks/atlas.ts';
import type { FrameContext, Layer, Pass } from '../context.ts';
import { pipelineSource, type PipelineSource } from '../pipelines.ts';
import { Batch } from './entities-batch.ts';
import { GBUFFER_FORMATS } from './terrain.ts';

/** A model that nothing uses stays on the GPU for this long, since it may be one pose of an animation. */
const KEPT_FRAMES = 300;

/** `[a, b]`, so that `a / distance + b` falls from `base + 0.5` at `near` to `base` at `far`. */
function depthHalf(near: number, far: number, base: number): number[] {
  return [(0.5 * near * far) / (far - near), base - (0.5 * near) / (far - near)];
}

/** No plan waits for it: the first entities show once their shaders have compiled. */
export class EntityPass implements Pass {
  /** All that there are can be drawn, into shadow maps too. As of the last `update`. */
  isReady = true;
  private readonly batches = new Map<Shape, Batch>();
  /** For one-sided shapes, and then for two-sided ones. */
  private readonly lit: PipelineSource[];
  private readonly casting: PipelineSource[];

  constructor(
    private readonly context: FrameContext,
    private readonly gbuffer: Layer,
  ) {
    const { gpu, resources } = context;
    const colors = Object.values(GBUFFER_FORMATS);
    this.lit = [true, false].map((cullBack) =>
      pipelineSource(gpu, { program, colors, depth: 'write', cullBack }),
    );
    this.casting = [true, false].map((cullBack) =>
      pipelineSource(gpu, { program: casterProgram, colors: [], depth: 'write', cullBack }),
    );
    if (gpu.backend !== 'webgl2') return;
    const halves = (resources.depthHalves = gpu.createUniforms(program.glsl.structs.DepthHalves));
    halves.data.set('near', depthHalf(NEAR, DEPTH_SPLIT + SPLIT_OVERLAP / 2, 0.5));
    halves.data.set('far', depthHalf(DEPTH_SPLIT - SPLIT_OVERLAP / 2, 4 * MAX_VIEW_DISTANCE, 0));
    halves.upload();
  }

  update(): void {
    const { scene, plan } = this.context;
    this.isReady = true;
    if (!scene.entities) return;
    for (const { isTwoSided } of scene.entities.groups.keys()) {
      if (!this.lit[Number(isTwoSided)]().isReady) this.isReady = false;
      if (plan.effects.shadows.on && !this.casting[Number(isTwoSided)]().isReady) this.isReady = false;
    }
  }

  prepare(): void {
    const { gpu, scene, camera } = this.context;
    if (!scene.entities) return;
    for (const batch of this.batches.values()) {
      batch.inView = batch.casters = 0;
      if (++batch.idleFrames < KEPT_FRAMES) continue;
      batch.dispose();
      this.batches.delete(batch.shape);
    }
    const atlas = atlasWith(scene.world.registry.tiles);
    const { groups } = scene.entities;
    for (const shape of groups.keys()) {
      if (!this.batches.has(shape)) this.batches.set(shape, new Batch(gpu, shape));
      this.batches.get(shape)!.fill(groups.get(shape)!, camera, scene.viewDistance, atlas);
    }
  }

  draw(): void {
    const { gpu, resources, scene } = this.context;
    if (!scene.entities?.groups.size) return;
    gpu.beginPass('entities', this.gbuffer.target, KEEP);
    for (const batch of this.batches.values())
      batch.draw(this.lit[Number(batch.shape.isTwoSided)], resources, batch.inView);
  }

  /** Into the pass that is open, with the view that is bound. */
  drawCasters(): void {
    for (const batch of this.batches.values())
      batch.draw(this.casting[Number(batch.shape.isTwoSided)], this.context.resources, batch.casters);
  }
}
