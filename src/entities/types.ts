import type { Vec3 } from '../common/check.ts';
import type { PlayerMode } from '../world/physics/body.ts';
import type { Model } from '../world/model.ts';

/** Triangles, seen from both sides. The front is the side from which the corners run anticlockwise. */
export interface Mesh {
  /** x, y and z of each vertex. */
  readonly positions: ArrayLike<number>;
  /** Three vertices for each triangle. Without it, the vertices are taken in threes. */
  readonly indices?: ArrayLike<number>;
  /** x, y and z for each vertex. Without them, each triangle is flat. */
  readonly normals?: ArrayLike<number>;
  /** sRGB red, green and blue for each vertex, from 0 to 1. White without them. */
  readonly colors?: ArrayLike<number>;
}

export interface EntityOptions {
  /** Read once, when it is first used. Entities that share the object are drawn in one call. */
  model: Model | Mesh;
  /** Where the pivot is, in blocks. */
  position?: Vec3;
  /** Degrees around x, y and z. It rolls around z first, then pitches around x, then turns around y. */
  rotation?: Vec3;
  /** Blocks for each unit of the model: one number, or one for each axis. 1 by default. */
  scale?: number | Vec3;
  /** In the model's units. `null`, the default, is the middle of a voxel model's underside, or a mesh's origin. */
  pivot?: Vec3 | null;
  /** `#rrggbb`, which multiplies the model's colours. */
  tint?: string;
  visible?: boolean;
  /** Whether it casts sun shadows. `true` by default. */
  shadows?: boolean;
  /** Gives it an upright box, in blocks, that stands on `position`, falls, and stops at the terrain. */
  body?: { width: number; height: number };
}

/** Something that moves. Assign to a member to change it. Lists are frozen: assign new ones. */
export interface Entity extends Required<Omit<EntityOptions, 'body'>> {
  readonly body: Body | null;
  remove(): void;
}

/** It moves as the player does, in steps of 1/60 s. Bodies pass through each other. */
export interface Body {
  readonly width: number;
  readonly height: number;
  /** In blocks a second. It eases toward `targetVelocity`, so assigning it gives a push. */
  velocity: Vec3;
  /** The velocity that it tries to keep, until another is assigned. Its y counts only while it `flies`. */
  targetVelocity: Vec3;
  /** No gravity. `false` by default. */
  flies: boolean;
  /** The highest ledge that it walks onto, up to 1.5 blocks. 0.6 by default. */
  stepHeight: number;
  readonly mode: PlayerMode;
  /** In the next step, it jumps if it stands, and rises if it swims. */
  jump(): void;
  /** Whether its box overlaps that of another body, or the player's. */
  touches(other: Body | Standing): boolean;
}

/** The player, whose `position` is the middle of the soles. */
export interface Standing {
  readonly position: Vec3;
  readonly mode: PlayerMode;
}
