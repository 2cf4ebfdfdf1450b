import { checkBoolean, checkChoice, checkRecord, refuse } from '../common/check.ts';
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
  checkBoolean('autoStart', autoStart);

  const voxelWorld = world instanceof VoxelWorld ? world : await createVoxelWorld(world as WorldConfig);
  const engine = new VoxelEngine(canvas, voxelWorld, settings);
  const { position, target } = voxelWorld.ground.firstView();
  engine.camera.position = position;
  engine.camera.lookAt(target);
  await engine.driver.open(backend);
  engine.controls = controls;
  if (autoStart) engine.start();
  return engine;
}
