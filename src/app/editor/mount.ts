// The page's side of the editor. The controls, and Tweakpane with them, are fetched when they are first opened.
import { report } from '../ui/notices.ts';
import type { Page } from '../page.ts';
import type { EditorPane } from './pane.ts';
import { answerEditors } from './remote.ts';
import { PageTarget } from './target.ts';

/** Returns a function that opens the editor, or closes it. */
export function mountEditor(page: Page, onToggle: (isOpen: boolean) => void): () => void {
  const { engine } = page;
  const target = new PageTarget(page);
  let pane: EditorPane | undefined;
  /** The control that had the focus when the editor was opened, if keys had reached it. */
  let opener: HTMLElement | null = null;

  async function refresh(): Promise<void> {
    if (pane?.element.isConnected) await pane.load();
  }

  function close({ element }: EditorPane): void {
    const hadFocus = element.contains(document.activeElement);
    element.remove();
    onToggle(false);
    if (hadFocus) (opener?.checkVisibility() ? opener : engine.canvas).focus();
  }

  async function open(shown: EditorPane): Promise<void> {
    opener = document.querySelector(':focus-visible');
    shown.element.onkeydown = (event) => {
      if (event.key !== 'Escape') return;
      // Or it would open the menu too.
      event.stopPropagation();
      close(shown);
    };
    engine.input.unlock();
    document.body.append(shown.element);
    onToggle(true);
    await shown.load();
    shown.focus();
  }

  async function toggle(): Promise<void> {
    const { EditorPane } = await import('./pane.ts');
    pane ??= new EditorPane(target);
    if (pane.element.isConnected) close(pane);
    else await open(pane);
  }

  const tellWindows = import.meta.hot && answerEditors(import.meta.hot, target, refresh);
  // In a frame, and not at the `world` event, since a save's hour and look follow its world.
  engine.on('frame', () => {
    if (!target.noticeChange()) return;
    refresh().catch(report);
    tellWindows?.();
  });
  return () => void toggle().catch(report);
}
