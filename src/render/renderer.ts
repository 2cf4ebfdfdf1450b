import type { Geometry } from '../backend/geometry.ts';
import type { Gpu, Texture } from '../backend/gpu.ts';
import type { BlockRegistry } from '../blocks/registry.ts';
import { CULL_FACING, CULL_FRUSTUM, CULL_OCCLUSION } from '../constants.ts';
import { BackgroundPass } from './passes/background.ts';
import { createBlockTables } from './block-tables.ts';
import type { FrameContext, Layer, Pass } from './context.ts';
import { EntityPass } from './passes/entities.ts';
import { FramePass } from './passes/frame.ts';
import { GrassPass } from './passes/grass.ts';
import { LightingPass } from './passes/lighting.ts';
import { DynamicLightsPass } from './passes/dynamic-lights.ts';
import { FloodPass } from './passes/flood-light.ts';
import { OcclusionPass } from './passes/occlusion.ts';
import { OutlinePass } from './passes/outline.ts';
import { Planner } from './plan.ts';
import type { Pose } from './pose.ts';
import { PostPass } from './passes/post.ts';
import type { Scene } from './scene.ts';
import { ShadowPass } from './passes/shadows.ts';
import { SkyPass } from './passes/sky.ts';
import { TerrainPass } from './passes/terrain.ts';
import { TransparentPass } from './passes/transparent.ts';
import { View } from './view.ts';

/** What another way of filling the G-buffer can borrow. */
export type SharedPasses = { sky: SkyPass; gbuffer: Layer } & Record<
  'frame' | 'flood' | 'lights' | 'occlusion' | 'lighting' | 'post' | 'background',
  Pass
>;

/**
 * The frame: an ordered list of passes. What they make on the GPU is freed with the device. It starts to compile
 * all that the scene needs at once, and can be updated when that is done.
 */
export class Renderer {
  readonly context: FrameContext;
  readonly shared: SharedPasses;
  readonly planner: Planner;
  private readonly passes: Pass[];
  private readonly terrain: TerrainPass;
  private blocks: { registry: BlockRegistry; revision: number; tables: Record<string, Texture> } | null =
    null;

  constructor(gpu: Gpu, geometry: Geometry, scene: Scene, wake: () => void) {
    const camera = new View(gpu);
    const context: FrameContext = {
      gpu,
      geometry,
      scene,
      camera,
      wake,
      resources: { view: camera.uniforms },
      width: 0,
      height: 0,
      plan: undefined!,
    };
    this.context = context;
    const sky = new SkyPass(context);
    const terrain = (this.terrain = new TerrainPass(context));
    const entities = new EntityPass(context, terrain.gbuffer);
    const shared = (this.shared = {
      sky,
      gbuffer: terrain.gbuffer,
      frame: new FramePass(context),
      flood: new FloodPass(context),
      lights: new DynamicLightsPass(context),
      occlusion: new OcclusionPass(context),
      lighting: new LightingPass(context),
      post: new PostPass(context),
      background: new BackgroundPass(context),
    });
    this.passes = [
      shared.frame,
      sky,
      shared.flood,
      shared.lights,
      new ShadowPass(context, sky, entities),
      terrain,
      entities,
      new GrassPass(context, terrain.gbuffer),
      shared.occlusion,
      shared.lighting,
      new TransparentPass(context),
      shared.post,
      shared.background,
      new OutlinePass(context),
    ];
    this.planner = new Planner(context, this.passes);
    this.planner.update();
  }

  get isSettled(): boolean {
    return this.passes.every((pass) => pass.isSettled !== false);
  }

  /** Chooses the plan of the next frame, and moves on the work that passes do in the background. */
  update(): void {
    this.planner.update();
    this.context.plan = this.planner.usable!;
    for (const pass of this.passes) pass.update?.();
  }

  dispose(): void {
    for (const pass of this.passes) pass.dispose?.();
  }

  /** Draws only terrain, from another pool, into a square G-buffer, and returns its linear depth. It needs no canvas. */
  drawTerrain(geometry: Geometry, pose: Pose, size: number): Texture {
    const { context, terrain } = this;
    const { gpu, camera, geometry: own } = context;
    const scene = { ...context.scene, pose };
    this.loadBlocks(scene.world.registry);
    Object.assign(context, { geometry, width: size, height: size });
    camera.setPerspective(scene, size, size);
    camera.upload(scene, CULL_FRUSTUM | CULL_FACING | CULL_OCCLUSION);
    terrain.prepare();
    gpu.beginFrame();
    geometry.beginFrame();
    terrain.draw();
    gpu.submit();
    Object.assign(context, { geometry: own, width: 0, height: 0 });
    return context.resources.linearDepth as Texture;
  }

  /** `switches` are the camera's `CULL_` bits. */
  draw(width: number, height: number, switches: number): void {
    const { context } = this;
    const { gpu, geometry, scene, camera } = context;
    this.fit(width, height);
    camera.setPerspective(scene, width, height);
    camera.upload(scene, switches);
    for (const pass of this.passes) pass.prepare?.();

    gpu.beginFrame();
    geometry.beginFrame();
    for (const pass of this.passes) pass.draw?.();
    gpu.endFrame();
  }

  /** Brings the screen and the block tables up to date. */
  fit(width: number, height: number): void {
    const { context } = this;
    if (width !== context.width || height !== context.height)
      context.gpu.resize((context.width = width), (context.height = height));
    this.loadBlocks(context.scene.world.registry);
  }

  private loadBlocks(registry: BlockRegistry): void {
    const { revision } = registry;
    if (registry === this.blocks?.registry && revision === this.blocks.revision) return;
    for (const texture of Object.values(this.blocks?.tables ?? {})) texture.dispose();
    this.blocks = { registry, revision, tables: createBlockTables(this.context.gpu, registry) };
    Object.assign(this.context.resources, this.blocks.tables);
  }
}
