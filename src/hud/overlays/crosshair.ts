import type { Engine } from '../../engine/types.ts';
import { make, Part, publish, type HudPart } from '../part.ts';

/** A cross in the middle of the canvas, under `'walk'` and `'fly'` controls. */
export function createCrosshair(engine: Engine): HudPart {
  const part = new Part(engine, make('div', 'vx-crosshair'));
  part.showWhilePlaying();
  return publish(part);
}
