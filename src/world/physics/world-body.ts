import { checkBoolean, checkRecord, checkVec3, frozenVec3, refuse, type Vec3 } from '../../common/check.ts';
import { MAX_COORDINATE } from '../../constants.ts';
import type { Bodies } from './bodies.ts';
import { HEIGHT, Intent, WIDTH } from './body.ts';
import { MAX_SPEED, MOVING_MEMBERS, MovingThing } from './moving.ts';
import type { Body, Moving } from './types.ts';

const OPTION_KEYS = [
  ...Object.keys(MOVING_MEMBERS).filter((key) => key !== 'mode'),
  'targetVelocity',
  'flies',
];

export class WorldBody extends MovingThing implements Body {
  readonly intent = new Intent();
  /** Where it was before the last step. It is drawn between there and where it is. */
  readonly previous = new Float64Array(3);
  /** Those that it is among. */
  home: Bodies | null = null;

  /** It is in no world yet. */
  constructor(title: string, options: unknown) {
    super(title);
    const { width, height, ...rest } = checkRecord(title, options, OPTION_KEYS);
    const given = Object.entries(rest).filter(([, value]) => value !== undefined);
    Object.assign(this, { width, height }, Object.fromEntries(given));
  }

  get position(): Vec3 {
    return frozenVec3(this.motion.position);
  }

  set position(value: Vec3) {
    this.motion.position.set(checkVec3(`${this.title}.position`, value, MAX_COORDINATE));
    this.previous.set(this.motion.position);
    this.onChanged();
  }

  get targetVelocity(): Vec3 {
    return frozenVec3(this.intent.velocity);
  }

  set targetVelocity(value: Vec3) {
    const wanted = checkVec3(`${this.title}.targetVelocity`, value, MAX_SPEED);
    if (wanted.every((part, axis) => part === this.intent.velocity[axis])) return;
    this.intent.velocity.set(wanted);
    this.onChanged();
  }

  get flies(): boolean {
    return this.intent.fly;
  }

  set flies(value: boolean) {
    this.intent.fly = checkBoolean(`${this.title}.flies`, value);
    this.onChanged();
  }

  jump(): void {
    this.intent.jump = true;
    this.onChanged();
  }

  touches(other: Partial<Moving>): boolean {
    const { position: there, mode, width = WIDTH, height = HEIGHT } = other ?? {};
    if (!there || !mode) return refuse('other', 'a body or the player', other);
    const here = this.motion.position;
    const reach = (this.width + width) / 2;
    return (
      Math.abs(here[0] - there[0]) < reach &&
      Math.abs(here[2] - there[2]) < reach &&
      here[1] < there[1] + height &&
      there[1] < here[1] + this.height
    );
  }

  remove(): void {
    this.home?.remove(this);
  }

  protected override onChanged(): void {
    this.home?.wake(this);
  }
}
