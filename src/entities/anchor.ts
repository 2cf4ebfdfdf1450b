import type { Affine } from '../meshing/skeleton.ts';

/** What an entity can be attached to: another, the camera or the player. */
export interface Anchor {
  /** What is attached to it is held. */
  readonly isCamera?: boolean;
  /** Its own space as it is drawn now: `axes` map that to the world's axes around `origin`. */
  writeFrame(axes: Affine, origin: Float64Array, joint?: string | null): void;
}
