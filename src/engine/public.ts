// The border between users and the engine: what they are handed, and every member that it has.
import { checkText } from '../common/check.ts';
import { expose, handleOf } from '../common/handle.ts';
import { ActionInput } from '../game/input.ts';
import { EnginePlayer } from '../game/player.ts';
import type { Input, Player } from '../game/types.ts';
import { DRAWING_MEMBERS } from '../renderer/public.ts';
import { warnOfSetting } from '../renderer/settings.ts';
import { EngineSaves } from '../storage/saves.ts';
import type { Saves } from '../storage/types.ts';
import { MOVING_MEMBERS } from '../world/physics/moving.ts';
import { openEngine } from './create.ts';
import { VoxelEngine } from './engine.ts';
import type { Engine, EngineOptions } from './types.ts';

// The type checker holds each list to its interface.
// prettier-ignore
{
  expose<Engine>('Engine', VoxelEngine, {
    ...DRAWING_MEMBERS, canvas: 1, player: 1, input: 1, saves: 1, controls: 1, start: 1, stop: 1,
  }, (key) => warnOfSetting('engine', key));
  expose<Player>('Player', EnginePlayer, {
    ...MOVING_MEMBERS, spawn: 1, hotbar: 1, selected: 1, target: 1, reach: 1, brush: 1,
    flySpeed: 1, outline: 1, collides: 1, respawn: 1, creative: 1, walkSpeed: 1, sprintSpeed: 1, crouchSpeed: 1,
    cameraDistance: 1, cameraShoulder: 1, breakSeconds: 1, breaking: 1,
  });
  expose<Input>('Input', ActionInput, {
    bindings: 1, locked: 1, enabled: 1, sensitivity: 1, bind: 1, press: 1, release: 1, isHeld: 1, move: 1,
    look: 1, lock: 1, unlock: 1, addAction: 1,
  });
  expose<Saves>('Saves', EngineSaves, {
    name: 1, status: 1, error: 1, unsaved: 1, data: 1, sourceFile: 1, open: 1, saveAs: 1, close: 1, list: 1,
    rename: 1, delete: 1, export: 1, import: 1,
  });
}

/** Resolves once the engine can draw. The world then loads over the next frames: see `settled()`. */
export async function createEngine(options: EngineOptions): Promise<Engine> {
  return handleOf(await openEngine(options));
}

/** Reads JSON text as a config's is read: it may have comments, and a comma before a closing bracket. */
export async function parseJson(text: string): Promise<unknown> {
  return (await import('../common/json.ts')).parseTypedJson(checkText('text', text), 'It is');
}
