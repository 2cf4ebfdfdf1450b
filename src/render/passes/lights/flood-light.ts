// Flood-fill light around the camera, for wgsl/render/lights/flood.wgsl.
import program from '../../../../wgsl/render/lights/lighting.wgsl?LEAN&render';
import type { Texture } from '../../../backend/gpu.ts';
import type { Vec3 } from '../../../common/check.ts';
import { CHUNK } from '../../../constants.ts';
import type { BrickUpdate } from '../../../world/light/bricks.ts';
import type { FieldSize } from '../../../world/light/field.ts';
import { BRICK, BRICK_PADDED, BRICKS_ACROSS } from '../../../world/light/format.ts';
import type { LightOrder } from '../../../world/light/solver.ts';
import type { FrameContext, Pass } from '../../context.ts';
import { SolverLink } from '../../lights/link.ts';
import { ChunkSupplier } from '../../lights/supplier.ts';

/** In chunks: the field reaches no farther up and down than this. */
const MAX_RADIUS_Y = 2;
/** The share of the field's cubes that can have a brick. Most have one light throughout, and need none. */
const BRICK_SHARE = 0.5;
const MIN_BRICK_ROWS = 4;
const GATHER_MS = 3;

const IO = { writes: ['flood', 'lightTable', 'lightBricks'] } as const;

export class FloodPass implements Pass {
  readonly io = IO;
  private readonly uniforms;
  private readonly link: SolverLink;
  private readonly offset = new Float32Array(3);
  private readonly reach = new Float32Array(3);
  private textures: Texture[] = [];
  private supplier: ChunkSupplier | null = null;
  private radius = -1;
  private epoch = -1;
  private size: FieldSize = { across: 0, tall: 0 };
  private setup: LightOrder['setup'];
  /** The lowest chunk of the field: as last ordered, and as the textures hold it. */
  private ordered: Vec3 | null = null;
  private shown: Vec3 | null = null;
  private isGathering = false;
  /** The rounds that the order under way and the next one date from. */
  private orderSince = Infinity;
  private newsSince = Infinity;

  constructor(private readonly context: FrameContext<typeof IO>) {
    this.link = new SolverLink(context.scripts, (update) => this.accept(update));
    context.resources.flood = this.uniforms = context.gpu.createUniforms(program.structs.Flood);
  }

  get owedSince(): number {
    if (!this.supplier) return Infinity;
    return Math.min(this.newsSince, this.link.isBusy || this.isGathering ? this.orderSince : Infinity);
  }

  update(): void {
    const { world } = this.context.scene;
    const { effects } = this.context.plan;
    const radius = effects.light.on ? Math.ceil(effects.light.distance / CHUNK) : 0;
    const isOtherWorld = radius > 0 && (world !== this.supplier?.world || world.epoch !== this.epoch);
    if (radius !== this.radius || isOtherWorld) this.restart(radius);
    const { supplier } = this;
    if (!supplier) return;
    if (this.hasMoved() || supplier.hasArrivals) this.newsSince = 0;
    else if (supplier.hasEdits) this.newsSince = Math.min(this.newsSince, this.context.scene.round);
    if (this.link.isBusy || this.owedSince === Infinity) return;
    if (!this.isGathering) {
      supplier.begin((this.ordered = [this.originOn(0), this.originOn(1), this.originOn(2)]));
      this.orderSince = this.newsSince;
      this.newsSince = Infinity;
    }
    const supplied = supplier.gather(GATHER_MS);
    this.isGathering = !supplied;
    if (!supplied) return;
    this.link.send({ setup: this.setup, optics: supplier.optics.take(), origin: this.ordered!, supplied });
    this.setup = undefined;
  }

  prepare(): void {
    const { view } = this.context.scene;
    const { effects } = this.context.plan;
    const { data } = this.uniforms;
    for (let axis = 0; axis < 3; axis++) {
      this.offset[axis] = this.shown ? view.position[axis] - this.shown[axis] * CHUNK : -1e9;
      this.reach[axis] = Math.min(effects.light.distance, this.radiusOn(axis) * CHUNK);
    }
    data.set('camera', this.offset);
    data.set('reach', this.reach);
    data.set('across', (this.size.across * CHUNK) / BRICK);
    data.set('tall', (this.size.tall * CHUNK) / BRICK);
    this.uniforms.upload();
  }

  release(): void {
    this.link.dispose();
    this.supplier?.dispose();
    this.supplier = null;
    for (const texture of this.textures.splice(0)) texture.dispose();
    this.radius = -1;
  }

  private radiusOn(axis: number): number {
    return axis === 1 ? Math.min(this.radius, MAX_RADIUS_Y) : this.radius;
  }

  private originOn(axis: number): number {
    return Math.floor(this.context.scene.view.position[axis] / CHUNK) - this.radiusOn(axis);
  }

  private hasMoved(): boolean {
    const { ordered } = this;
    return (
      !ordered ||
      ordered[0] !== this.originOn(0) ||
      ordered[1] !== this.originOn(1) ||
      ordered[2] !== this.originOn(2)
    );
  }

  private restart(radius: number): void {
    const { gpu, resources, scene } = this.context;
    const { world } = scene;
    // An idle worker can start afresh. A busy one would answer about the old field.
    if (this.link.isBusy || radius === 0) this.link.dispose();
    this.supplier?.dispose();
    this.radius = radius;
    this.epoch = world.epoch;
    this.size = { across: 2 * radius + 1, tall: 2 * this.radiusOn(1) + 1 };
    this.supplier = radius > 0 ? new ChunkSupplier(world, this.size.across) : null;
    this.ordered = this.shown = null;
    this.isGathering = false;

    const [across, tall] = [(this.size.across * CHUNK) / BRICK, (this.size.tall * CHUNK) / BRICK];
    const wanted = Math.max(
      Math.ceil((across * across * tall * BRICK_SHARE) / BRICKS_ACROSS),
      MIN_BRICK_ROWS,
    );
    const rows = Math.min(wanted, Math.floor(gpu.maxTextureSize / BRICK_PADDED ** 2));
    const bricks =
      radius > 0
        ? { width: BRICKS_ACROSS * BRICK_PADDED, height: rows * BRICK_PADDED ** 2 }
        : { width: 1, height: 1 };
    for (const texture of this.textures) texture.dispose();
    this.textures = [
      (resources.lightTable = gpu.createTexture({
        label: 'light table',
        format: 'r32uint',
        width: across,
        height: across * tall,
      })),
      (resources.lightBricks = gpu.createTexture({ label: 'light bricks', format: 'r16uint', ...bricks })),
    ];
    if (radius === 0) return;
    this.setup = {
      table: world.ground.table,
      size: this.size,
      capacity: rows * BRICKS_ACROSS,
    };
  }

  private accept(update: BrickUpdate | null): void {
    if (update) this.upload(update);
    else this.restart(this.radius);
    this.context.wake();
  }

  private upload({ origin, table, bricks }: BrickUpdate): void {
    const [width, height] = [BRICK_PADDED, BRICK_PADDED ** 2];
    for (const { slot, cells } of bricks) {
      this.textures[1].write(cells, {
        x: (slot % BRICKS_ACROSS) * width,
        y: Math.floor(slot / BRICKS_ACROSS) * height,
        width,
        height,
      });
    }
    this.textures[0].write(table);
    this.shown = origin;
  }
}
