import type { Vec3 } from '../../common/check.ts';
import type { PlayerMode } from './body.ts';

/** What a body has in common with the player. Lists are frozen: assign new ones. */
export interface Moving {
  /** The middle of its underside. */
  position: Vec3;
  /** In blocks a second. It eases toward what is wanted of it, so assigning it gives a push. */
  velocity: Vec3;
  readonly mode: PlayerMode;
  /** Of its upright box, 0.05 to 16 blocks. */
  width: number;
  height: number;
  /** In blocks a second, each second. 30 by default. */
  gravity: number;
  /** In blocks a second. The default of 8.9 clears one block. */
  jumpSpeed: number;
  /** The highest ledge that it walks onto, up to 1.5 blocks. The default of 0.6 takes slabs and stairs. */
  stepHeight: number;
  /** Two that both have this push each other aside, and the larger moves less. `false` by default. */
  pushes: boolean;
}

/** A box that moves as the player does, in steps of 1/60 s. It costs nothing while it rests. */
export interface Body extends Moving {
  /** The velocity that it tries to keep, until another is assigned. Its y counts only while it `flies`. */
  targetVelocity: Vec3;
  /** No gravity. `false` by default. */
  flies: boolean;
  /** In the next step, it jumps if it stands, and rises if it swims. */
  jump(): void;
  /** Whether its box overlaps that of another body, or the player's. */
  touches(other: Pick<Moving, 'position' | 'mode'>): boolean;
  /** Takes it out of its world for good. */
  remove(): void;
}

export type BodyOptions = Pick<Body, 'width' | 'height'> &
  Partial<Omit<Body, 'mode' | 'jump' | 'touches' | 'remove'>>;
