// Lengths are in blocks and times in seconds. A rate is the share of a difference that one step takes away.
import type { Block } from '../../blocks/block.ts';
import type { BlockAt } from '../../blocks/shapes/parts.ts';
import { MAX_COORDINATE } from '../../constants.ts';
import { JUMP_SPEED, STEP_SECONDS, type Intent, type Motion } from './body.ts';
import { Collider, SKIN } from './collider.ts';
import { findCurrent } from './currents.ts';

const TERMINAL_SPEED = 80;
const GROUND_RATE = 0.25;
const AIR_RATE = 0.07;
const FLUID_RATE = 0.12;
const FLIGHT_RATE = 0.2;
const SWIM_SPEED = 3.2;
const SINK_SPEED = 0.8;
const CLIMB_SPEED = 2.4;
/** Fluid this far above the feet carries the body. */
const WADING_DEPTH = 0.7;
/** The block this far below the feet gives the grip. */
const UNDERFOOT = 0.01;
/** Walking follows the ground down by this much, and crouching refuses a deeper drop. */
const LEDGE = 0.55;
/** A move is cut into pieces this long, so that its path along the axes stays close to the straight one. */
const PIECE = 0.4;
/** Bounds the work of one step. A body deeper in rock goes on rising in the next. */
const MAX_RISES = 256;
const EDGE_OF_WORLD = MAX_COORDINATE - 4;

/** Cells around a trapped body, nearest first. */
const WAYS_OUT = Array.from({ length: 36 }, (_, i) => [
  (i % 3) - 1,
  Math.floor(i / 9) - 1,
  (Math.floor(i / 3) % 3) - 1,
]).sort((a, b) => Math.hypot(...a) - Math.hypot(...b) || b[1] - a[1]);

export class Physics {
  readonly collider: Collider;
  /** Whether fluid that flows carries bodies along. */
  hasCurrents = false;
  private readonly current = new Float64Array(3);
  private readonly before = new Float64Array(3);
  private readonly trial = new Float64Array(3);

  constructor(blockAt: BlockAt) {
    this.collider = new Collider(blockAt);
  }

  /** Advances the body by `STEP_SECONDS`. A walker that is inside a solid is moved out instead. */
  step(body: Motion, intent: Intent): void {
    const { collider } = this;
    const { position, velocity } = body;
    body.steppedUp = body.landingSpeed = 0;
    collider.resize(body);
    collider.metUnknown = false;
    if (intent.fly) this.fly(body, intent);
    else if (!collider.overlaps(position)) this.walk(body, intent);
    else if (!collider.metUnknown) this.escape(body);
    if (collider.metUnknown && !intent.fly) body.mode = 'waiting';
    for (let axis = 0; axis < 3; axis++) {
      position[axis] = Math.min(Math.max(position[axis], -EDGE_OF_WORLD), EDGE_OF_WORLD);
      if (Math.abs(velocity[axis]) < 1e-3) velocity[axis] = 0;
    }
  }

  /** Moves a body that is inside a solid onto it, or to a free cell beside it, or else up until it is free. */
  escape({ position, velocity }: Motion): void {
    const { collider, trial } = this;
    if (!collider.overlaps(position)) return;
    velocity.fill(0);
    trial.set(position);
    trial[1] = collider.overlapTop;
    let isFree = trial[1] - position[1] <= 1 && !collider.overlaps(trial);
    for (let i = 0; i < WAYS_OUT.length && !isFree; i++) {
      for (let axis = 0; axis < 3; axis++)
        trial[axis] = Math.floor(position[axis]) + WAYS_OUT[i][axis] + (axis === 1 ? 0 : 0.5);
      isFree = !collider.overlaps(trial);
    }
    if (isFree) return position.set(trial);
    collider.metUnknown = false;
    for (let i = 0; i < MAX_RISES && collider.overlaps(position) && !collider.metUnknown; i++)
      position[1] = collider.overlapTop;
  }

  private fly(body: Motion, intent: Intent): void {
    const { position, velocity } = body;
    body.mode = 'flying';
    for (let axis = 0; axis < 3; axis++)
      velocity[axis] += (intent.velocity[axis] - velocity[axis]) * FLIGHT_RATE;
    // A camera that was put inside the ground stays there, and can fly out.
    if (intent.collides && !this.collider.overlaps(position)) this.move(body, 0, false);
    else for (let axis = 0; axis < 3; axis++) position[axis] += velocity[axis] * STEP_SECONDS;
  }

