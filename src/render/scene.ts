import type { Entities } from '../entities/entities.ts';
import type { Cut } from '../world/section.ts';
import type { VoxelWorld } from '../world/world.ts';
import type { Effects } from './look/effects.ts';
import type { LightState } from './lights/lights.ts';
import type { Marks } from './marks/marks.ts';
import type { Pose } from './camera/pose.ts';
import type { UserEffect } from './look/user-effect.ts';
import type { View } from './camera/view.ts';
import type { Weather } from './look/weather.ts';

export const DEBUG_VIEWS = ['none', 'normal', 'albedo', 'depth', 'level', 'ao', 'shadow', 'light'] as const;
export type DebugView = (typeof DEBUG_VIEWS)[number];

/** @internal All that a frame is drawn from. The renderer changes it in place, and the passes only read it. */
export interface Scene {
  world: VoxelWorld;
  readonly pose: Pose;
  /** Made from `pose` for each frame. Passes read only this. */
  readonly view: View;
  /** The low and high corner of the box to outline, or NaN for none. */
  readonly outline: Float64Array;
  /** Seconds that the engine has run. */
  time: number;
  hour: number;
  readonly weather: Weather;
  debugView: DebugView;
  effects: Effects;
  /** In the order of adding. A change makes a new list. */
  userEffects: readonly UserEffect[];
  /** A host maps the tones of the picture, so it is given light and no graded colour. */
  hasHostTones?: boolean;
  /** There is no canvas, so a host may read the picture's colour and depth. */
  isHandedOver?: boolean;
  /** Set while a still picture is drawn: which of its frames this is. One past the last adds nothing. */
  stillFrame?: number;
  /** What is drawn, if not all is. */
  cut?: Cut;
  /** Of a photo's sample: added to the direction of the sun. */
  sunOffset?: readonly number[];
  /** Of a photo: how far ahead of the camera the shadow maps are centred, in blocks. */
  shadowCentre?: number;
  /** Point and spot lights, once there has been one. */
  lights?: Set<LightState>;
  /** More of them, which a view has found in the world itself. */
  lamps?: readonly LightState[];
  /** Once there has been one. */
  entities?: Entities;
  /** Particles and cracks, once there have been some. */
  marks?: Marks;
  /** `'sky'`, `'transparent'` or `#rrggbb`. */
  background?: string;
  /**
   * Counts the updates. Work that an edit causes dates from the round that takes the edit in, and all other work from 0.
   * So `settled()` can tell what was asked before it was called.
   */
  round: number;
  /** The round of the latest `settled()` that is waiting, or -1. */
  awaitedRound: number;
  /** Chunks are still streaming in. */
  isLoading?: boolean;
  /** More frames follow this one at once, so work may be spread over them. */
  isContinuous?: boolean;
  /** `CULL_` bits. */
  culling: number;
  /** In blocks: how far terrain is held, which the memory budget may have cut. */
  viewDistance: number;
  /** In blocks: everything nearer is at level 0. */
  fullDetail: number;
}
