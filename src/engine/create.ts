import { warmUp } from '../backend/open.ts';
import { checkBoolean, checkChoice, checkRecord, frozenVec3, refuse } from '../common/check.ts';
import { innerOf } from '../common/handle.ts';
import { CONTROLS } from '../game/types.ts';
import { checkBackend, worldOf } from '../renderer/create.ts';
import { SETTING_KEYS } from '../renderer/settings.ts';
import { beginSave } from '../storage/saves.ts';
import type { WorldConfig } from '../world/config.ts';
import { VoxelEngine } from './engine.ts';
import { begin } from './saved-state.ts';
import type { Engine, EngineOptions } from './types.ts';

const OPTION_KEYS = ['canvas', 'backend', 'world', 'save', 'controls', 'autoStart', ...SETTING_KEYS];

export async function openEngine(options: EngineOptions): Promise<Engine> {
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
  checkBackend(backend);
  checkChoice('controls', controls, CONTROLS);
  checkBoolean('autoStart', autoStart);

  // The GPU's kernels compile while the world is planned.
  const coolDown = warmUp(backend, canvas);
  let opened: Awaited<ReturnType<typeof beginSave>> | undefined;
  let engine: VoxelEngine | undefined;
  try {
    if (save !== undefined) opened = await beginSave(save, innerOf<WorldConfig>(world));
    const home = opened?.game.worlds.home ?? (await worldOf(world));
    const unopened = new VoxelEngine(canvas, home, settings);
    await unopened.renderer.open(backend);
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
