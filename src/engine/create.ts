import { warmUp } from '../backend/open.ts';
import { checkBoolean, checkChoice, checkRecord, frozenVec3, refuse } from '../common/check.ts';
import { planVoxelWorld } from '../world/planning/create.ts';
import { begin } from './saved-state.ts';
import { CONTROLS } from '../game/types.ts';
import { beginSave } from '../storage/saves.ts';
import type { WorldConfig } from '../world/config.ts';
import { VoxelWorld } from '../world/world.ts';
import { VoxelEngine } from './engine.ts';
import { SETTING_KEYS } from './settings.ts';
import type { Engine, EngineOptions } from './types.ts';

const OPTION_KEYS = ['canvas', 'backend', 'world', 'save', 'controls', 'autoStart', ...SETTING_KEYS];

/** Resolves once the engine can draw. The world then loads over the next frames: see `settled()`. */
export async function createEngine(options: EngineOptions): Promise<Engine> {
  checkRecord('options', options, OPTION_KEYS);
  const {
    canvas,
    backend = 'auto',
    world = {},
    save,
    controls = 'none',
    autoStart = true,
    ...settings
  } = options;
  if (canvas?.nodeName !== 'CANVAS') refuse('canvas', 'a <canvas> element', canvas);
  checkChoice('backend', backend, ['auto', 'webgpu', 'webgl2']);
  checkChoice('controls', controls, CONTROLS);
  checkBoolean('autoStart', autoStart);

  // The GPU's kernels compile while the world is planned.
  const coolDown = warmUp(backend, canvas);
  let opened: Awaited<ReturnType<typeof beginSave>> | undefined;
  let engine: VoxelEngine | undefined;
  try {
    if (save !== undefined) opened = await beginSave(save, world as WorldConfig);
    const home =
      opened?.game.worlds.home ??
      (world instanceof VoxelWorld ? world : await planVoxelWorld(world as WorldConfig));
    const unopened = new VoxelEngine(canvas, home, settings);
    await unopened.open(backend);
    engine = unopened;
    engine.controls = controls;
    if (opened) await engine.saves.adopt(opened);
    else begin(engine.play);
  } catch (error) {
    engine?.dispose();
    opened?.lock?.release();
    throw error;
  } finally {
    coolDown();
  }
  engine.diorama.center = frozenVec3(engine.camera.target);
  if (autoStart) engine.start();
  return engine;
}
