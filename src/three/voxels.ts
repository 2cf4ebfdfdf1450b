import {
  Mesh,
  Vector4,
  type BufferGeometry,
  type Camera,
  type Material,
  type Object3D,
  type Scene,
} from 'three';
import { messageOf, refuse, VoxelithError } from '../common/check.ts';
import { handleOf } from '../common/handle.ts';
import { FX_HOST_TONES } from '../render/shader-constants.ts';
import type { VoxelRenderer } from '../renderer/renderer.ts';
import type { World } from '../world/types.ts';
import { aim, viewZFromDepth } from './aim.ts';
import type { Host } from './host.ts';
import { Layer, screenTriangle } from './layer.ts';
import { Look } from './look.ts';
import { Sunlight } from './sun.ts';
import type { Sun, Voxels, VoxelsSettings } from './types.ts';

/** After a pause, clouds and waves go on from where they were. */
const MAX_STEP_SECONDS = 0.1;
/** Before other opaque objects: blocks then spare the shading of what they hide, and cover nothing that writes no depth. */
const RENDER_ORDER = -1e6;

const viewport = new Vector4();

function rootOf(object: Object3D): Object3D {
  return object.parent ? rootOf(object.parent) : object;
}

/** A mesh over the whole viewport. Just before three draws it, we draw the frame that it shows. */
export class VoxelsMesh extends Mesh<BufferGeometry, Material> implements Voxels {
  readonly #host: Host;
  readonly #drawer: VoxelRenderer;
  readonly #layer: Layer;
  readonly #look: Look;
  readonly #sun = new Sunlight();
  #drawnAtMs = performance.now();
  /** What has kept the last frame from being drawn. */
  #failure = '';

  constructor(host: Host, drawer: VoxelRenderer) {
    const layer = new Layer();
    super(screenTriangle(), host.createMaterial(layer));
    this.#host = host;
    this.#drawer = drawer;
    this.#layer = layer;
    this.#look = new Look(host.renderer, drawer);
    this.name = this.material.name = 'voxels';
    this.frustumCulled = false;
    this.renderOrder = RENDER_ORDER;
    drawer.dayLength = 0;
  }

  get world(): World {
    return handleOf(this.#drawer.world);
  }

  set world(world: World) {
    this.#drawer.world = world;
  }

  get hour(): number {
    return this.#drawer.hour;
  }

  set hour(hour: number) {
    this.#drawer.hour = hour;
  }

  get sun(): Sun {
    this.updateWorldMatrix(true, false);
    return this.#sun.update(this.#drawer.scene, this.matrixWorld);
  }

  configure(settings: VoxelsSettings): void {
    this.#look.configure(settings);
  }

  async settled(camera: Camera): Promise<void> {
    if (!camera?.isCamera) refuse('camera', 'a three.js camera', camera);
    this.updateWorldMatrix(true, false);
    camera.updateWorldMatrix(true, false);
    this.#follow(rootOf(this), camera, false);
    await this.#drawer.settled();
  }

  override dispose(): void {
    this.removeFromParent();
    this.visible = false;
    this.#layer.dispose();
    this.material.dispose();
    this.geometry.dispose();
    this.#drawer.dispose();
    super.dispose();
  }

  override clone(): never {
    throw new VoxelithError('Voxels cannot be cloned. Call createVoxels again with the same world.');
  }

  /** Rays go through `world.raycast`. */
  override raycast(): void {}

  override onBeforeRender(renderer: unknown, scene: Scene, camera: Camera): void {
    // With another material, as in a pass for shadows or normals, the triangle has no area.
    if (scene.overrideMaterial) return;
    try {
      if (renderer !== this.#host.renderer)
        throw new VoxelithError('Voxels show only in the renderer that createVoxels was given.');
      this.#draw(scene, camera);
      this.#failure = '';
    } catch (error) {
      // A throw would leave three's renderer in the middle of a frame.
      this.#drawer.frames.graphics.gpu.restoreHostState?.();
      this.#layer.show(null);
      if (messageOf(error) !== this.#failure) this.#drawer.onError(error as Error);
      this.#failure = messageOf(error);
    }
  }

  /** Takes on three's size, look and camera. Returns the blocks in a unit of the camera's view. */
  #follow(scene: Object3D, camera: Camera, isRendering: boolean): number {
    const { width, height } = this.#host.getViewport(viewport);
    this.#drawer.resize(Math.max(width, 1), Math.max(height, 1));
    this.#look.follow(scene, isRendering);
    return aim(this.#drawer, this, camera);
  }

  #draw(scene: Scene, camera: Camera): void {
    const drawer = this.#drawer;
    const layer = this.#layer;
    const { frames } = drawer;
    const blocksPerUnit = this.#follow(scene, camera, true);
    const nowMs = performance.now();
    drawer.advance(Math.min((nowMs - this.#drawnAtMs) / 1000, MAX_STEP_SECONDS));
    this.#drawnAtMs = nowMs;
    if (!frames.drawFrame()) return layer.show(null);
    layer.show(drawer.textures, frames.size.width, frames.size.height);
    viewZFromDepth(drawer, blocksPerUnit, layer.viewZFromDepth.value);
    // Until the shaders of a new look have compiled, frames keep the old one.
    layer.isLight.value = (frames.graphics.passes.context.plan.variant & FX_HOST_TONES) !== 0;
  }
}
