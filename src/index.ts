export { createEngine } from './engine/create.ts';
export { createWorld } from './world/create.ts';

export type { BlockDefinition } from './blocks/definition.ts';
export type { Vec3 } from './common/check.ts';
export type { Camera } from './engine/camera.ts';
export type { Settings } from './engine/settings.ts';
export type { Stats } from './engine/stats.ts';
export type { Engine, EngineEvents, EngineOptions } from './engine/types.ts';
export type { Action, Bindings } from './player/bindings.ts';
export type { Brush, Controls, EditEvent, Input, Player, PlayerMode } from './player/types.ts';
export type { WorldConfig } from './world/config.ts';
export type { Tiles } from './blocks/tiles.ts';
export type { Model, ModelColor } from './world/model.ts';
export type { ChunkData, ChunkRequest, ChunkSource } from './world/source/types.ts';
export type { RayHit, World, WorldEvents } from './world/types.ts';
export type { Route, Town, WorldMap } from './map/types.ts';
export type { Biome, TreeRules } from './terrain/config-life.ts';
export type { Material, Primitive } from './terrain/config-primitives.ts';
