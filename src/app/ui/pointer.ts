import type { Engine } from '../../index.ts';

let usesFinger = matchMedia('(pointer: coarse)').matches;

/** Whether the visitor last used a finger or a pen. */
export function isFinger(): boolean {
  return usesFinger;
}

/** One thumb steers and the other looks, so by touch the player climbs a block without jumping. */
export function adaptToPointer({ player }: Engine): void {
  const { stepHeight } = player;
  const onPointer = ({ pointerType }: PointerEvent): void => {
    usesFinger = pointerType !== 'mouse';
    player.stepHeight = usesFinger ? 1 : stepHeight;
  };
  addEventListener('pointerdown', onPointer, { capture: true });
}

/** Hands the keys to the game, and the mouse too unless the visitor has just used a finger or a pen. */
export function takePointer({ canvas, input }: Engine): void {
  if (usesFinger) canvas.focus();
  else input.lock();
}
