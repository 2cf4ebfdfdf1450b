import {
  checkBoolean,
  checkChoice,
  checkNumber,
  checkPattern,
  checkVec3,
  frozenVec3,
  refuse,
  VoxelithError,
  type Vec3,
} from '../common/check.ts';
import { innerOf } from '../common/handle.ts';
import { MAX_COORDINATE } from '../constants.ts';
import { IDENTITY, multiply, placeNode, type Affine } from '../meshing/skeleton.ts';
import { WorldBody } from '../world/physics/world-body.ts';
import type { Anchor } from './anchor.ts';
import type { Entities } from './entities.ts';
import { packColor, type Shape } from './models/shape.ts';
import { Placement } from './placement.ts';
import { Playback } from './playback.ts';
import type { Entity, EntityOptions, PlayOptions } from './types.ts';

const MAX_SCALE = 1e4;
/** Of entities that are attached to each other. */
const MAX_DEPTH = 64;

const pose = new Float32Array(3);

function checkScale(value: unknown): number | Vec3 {
  const check = (name: string, part: unknown): number => checkNumber(name, part, 1 / MAX_SCALE, MAX_SCALE);
  if (typeof value !== 'object') return check('entity.scale', value);
  return frozenVec3(
    checkVec3('entity.scale', value, MAX_SCALE).map((part, i) => check(`entity.scale[${i}]`, part)),
  );
}

export class SceneEntity implements Entity, Anchor {
  readonly body: WorldBody | null;
  /** The body was made for it, and so goes where it goes. */
  readonly ownsBody: boolean;
  readonly placement = new Placement();
  shape: Shape;
  playback = new Playback();
  color = 0xffffff;
  anchor: Anchor | null = null;
  /** With what it is attached to, as of the last `settle`. */
  isShown = true;
  isHeld = false;
  isInScene = false;
  private readonly values = {
    rotation: frozenVec3([0, 0, 0]),
    scale: 1 as number | Vec3,
    pivot: null as Vec3 | null,
    tint: '#ffffff',
    opacity: 1,
    visible: true,
    shadows: true,
    joint: null as string | null,
    userData: {} as unknown,
  };
  private source: Entity['model'];

  /** It is in no scene yet. */
  constructor(
    { model, body, parent, ...options }: EntityOptions,
    private readonly host: Entities,
  ) {
    this.shape = host.shapeOf((this.source = model));
    const given = innerOf(body);
    this.ownsBody = given !== undefined && !(given instanceof WorldBody);
    this.body = this.ownsBody ? new WorldBody('entity.body', given) : ((given as WorldBody) ?? null);
    const defined = Object.entries({ parent, ...options }).filter(([, value]) => value !== undefined);
    Object.assign(this, Object.fromEntries(defined));
    this.transform();
    Object.seal(this);
  }

  get model(): Entity['model'] {
    return this.source;
  }

  set model(value: Entity['model']) {
    if (value === this.source) return;
    this.reshape(this.host.shapeOf(value));
    this.source = value;
  }

  get position(): Vec3 {
    const { local } = this.placement;
    return this.body?.position ?? frozenVec3([local[3], local[7], local[11]]);
  }

  set position(value: Vec3) {
    const position = checkVec3('entity.position', value, MAX_COORDINATE);
    if (this.body) this.body.position = position;
    this.showAt(position[0], position[1], position[2]);
  }

  get worldPosition(): Vec3 {
    this.settle();
    return frozenVec3(this.placement.shown);
  }

  get rotation(): Vec3 {
    return this.values.rotation;
  }

  set rotation(value: Vec3) {
    const rotation = checkVec3('entity.rotation', value, Number.MAX_SAFE_INTEGER);
    if (rotation.every((angle, axis) => angle === this.values.rotation[axis])) return;
    this.values.rotation = Object.freeze(rotation);
    this.transform();
  }

  get scale(): number | Vec3 {
    return this.values.scale;
  }

  set scale(value: number | Vec3) {
    this.values.scale = checkScale(value);
    this.transform();
  }

  get pivot(): Vec3 | null {
    return this.values.pivot;
  }

  set pivot(value: Vec3 | null) {
    this.values.pivot =
      value === null ? null : Object.freeze(checkVec3('entity.pivot', value, MAX_COORDINATE));
    this.transform();
  }

  get tint(): string {
    return this.values.tint;
  }

