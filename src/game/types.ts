import type { Vec3 } from '../common/check.ts';
import type { PlayerMode } from '../world/physics/body.ts';
import type { RayHit, World } from '../world/types.ts';
import type { Action, Bindings } from './bindings.ts';

export const CONTROLS = ['none', 'fly', 'walk', 'orbit'] as const;
export type Controls = (typeof CONTROLS)[number];

export interface Brush {
  shape: 'box' | 'sphere';
  /** Blocks from the middle one to the edge, 0 to 32. With 0 it is one block. */
  radius: number;
}

/** The body and hands that `'walk'` and `'fly'` controls drive. Lists and objects are frozen: assign new ones. */
export interface Player {
  /** The middle of the soles. Under `'walk'` and `'fly'` the camera is at the eyes, and moving one moves both. */
  position: Vec3;
  /** In blocks a second. */
  velocity: Vec3;
  readonly mode: PlayerMode;
  /** In the world that play began in: where `respawn` leads, as does a fall out of the world. */
  spawn: Vec3;
  /** Nine block names, with `null` for an empty slot. */
  hotbar: readonly (string | null)[];
  /** The slot in hand, 0 to 8. */
  selected: number;
  /** The block under the crosshair, within `reach`. */
  readonly target: Readonly<RayHit> | null;
  /** In blocks, up to 256. With 0 the player cannot build. */
  reach: number;
  brush: Readonly<Brush>;
  /** In blocks a second. Sprinting in flight speeds up for as long as it is held. */
  flySpeed: number;
  /** The highest ledge that is walked onto without a jump, up to 1.5 blocks. 0.6 takes slabs and stairs. */
  stepHeight: number;
  /** Whether the target is outlined. */
  outline: boolean;
  /** With `false`, flight passes through blocks. */
  collides: boolean;
  respawn(): void;
}

/** Keyboard, mouse, touch and gamepad all end in named actions, which your own controls can drive too. */
export interface Input {
  /** The keys and buttons of each action. */
  readonly bindings: Bindings;
  /** Whether the pointer is locked to the canvas. */
  readonly locked: boolean;
  /** While `false`, as under a menu, every device and every call below is ignored. */
  enabled: boolean;
  /** Scales all turning, from 0.05 to 20. */
  sensitivity: number;
  /** Replaces the bindings of the actions named. An empty list unbinds one. */
  bind(bindings: Partial<Bindings>): void;
  /** Holds an action until `release`. A press counts even if it is released before the next frame. */
  press(action: Action): void;
  release(action: Action): void;
  isHeld(action: Action): boolean;
  /** Sets a stick, each axis from -1 to 1. It stays there until the next call. */
  move(right: number, forward: number): void;
  /** Turns the view, by degrees. */
  look(right: number, up: number): void;
  /** Focuses the canvas and asks for pointer lock. Call it from a click or a key press. */
  lock(): void;
  unlock(): void;
}

/** What the player is about to change. Calls of `world.setBlock` and the like send no event. */
export interface EditEvent {
  /** `'light'` fills a portal's frame, and `'use'` opens or closes a door or the like. */
  readonly action: 'break' | 'place' | 'light' | 'use';
  /** The block that goes there: for a break, `'air'` or the water that it stood in. */
  readonly block: string;
  /** The block that is at `position` now: for a break, the one to be broken. */
  readonly previous: string;
  /** The cell aimed at. */
  readonly position: Vec3;
  /** The box of all cells that may change, both corners included. */
  readonly min: Vec3;
  readonly max: Vec3;
  /** Vetoes the edit. */
  preventDefault(): void;
}

export interface PlayerEvents {
  /** `controls` has changed, by assignment or by the `fly` action. */
  controls: { controls: Controls };
  /** An action has begun or ended. The engine does nothing else for `picker`, `overlay` and `menu`. */
  action: { action: Action; pressed: boolean };
  /** Pointer lock has begun or ended. With `refused` it could not begin, and dragging turns the view. */
  lock: { locked: boolean; refused: boolean };
  edit: EditEvent;
  /** A slot, the selection or the brush has changed. */
  hotbar: { hotbar: readonly (string | null)[]; selected: number; brush: Readonly<Brush> };
  /** The player has crossed a portal. `world` has been emitted just before. */
  portal: { from: World; to: World; position: Vec3 };
}
