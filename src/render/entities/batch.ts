import type { Gpu, Texture } from '../../backend/gpu.ts';
import type { SceneEntity } from '../../entities/entity.ts';
import type { Shape } from '../../entities/models/shape.ts';
import type { Placement } from '../../entities/placement.ts';
import type { Scene } from '../scene.ts';
import type { ViewUniforms } from '../camera/view-uniforms.ts';
import { INSTANCE_CASTS, INSTANCE_HELD, INSTANCE_TEXELS } from './layout.ts';
import type { GpuModel, GpuPart } from './model.ts';
import { Poses } from './poses.ts';
import { Rows } from './rows.ts';

/** When each was last drawn: three rows from the model to the world, and its pose. */
const lastStates = new WeakMap<SceneEntity, { character: unknown; numbers: Float64Array }>();

function isInView(
  { shown, sphere }: Placement,
  { planes, position }: ViewUniforms,
  viewDistance: number,
): boolean {
  const x = shown[0] + sphere[0] - position[0];
  const y = shown[1] + sphere[1] - position[1];
  const z = shown[2] + sphere[2] - position[2];
  for (let at = 0; at < planes.length; at += 4) {
    const length = Math.sqrt(planes[at] ** 2 + planes[at + 1] ** 2 + planes[at + 2] ** 2);
    if (planes[at] * x + planes[at + 1] * y + planes[at + 2] * z + planes[at + 3] < -sphere[3] * length)
      return false;
  }
  return x * x + z * z < (viewDistance + sphere[3]) ** 2;
}

function squaredDistance({ placement: { shown } }: SceneEntity, to: Float64Array): number {
  return (shown[0] - to[0]) ** 2 + (shown[1] - to[1]) ** 2 + (shown[2] - to[2]) ** 2;
}

type Bound = Record<
  'modelVertices' | 'modelSkins' | 'modelPicture' | 'modelInstances' | 'modelPoses',
  Texture
> & {
  view: ViewUniforms['uniforms'];
  part: GpuPart['part'];
};

/** One model's instances on the GPU: those in view first, and then the rest that cast shadows. */
export class Batch {
  readonly entities: SceneEntity[] = [];
  inView = 0;
  /** How many of those in view are not opaque. */
  faint = 0;
  casts = false;
  /** Squared: to the nearest in view, where anything is blended. */
  distance = 0;
  /** Frames since it was last filled. */
  idleFrames = 0;
  readonly poses: Poses | null;
  readonly instances: Rows;
  private readonly bound = {} as Bound;

  constructor(
    gpu: Gpu,
    readonly shape: Shape,
    readonly model: GpuModel,
  ) {
    const skeleton = shape.character?.skeleton;
    this.poses = skeleton?.bones ? new Poses(gpu, skeleton) : null;
    this.instances = new Rows(gpu, 'model instances');
  }

  clear(): void {
    this.entities.length = this.inView = this.faint = 0;
    this.casts = false;
  }

  fill(group: Set<SceneEntity>, camera: ViewUniforms, { viewDistance, time }: Scene): void {
    const { entities, instances } = this;
    const { position } = camera;
    this.idleFrames = 0;
    for (const entity of group) {
      const isSeen = entity.isShown && (entity.isHeld || isInView(entity.placement, camera, viewDistance));
      if (!isSeen && !entity.casts) continue;
      entities.push(entity);
      this.casts ||= entity.casts;
      if (!isSeen) continue;
      entities[entities.length - 1] = entities[this.inView];
      entities[this.inView++] = entity;
      if (entity.opacity < 1) this.faint++;
    }
    if (this.inView > 0 && (this.faint > 0 || this.model.parts.some(({ isBlended }) => isBlended)))
      this.sortFromFar(position);
    entities.length = Math.min(entities.length, this.poses?.capacity ?? Infinity);
    this.inView = Math.min(this.inView, entities.length);
    instances.reserve(INSTANCE_TEXELS * entities.length);
    this.poses?.reserve(entities.length);
    for (let i = 0; i < entities.length; i++)
      this.write(entities[i], 4 * INSTANCE_TEXELS * i, position, time);
    instances.upload(INSTANCE_TEXELS * entities.length);
  }

  /** What a draw of one of its parts binds. The object is reused. */
  bind({ part, modelVertices, modelSkins, modelPicture }: GpuPart, { uniforms }: ViewUniforms): Bound {
    const { bound } = this;
    bound.view = uniforms;
    bound.part = part;
    bound.modelVertices = modelVertices;
    bound.modelSkins = modelSkins;
    bound.modelPicture = modelPicture;
    bound.modelInstances = this.instances.texture!;
    bound.modelPoses = this.poses?.texture ?? modelVertices;
    return bound;
  }

  dispose(): void {
    for (const held of [this.model, this.instances, this.poses]) held?.dispose();
  }

  private sortFromFar(camera: Float64Array): void {
    const seen = this.entities
      .slice(0, this.inView)
      .sort((a, b) => squaredDistance(b, camera) - squaredDistance(a, camera));
    seen.forEach((entity, i) => (this.entities[i] = entity));
    this.distance = squaredDistance(seen.at(-1)!, camera);
  }

  private write(entity: SceneEntity, at: number, camera: Float64Array, time: number): void {
    const { words, floats } = this.instances;
    const { matrix, shown, sphere } = entity.placement;
    const isNew = lastStates.get(entity)?.character !== this.shape.character || !lastStates.has(entity);
    if (isNew) lastStates.set(entity, { character: this.shape.character, numbers: new Float64Array(15) });
    const last = lastStates.get(entity)!.numbers;
    for (let i = 0; i < 12; i++) {
      const isShift = (i & 3) === 3;
      const now = matrix[i] + (isShift ? shown[i >> 2] : 0);
      floats[at + i] = now - (isShift ? camera[i >> 2] : 0);
      floats[at + 16 + i] = (isNew ? now : last[i]) - (isShift ? camera[i >> 2] : 0);
      last[i] = now;
    }
    words[at + 12] = entity.color | (Math.floor(255 * entity.opacity) << 24);
    words[at + 13] = (entity.casts ? INSTANCE_CASTS : 0) | (entity.isHeld ? INSTANCE_HELD : 0);
    floats[at + 14] =
      sphere[3] +
      Math.abs(sphere[0] - matrix[3]) +
      Math.abs(sphere[1] - matrix[7]) +
      Math.abs(sphere[2] - matrix[11]);
    if (!this.poses) return;
    entity.playback.write(time, floats, at + 28);
    for (let i = 0; i < 3; i++) {
      floats[at + 32 + i] = isNew ? floats[at + 28 + i] : last[12 + i];
      last[12 + i] = floats[at + 28 + i];
    }
  }
}
