import program from '../../../wgsl/render/entities/restore.wgsl?render';
import {
  KEEP,
  type PipelineOf,
  type Gpu,
  type Target,
  type Texture,
  type Uniforms,
} from '../../backend/gpu.ts';
import type { ListContext } from '../pass-list.ts';
import type { ShadowMap } from '../passes/shadows/shadow-map.ts';
import { pipelineSource } from '../pipelines.ts';
import type { EntityDrawer } from './drawer.ts';
import { SHADOW_SQUARES } from './layout.ts';

export function restorePipeline(gpu: Gpu): PipelineOf<typeof program> {
  return pipelineSource(gpu, { program, colors: [], depth: 'replace' })();
}

/** Marks the squares of a map, a word for each row, that a rectangle meets. Its edges run from 0 to 1, from the top left. */
function mark(rows: Uint32Array, left: number, top: number, right: number, bottom: number): void {
  if (!(right > 0 && left < 1)) return;
  const first = Math.max(Math.floor(left * SHADOW_SQUARES), 0);
  const last = Math.min(Math.floor(right * SHADOW_SQUARES), SHADOW_SQUARES - 1);
  const end = Math.min(bottom * SHADOW_SQUARES, SHADOW_SQUARES);
  for (let row = Math.max(Math.floor(top * SHADOW_SQUARES), 0); row < end; row++)
    rows[row] |= (-1 << first) & (-1 >>> (31 - last));
}

interface Layer {
  own: { restore: Uniforms<Wgsl.RestoreFields>; terrainShadows: Texture };
  /** The squares that entities were last drawn into, and those to restore in this frame. */
  covered: Uint32Array;
  stale: Uint32Array;
}

/**
 * Keeps the terrain's near shadow maps apart. Where an entity was or is, or the terrain has changed, they are copied
 * into the maps that light reads, and the entities are drawn over them.
 */
export class EntityShadows {
  readonly terrainTargets: Target[];
  private readonly texture: Texture;
  private readonly layers: Layer[];
  private revision = -1;

  constructor(
    private readonly context: ListContext,
    private readonly drawer: EntityDrawer,
    size: number,
    layers: number,
  ) {
    const { gpu } = context;
    const depth = gpu.createTexture({
      label: 'terrain shadows',
      format: 'depth32float',
      width: size,
      height: size,
      layers,
    });
    this.texture = depth;
    this.terrainTargets = Array.from({ length: layers }, (_, depthLayer) =>
      gpu.createTarget({ colors: [], depth, depthLayer }),
    );
    this.layers = this.terrainTargets.map((_, layer) => {
      const restore = gpu.createUniforms(program.structs.Restore);
      restore.data.set('layer', layer);
      return {
        own: { restore, terrainShadows: depth },
        covered: new Uint32Array(SHADOW_SQUARES),
        stale: new Uint32Array(SHADOW_SQUARES),
      };
    });
  }

  fits(size: number, layers: number): boolean {
    return this.texture.spec.width === size && this.layers.length === layers;
  }

  /** Takes the maps that are in use, once they have their tasks. */
  prepare(maps: readonly ShadowMap[]): void {
    const { shadowRevision } = this.drawer;
    const { width: size } = this.texture.spec;
    for (const { stale } of this.layers) stale.fill(0);
    for (const map of maps) {
      const { own, covered, stale } = this.layers[map.layer];
      const { x, y, width, height } = map.region;
      if (map.task === 'none' && shadowRevision === this.revision) continue;
      if (map.task === 'whole') stale.fill(-1);
      if (map.task === 'patch') mark(stale, x / size, y / size, (x + width) / size, (y + height) / size);
      for (let row = 0; row < SHADOW_SQUARES; row++) stale[row] |= covered[row];
      this.findCovered(map, covered.fill(0));
      for (let row = 0; row < SHADOW_SQUARES; row++) stale[row] |= covered[row];
      own.restore.data.set('squares', stale);
      own.restore.upload();
      if (map.task === 'none') map.upload(this.context.scene);
    }
    this.revision = shadowRevision;
  }

  draw(map: ShadowMap, target: Target): void {
    const { gpu } = this.context;
    const layer = this.layers.at(map.layer);
    if (!layer?.stale.some(Boolean)) return;
    gpu.beginPass('entity shadows', target, KEEP);
    gpu.draw(restorePipeline(gpu), layer.own, undefined, 6, SHADOW_SQUARES ** 2);
    if (layer.covered.some(Boolean)) this.drawer.drawCasters(map.view);
  }

  dispose(): void {
    for (const held of [...this.terrainTargets, ...this.layers.map(({ own }) => own.restore), this.texture])
      held.dispose();
  }

  private findCovered({ view: { clipFromCamera: m } }: ShadowMap, covered: Uint32Array): void {
    const { entities, view } = this.context.scene;
    const [scaleX, scaleY] = [Math.hypot(m[0], m[4], m[8]) / 2, Math.hypot(m[1], m[5], m[9]) / 2];
    const margin = 2 / this.texture.spec.width;
    for (const group of entities!.groups.values()) {
      for (const entity of group) {
        if (!entity.casts) continue;
        const { shown, sphere } = entity.placement;
        let across = (1 + m[12]) / 2;
        let down = (1 - m[13]) / 2;
        for (let axis = 0; axis < 3; axis++) {
          const half = (shown[axis] + sphere[axis] - view.position[axis]) / 2;
          across += m[4 * axis] * half;
          down -= m[4 * axis + 1] * half;
        }
        const [reachX, reachY] = [sphere[3] * scaleX + margin, sphere[3] * scaleY + margin];
        mark(covered, across - reachX, down - reachY, across + reachX, down + reachY);
      }
    }
  }
}
