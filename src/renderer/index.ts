// voxelith/renderer: drawing, with none of the game, input, HUD or storage.
import { expose, handleOf } from '../common/handle.ts';
import { openRenderer } from './create.ts';
import { DRAWING_MEMBERS } from './public.ts';
import { VoxelRenderer } from './renderer.ts';
import { warnOfSetting } from './settings.ts';
import type { Renderer, RendererOptions } from './types.ts';

export { createWorld } from './public.ts';

export type { Vec3 } from '../common/check.ts';
export type { Entity, EntityModel, EntityOptions } from '../entities/types.ts';
export type { ParticleOptions } from '../render/marks/particles.ts';
export type { EffectOptions } from '../render/look/user-effect.ts';
export type { WorldConfig } from '../world/config.ts';
export type { Section } from '../world/section.ts';
export type { World } from '../world/types.ts';
export type { Settings } from './settings.ts';
export type { PhotoOptions, Picture, Renderer, RendererOptions } from './types.ts';

expose<Renderer>('Renderer', VoxelRenderer, { ...DRAWING_MEMBERS, textures: 1, resize: 1 }, (key) =>
  warnOfSetting('renderer', key),
);

/** Resolves once it can draw. It draws only when asked to, and the world loads as it does: see `settled()`. */
export async function createRenderer(options: RendererOptions): Promise<Renderer> {
  return handleOf(await openRenderer(options));
}
