import { checkBoolean, checkNumber, checkVec3, frozenVec3, refuse, type Vec3 } from '../common/check.ts';
import { MAX_COORDINATE } from '../constants.ts';
import { EntityBody } from './body.ts';
import { packColor, type Shape } from './shape.ts';
import type { Entity, EntityOptions } from './types.ts';

const MAX_SCALE = 1e4;
const RADIANS = Math.PI / 180;

export interface EntityHost {
  /** Checks the model. */
  shapeOf(model: unknown): Shape;
  /** Called before an entity changes how it looks, and again after. */
  touch(entity: SceneEntity): void;
  /** Moves it to the group of a shape, or with `null` out of the scene. */
  regroup(entity: SceneEntity, shape: Shape | null): void;
}

function checkScale(value: unknown): number | Vec3 {
  const check = (name: string, part: unknown): number => checkNumber(name, part, 1 / MAX_SCALE, MAX_SCALE);
  if (typeof value !== 'object') return check('entity.scale', value);
  return frozenVec3(
    checkVec3('entity.scale', value, MAX_SCALE).map((part, i) => check(`entity.scale[${i}]`, part)),
  );
}

export class SceneEntity implements Entity {
  readonly body: EntityBody | null;
  shape: Shape;
  /** Where its pivot is drawn. */
  readonly shown = new Float64Array(3);
  /** Three rows, from the model to the world's axes around `shown`. */
  readonly matrix = new Float64Array(12);
  /** Around it: the centre, from `shown`, and the radius. */
  readonly sphere = new Float64Array(4);
  color = 0xffffff;
  private readonly values = {
    rotation: frozenVec3([0, 0, 0]),
    scale: 1 as number | Vec3,
    pivot: null as Vec3 | null,
    tint: '#ffffff',
    visible: true,
    shadows: true,
  };
  private source: Entity['model'];
  /** `null` outside the scene. */
  private host: EntityHost | null = null;

  /** Enters the scene only if all the options are right. */
  constructor({ model, body, ...options }: EntityOptions, host: EntityHost) {
    this.shape = host.shapeOf((this.source = model));
    this.body = body === undefined ? null : new EntityBody(body);
    Object.assign(
      this,
      Object.fromEntries(Object.entries(options).filter(([, value]) => value !== undefined)),
    );
    this.transform();
    (this.host = host).regroup(this, this.shape);
    Object.seal(this);
  }

  get model(): Entity['model'] {
    return this.source;
  }

  set model(value: Entity['model']) {
    if (value === this.source) return;
    this.host?.regroup(this, this.host.shapeOf(value));
    this.source = value;
    this.transform();
  }

  get position(): Vec3 {
    return frozenVec3(this.body?.box.position ?? this.shown);
  }

  set position(value: Vec3) {
    const position = checkVec3('entity.position', value, MAX_COORDINATE);
    this.body?.box.position.set(position);
    this.body?.previous.set(position);
    this.showAt(position[0], position[1], position[2]);
  }

  get rotation(): Vec3 {
    return this.values.rotation;
  }

  set rotation(value: Vec3) {
    const rotation = checkVec3('entity.rotation', value, Number.MAX_SAFE_INTEGER);
    const old = this.values.rotation;
    if (rotation[0] === old[0] && rotation[1] === old[1] && rotation[2] === old[2]) return;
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
    if (typeof value !== 'string' || !/^#[0-9a-f]{6}$/i.test(value))
      refuse('entity.tint', '"#rrggbb"', value);
    this.color = packColor((this.values.tint = value));
    this.host?.touch(this);
  }

  get visible(): boolean {
    return this.values.visible;
  }

  set visible(value: boolean) {
    this.setSwitch('visible', value);
  }

  get shadows(): boolean {
    return this.values.shadows;
  }

  set shadows(value: boolean) {
    this.setSwitch('shadows', value);
  }

  remove(): void {
    this.host?.regroup(this, null);
    this.host = null;
  }

  showAt(x: number, y: number, z: number): void {
    const { shown } = this;
    if (x === shown[0] && y === shown[1] && z === shown[2]) return;
    this.host?.touch(this);
    shown[0] = x;
    shown[1] = y;
    shown[2] = z;
    this.host?.touch(this);
  }

  private setSwitch(key: 'visible' | 'shadows', value: boolean): void {
    if (checkBoolean(`entity.${key}`, value) === this.values[key]) return;
    this.host?.touch(this);
    this.values[key] = value;
    this.host?.touch(this);
  }

  private transform(): void {
    const { matrix: m, sphere, shape } = this;
    const { rotation, scale } = this.values;
    const pivot = this.values.pivot ?? shape.pivot;
    this.host?.touch(this);
    const sx = Math.sin(rotation[0] * RADIANS);
    const cx = Math.cos(rotation[0] * RADIANS);
    const sy = Math.sin(rotation[1] * RADIANS);
    const cy = Math.cos(rotation[1] * RADIANS);
    const sz = Math.sin(rotation[2] * RADIANS);
    const cz = Math.cos(rotation[2] * RADIANS);
    m[0] = cy * cz + sy * sx * sz;
    m[1] = sy * sx * cz - cy * sz;
    m[2] = sy * cx;
    m[4] = cx * sz;
    m[5] = cx * cz;
    m[6] = -sx;
    m[8] = cy * sx * sz - sy * cz;
    m[9] = sy * sz + cy * sx * cz;
    m[10] = cy * cx;
    sphere.fill(0);
    for (let row = 0; row < 3; row++) {
      m[4 * row + 3] = 0;
      for (let axis = 0; axis < 3; axis++) {
        const stretch = typeof scale === 'number' ? scale : scale[axis];
        const part = (m[4 * row + axis] *= stretch);
        m[4 * row + 3] -= part * pivot[axis];
        sphere[row] += part * (shape.centre[axis] - pivot[axis]);
        sphere[3] = Math.max(sphere[3], stretch * shape.radius);
      }
    }
    this.host?.touch(this);
  }
}
