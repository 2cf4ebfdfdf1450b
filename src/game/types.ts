import type { Vec3 } from '../common/check.ts';
import type { Moving } from '../world/physics/types.ts';
import type { RayHit, World } from '../world/types.ts';
import type { Action, Bindings } from './bindings.ts';

export const CONTROLS = ['none', 'fly', 'walk', 'orbit'] as const;
export type Controls = (typeof CONTROLS)[number];

export interface Brush {
  shape: 'box' | 'sphere';
  /** Blocks from the middle one to the edge, 0 to 32. With 0 it is one block. */
  radius: number;
}

/** A block that the player is working on. */
export interface Breaking {
  readonly block: string;
  readonly position: Vec3;
  /** Rises to 1. */
  readonly progress: number;
}

/** The body and hands that `'walk'` and `'fly'` controls drive. Lists and objects are frozen: assign new ones. */
export interface Player extends Moving {
  /** The middle of the soles. Under `'walk'` and `'fly'` the camera is at the eyes, and moving one moves both. */
  position: Vec3;
  /** `false` turns off the player's flying, brushes, undo, picking and portals. */
  creative: boolean;
  /** In blocks a second. */
  walkSpeed: number;
  sprintSpeed: number;
  crouchSpeed: number;
  /** How far behind the eyes the camera is, up to 64 blocks. It comes nearer where a wall is in the way. */
  cameraDistance: number;
  /** How far to the right of the eyes a camera behind them is, from -4 to 4 blocks. The aim moves with it. */
  cameraShoulder: number;
  /** How long `break` must be held, for all blocks or for each. 0 by default, and `Infinity` for never. */
  breakSeconds: number | ((block: string, position: Vec3) => number);
  readonly breaking: Breaking | null;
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
  /** Adds an action of your own, with its keys and buttons. It then works like the others, and sends `action`. */
  addAction(name: string, codes?: readonly string[]): void;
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
  /** The player has pressed `place`. Unless this is vetoed, a door then opens or a block is placed. */
  use: { readonly target: Readonly<RayHit> | null; readonly held: string | null; preventDefault(): void };
  /** The player has come down on a block, at that many blocks a second. */
  land: { speed: number };
  /** A slot, the selection or the brush has changed. */
  hotbar: { hotbar: readonly (string | null)[]; selected: number; brush: Readonly<Brush> };
  /** The player has crossed a portal. `world` has been emitted just before. */
  portal: { from: World; to: World; position: Vec3 };
}
