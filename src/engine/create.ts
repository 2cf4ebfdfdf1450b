import { checkBoolean, checkChoice, checkRecord, frozenVec3, refuse } from '../common/check.ts';
import { innerOf } from '../common/handle.ts';
import { CONTROLS } from '../game/types.ts';
import { checkBackend, startAhead, startOf } from '../renderer/create.ts';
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

  const opening = save === undefined ? undefined : beginSave(save, innerOf<WorldConfig>(world));
  let engine: VoxelEngine | undefined;
  try {
    const start = await (opening ? startAhead(opening.then(({ game }) => game.worlds.home)) : startOf(world));
    const unopened = new VoxelEngine(canvas, start.world, settings);
    await unopened.renderer.open(backend, start.coming);
    engine = unopened;
    engine.controls = controls;
    if (opening) await engine.saves.adopt(await opening);
    else begin(engine.play);
  } catch (error) {
    engine?.dispose();
    (await opening)?.lock?.release();
    throw error;
  }
  engine.diorama.center = frozenVec3(engine.camera.target);
  if (autoStart) engine.start();
  return engine;
}
