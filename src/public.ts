// The border between users and the library: what they are handed, and every member that it has.
import { checkText } from './common/check.ts';
import { expose, handleOf, innerOf } from './common/handle.ts';
import { EngineCamera, type Camera } from './engine/camera.ts';
import { createEngine as openEngine } from './engine/create.ts';
import { DioramaState, type Diorama } from './render/diorama/state.ts';
import { VoxelEngine } from './engine/engine.ts';
import { warnOfSetting } from './engine/settings.ts';
import type { Engine, EngineOptions } from './engine/types.ts';
import { EntityBody } from './entities/body.ts';
import { SceneEntity } from './entities/entity.ts';
import type { Body, Entity } from './entities/types.ts';
import { planVoxelWorld } from './world/planning/create.ts';
import { ActionInput } from './game/input.ts';
import { EnginePlayer } from './game/player.ts';
import type { Input, Player } from './game/types.ts';
import { EngineSaves } from './storage/saves.ts';
import type { Saves } from './storage/types.ts';
import type { WorldConfig } from './world/config.ts';
import type { World } from './world/types.ts';
import { VoxelWorld } from './world/world.ts';

// The type checker holds each list to its interface.
// prettier-ignore
{
  expose<Engine>('Engine', VoxelEngine, {
    canvas: 1, backend: 1, backendReason: 1, camera: 1, player: 1, input: 1, saves: 1, world: 1, controls: 1,
    view: 1, diorama: 1, hour: 1, dayLength: 1, debugView: 1, settings: 1, configure: 1, addEntity: 1,
    addLight: 1, settled: 1, renderFrame: 1, capture: 1, stats: 1, start: 1, stop: 1, on: 1, dispose: 1,
  }, warnOfSetting);
  expose<World>('World', VoxelWorld, {
    config: 1, blockNames: 1, map: 1, source: 1, canUndo: 1, canRedo: 1, getBlock: 1, raycast: 1,
    surfaceAt: 1, setBlock: 1, fill: 1, place: 1, preview: 1, group: 1, undo: 1, redo: 1, addBlocks: 1,
    setConfig: 1, load: 1, invalidate: 1, flush: 1, on: 1,
  });
  expose<Camera>('Camera', EngineCamera, {
    position: 1, direction: 1, fov: 1, lookAt: 1, frame: 1, project: 1,
  });
  expose<Diorama>('Diorama', DioramaState, {
    center: 1, span: 1, turns: 1, cut: 1, detail: 1, pageSize: 1, memoryBudget: 1, pick: 1, stats: 1,
  });
  expose<Player>('Player', EnginePlayer, {
    position: 1, velocity: 1, mode: 1, spawn: 1, hotbar: 1, selected: 1, target: 1, reach: 1, brush: 1,
    flySpeed: 1, stepHeight: 1, outline: 1, collides: 1, respawn: 1,
  });
  expose<Input>('Input', ActionInput, {
    bindings: 1, locked: 1, enabled: 1, sensitivity: 1, bind: 1, press: 1, release: 1, isHeld: 1, move: 1,
    look: 1, lock: 1, unlock: 1,
  });
  expose<Saves>('Saves', EngineSaves, {
    name: 1, status: 1, error: 1, unsaved: 1, data: 1, sourceFile: 1, open: 1, saveAs: 1, close: 1, list: 1,
    rename: 1, delete: 1, export: 1, import: 1,
  });
  expose<Entity>('Entity', SceneEntity, {
    model: 1, position: 1, rotation: 1, scale: 1, pivot: 1, tint: 1, visible: 1, shadows: 1, body: 1,
    remove: 1,
  });
  expose<Body>('Body', EntityBody, {
    width: 1, height: 1, velocity: 1, targetVelocity: 1, flies: 1, stepHeight: 1, mode: 1, jump: 1,
    touches: 1,
  });
}

/** Resolves once the engine can draw. The world then loads over the next frames: see `settled()`. */
export async function createEngine(options: EngineOptions): Promise<Engine> {
  return handleOf(
    await openEngine(options?.world ? { ...options, world: innerOf<World>(options.world) } : options),
  );
}

/** Makes a world from a preset, a seed and overrides of the preset's data, or from those as JSON text. Works in Node too. */
export async function createWorld(config: WorldConfig | string = {}): Promise<World> {
  return handleOf(await planVoxelWorld(config));
}

/** Reads JSON text as a config's is read: it may have comments, and a comma before a closing bracket. */
export async function parseJson(text: string): Promise<unknown> {
  return (await import('./common/json.ts')).parseTypedJson(checkText('text', text), 'It is');
}
