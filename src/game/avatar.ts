import type { Pose } from '../render/pose.ts';
import { CROUCHED_EYE_HEIGHT, EYE_HEIGHT, Intent } from '../world/physics/body.ts';
import type { ActionInput } from './input.ts';
import type { Physics } from '../world/physics/physics.ts';
import type { EnginePlayer } from './player.ts';

const WALK_SPEED = 4.5;
const SPRINT_SPEED = 7;
const CROUCH_SPEED = 1.5;
/** Sprinting in flight multiplies the speed: at once by the first, and within seconds by the second. */
const [FIRST_BOOST, MAX_BOOST] = [2.5, 40];
const BOOST_GROWTH = 1.01;
/** Of the eyes' way to their height, what is left after a step. */
const EYE_LAG = 0.78;

/** Steps the player's body from the input, and keeps the camera at its eyes between the steps. */
export class Avatar {
  /** Holds a jump that is pressed and released between two steps. */
  wantsJump = false;
  private readonly intent = new Intent();
  /** The eyes after the last step, and before it. */
  private readonly eyes = new Float64Array(3);
  private readonly earlierEyes = new Float64Array(3);
  private eyeHeight = EYE_HEIGHT;
  private boost = 1;

  constructor(
    private readonly player: EnginePlayer,
    private readonly input: ActionInput,
    private readonly pose: Pose,
    private readonly physics: Physics,
  ) {}

  bringCameraToBody(): void {
    this.pose.position.set(this.player.body.position);
    this.pose.position[1] += EYE_HEIGHT;
    this.rest();
  }

  bringBodyToCamera(): void {
    const { position } = this.pose;
    this.player.body.moveTo(position[0], position[1] - EYE_HEIGHT, position[2]);
    this.rest();
  }

  step(flies: boolean): void {
    const { body } = this.player;
    const { eyes, intent } = this;
    this.readInput(flies);
    this.physics.step(body, intent);

    const wanted = intent.crouch && body.mode === 'standing' ? CROUCHED_EYE_HEIGHT : EYE_HEIGHT;
    const lag = (this.eyeHeight - body.steppedUp - wanted) * EYE_LAG;
    // The eyes stay within the body, and so out of every solid.
    this.eyeHeight = Math.abs(lag) < 1e-3 ? wanted : Math.min(Math.max(wanted + lag, 0.5), EYE_HEIGHT + 0.12);
    this.earlierEyes.set(eyes);
    for (let axis = 0; axis < 3; axis++) {
      const at = body.position[axis] + (axis === 1 ? this.eyeHeight : 0);
      // Mere rounding must not move a camera from where it was put.
      if (Math.abs(at - eyes[axis]) > 1e-7) eyes[axis] = at;
    }
  }

  placeCamera(share: number): void {
    const { eyes, earlierEyes } = this;
    for (let axis = 0; axis < 3; axis++)
      this.pose.position[axis] = earlierEyes[axis] + (eyes[axis] - earlierEyes[axis]) * share;
  }

  private rest(): void {
    this.eyeHeight = EYE_HEIGHT;
    this.eyes.set(this.pose.position);
    this.earlierEyes.set(this.eyes);
  }

  private readInput(flies: boolean): void {
    const { input, intent, player, pose } = this;
    const { velocity } = intent;
    const { right, forward } = input;
    intent.fly = flies;
    intent.jump = input.isHeld('jump') || this.wantsJump;
    intent.crouch = input.isHeld('crouch');
    intent.collides = player.collides;
    intent.stepHeight = player.stepHeight;
    this.wantsJump = false;

    velocity[0] = pose.right[0] * right + (flies ? pose.forward[0] : pose.right[2]) * forward;
    velocity[1] = flies ? pose.forward[1] * forward + +intent.jump - +intent.crouch : 0;
    velocity[2] = pose.right[2] * right + (flies ? pose.forward[2] : -pose.right[0]) * forward;
    const length = Math.hypot(velocity[0], velocity[1], velocity[2]);
    const sprints = input.isHeld('sprint') && length > 0;
    this.boost = sprints && flies ? Math.min(Math.max(this.boost * BOOST_GROWTH, FIRST_BOOST), MAX_BOOST) : 1;
    const onFoot = intent.crouch ? CROUCH_SPEED : sprints ? SPRINT_SPEED : WALK_SPEED;
    const speed = flies ? player.flySpeed * this.boost : onFoot;
    for (let axis = 0; axis < 3; axis++) velocity[axis] *= speed / Math.max(length, 1);
  }
}
