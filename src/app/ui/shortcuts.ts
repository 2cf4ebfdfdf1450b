/** Runs each function for its physical key, anywhere on the page but in a dialog. Letters are left to text fields. */
export function listenForShortcuts(shortcuts: Record<string, () => unknown>): void {
  addEventListener('keydown', (event) => {
    const run = shortcuts[event.code];
    if (!run || event.repeat || event.altKey || event.ctrlKey || event.metaKey) return;
    if (document.querySelector('dialog[open]')) return;
    if (event.code.startsWith('Key') && (event.target as Element).closest?.('input, textarea, select'))
      return;
    event.preventDefault();
    run();
  });
}
