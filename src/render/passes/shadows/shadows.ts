// Draws the sun's or the moon's shadow maps, for wgsl/render/shadows/shadows.wgsl.
import opaqueProgram from '../../../../wgsl/render/shadows/caster.wgsl?render';
import cutoutProgram from '../../../../wgsl/render/shadows/caster.wgsl?CUTOUT&LEAN&render';
import eraseProgram from '../../../../wgsl/render/shadows/erase.wgsl?render';
import lightingProgram from '../../../../wgsl/render/lights/lighting.wgsl?LEAN&render';
import { CLEAR_DEPTH, KEEP, type Pipeline, type Target, type Texture } from '../../../backend/gpu.ts';
import { LAYER_CUTOUT, LAYER_OPAQUE, PHASE_ALL } from '../../../constants.ts';
import type { Box } from '../../../world/box.ts';
import type { FrameContext, Meshes, Pass } from '../../context.ts';
import type { EntityShadows } from '../../entities/shadows.ts';
import { pipelineSource } from '../../pipelines.ts';
import type { FramePlan } from '../../plan.ts';
import type { EntityPass } from '../entities.ts';
import { FarShadows } from './far-shadows.ts';
import { ShadowMap } from './shadow-map.ts';
import type { SkyPass } from '../sky/sky.ts';
import { MAX_CASCADES } from '../../shader-constants.ts';
import { BLOCKS } from '../../resources.ts';

/** In blocks: how far the shadows of mountains reach. */
const FAR_DISTANCE = 4096;
/** While chunks stream in, the cascades take turns to follow them, and the far map does once in this many frames. */
const FAR_INTERVAL = 24;
/** Of each cascade, so that a step of the sun does not redraw them all in one frame. */
const STAGGERS = [0, 0.25, -0.25, 0.125];
/** A cascade is centred ahead of the camera, by this share of its width. */
const LEAD = 0.2;

function areCast({ effects, debugView }: FramePlan): boolean {
  return effects.shadows.on && (debugView === 'none' || debugView === 'shadow' || debugView === 'light');
}

const IO = { reads: BLOCKS, writes: ['shadows', 'shadowMaps'] } as const;

/**
 * A map is drawn again only when it or the light has moved. Where geometry has changed, just that part is. Entities are
 * laid over copies of the near maps, so they redraw no terrain. The far map holds none.
 */
export class ShadowPass implements Pass {
  readonly io = IO;
  private readonly uniforms;
  private readonly matrices: Float32Array;
  private readonly texels: Float32Array;
  private readonly near: ShadowMap[];
  private readonly far: FarShadows;
  private readonly opaque;
  private readonly cutout;
  private readonly erase;
  private readonly point = new Float64Array(3);
  private texture: Texture | null = null;
  private targets: Target[] = [];
  private frames = 0;
  /** Of the shader that drew the leaves. */
  private hasGaps = false;
  /** Set while entities cast shadows. */
  private casters: EntityShadows | null = null;

  constructor(
    private readonly context: FrameContext<typeof IO>,
    private readonly meshes: Meshes,
    private readonly sky: Pick<SkyPass, 'light' | 'isShining'>,
    private readonly entities: EntityPass,
    private readonly reachesFar = true,
  ) {
    const { gpu, resources } = context;
    resources.shadows = this.uniforms = gpu.createUniforms(lightingProgram.structs.Shadows);
    this.matrices = this.uniforms.data.floats('clipFromCamera', 16 * MAX_CASCADES);
    this.texels = this.uniforms.data.floats('texels', 4 * MAX_CASCADES);
    this.near = STAGGERS.map((stagger, layer) => Object.assign(new ShadowMap(gpu, stagger), { layer }));
    this.far = new FarShadows(context, meshes);
    this.opaque = pipelineSource(gpu, { program: opaqueProgram, colors: [], depth: 'write', cullBack: true });
    this.cutout = pipelineSource(gpu, { program: cutoutProgram, colors: [], depth: 'write', cullBack: true });
    this.erase = pipelineSource(gpu, { program: eraseProgram, colors: [], depth: 'replace' });
  }

  pipelines(plan: FramePlan): Pipeline[] {
    return areCast(plan) ? [this.opaque(), this.cutout(plan.variant), this.erase()] : [];
  }

