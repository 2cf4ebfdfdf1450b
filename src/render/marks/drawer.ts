import crackProgram from '../../../wgsl/render/marks/cracks.wgsl?render';
import particleProgram from '../../../wgsl/render/marks/particles.wgsl?render';
import { KEEP } from '../../backend/gpu.ts';
import { channelsOf } from '../../blocks/art/material.ts';
import { boundsOf } from '../../blocks/shapes/bounds.ts';
import { AIR } from '../../blocks/registry.ts';
import { SHAPES } from '../../blocks/shapes/shapes.ts';
import { LAYER_OPAQUE, LAYER_TRANSPARENT } from '../../constants.ts';
import type { VoxelWorld } from '../../world/world.ts';
import { CRACK_TEXELS, PARTICLE_TEXELS, RECORD_PARTICLES } from '../entities/layout.ts';
import { Rows } from '../entities/rows.ts';
import type { ListContext } from '../pass-list.ts';
import { pipelineSource } from '../pipelines.ts';
import type { ViewUniforms } from '../camera/view-uniforms.ts';
import type { Burst } from './particles.ts';

/** In blocks: how far below a burst the ground is looked for. */
const DEEPEST_FLOOR = 24;
/** Three sides of a cube. */
const PARTICLE_VERTICES = 18;
/** Of a block's materials: its side, and its top. */
const SLOTS = [4, 2];

const bounds = new Float64Array(6);

/** For the nine columns around a burst: how far above it their ground lies. A wall is infinitely high. */
function findFloors(world: VoxelWorld, { position }: Burst): number[] {
  const [x, y, z] = position.map(Math.floor);
  return Array.from({ length: 9 }, (_, column) => {
    for (let depth = 0; depth < DEEPEST_FLOOR; depth++) {
      const { solids } = world.blockAt(x + (column % 3) - 1, y - depth, z + Math.floor(column / 3) - 1);
      const top = y - depth + Math.max(...solids.map(({ max }) => max[1])) / 16 - position[1];
      if (top > -Infinity) return top > 0.01 && column !== 4 ? 1e9 : Math.min(top, 0);
    }
    return -1e9;
  });
}

/** Draws all cracks in one call, and all particles in another. */
export class MarkDrawer {
  private readonly cracks;
  private readonly particles;
  private readonly floors = new WeakMap<Burst, number[]>();

  constructor(
    private readonly context: ListContext,
    private readonly camera: ViewUniforms,
  ) {
    const { gpu } = context;
    const state = { colors: ['screen'], blend: 'over' } as const;
    this.cracks = {
      count: 0,
      rows: new Rows(gpu, 'cracks'),
      pipeline: pipelineSource(gpu, { ...state, program: crackProgram }),
    };
    this.particles = {
      count: 0,
      rows: new Rows(gpu, 'particles'),
      pipeline: pipelineSource(gpu, { ...state, program: particleProgram }),
    };
  }

  /** Both compile with the first mark, so the debris of a cracked block is not late. */
  update(): void {
    this.cracks.pipeline();
    this.particles.pipeline(this.context.plan.variant);
  }

  prepare(): void {
    this.prepareCracks();
    this.prepareParticles();
  }

  draw(): void {
    const { gpu, resources, plan, output } = this.context;
    const { cracks, particles } = this;
    const view = this.camera.uniforms;
    if (plan.route === 'debug' || cracks.count + particles.count === 0) return;
    gpu.beginPass('particles', output, KEEP);
    if (cracks.count > 0 && cracks.pipeline().isReady)
      gpu.draw(cracks.pipeline(), resources, { view, crackTable: cracks.rows.texture! }, 36, cracks.count);
    const pipeline = particles.pipeline(plan.variant);
    if (particles.count > 0 && pipeline.isReady)
      gpu.draw(
        pipeline,
        resources,
        { view, particleTable: particles.rows.texture! },
        PARTICLE_VERTICES * RECORD_PARTICLES,
        particles.count,
      );
  }

  private prepareCracks(): void {
    const { world, view, marks } = this.context.scene;
    const { cracks } = this;
    cracks.count = 0;
    cracks.rows.reserve(CRACK_TEXELS * marks!.cracks.size);
    for (const { cell, progress } of marks!.cracks.values()) {
      const { id, shape, layer } = world.blockAt(cell[0], cell[1], cell[2]);
      if (id === AIR) continue;
      const { floats } = cracks.rows;
      const at = 4 * CRACK_TEXELS * cracks.count++;
      boundsOf(world.blockAt, cell, bounds);
      for (let axis = 0; axis < 3; axis++) {
        floats[at + axis] = bounds[axis] - view.position[axis];
        floats[at + 4 + axis] = bounds[3 + axis] - view.position[axis];
        floats[at + 8 + axis] = cell[axis] - view.position[axis];
      }
      floats[at + 3] = progress;
      floats[at + 7] = Number(
        layer === LAYER_TRANSPARENT || (shape === SHAPES.cube && layer === LAYER_OPAQUE),
      );
    }
    cracks.rows.upload(CRACK_TEXELS * cracks.count);
  }

  /** The far ones come first, for blending. */
  private prepareParticles(): void {
    const { marks, view, viewDistance } = this.context.scene;
    const { particles } = this;
    const distanceOf = ({ position }: Burst): number =>
      Math.hypot(...position.map((at, axis) => at - view.position[axis]));
    const bursts = [...marks!.bursts]
      .filter((burst) => distanceOf(burst) < viewDistance)
      .sort((a, b) => distanceOf(b) - distanceOf(a));
    particles.count = 0;
    particles.rows.reserve(
      PARTICLE_TEXELS * bursts.reduce((sum, { count }) => sum + Math.ceil(count / RECORD_PARTICLES), 0),
    );
    for (const burst of bursts)
      for (let first = 0; first < burst.count; first += RECORD_PARTICLES)
        this.writeRecord(burst, first, 4 * PARTICLE_TEXELS * particles.count++);
    particles.rows.upload(PARTICLE_TEXELS * particles.count);
  }

  private writeRecord(burst: Burst, first: number, at: number): void {
    const { scene, blocks } = this.context;
    const { words, floats } = this.particles.rows;
    const { kind, position, block, count, size, speed, spread, seconds, repeat } = burst;
    const materials = SLOTS.map((slot) => ({ ...block?.materials[slot], picks: undefined }));
    const [own, given] = [channelsOf(materials[0].color), channelsOf(burst.color)];
    const color = [0, 1, 2].reduce(
      (word, i) => word | (Math.round((own[i] * given[i]) / 255) << (8 * i)),
      Math.max(0, ...(block?.emission ?? [])) << 24,
    );
    const [side, top] = materials.map(blocks.lookups.record);
    // A stream's age wraps at a whole number of lives, so that it stays exact.
    const age = scene.time - burst.since;
    if (!this.floors.has(burst)) this.floors.set(burst, findFloors(scene.world, burst));
    floats.set(
      [
        ...position.map((part, axis) => part - scene.view.position[axis]),
        age < 1024 * seconds ? age : seconds + (age % (1023 * seconds)),
      ],
      at,
    );
    words.set(
      [
        kind | (Number(repeat) << 2) | (Math.min(count - first, RECORD_PARTICLES) << 8),
        burst.seed * 4096 + first,
        color,
        side | (top << 16),
      ],
      at + 4,
    );
    floats.set(
      [
        size,
        speed,
        spread,
        seconds,
        ...[0, 2].map((axis) => position[axis] - Math.floor(position[axis])),
        0,
        0,
        ...this.floors.get(burst)!,
      ],
      at + 8,
    );
  }
}
