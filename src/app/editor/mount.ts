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

  async function refresh(): Promise<void> {
    if (pane?.element.isConnected) await pane.load();
  }

  async function toggle(): Promise<void> {
    const { EditorPane } = await import('./pane.ts');
    pane ??= new EditorPane(target);
    onToggle(!pane.element.isConnected);
    if (pane.element.isConnected) return pane.element.remove();
    engine.input.unlock();
    document.body.append(pane.element);
    await refresh();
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
