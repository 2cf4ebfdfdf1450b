// Buttons of the standard mapping.
const CONFIRM = 0;
const CLOSING = [1, 9];
const ARROWS: Record<number, string> = { 12: 'ArrowUp', 13: 'ArrowDown', 14: 'ArrowLeft', 15: 'ArrowRight' };

const FOCUSABLE = 'button:enabled, input:enabled, select:enabled, summary, a[href]';

function pressedButtons(): Set<number> {
  const pads = navigator.getGamepads?.() ?? [];
  return new Set(pads.flatMap((pad) => pad?.buttons.flatMap(({ pressed }, i) => (pressed ? i : [])) ?? []));
}

/** Left and right change a slider or a list. False for any other control. */
function adjust(control: Element, step: number): boolean {
  if (control instanceof HTMLSelectElement)
    control.selectedIndex = Math.min(Math.max(control.selectedIndex + step, 0), control.length - 1);
  else if (control instanceof HTMLInputElement && control.type === 'range') control.stepUp(step);
  else return false;
  for (const type of ['input', 'change']) control.dispatchEvent(new Event(type, { bubbles: true }));
  return true;
}

function onArrow(dialog: HTMLDialogElement, focused: HTMLElement, key: string): void {
  // Grids and tabs already know the arrow keys.
  if (!focused.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true, cancelable: true }))) return;
  const step = key === 'ArrowUp' || key === 'ArrowLeft' ? -1 : 1;
  if ((key === 'ArrowLeft' || key === 'ArrowRight') && adjust(focused, step)) return;
  const controls = [...dialog.querySelectorAll<HTMLElement>(FOCUSABLE)].filter(
    (control) => control.tabIndex >= 0 && control.offsetParent,
  );
  const next = controls.at((controls.indexOf(focused) + step) % controls.length);
  next?.focus({ focusVisible: true } as FocusOptions);
}

/** Lets a gamepad work a dialog for as long as it is open. */
export function followGamepad(dialog: HTMLDialogElement, close: () => void): void {
  let held = pressedButtons();
  let closer: number | undefined;
  const poll = (): void => {
    if (!dialog.open) return;
    const pressed = pressedButtons();
    const focused = dialog.querySelector<HTMLElement>(':focus') ?? dialog;
    for (const button of pressed) {
      if (held.has(button)) continue;
      if (button === CONFIRM) focused.click();
      else if (CLOSING.includes(button)) closer = button;
      else if (button in ARROWS) onArrow(dialog, focused, ARROWS[button]);
    }
    held = pressed;
    // On release, or the game would hear the same press and open the dialog again.
    if (closer !== undefined && !pressed.has(closer)) return close();
    requestAnimationFrame(poll);
  };
  requestAnimationFrame(poll);
}