  set tint(value: string) {
    this.color = packColor(checkPattern('entity.tint', value, /^#[0-9a-f]{6}$/i, '"#rrggbb"'));
    this.assign('tint', value);
  }

  get opacity(): number {
    return this.values.opacity;
  }

  set opacity(value: number) {
    this.assign('opacity', checkNumber('entity.opacity', value, 0, 1));
  }

  get visible(): boolean {
    return this.values.visible;
  }

  set visible(value: boolean) {
    this.assign('visible', checkBoolean('entity.visible', value));
  }

  get shadows(): boolean {
    return this.values.shadows;
  }

  set shadows(value: boolean) {
    this.assign('shadows', checkBoolean('entity.shadows', value));
  }

  get userData(): unknown {
    return this.values.userData;
  }

  set userData(value: unknown) {
    this.values.userData = value;
  }

  get joint(): string | null {
    return this.values.joint;
  }

  set joint(value: string | null) {
    const joints = this.anchor instanceof SceneEntity ? this.anchor.shape.character?.joints : undefined;
    this.assign(
      'joint',
      value === null ? null : checkChoice("joint of the entity's parent", value, joints ?? []),
    );
  }

  get parent(): Entity['parent'] {
    return this.anchor as Entity['parent'];
  }

  set parent(value: Entity['parent']) {
    const anchor = innerOf<Anchor | null>(value);
    if (anchor === this.anchor) return;
    if (anchor !== null) this.checkAnchor(anchor);
    this.host.touch(this);
    this.anchor = anchor;
    this.values.joint = null;
    this.host.enlist(this);
    this.transform();
  }

  get animation(): string | null {
    return this.playback.nameAt(this.host.time);
  }

  get casts(): boolean {
    return this.isShown && this.shadows && !this.isHeld;
  }

  play(name: string | null, options: PlayOptions = {}): void {
    this.playback.play(this.shape.character, name, options, this.host.time);
    this.host.animate(this);
  }

  remove(): void {
    this.host.remove(this);
  }

  /** An animation goes on only if the character is the same. */
  reshape(shape: Shape): void {
    if (shape.character !== this.shape.character) this.playback = new Playback();
    this.host.regroup(this, shape);
    this.transform();
  }

  showAt(x: number, y: number, z: number): void {
    if (this.placement.moveTo(x, y, z)) this.host.touch(this);
  }

  /** Follows its body, or what it is attached to. */
  settle(): void {
    const { anchor, values } = this;
    if (this.body) this.host.followBody(this);
    this.placement.settle(this.shape, values.pivot ?? this.shape.pivot, anchor, values.joint);
    const parent = anchor instanceof SceneEntity ? anchor : null;
    this.isShown = values.visible && values.opacity > 0 && (parent?.isShown ?? true);
    this.isHeld = parent?.isHeld ?? anchor?.isCamera === true;
  }

  writeFrame(axes: Affine, origin: Float64Array, joint?: string | null): void {
    this.settle();
    const { matrix, shown } = this.placement;
    const { character } = this.shape;
    const node = joint ? (character?.joints.indexOf(joint) ?? -1) : -1;
    origin.set(shown);
    axes.set(node < 0 ? matrix : IDENTITY);
    if (node < 0) return void (axes[3] = axes[7] = axes[11] = 0);
    this.playback.write(this.host.time, pose);
    multiply(matrix, placeNode(character!.skeleton, node, pose, axes), axes);
  }

  private checkAnchor(anchor: Anchor): void {
    const isKnown =
      anchor instanceof SceneEntity ? anchor.host === this.host && anchor.isInScene : anchor?.writeFrame;
    if (!isKnown)
      refuse('entity.parent', 'an entity of the same engine, its camera, its player or null', anchor);
    if (this.body) throw new VoxelithError('An entity with a body cannot have a parent.');
    for (let depth = 0, above: Anchor | null = anchor; above instanceof SceneEntity; above = above.anchor)
      if (above === this || ++depth === MAX_DEPTH)
        throw new VoxelithError(
          `Entities cannot be attached in a circle, or in a chain of more than ${MAX_DEPTH}.`,
        );
  }

  private assign<Key extends keyof SceneEntity['values']>(key: Key, value: SceneEntity['values'][Key]): void {
    if (value === this.values[key]) return;
    this.host.touch(this);
    this.values[key] = value;
    this.transform();
  }

  private transform(): void {
    this.placement.turn(this.values.rotation, this.values.scale);
    this.settle();
    this.host.touch(this);
  }
}
