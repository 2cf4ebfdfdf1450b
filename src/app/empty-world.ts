import type { Engine } from '../index.ts';
import { notify } from './ui/notices.ts';
import { isFinger } from './ui/pointer.ts';

function isEmptyPreset({ world, saves }: Engine): boolean {
  return world.config.preset === 'empty' && !world.config.terrain && !world.source && !saves.sourceFile;
}

/** What to do in a world with no ground, or `null` in any other. */
export function adviceForEmptyWorld(engine: Engine): string | null {
  if (!isEmptyPreset(engine)) return null;
  return `${isFinger() ? 'Place' : 'The right mouse button'} puts a first block in the air.`;
}

/** In a world with no ground, whoever would only fall flies instead. */
export function keepAloft(engine: Engine): void {
  /** The config in which the present walk was found to begin over something. */
  let checked: unknown = null;
  engine.on('controls', () => (checked = null));
  engine.on('frame', () => {
    const { world, player, controls } = engine;
    if (controls !== 'walk' || (checked === world.config && player.mode !== 'waiting')) return;
    checked = world.config;
    const advice = adviceForEmptyWorld(engine);
    if (!advice || player.mode === 'standing' || world.raycast(engine.camera.position, [0, -1, 0], 512))
      return;
    engine.controls = 'fly';
    notify(`There is nothing under you, so you fly. ${advice}`, { key: 'tip:empty' });
  });
}
