import type { Vec3 } from '../common/check.ts';
import type { Character, Mesh } from '../meshing/triangles.ts';
import type { Model } from '../world/model.ts';
import type { Body, BodyOptions } from '../world/physics/types.ts';
import type { RayHit } from '../world/types.ts';

/** `{ block }` is a block's own model, one unit wide. */
export type EntityModel = Model | Mesh | Character | { readonly block: string };

export interface EntityOptions {
  /** Read once, when it is first used. Entities that share the object are drawn in one call. */
  model: EntityModel;
  /** Where the pivot is: in blocks, or in the space of the `parent`. */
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
  /** 0 to 1. */
  opacity?: number;
  /** Another entity, `engine.player`, or `engine.camera` for a held item that walls do not cut. It moves, turns and scales with that. */
  parent?: Entity | { readonly position: Vec3 } | null;
  /** One of the `joints` of the parent's model, to follow in its place. Assigning `parent` clears it. */
  joint?: string | null;
  /** Yours. An empty object by default. */
  // eslint-disable-next-line @typescript-eslint/no-explicit-any
  userData?: any;
  /** A body to follow, or the options of one that it gets for as long as it lasts. */
  body?: Body | BodyOptions;
}

export interface PlayOptions {
  /** Seconds over which the last animation gives way. 0 by default. */
  fade?: number;
  /** `true` by default. With `false` it stays at its end. */
  loop?: boolean;
  /** 1 by default. */
  speed?: number;
}

/** Something that moves. Assign to a member to change it. Lists are frozen: assign new ones. */
export interface Entity extends Required<Omit<EntityOptions, 'body'>> {
  readonly body: Body | null;
  /** Where its pivot is drawn, in blocks. */
  readonly worldPosition: Vec3;
  /** The one that is playing: `null` at rest, and once one that does not loop has ended. */
  readonly animation: string | null;
  /** Starts one of the model's animations, or with `null` its rest pose. One that is looping goes on from where it is. */
  play(name: string | null, options?: PlayOptions): void;
  /** Also removes what is attached to it. */
  remove(): void;
}

export interface EntityHit {
  entity: Entity;
  block: null;
  /** The point that was hit. */
  position: [number, number, number];
  /** Of the triangle, on the ray's side. */
  normal: [number, number, number];
  distance: number;
}

export type SceneHit = (RayHit & { entity?: undefined }) | EntityHit;
