import { checkBoolean, checkNumber, checkVec3, frozenVec3, type Vec3 } from '../../common/check.ts';
import { BODY_RANGES, Motion, type PlayerMode } from './body.ts';

/** In blocks a second. */
export const MAX_SPEED = 10000;

// prettier-ignore
export const MOVING_MEMBERS = {
  position: 1, velocity: 1, mode: 1, width: 1, height: 1, gravity: 1, jumpSpeed: 1, stepHeight: 1, pushes: 1,
} as const;

/** The members that bodies and the player share, with the checks on what users assign to them. */
export abstract class MovingThing {
  readonly motion = new Motion();

  /** `title` is what messages call it. */
  constructor(protected readonly title: string) {}

  get velocity(): Vec3 {
    return frozenVec3(this.motion.velocity);
  }

  set velocity(value: Vec3) {
    this.motion.velocity.set(checkVec3(`${this.title}.velocity`, value, MAX_SPEED));
    this.onChanged();
  }

  get mode(): PlayerMode {
    return this.motion.mode;
  }

  get width(): number {
    return this.motion.width;
  }

  set width(value: number) {
    this.setNumber('width', value);
  }

  get height(): number {
    return this.motion.height;
  }

  set height(value: number) {
    this.setNumber('height', value);
  }

  get gravity(): number {
    return this.motion.gravity;
  }

  set gravity(value: number) {
    this.setNumber('gravity', value);
  }

  get jumpSpeed(): number {
    return this.motion.jumpSpeed;
  }

  set jumpSpeed(value: number) {
    this.setNumber('jumpSpeed', value);
  }

  get stepHeight(): number {
    return this.motion.stepHeight;
  }

  set stepHeight(value: number) {
    this.setNumber('stepHeight', value);
  }

  get pushes(): boolean {
    return this.motion.pushes;
  }

  set pushes(value: boolean) {
    this.motion.pushes = checkBoolean(`${this.title}.pushes`, value);
    this.onChanged();
  }

  protected onChanged(): void {}

  private setNumber(key: keyof typeof BODY_RANGES, value: number): void {
    const [min, max] = BODY_RANGES[key];
    this.motion[key] = checkNumber(`${this.title}.${key}`, value, min, max);
    this.onChanged();
  }
}
