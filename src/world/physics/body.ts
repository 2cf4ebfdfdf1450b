/** `'waiting'` is for blocks around the player that are not known yet. */
export type PlayerMode = 'standing' | 'airborne' | 'swimming' | 'climbing' | 'flying' | 'waiting';

export const STEP_SECONDS = 1 / 60;

/** The player's, by default. */
export const WIDTH = 0.6;
export const HEIGHT = 1.8;
const GRAVITY = 30;
/** Clears one block with a quarter to spare. */
export const JUMP_SPEED = 8.9;
/** Enough for slabs and stairs. */
const STEP_HEIGHT = 0.6;

/** The least and the most that a program can give each of a body's numbers. */
export const BODY_RANGES = {
  width: [0.05, 16],
  height: [0.05, 16],
  gravity: [0, 1000],
  jumpSpeed: [0, 1000],
  stepHeight: [0, 1.5],
} as const;

/** What the body is asked to do in a step. */
export class Intent {
  /** The velocity wanted. Its y counts only in flight. */
  readonly velocity = new Float64Array(3);
  jump = false;
  crouch = false;
  fly = false;
  /** With `false`, flight passes through blocks. */
  collides = true;
}

/** An upright box that physics moves. */
export class Motion {
  /** The middle of its underside. */
  readonly position = new Float64Array(3);
  readonly velocity = new Float64Array(3);
  mode: PlayerMode = 'airborne';
  width = WIDTH;
  height = HEIGHT;
  gravity = GRAVITY;
  jumpSpeed = JUMP_SPEED;
  stepHeight = STEP_HEIGHT;
  pushes = false;
  /** How fast it came down in the last step, if it has landed, and otherwise 0. */
  landingSpeed = 0;
  /** How far the last step lifted it onto a ledge, which the camera smooths over. */
  steppedUp = 0;

  moveTo(x: number, y: number, z: number): void {
    this.position[0] = x;
    this.position[1] = y;
    this.position[2] = z;
    this.velocity.fill(0);
  }
}
