// Keys for what the mouse does in the picture, so that the page can be played with no mouse.
import type { Engine } from '../../index.ts';

const LOOK_KEYS = { lookUp: 'KeyI', lookLeft: 'KeyJ', lookDown: 'KeyK', lookRight: 'KeyL' };
const BUILD_KEYS = { break: 'KeyU', place: 'KeyO' };
/** A turn starts slowly, so that a tap can aim at one block. */
const [FIRST_DEGREES_A_SECOND, DEGREES_A_SECOND] = [30, 120];
const SPEED_UP_SECONDS = 0.5;

/** Rows for the help. */
export const MOUSELESS_KEYS = {
  'Look, by keys': Object.values(LOOK_KEYS),
  'Break, place, by keys': Object.values(BUILD_KEYS),
};

export function addMouselessKeys(engine: Engine): void {
  const { input } = engine;
  for (const [action, code] of Object.entries(LOOK_KEYS)) input.addAction(action, [code]);
  for (const [action, code] of Object.entries(BUILD_KEYS))
    input.bind({ [action]: [...input.bindings[action], code] });

  let heldSeconds = 0;
  engine.on('frame', ({ seconds }) => {
    const right = +input.isHeld('lookRight') - +input.isHeld('lookLeft');
    const up = +input.isHeld('lookUp') - +input.isHeld('lookDown');
    heldSeconds = right || up ? heldSeconds + seconds : 0;
    if (heldSeconds === 0) return;
    const share = Math.min(heldSeconds / SPEED_UP_SECONDS, 1);
    const degrees = seconds * (FIRST_DEGREES_A_SECOND + share * (DEGREES_A_SECOND - FIRST_DEGREES_A_SECOND));
    input.look(right * degrees, up * degrees);
  });
}
