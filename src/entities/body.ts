import {
  checkBoolean,
  checkNumber,
  checkRecord,
  checkVec3,
  frozenVec3,
  refuse,
  type Vec3,
} from '../common/check.ts';
import { Body as Box, HALF_WIDTH, HEIGHT, Intent } from '../world/physics/body.ts';
import type { Physics } from '../world/physics/physics.ts';
import type { Body, Standing } from './types.ts';

const MAX_SIZE = 16;
/** In blocks a second. */
const MAX_SPEED = 1000;

export class EntityBody implements Body {
  readonly width: number;
  readonly height: number;
  readonly box = new Box();
  /** Where it was before the last step. It is drawn between there and where it is. */
  readonly previous = new Float64Array(3);
  private readonly intent = new Intent();

  constructor(options: unknown) {
    const { width, height } = checkRecord('entity.body', options, ['width', 'height']);
    this.width = checkNumber('entity.body.width', width, 0.05, MAX_SIZE);
    this.height = checkNumber('entity.body.height', height, 0.05, MAX_SIZE);
  }

  get velocity(): Vec3 {
    return frozenVec3(this.box.velocity);
  }

  set velocity(value: Vec3) {
    this.box.velocity.set(checkVec3('body.velocity', value, MAX_SPEED));
  }

  get targetVelocity(): Vec3 {
    return frozenVec3(this.intent.velocity);
  }

  set targetVelocity(value: Vec3) {
    this.intent.velocity.set(checkVec3('body.targetVelocity', value, MAX_SPEED));
  }

  get flies(): boolean {
    return this.intent.fly;
  }

  set flies(value: boolean) {
    this.intent.fly = checkBoolean('body.flies', value);
  }

  get stepHeight(): number {
    return this.intent.stepHeight;
  }

  set stepHeight(value: number) {
    this.intent.stepHeight = checkNumber('body.stepHeight', value, 0, 1.5);
  }

  get mode(): Body['mode'] {
    return this.box.mode;
  }

  jump(): void {
    this.intent.jump = true;
  }

  touches(other: Body | Standing): boolean {
    const isBody = other instanceof EntityBody;
    const there = isBody ? other.box.position : (other as Standing | null)?.position;
    if (!there || !('mode' in other)) return refuse('other', "an entity's body or the player", other);
    const here = this.box.position;
    const reach = this.width / 2 + (isBody ? other.width / 2 : HALF_WIDTH);
    return (
      Math.abs(here[0] - there[0]) < reach &&
      Math.abs(here[2] - there[2]) < reach &&
      here[1] < there[1] + (isBody ? other.height : HEIGHT) &&
      there[1] < here[1] + this.height
    );
  }

  step(physics: Physics): void {
    this.previous.set(this.box.position);
    physics.collider.resize(this.width, this.height);
    physics.step(this.box, this.intent);
    this.intent.jump = false;
  }
}
