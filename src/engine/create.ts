import { checkBoolean, checkChoice, checkRecord, refuse } from '../common/check.ts';
import { begin } from '../player/saved-state.ts';
import { CONTROLS } from '../player/types.ts';
import type { WorldConfig } from '../world/config.ts';
import { createVoxelWorld } from '../world/create.ts';
import { VoxelWorld } from '../world/world.ts';
import { VoxelEngine } from './engine.ts';
import { SETTING_KEYS } from './settings.ts';
import type { Engine, EngineOptions } from './types.ts';

const OPTION_KEYS = ['canvas', 'backend', 'world', 'controls', 'autoStart', ...SETTING_KEYS];

/** Resolves once the engine can draw. The world then loads over the next frames: see `settled()`. */
export async function createEngine(options: EngineOptions): Promise<Engine> {
  checkRecord('options', options, OPTION_KEYS);
  const { canvas, backend = 'auto', world = {}, controls = 'none', autoStart = true, ...settings } = options;
  if (canvas?.nodeName !== 'CANVAS') refuse('canvas', 'a <canvas> element', canvas);
  checkChoice('backend', backend, ['auto', 'webgpu', 'webgl2']);
  checkChoice('controls', controls, CONTROLS);
  checkBoolean('autoStart', autoStart);

  const voxelWorld = world instanceof VoxelWorld ? world : await createVoxelWorld(world as WorldConfig);
  const engine = new VoxelEngine(canvas, voxelWorld, settings);
  await engine.driver.open(backend);
  engine.controls = controls;
  begin(engine.play);
  if (autoStart) engine.start();
  return engine;
}
