// Draws the map of stained glass around the camera, for wgsl/render/shadows/panes.wgsl.
import paneCasterProgram from '../../../../wgsl/render/shadows/pane_caster.wgsl?render';
import {
  CLEAR_ALL,
  DISCARD_DEPTH,
  type Disposable,
  type Pipeline,
  type Target,
} from '../../../backend/gpu.ts';
import { LAYER_TRANSPARENT, PHASE_TRANSPARENT } from '../../../constants.ts';
import type { FrameContext, Meshes, Pass } from '../../context.ts';
import { pipelineSource } from '../../pipelines.ts';
import type { FramePlan } from '../../plan.ts';
import { PANE_MAP_SIZE } from '../../shader-constants.ts';
import { ShadowMap } from './shadow-map.ts';
import type { SkyPass } from '../sky/sky.ts';
import { PLACES } from '../optional/places.ts';

/** In blocks. */
const TEXEL = 1 / 8;
/** It follows the sun in other frames than the shadow maps. */
const STAGGER = -0.125;

const IO = PLACES.panes;

/** The map is kept until it, the light or any mesh has changed. */
export class PanesPass implements Pass {
  readonly io = IO;
  private readonly uniforms;
  private readonly pipeline;
  private readonly map: ShadowMap;
  private made: [Target, ...Disposable[]] | null = null;
  private revisions = NaN;

  constructor(
    private readonly context: FrameContext<typeof IO>,
    private readonly meshes: Meshes,
    private readonly sky: SkyPass,
  ) {
    const { gpu, resources } = context;
    this.uniforms = resources.panes;
    this.pipeline = pipelineSource(gpu, {
      program: paneCasterProgram,
      colors: ['r32uint'],
      depth: 'write',
      cullBack: true,
    });
    this.map = new ShadowMap(gpu, STAGGER);
  }

  pipelines(plan: FramePlan): Pipeline[] {
    return [this.pipeline(plan.variant)];
  }

  prepare(): void {
    const { map } = this;
    const { scene, plan, resources } = this.context;
    const { geometry } = this.meshes;
    const size = IO.isWanted(plan) ? PANE_MAP_SIZE : 1;
    if (resources.paneMap.spec.width !== size) this.allocate(size);
    map.task = 'none';
    if (!IO.isWanted(plan)) return;
    const hasMoved = map.cascade.aim(this.sky.light, scene.view.position, TEXEL, size);
    const revisions = geometry.changes.revision + scene.world.registry.revision;
    map.cascade.project(scene.view.position, map.view.clipFromCamera);
    if (hasMoved || map.geometry !== geometry || revisions !== this.revisions) map.redraw(geometry, scene);
    this.revisions = revisions;
    this.uniforms.data.set('clipFromCamera', map.view.clipFromCamera);
    this.uniforms.upload();
  }

  draw(): void {
    const { gpu, resources, plan } = this.context;
    const { geometry } = this.meshes;
    if (this.map.task === 'none') return;
    geometry.cull(this.map.view, PHASE_TRANSPARENT);
    gpu.beginPass('shadows', this.made![0], CLEAR_ALL | DISCARD_DEPTH);
    geometry.draw(LAYER_TRANSPARENT, this.pipeline(plan.variant), resources);
  }

  private allocate(size: number): void {
    const { gpu, resources } = this.context;
    for (const old of this.made ?? []) old.dispose();
    const [colors, depth] = (['r32uint', 'depth32float'] as const).map((format) =>
      gpu.createTexture({ label: 'panes', format, width: size, height: size }),
    );
    this.made = [gpu.createTarget({ colors: [(resources.paneMap = colors)], depth }), colors, depth];
    this.map.geometry = null;
  }
}
