import type { Pose } from '../../render/camera/pose.ts';
import { HEIGHT, Intent } from '../../world/physics/body.ts';
import { Boom } from './boom.ts';
import type { ActionInput } from '../input.ts';
import type { Physics } from '../../world/physics/physics.ts';
import type { VoxelWorld } from '../../world/world.ts';
import type { EnginePlayer } from '../player.ts';

/** In blocks, of a body 1.8 high. Crouching lowers the eyes alone, so that standing up can never push the head into a block. */
const [EYES, CROUCHED_EYES, LOWEST_EYES, HIGHEST_EYES] = [1.62, 1.32, 0.5, 1.74];
/** Sprinting in flight multiplies the speed: at once by the first, and within seconds by the second. */
const [FIRST_BOOST, MAX_BOOST] = [2.5, 40];
const BOOST_GROWTH = 1.01;
/** Of the eyes' way to their height, what is left after a step. */
const EYE_LAG = 0.78;
/** Of the room beside the eyes, what the camera may take. Right at a wall, the least turn would swing it into that. */
const SIDE_SHARE = 0.5;

/** Steps the player's body from the input, and keeps the camera at or behind its eyes between the steps. */
export class Avatar {
  /** Holds a jump that is pressed and released between two steps. */
  wantsJump = false;
  private readonly intent = new Intent();
  /** The eyes after the last step, and before it. */
  private readonly eyes = new Float64Array(3);
  private readonly earlierEyes = new Float64Array(3);
  /** The eyes and the feet as they are drawn. */
  private readonly shownEyes = new Float64Array(3);
  private readonly shownFeet = new Float64Array(3);
  private readonly earlierFeet = new Float64Array(3);
  private eyeHeight = EYES;
  /** The camera goes sideways from the eyes to the pivot, and from there straight back. */
  private readonly sideBoom: Boom;
  private readonly boom: Boom;
  private readonly pivot = new Float64Array(3);
  /** In blocks: how far the pivot is to the right of the eyes. */
  private side = 0;
  private boost = 1;

  constructor(
    private readonly player: EnginePlayer,
    private readonly input: ActionInput,
    private readonly pose: Pose,
    private readonly physics: Physics,
  ) {
    this.sideBoom = new Boom(physics.collider.blockAt);
    this.boom = new Boom(physics.collider.blockAt);
  }

  /** Where the player aims from. It is on the line through the middle of the picture. */
  get viewpoint(): Float64Array {
    return this.boom.length > 0 ? this.pivot : this.pose.position;
  }

  private get size(): number {
    return this.player.height / HEIGHT;
  }

  bringCameraToBody(): void {
    this.pose.position.set(this.player.motion.position);
    this.pose.position[1] += EYES * this.size;
    this.sideBoom.retract();
    this.boom.retract();
    this.side = 0;
    this.rest(this.pose.position);
  }

  bringBodyToCamera(): void {
    const { position, forward, right } = this.pose;
    const eyes = position.map((at, axis) => at + forward[axis] * this.boom.length - right[axis] * this.side);
    this.player.motion.moveTo(eyes[0], eyes[1] - EYES * this.size, eyes[2]);
    this.rest(eyes);
  }

  step(world: VoxelWorld, flies: boolean): void {
    const body = this.player.motion;
    const { eyes, intent } = this;
    this.readInput(flies);
    this.earlierFeet.set(body.position);
    this.physics.hasCurrents = world.hasCurrents;
    this.physics.step(body, intent);
    if (body.pushes) world.time.bodies.push(body);

    const { size } = this;
    const wanted = (intent.crouch && body.mode === 'standing' ? CROUCHED_EYES : EYES) * size;
    const lag = (this.eyeHeight - body.steppedUp - wanted) * EYE_LAG;
    // The eyes stay within the body, and so out of every solid.
    this.eyeHeight =
      Math.abs(lag) < 1e-3
        ? wanted
        : Math.min(Math.max(wanted + lag, LOWEST_EYES * size), HIGHEST_EYES * size);
    this.earlierEyes.set(eyes);
    for (let axis = 0; axis < 3; axis++) {
      const at = body.position[axis] + (axis === 1 ? this.eyeHeight : 0);
      // Mere rounding must not move a camera from where it was put.
      if (Math.abs(at - eyes[axis]) > 1e-7) eyes[axis] = at;
    }
  }

