/** `'waiting'` is for blocks around the player that are not known yet. */
export type PlayerMode = 'standing' | 'airborne' | 'swimming' | 'climbing' | 'flying' | 'waiting';

export const STEP_SECONDS = 1 / 60;

export const HALF_WIDTH = 0.3;
export const HEIGHT = 1.8;
/** Enough for slabs and stairs. */
export const STEP_HEIGHT = 0.6;
export const EYE_HEIGHT = 1.62;
/** Crouching lowers the eyes alone, so that standing up can never push the head into a block. */
export const CROUCHED_EYE_HEIGHT = 1.32;

/** What the body is asked to do in a step. */
export class Intent {
  /** The velocity wanted. Its y counts only in flight. */
  readonly velocity = new Float64Array(3);
  jump = false;
  crouch = false;
  fly = false;
  /** With `false`, flight passes through blocks. */
  collides = true;
  stepHeight = STEP_HEIGHT;
}

/** An upright box that physics moves. */
export class Body {
  /** The middle of its underside. */
  readonly position = new Float64Array(3);
  readonly velocity = new Float64Array(3);
  mode: PlayerMode = 'airborne';
  /** How far the last step lifted it onto a ledge, which the camera smooths over. */
  steppedUp = 0;

  moveTo(x: number, y: number, z: number): void {
    this.position[0] = x;
    this.position[1] = y;
    this.position[2] = z;
    this.velocity.fill(0);
  }
}