  private walk(body: Motion, intent: Intent): void {
    const { position, velocity } = body;
    const isSwimming = this.isInFluid(position);
    const wasStanding = velocity[1] <= 0 && this.isSupported(position, 2 * SKIN);
    const isClimbing = !isSwimming && this.blockAround(position, 0)?.definition.climbable === true;
    const grip = wasStanding ? (this.blockAround(position, -UNDERFOOT)?.definition.friction ?? 1) : 1;
    const rate = isSwimming ? FLUID_RATE : wasStanding || isClimbing ? GROUND_RATE * grip : AIR_RATE;
    const { current } = this;
    current.fill(0);
    if (this.hasCurrents) findCurrent(this.collider.blockAt, position, current);
    for (let axis = 0; axis < 3; axis += 2)
      velocity[axis] +=
        (intent.velocity[axis] * (isSwimming ? 0.65 : 1) + current[axis] - velocity[axis]) * rate;
    if (isSwimming) {
      const wanted = intent.jump ? SWIM_SPEED : intent.crouch ? -SWIM_SPEED : -SINK_SPEED;
      velocity[1] += (wanted + current[1] - velocity[1]) * FLUID_RATE;
    } else if (isClimbing) {
      const isRising = intent.jump || this.pushesWall(position, intent);
      velocity[1] = isRising ? CLIMB_SPEED : intent.crouch ? 0 : -CLIMB_SPEED;
    } else if (wasStanding && intent.jump) velocity[1] = body.jumpSpeed - body.gravity * STEP_SECONDS;
    else if (velocity[1] > -TERMINAL_SPEED) velocity[1] -= body.gravity * STEP_SECONDS;

    const keepsGround = wasStanding && !isSwimming && velocity[1] <= 0;
    const stepHeight = keepsGround || isSwimming ? body.stepHeight : 0;
    const fallSpeed = wasStanding || isSwimming || isClimbing ? 0 : -velocity[1];
    const isBlocked = this.move(body, stepHeight, keepsGround && intent.crouch);
    // A swimmer at the surface kicks off the bank, to climb onto it.
    if (isSwimming && isBlocked && intent.jump && !this.isInFluid(position, 0.5))
      velocity[1] = JUMP_SPEED * 1.2;

    const isStanding = velocity[1] <= 0 && this.isSupported(position, keepsGround ? LEDGE : 2 * SKIN);
    if (isStanding) {
      body.steppedUp += this.trial[1] - position[1];
      position[1] = this.trial[1];
      body.landingSpeed = Math.max(fallSpeed, 0);
      velocity[1] = 0;
    }
    body.mode = isSwimming ? 'swimming' : isStanding ? 'standing' : isClimbing ? 'climbing' : 'airborne';
  }

  /** True if something stopped it sideways. */
  private move(body: Motion, stepHeight: number, keepsToLedge: boolean): boolean {
    const { position, velocity } = body;
    const fastest = Math.max(Math.abs(velocity[0]), Math.abs(velocity[1]), Math.abs(velocity[2]));
    const pieces = Math.ceil((fastest * STEP_SECONDS) / PIECE);
    const seconds = STEP_SECONDS / pieces;
    let isBlocked = false;
    for (let piece = 0; piece < pieces; piece++) {
      if (this.collider.sweep(position, 1, velocity[1] * seconds)) velocity[1] = 0;
      for (let axis = 0; axis < 3; axis += 2) {
        if (!this.moveSideways(body, axis, velocity[axis] * seconds, stepHeight, keepsToLedge)) continue;
        velocity[axis] = 0;
        isBlocked = true;
      }
    }
    return isBlocked;
  }

  private moveSideways(
    body: Motion,
    axis: number,
    distance: number,
    stepHeight: number,
    keepsToLedge: boolean,
  ): boolean {
    const { collider, before, trial } = this;
    const { position } = body;
    before.set(position);
    let isBlocked = collider.sweep(position, axis, distance);
    if (isBlocked && stepHeight > 0) {
      trial.set(before);
      collider.sweep(trial, 1, stepHeight);
      const isStillBlocked = collider.sweep(trial, axis, distance);
      if ((trial[axis] - position[axis]) * Math.sign(distance) > SKIN) {
        collider.sweep(trial, 1, before[1] - trial[1]);
        body.steppedUp += trial[1] - position[1];
        position.set(trial);
        isBlocked = isStillBlocked;
      }
    }
    if (!keepsToLedge || this.isSupported(position, LEDGE)) return isBlocked;
    position.set(before);
    return true;
  }

  /** If so, `trial` is left resting on the support. */
  private isSupported(position: Float64Array, depth: number): boolean {
    this.trial.set(position);
    return this.collider.sweep(this.trial, 1, -depth);
  }

  private pushesWall(position: Float64Array, { velocity }: Intent): boolean {
    const { collider, trial } = this;
    trial.set(position);
    return (
      collider.sweep(trial, 0, velocity[0] * STEP_SECONDS) ||
      collider.sweep(trial, 2, velocity[2] * STEP_SECONDS)
    );
  }

  private blockAround(position: Float64Array, higher: number): Block | null {
    return this.collider.blockAt(
      Math.floor(position[0]),
      Math.floor(position[1] + higher),
      Math.floor(position[2]),
    );
  }

  private isInFluid(position: Float64Array, higher = 0): boolean {
    const y = position[1] + WADING_DEPTH + higher;
    const height = this.blockAround(position, WADING_DEPTH + higher)?.fluidHeight ?? 0;
    // A fluid that falls fills its block, whatever its level.
    return (
      y - Math.floor(y) < height ||
      (height > 0 && this.blockAround(position, WADING_DEPTH + higher + 1)?.definition.fluid === true)
    );
  }
}
