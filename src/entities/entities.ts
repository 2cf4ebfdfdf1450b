import { checkRecord, isRecord, refuse, VoxelithError } from '../common/check.ts';
import { STEP_SECONDS } from '../world/physics/body.ts';
import type { Physics } from '../world/physics/physics.ts';
import type { VoxelWorld } from '../world/world.ts';
import { SceneEntity, type EntityHost } from './entity.ts';
import { meshShape } from './mesh-shape.ts';
import type { Shape } from './shape.ts';
import type { Entity, EntityOptions } from './types.ts';
import { voxelShape } from './voxel-shape.ts';

const MAX_ENTITIES = 65536;
const OPTION_KEYS = ['model', 'position', 'rotation', 'scale', 'pivot', 'tint', 'visible', 'shadows', 'body'];

/** An engine's entities. Nothing here is on the GPU, so they outlive a lost device. */
export class Entities implements EntityHost {
  /** No group is empty. */
  readonly groups = new Map<Shape, Set<SceneEntity>>();
  /** Goes up when the picture of them changes. */
  revision = 0;
  /** The low and high corner of a box around the casters that have changed since `forgetChanges`. */
  readonly changed = { low: new Float64Array(3), high: new Float64Array(3) };
  private readonly shapes = new WeakMap<object, Shape>();
  private readonly bodies = new Set<SceneEntity>();
  private count = 0;
  /** Time that has passed and has not been stepped. */
  private lagSeconds = 0;

  constructor(private readonly scene: { readonly world: VoxelWorld }) {
    this.forgetChanges();
  }

  add(options: EntityOptions): Entity {
    checkRecord('entity', options, OPTION_KEYS);
    if (this.count === MAX_ENTITIES)
      throw new VoxelithError(`An engine can have at most ${MAX_ENTITIES} entities.`);
    return new SceneEntity(options, this);
  }

  shapeOf(model: unknown): Shape {
    if (!isRecord(model) || !('palette' in model || 'positions' in model))
      return refuse('entity.model', 'a voxel model, or a mesh with positions', model);
    const shape =
      this.shapes.get(model) ??
      ('palette' in model
        ? voxelShape('entity.model', model, this.scene.world.registry)
        : meshShape('entity.model', model));
    this.shapes.set(model, shape);
    return shape;
  }

  regroup(entity: SceneEntity, shape: Shape | null): void {
    const old = this.groups.get(entity.shape);
    this.touch(entity);
    if (old?.delete(entity)) this.count--;
    if (old?.size === 0) this.groups.delete(entity.shape);
    if (!shape) return void this.bodies.delete(entity);
    this.groups.set((entity.shape = shape), (this.groups.get(shape) ?? new Set()).add(entity));
    this.count++;
    if (entity.body) this.bodies.add(entity);
  }

  touch({ visible, shadows, shown, sphere }: SceneEntity): void {
    if (!visible) return;
    this.revision++;
    for (let axis = 0; axis < 3 && shadows; axis++) {
      this.changed.low[axis] = Math.min(this.changed.low[axis], shown[axis] + sphere[axis] - sphere[3]);
      this.changed.high[axis] = Math.max(this.changed.high[axis], shown[axis] + sphere[axis] + sphere[3]);
    }
  }

  forgetChanges(): void {
    this.changed.low.fill(Infinity);
    this.changed.high.fill(-Infinity);
  }

  /** One fixed step of every body. The caller brings the physics, which a renderer alone never loads. */
  step(physics: Physics): void {
    for (const { body } of this.bodies) body!.step(physics);
    this.lagSeconds -= STEP_SECONDS;
  }

  /** After a frame's steps: shows each body part of the way through its last one, so that it moves evenly. */
  advance(seconds: number): void {
    this.lagSeconds = Math.min(Math.max(this.lagSeconds + seconds, 0), STEP_SECONDS);
    const share = this.lagSeconds / STEP_SECONDS;
    for (const entity of this.bodies) {
      const from = entity.body!.previous;
      const to = entity.body!.box.position;
      entity.showAt(
        from[0] + (to[0] - from[0]) * share,
        from[1] + (to[1] - from[1]) * share,
        from[2] + (to[2] - from[2]) * share,
      );
    }
  }
}
