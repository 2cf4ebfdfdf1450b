// In: the pool of pages, the light's direction. Out: `shadowMaps` and `shadows` (wgsl/render/shadows.wgsl).
import opaqueProgram from '../../wgsl/render/caster.wgsl?render';
import cutoutProgram from '../../wgsl/render/caster.wgsl?CUTOUT&render';
import lightingProgram from '../../wgsl/render/lighting.wgsl?render';
import type { Geometry } from '../backend/geometry.ts';
import {
  CLEAR_DEPTH,
  type Gpu,
  type Pipeline,
  type Target,
  type Texture,
  type Uniforms,
} from '../backend/gpu.ts';
import { CULL_OCCLUSION, LAYER_CUTOUT, LAYER_OPAQUE, PHASE_ALL } from '../constants.ts';
import { Cascade } from './cascade.ts';
import { lazyPipeline, type FrameContext, type Pass } from './context.ts';
import type { EntityPass } from './entities.ts';
import type { SkyPass } from './sky.ts';
import { MAX_CASCADES } from './switches.ts';
import { View } from './view.ts';

/** In blocks: how far the shadows of mountains reach. */
const FAR_DISTANCE = 4096;
/** While chunks stream in, the maps take turns to follow them: one a frame, and the far one on every third turn. */
const FAR_TURNS = 3;
/** Of each map, so that a step of the sun does not redraw them all in one frame. */
const STAGGERS = [0, 1 / 3, -1 / 3, 1 / 6, -1 / 6];
/** A map is centred ahead of the camera, by this share of its width. */
const LEAD = 0.2;

class ShadowMap {
  readonly cascade: Cascade;
  readonly view: View;
  /** What it was last drawn from. */
  geometry: Geometry | null = null;
  revision = 0;
  isStale = false;
  isFar = false;

  constructor(gpu: Gpu, stagger: number) {
    this.cascade = new Cascade(stagger);
    this.view = new View(gpu);
  }
}

/** Whether a box, given by its low and high corner, can cast a shadow into a map. */
function reaches(box: Float64Array, clipFromCamera: Float32Array, camera: Float64Array): boolean {
  if (box[0] > box[3]) return false;
  for (let row = 0; row < 2; row++) {
    let centre = clipFromCamera[12 + row];
    let reach = 0;
    for (let axis = 0; axis < 3; axis++) {
      centre += clipFromCamera[4 * axis + row] * ((box[axis] + box[axis + 3]) / 2 - camera[axis]);
      reach += (Math.abs(clipFromCamera[4 * axis + row]) * (box[axis + 3] - box[axis])) / 2;
    }
    if (Math.abs(centre) - reach > 1) return false;
  }
  return true;
}

/**
 * A map is drawn again only when it has moved, or the light, the geometry or an entity in it has changed. The far
 * map holds no entities.
 */
export class ShadowPass implements Pass {
  private readonly uniforms: Uniforms;
  private readonly matrices: Float32Array;
  private readonly texels: Float32Array;
  private readonly maps: ShadowMap[];
  private readonly opaque: () => Pipeline;
  private readonly cutout: () => Pipeline;
  private readonly point = new Float64Array(3);
  private texture: Texture | null = null;
  private targets: Target[] = [];
  private count = 0;
  private frames = 0;

  constructor(
    private readonly context: FrameContext,
    private readonly sky: SkyPass,
    private readonly entities: EntityPass,
  ) {
    const { gpu, resources } = context;
    resources.shadows = this.uniforms = gpu.createUniforms(lightingProgram.structs.Shadows);
    this.matrices = this.uniforms.data.floats('clipFromCamera', 16 * MAX_CASCADES);
    this.texels = this.uniforms.data.floats('texels', 4 * MAX_CASCADES);
    this.maps = STAGGERS.map((stagger) => new ShadowMap(gpu, stagger));
    this.opaque = lazyPipeline(gpu, { program: opaqueProgram, colors: [], depth: 'write', cullBack: true });
    this.cutout = lazyPipeline(gpu, { program: cutoutProgram, colors: [], depth: 'write', cullBack: true });
  }