  placeCamera(share: number): void {
    const { eyes, earlierEyes, earlierFeet } = this;
    const feet = this.player.motion.position;
    for (let axis = 0; axis < 3; axis++) {
      this.shownEyes[axis] = earlierEyes[axis] + (eyes[axis] - earlierEyes[axis]) * share;
      this.shownFeet[axis] = earlierFeet[axis] + (feet[axis] - earlierFeet[axis]) * share;
    }
    this.pose.position.set(this.shownEyes);
  }

  /** Puts the camera `distance` behind the eyes and `shoulder` to their right, or as far as there is room. */
  swingCamera(distance: number, seconds: number, shoulder = 0): void {
    const { sideBoom, boom, pose, pivot, shownEyes } = this;
    if (distance === 0 && boom.length === 0 && this.side === 0) return;
    const sign = Math.sign(shoulder);
    if (distance === 0 || sign === 0) sideBoom.retract();
    else sideBoom.extend(shownEyes, pose.right, sign, Math.abs(shoulder) / SIDE_SHARE, seconds);
    this.side = sign * sideBoom.length * SIDE_SHARE;
    for (let axis = 0; axis < 3; axis++) pivot[axis] = shownEyes[axis] + pose.right[axis] * this.side;
    boom.extend(pivot, pose.forward, -1, distance, seconds);
    for (let axis = 0; axis < 3; axis++) pose.position[axis] = pivot[axis] - pose.forward[axis] * boom.length;
  }

  /** At the feet, and turned so that +z is the way that the player faces. */
  writeFrame(axes: Float64Array, origin: Float64Array): void {
    const { right } = this.pose;
    axes.fill(0);
    axes[0] = axes[10] = -right[0];
    axes[2] = right[2];
    axes[5] = 1;
    axes[8] = -right[2];
    origin.set(this.shownFeet);
  }

  private rest(eyes: Float64Array): void {
    this.eyeHeight = EYES * this.size;
    for (const kept of [this.eyes, this.earlierEyes, this.shownEyes]) kept.set(eyes);
    for (let axis = 0; axis < 3; axis++) this.pivot[axis] = eyes[axis] + this.pose.right[axis] * this.side;
    for (const kept of [this.earlierFeet, this.shownFeet]) kept.set(this.player.motion.position);
  }

  private readInput(flies: boolean): void {
    const { input, intent, player, pose } = this;
    const { velocity } = intent;
    const { right, forward } = input;
    intent.fly = flies;
    intent.jump = input.isHeld('jump') || this.wantsJump;
    intent.crouch = input.isHeld('crouch');
    intent.collides = player.collides;
    this.wantsJump = false;

    velocity[0] = pose.right[0] * right + (flies ? pose.forward[0] : pose.right[2]) * forward;
    velocity[1] = flies ? pose.forward[1] * forward + +intent.jump - +intent.crouch : 0;
    velocity[2] = pose.right[2] * right + (flies ? pose.forward[2] : -pose.right[0]) * forward;
    const length = Math.hypot(velocity[0], velocity[1], velocity[2]);
    const sprints = input.isHeld('sprint') && length > 0;
    this.boost = sprints && flies ? Math.min(Math.max(this.boost * BOOST_GROWTH, FIRST_BOOST), MAX_BOOST) : 1;
    const onFoot = intent.crouch ? player.crouchSpeed : sprints ? player.sprintSpeed : player.walkSpeed;
    const speed = flies ? player.flySpeed * this.boost : onFoot;
    for (let axis = 0; axis < 3; axis++) velocity[axis] *= speed / Math.max(length, 1);
  }
}
