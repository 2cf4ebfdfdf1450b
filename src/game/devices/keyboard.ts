import type { Action } from '../bindings.ts';
import type { DeviceTarget } from './target.ts';

/** These follow the letter on the key, as they do in every other program. */
function shortcutOf({ key, shiftKey }: KeyboardEvent): Action | null {
  const letter = key.toLowerCase();
  if (letter === 'z') return shiftKey ? 'redo' : 'undo';
  return letter === 'y' ? 'redo' : null;
}

/** Keys reach the canvas only while it has the focus. */
export function listenToKeyboard({ canvas, input, signal }: DeviceTarget): void {
  const onKeyDown = (event: KeyboardEvent): void => {
    if (!input.enabled) return;
    const isCommand = event.ctrlKey || event.metaKey;
    const shortcut = isCommand ? shortcutOf(event) : null;
    if (shortcut && input.bindings[shortcut].length > 0) {
      event.preventDefault();
      input.press(shortcut);
      return input.release(shortcut);
    }
    // Other chords are the browser's, unless the game has bound the modifier itself.
    const isBound = (key: string): boolean => input.actionsOf(`${key}Left`).length > 0;
    const isChord =
      event.metaKey || (event.ctrlKey && !isBound('Control')) || (event.altKey && !isBound('Alt'));
    if (isChord || input.actionsOf(event.code).length === 0) return;
    event.preventDefault();
    input.setCode(event.code, true);
  };
  const onKeyUp = ({ code, key }: KeyboardEvent): void => {
    // macOS reports no release of other keys while the command key is down.
    if (key === 'Meta') input.releaseAll();
    else input.setCode(code, false);
  };
  const release = (): void => input.releaseAll();
  const { ownerDocument } = canvas;
  canvas.addEventListener('keydown', onKeyDown, { signal });
  canvas.addEventListener('keyup', onKeyUp, { signal });
  canvas.addEventListener('blur', () => input.releaseDevices(), { signal });
  ownerDocument.defaultView?.addEventListener('blur', release, { signal });
  ownerDocument.addEventListener('visibilitychange', release, { signal });
}