  prepare(): void {
    const { far, near } = this;
    const { viewDistance, isLoading } = this.context.scene;
    const { effects } = this.context.plan;
    const { on, cascades, distance, samples } = effects.shadows;
    const resolution = Math.min(effects.shadows.resolution, this.context.gpu.maxTextureSize);
    const wantsFar = effects.farShadows.on && this.reachesFar;
    const isNew = this.allocate(on ? resolution : 1, on ? cascades + 2 * Number(wantsFar) : 1);
    const count = areCast(this.context.plan) && this.sky.isShining ? cascades : 0;
    const casters = on
      ? (this.entities.drawer?.shadowsFor(this.casters, resolution, cascades) ?? null)
      : null;
    const hasNewCasters = casters !== this.casters;
    if (hasNewCasters) this.casters?.dispose();
    this.casters = casters;
    const hasNewLeaves = this.hasGaps !== effects.translucency.on;
    this.hasGaps = effects.translucency.on;
    const hasFar = count > 0 && wantsFar;
    // A map that is not in use misses all changes.
    for (let i = 0; i < near.length; i++) {
      near[i].task = 'none';
      if (isNew || hasNewCasters || hasNewLeaves || i >= count) near[i].geometry = null;
    }
    far.shown.task = far.next.task = 'none';
    if (isNew || hasNewLeaves || !hasFar || Math.min(far.shown.layer, far.next.layer) !== cascades)
      far.reset(cascades);

    this.frames++;
    const changes = this.meshes.geometry.changes.take();
    const lastTexel = 2 ** Math.round(Math.log2((2 * distance) / resolution));
    for (let i = 0; i < count; i++) this.aimNear(i, lastTexel / 4 ** (cascades - 1 - i), resolution, changes);
    if (hasFar) {
      const texel = 2 ** Math.round(Math.log2((2 * Math.min(viewDistance, FAR_DISTANCE)) / resolution));
      const mayWait = isLoading === true && this.frames % FAR_INTERVAL !== 0;
      far.aim(this.sky.light, Math.max(texel, 2 * lastTexel), resolution, changes, mayWait);
      this.describe(count, far.shown);
    }
    casters?.prepare(near.slice(0, count));
    this.uniforms.data.set('count', count + Number(hasFar));
    this.uniforms.data.set('lastLayer', hasFar ? far.shown.layer : count - 1);
    this.uniforms.data.set('samples', samples);
    this.uniforms.upload();
  }

  draw(): void {
    const { casters, targets, far } = this;
    for (const map of this.near) {
      this.drawMap(map, (casters?.terrainTargets ?? targets)[map.layer]);
      casters?.draw(map, targets[map.layer]);
    }
    this.drawMap(far.shown, targets[far.shown.layer]);
    this.drawMap(far.next, targets[far.next.layer]);
  }

  release(): void {
    for (const old of [...this.targets.splice(0), this.texture, this.casters]) old?.dispose();
    this.texture = this.casters = null;
  }

  private drawMap({ view, task, region }: ShadowMap, target: Target): void {
    if (task === 'none') return;
    const { gpu, resources } = this.context;
    const { geometry } = this.meshes;
    geometry.cull(view, PHASE_ALL);
    gpu.beginPass('shadows', target, task === 'whole' ? CLEAR_DEPTH : KEEP);
    if (task === 'patch') {
      gpu.limitPass(region);
      gpu.draw(this.erase(), resources);
    }
    geometry.draw(LAYER_OPAQUE, this.opaque(), resources);
    geometry.draw(LAYER_CUTOUT, this.cutout(this.context.plan.variant), resources);
  }

  private aimNear(index: number, texel: number, resolution: number, changes: readonly Box[]): void {
    const { scene } = this.context;
    const { geometry } = this.meshes;
    const { position, forward } = scene.view;
    const map = this.near[index];
    for (let axis = 0; axis < 3; axis++)
      this.point[axis] = position[axis] + forward[axis] * (scene.shadowCentre ?? LEAD * texel * resolution);
    const hasMoved = map.cascade.aim(this.sky.light, this.point, texel, resolution);
    map.cascade.project(position, map.view.clipFromCamera);
    const mayWait = scene.isContinuous && scene.isLoading && this.frames % STAGGERS.length !== index;
    map.outdateBlocks(changes, position);
    const waits = mayWait && map.isMuchOutdated;
    if (hasMoved || map.geometry !== geometry) map.redraw(geometry, scene);
    else if (map.isOutdated && !waits) map.patch(scene);
    this.describe(index, map);
  }

  private describe(index: number, { cascade, view }: ShadowMap): void {
    this.matrices.set(view.clipFromCamera, 16 * index);
    for (let axis = 0; axis < 4; axis++)
      this.texels[4 * index + axis] = axis === cascade.axis ? 0 : cascade.texel;
  }

  /** True if the maps are new. */
  private allocate(size: number, layers: number): boolean {
    if (this.texture?.spec.width === size && this.texture.spec.layers === layers) return false;
    const { gpu, resources } = this.context;
    this.release();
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
    return true;
  }
}
