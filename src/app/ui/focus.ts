import type { HudPart } from '../../hud/index.ts';

/** Where the keys go when the control that had them is gone: the open dialog, or else the picture. */
export function focusHome(): void {
  const body = document.querySelector<HTMLElement>('dialog[open] .vx-body');
  (body ?? document.getElementById('view'))?.focus();
}

/** The picture has the focus all through play, so it shows a ring only from the Tab that reaches it to the next key. */
export function ringWhenTabbedTo(canvas: HTMLElement): void {
  canvas.addEventListener('keyup', ({ key }) => key === 'Tab' && canvas.classList.add('tabbed'));
  for (const type of ['keydown', 'pointerdown', 'blur'])
    canvas.addEventListener(type, () => canvas.classList.remove('tabbed'));
}

/** The toolbar's button that opened the dialog, if keys had reached it. */
let opener: HTMLElement | null = null;

/** A dialog leaves the focus on the picture. Someone who tabbed to its button is put back there. */
export function openDialog(dialog: HudPart): void {
  opener = document.querySelector('#toolbar :focus-visible');
  dialog.visible = true;
  const giveBack = (): void => {
    if (document.activeElement?.id === 'view') opener?.focus();
  };
  dialog.element.addEventListener('close', giveBack, { once: true });
}

/** For a choice that leads on to the picture, which then needs the keys. */
export function closeForPicture(dialog: HudPart): void {
  opener = null;
  dialog.visible = false;
}
