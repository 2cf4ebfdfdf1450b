import type { Geometry } from '../backend/geometry.ts';
import { CULL_FACING, CULL_FRUSTUM, CULL_OCCLUSION } from '../constants.ts';
import type { DeviceContext, Meshes, Pass } from './context.ts';
import type { History } from './camera/history.ts';
import { PassList, type ListContext } from './pass-list.ts';
import { BlocksPass } from './passes/blocks.ts';
import { ComposePass } from './passes/compose.ts';
import { EntityPass } from './passes/entities.ts';
import { FloodPass } from './passes/lights/flood-light.ts';
import { FramePass } from './passes/frame.ts';
import { LightingPass } from './passes/lights/lighting.ts';
import { MarksPass } from './passes/marks.ts';
import { OutlinePass } from './passes/outline.ts';
import { blanks } from './passes/optional/blanks.ts';
import { Optional } from './passes/optional/optional.ts';
import { PostPass } from './passes/post/post.ts';
import { ShadowPass } from './passes/shadows/shadows.ts';
import { SkyPass } from './passes/sky/sky.ts';
import { TerrainPass } from './passes/terrain.ts';
import { TransparentPass } from './passes/transparent.ts';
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
    new Optional(context, 'tints'),
    blanks(context),
    new FramePass(context),
    sky,
    new Optional(context, 'skyTable'),
    new FloodPass(context),
    new Optional(context, 'dynamicLights'),
    entities.poses,
    new ShadowPass(context, meshes, sky, entities),
    new Optional(context, 'panes', meshes, sky),
    new Optional(context, 'weather'),
    new TerrainPass(context, meshes),
    entities,
    new Optional(context, 'grass', meshes),
    new Optional(context, 'air'),
    ...lighting,
    new TransparentPass(context, meshes),
    new ComposePass(context),
    new Optional(context, 'hdrEffects'),
  ];
}

function framePasses(context: ListContext, meshes: Meshes, onHistory: (history: History) => void): Pass[] {
  const entities = new EntityPass(context, meshes);
  return [
    ...scenePasses(context, meshes, entities, [
      new Optional(context, 'occlusion'),
      new LightingPass(context),
      new Optional(context, 'debug'),
    ]),
    new Optional(context, 'temporal', entities, onHistory),
    new Optional(context, 'adaptation'),
    new Optional(context, 'bloom'),
    new PostPass(context),
    new Optional(context, 'background'),
    entities.blended,
    new MarksPass(context, meshes.camera),
    new Optional(context, 'precipitation'),
    new Optional(context, 'displayEffects'),
    new OutlinePass(context),
  ];
}

/** The camera's frame. What its passes make on the GPU is freed with the device. */
export class CameraFrame {
  readonly meshes: Meshes;
  readonly passes: PassList;
  /** Once a frame has been temporal. */
  history: History | null = null;

  constructor(device: DeviceContext, geometry: Geometry, scene: Scene, createPasses = framePasses) {
    const meshes = (this.meshes = { geometry, camera: new ViewUniforms(device.gpu) });
    this.passes = new PassList(device, scene, {
      createPasses: (context) => createPasses(context, meshes, (history) => (this.history = history)),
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
    if (isTemporal(plan)) this.history!.advance(scene, plan, width, height);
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
