// The border between users and the renderer: what they are handed, and every member that it has.
import { expose, handleOf } from '../common/handle.ts';
import { SceneEntity } from '../entities/entity.ts';
import type { Entity } from '../entities/types.ts';
import { DioramaState, type Diorama } from '../render/diorama/state.ts';
import type { WorldConfig } from '../world/config.ts';
import { MOVING_MEMBERS } from '../world/physics/moving.ts';
import type { Body } from '../world/physics/types.ts';
import { WorldBody } from '../world/physics/world-body.ts';
import { planVoxelWorld } from '../world/planning/create.ts';
import type { World } from '../world/types.ts';
import { VoxelWorld } from '../world/world.ts';
import { RendererCamera, type Camera } from './camera/camera.ts';
import type { Drawing } from './types.ts';

// prettier-ignore
export const DRAWING_MEMBERS: Record<keyof Drawing<object> | 'capture' | 'photo', 1> = {
  backend: 1, backendReason: 1, camera: 1, world: 1, view: 1, diorama: 1, hour: 1, dayLength: 1, debugView: 1,
  weather: 1, settings: 1, configure: 1, addEntity: 1, addLight: 1, addEffect: 1, settled: 1, renderFrame: 1, capture: 1,
  section: 1, pick: 1, photo: 1, stats: 1, on: 1, dispose: 1, updateModel: 1, freeModel: 1, raycast: 1,
  addParticles: 1, setCrack: 1,
};

// The type checker holds each list to its interface.
// prettier-ignore
{
  expose<World>('World', VoxelWorld, {
    config: 1, blockNames: 1, map: 1, source: 1, canUndo: 1, canRedo: 1, getBlock: 1, raycast: 1,
    blockInfo: 1, surfaceAt: 1, setBlock: 1, fill: 1, place: 1, preview: 1, group: 1, undo: 1, redo: 1, addBlocks: 1,
    setConfig: 1, load: 1, invalidate: 1, flush: 1, on: 1, getData: 1, setData: 1, scheduleTick: 1, step: 1,
    createBody: 1, apply: 1, readPatch: 1, exportEdits: 1,
  });
  expose<Camera>('Camera', RendererCamera, {
    position: 1, direction: 1, fov: 1, orthographic: 1, lookAt: 1, frame: 1, project: 1, setMatrices: 1,
  });
  expose<Diorama>('Diorama', DioramaState, {
    center: 1, span: 1, turns: 1, cut: 1, detail: 1, pageSize: 1, memoryBudget: 1, pick: 1, stats: 1,
  });
  expose<Entity>('Entity', SceneEntity, {
    model: 1, position: 1, rotation: 1, scale: 1, pivot: 1, tint: 1, visible: 1, shadows: 1, body: 1,
    remove: 1, opacity: 1, userData: 1, parent: 1, joint: 1, worldPosition: 1, play: 1, animation: 1,
  });
  expose<Body>('Body', WorldBody, {
    ...MOVING_MEMBERS, targetVelocity: 1, flies: 1, jump: 1, touches: 1, remove: 1,
  });
}

/** Makes a world from a preset, a seed and overrides of the preset's data, or from those as JSON text. Works in Node too. */
export async function createWorld(config: WorldConfig | string = {}): Promise<World> {
  return handleOf(await planVoxelWorld(config));
}