  prepare(): void {
    const { effects, viewDistance, debugView } = this.context.scene;
    const { on, cascades, distance, samples } = effects.shadows;
    const resolution = Math.min(effects.shadows.resolution, this.context.gpu.maxTextureSize);
    const layers = on ? cascades + Number(effects.farShadows.on) : 0;
    this.allocate(on ? resolution : 1, Math.max(layers, 1));
    const isShown = debugView === 'none' || debugView === 'shadow' || debugView === 'light';
    this.count = this.sky.isShining && isShown ? layers : 0;

    this.frames++;
    const lastTexel = 2 ** Math.round(Math.log2((2 * distance) / resolution));
    const farTexel = 2 ** Math.round(Math.log2((2 * Math.min(viewDistance, FAR_DISTANCE)) / resolution));
    for (let i = 0; i < this.count; i++) {
      const isFar = i === cascades;
      this.aim(
        i,
        isFar ? Math.max(farTexel, 2 * lastTexel) : lastTexel / 4 ** (cascades - 1 - i),
        resolution,
        isFar,
      );
    }
    // A map that is not in use misses what entities do.
    for (let i = this.count; i < MAX_CASCADES; i++) this.maps[i].geometry = null;
    this.context.scene.entities?.forgetChanges();
    this.uniforms.data.set('count', this.count);
    this.uniforms.data.set('samples', samples);
    this.uniforms.upload();
  }

  draw(): void {
    const { gpu, geometry, resources, camera } = this.context;
    for (let i = 0; i < this.count; i++) {
      const { view, isStale, isFar } = this.maps[i];
      if (!isStale) continue;
      this.maps[i].isStale = false;
      resources.view = view.uniforms;
      geometry.cull(view, PHASE_ALL);
      gpu.beginPass(this.targets[i], CLEAR_DEPTH);
      geometry.draw(this.opaque(), resources, LAYER_OPAQUE);
      geometry.draw(this.cutout(), resources, LAYER_CUTOUT);
      if (!isFar) this.entities.drawCasters();
    }
    resources.view = camera.uniforms;
  }

  private aim(index: number, texel: number, resolution: number, isFar: boolean): void {
    const { geometry, scene } = this.context;
    const { position, forward } = scene.pose;
    const map = this.maps[index];
    const { cascade, view } = map;
    // The far map is the dearest, so it does not follow the camera's turns.
    const lead = isFar ? 0 : LEAD * texel * resolution;
    for (let axis = 0; axis < 3; axis++) this.point[axis] = position[axis] + forward[axis] * lead;
    const hasMoved = cascade.aim(this.sky.light, this.point, texel, resolution);
    const mayWait = scene.isLoading && this.frames % (MAX_CASCADES * (isFar ? FAR_TURNS : 1)) !== index;
    map.isStale ||= hasMoved || map.geometry !== geometry || (map.revision !== geometry.revision && !mayWait);

    cascade.project(position, view.clipFromCamera);
    map.isFar = isFar;
    if (scene.entities && !isFar)
      map.isStale ||= reaches(scene.entities.changed, view.clipFromCamera, position);
    this.matrices.set(view.clipFromCamera, 16 * index);
    for (let axis = 0; axis < 3; axis++) this.texels[4 * index + axis] = axis === cascade.axis ? 0 : texel;
    this.texels[4 * index + 3] = texel;
    if (!map.isStale) return;
    map.geometry = geometry;
    map.revision = geometry.revision;
    cascade.direction(view.eye);
    view.upload(scene, scene.culling & ~CULL_OCCLUSION);
  }

  private allocate(size: number, layers: number): void {
    if (this.texture?.spec.width === size && this.texture.spec.layers === layers) return;
    const { gpu, resources } = this.context;
    for (const old of [...this.targets, this.texture]) old?.dispose();
    const depth = gpu.createTexture({
      label: 'shadows',
      format: 'depth32float',
      width: size,
      height: size,
      layers,
      sampling: 'shadow',
    });
    resources.shadowMaps = this.texture = depth;
    this.targets = Array.from({ length: layers }, (_, depthLayer) =>
      gpu.createTarget({ colors: [], depth, depthLayer }),
    );
    for (const map of this.maps) map.geometry = null;
  }
}
