import type { Geometry } from '../backend/geometry.ts';
import { CULL_FACING, CULL_FRUSTUM, CULL_OCCLUSION } from '../constants.ts';
import type { DeviceContext, Meshes, Pass } from './context.ts';
import { History } from './camera/history.ts';
import { PassList, type ListContext } from './pass-list.ts';
import { AdaptationPass } from './passes/post/adaptation.ts';
import { AirPass } from './passes/sky/air.ts';
import { BackgroundPass } from './passes/sky/background.ts';
import { BlocksPass } from './passes/blocks.ts';
import { ComposePass } from './passes/compose.ts';
import { DynamicLightsPass } from './passes/lights/dynamic-lights.ts';
import { EntityPass } from './passes/entities.ts';
import { FloodPass } from './passes/lights/flood-light.ts';
import { FramePass } from './passes/frame.ts';
import { GrassPass } from './passes/grass.ts';
import { LightingPass } from './passes/lights/lighting.ts';
import { MarksPass } from './passes/marks.ts';
import { OcclusionPass } from './passes/lights/occlusion.ts';
import { OutlinePass } from './passes/outline.ts';
import { PanesPass } from './passes/shadows/panes.ts';
import { PostPass } from './passes/post/post.ts';
import { ShadowPass } from './passes/shadows/shadows.ts';
import { SkyTablePass } from './passes/sky/sky-table.ts';
import { SkyPass } from './passes/sky/sky.ts';
import { TemporalPass } from './passes/post/temporal.ts';
import { TerrainPass } from './passes/terrain.ts';
import { TransparentPass } from './passes/transparent.ts';
import { DisplayEffectsPass, HdrEffectsPass } from './passes/post/user-effects.ts';
import { PrecipitationPass, WeatherPass } from './passes/sky/weather.ts';
import { isTemporal } from './plan.ts';
import type { Scene } from './scene.ts';
import { ViewUniforms } from './camera/view-uniforms.ts';

/** The passes that draw the world's radiance, which a photo has too, with a `lighting` of its own. */
export function scenePasses(
  context: ListContext,
  meshes: Meshes,
  entities: EntityPass,
  lighting: Pass[],
): Pass[] {
  const sky = new SkyPass(context);
  return [
    new BlocksPass(context),
    new FramePass(context),
    sky,
    new SkyTablePass(context),
    new FloodPass(context),
    new DynamicLightsPass(context),
    entities.poses,
    new ShadowPass(context, meshes, sky, entities),
    new PanesPass(context, meshes, sky),
    new WeatherPass(context),
    new TerrainPass(context, meshes),
    entities,
    new GrassPass(context, meshes),
    new AirPass(context),
    ...lighting,
    new TransparentPass(context, meshes),
    new ComposePass(context),
    new HdrEffectsPass(context),
  ];
}

function framePasses(context: ListContext, meshes: Meshes, history: History): Pass[] {
  const entities = new EntityPass(context, meshes);
  return [
    ...scenePasses(context, meshes, entities, [new OcclusionPass(context), new LightingPass(context)]),
    new TemporalPass(context, history, entities),
    new AdaptationPass(context),
    new PostPass(context),
    new BackgroundPass(context),
    entities.blended,
    new MarksPass(context, meshes.camera),
    new PrecipitationPass(context),
    new DisplayEffectsPass(context),
    new OutlinePass(context),
  ];
}

/** The camera's frame. What its passes make on the GPU is freed with the device. */
export class CameraFrame {
  readonly meshes: Meshes;
  readonly passes: PassList;
  readonly history: History;

  constructor(device: DeviceContext, geometry: Geometry, scene: Scene, createPasses = framePasses) {
    const meshes = (this.meshes = { geometry, camera: new ViewUniforms(device.gpu) });
    this.history = new History(device.gpu);
    this.passes = new PassList(device, scene, {
      createPasses: (context) => createPasses(context, meshes, this.history),
      hasTransparent: () => meshes.geometry.hasTransparent,
    });
  }

  /** Chooses the plan of the next frame, and moves on the work that passes do in the background. */
  update(): void {
    const { passes } = this;
    const { scene } = passes.context;
    passes.choosePlan();
    if (scene.isContinuous && !scene.isLoading) passes.planner.compileAhead();
    passes.update();
  }

  /** Begins a frame of the device's, which the caller ends. `culling` has the camera's `CULL_` bits. */
  draw(width: number, height: number, culling: number): void {
    const { passes } = this;
    const { gpu, scene, plan } = passes.context;
    const { geometry, camera } = this.meshes;
    if (isTemporal(plan)) this.history.advance(scene, plan, width, height);
    camera.uploadCamera(scene, culling);
    passes.prepare(width, height);
    gpu.beginFrame();
    geometry.beginFrame();
    passes.draw();
  }
}

/** Draws only a pool's terrain, into a square G-buffer. It needs no canvas. Release the result when it has been read. */
export function drawTerrainAlone(
  device: DeviceContext,
  geometry: Geometry,
  scene: Scene,
  size: number,
): PassList {
  const frame = new CameraFrame(device, geometry, scene, (context, meshes) => [
    new BlocksPass(context),
    new TerrainPass(context, meshes),
  ]);
  scene.view.aim(scene.pose, size, size);
  frame.draw(size, size, CULL_FRUSTUM | CULL_FACING | CULL_OCCLUSION);
  device.gpu.submit();
  return frame.passes;
}
