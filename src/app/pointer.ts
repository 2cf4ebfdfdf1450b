import type { Engine } from '../index.ts';

let usesFinger = false;
addEventListener('pointerdown', ({ pointerType }) => (usesFinger = pointerType !== 'mouse'), {
  capture: true,
});

/** Hands the keys to the game, and the mouse too unless the visitor has just used a finger or a pen. */
export function takePointer({ canvas, input }: Engine): void {
  if (usesFinger) canvas.focus();
  else input.lock();
}
