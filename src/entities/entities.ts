import { checkRecord, isRecord, refuse, VoxelithError, type Vec3 } from '../common/check.ts';
import { Watch } from '../common/watch.ts';
import type { VoxelWorld } from '../world/world.ts';
import { SceneEntity } from './entity.ts';
import type { Shape } from './models/shape.ts';
import { Shapes } from './models/shapes.ts';
import { castAtEntities } from './raycast.ts';
import type { Entity, EntityHit, EntityOptions } from './types.ts';

const MAX_ENTITIES = 65536;
// prettier-ignore
const OPTION_KEYS = [
  'model', 'position', 'rotation', 'scale', 'pivot', 'tint', 'opacity', 'visible', 'shadows', 'parent', 'joint', 'userData', 'body',
];

/** An engine's entities. Nothing here is on the GPU, so they outlive a lost device. */
export class Entities {
  /** No group is empty. */
  readonly groups = new Map<Shape, Set<SceneEntity>>();
  /** These go up when the picture of them changes, and when that of their shadows does. */
  revision = 0;
  shadowRevision = 0;
  private readonly shapes = new Shapes();
  private readonly embodied = new Set<SceneEntity>();
  private readonly attached = new Map<SceneEntity, Watch>();
  private readonly animated = new Set<SceneEntity>();
  private animatedAt = 0;
  private count = 0;
  /** How far through their last step bodies are shown. */
  private share = 1;

  constructor(private readonly scene: { readonly world: VoxelWorld; readonly time: number }) {}

  get time(): number {
    return this.scene.time;
  }

  add(options: EntityOptions): Entity {
    checkRecord('entity', options, OPTION_KEYS);
    if (this.count === MAX_ENTITIES)
      throw new VoxelithError(`An engine can have at most ${MAX_ENTITIES} entities.`);
    const entity = new SceneEntity(options, this);
    if (entity.ownsBody) this.scene.world.time.bodies.add(entity.body!);
    entity.isInScene = true;
    this.count++;
    this.regroup(entity, entity.shape);
    this.enlist(entity);
    this.touch(entity);
    return entity;
  }

  remove(entity: SceneEntity): void {
    if (!entity.isInScene) return;
    this.touch(entity);
    entity.isInScene = false;
    this.count--;
    this.regroup(entity, entity.shape);
    this.enlist(entity);
    this.animated.delete(entity);
    if (entity.ownsBody) entity.body!.remove();
    for (const other of this.attached.keys()) if (other.anchor === entity) this.remove(other);
  }

  /** Checks the model. */
  shapeOf(model: unknown): Shape {
    return this.shapes.of(model, this.scene.world.registry);
  }

  /** A model that has become wrong throws, and its entities stay as they were. */
  updateModel(model: object): void {
    const users = this.usersOf(model);
    this.shapes.forget(model);
    const shape = this.shapeOf(model);
    for (const entity of users) {
      if (entity.shape !== shape) entity.shape.isFreed = true;
      entity.reshape(shape);
    }
  }

  freeModel(model: object): void {
    for (const entity of this.usersOf(model)) this.remove(entity);
    const shape = this.shapes.peek(model);
    if (shape && !this.groups.has(shape)) shape.isFreed = true;
    this.shapes.forget(model);
  }

  /** Moves it to the group of a shape, or out of all if it has been removed. */
  regroup(entity: SceneEntity, shape: Shape): void {
    const old = this.groups.get(entity.shape);
    if (old?.delete(entity) && old.size === 0) this.groups.delete(entity.shape);
    entity.shape = shape;
    if (entity.isInScene) this.groups.set(shape, (this.groups.get(shape) ?? new Set()).add(entity));
  }

  /** Notes what it follows. */
  enlist(entity: SceneEntity): void {
    if (entity.isInScene && entity.anchor) this.attached.set(entity, new Watch());
    else this.attached.delete(entity);
    if (entity.isInScene && entity.body) this.embodied.add(entity);
    else this.embodied.delete(entity);
  }

  animate(entity: SceneEntity): void {
    if (entity.isInScene) this.animated.add(entity);
    this.touch(entity);
  }

  /** It looks different, or is about to. */
  touch({ isInScene, isShown, casts }: SceneEntity): void {
    if (isInScene && isShown) this.revision++;
    if (isInScene && casts) this.shadowRevision++;
  }

  /** Each body is shown part of the way through its last step, so that it moves evenly. */
  showBodies(share: number): void {
    this.share = share;
  }

  followBody(entity: SceneEntity): void {
    const { previous: from, motion } = entity.body!;
    const { position: to } = motion;
    const { share } = this;
    entity.showAt(
      from[0] + (to[0] - from[0]) * share,
      from[1] + (to[1] - from[1]) * share,
      from[2] + (to[2] - from[2]) * share,
    );
  }

  /** Brings all up to date with their bodies, their parents and the time. */
  update(): void {
    const { time } = this;
    for (const entity of this.embodied) this.followBody(entity);
    for (const entity of time === this.animatedAt ? [] : this.animated) {
      this.touch(entity);
      if (!entity.playback.movesAt(time)) this.animated.delete(entity);
    }
    this.animatedAt = time;
    for (const [entity, watch] of this.attached) {
      const { isShown } = entity;
      entity.settle();
      watch.restart();
      watch.seeAll(entity.placement.shown);
      watch.seeAll(entity.placement.matrix);
      watch.see(entity.isHeld);
      if (isShown !== entity.isShown)
        [this.revision, this.shadowRevision] = [this.revision + 1, this.shadowRevision + 1];
      else if (watch.hasChanged) this.touch(entity);
    }
  }

  raycast(
    origin: Vec3,
    direction: Vec3,
    reach: number,
    meets?: (entity: Entity) => boolean,
  ): EntityHit | null {
    this.update();
    return castAtEntities(this, origin, direction, reach, meets);
  }

  /** After the scene has been given another world. */
  moveBodies(): void {
    for (const { body, ownsBody } of this.embodied)
      if (ownsBody && body!.home) this.scene.world.time.bodies.add(body!);
  }

  /** The world lives on, without the bodies that were made for entities. */
  dispose(): void {
    for (const { body, ownsBody } of this.embodied) if (ownsBody) body!.remove();
  }

  private usersOf(model: object): SceneEntity[] {
    if (!isRecord(model)) refuse('model', 'a model that an entity can have', model);
    const shape = this.shapes.peek(model);
    const groups = shape ? [this.groups.get(shape) ?? []] : [...this.groups.values()];
    return groups.flatMap((group) =>
      [...group].filter((entity) => entity.shape === shape || entity.model === model),
    );
  }
}
