// The page's side of the editor. The controls, and Tweakpane with them, are fetched when they are first opened.
import type { Engine } from '../../index.ts';
import { report } from '../notices.ts';
import type { Page } from '../page.ts';
import { targetOf } from './data.ts';
import type { EditorPane } from './pane.ts';
import { answerEditors } from './remote.ts';

/** Returns a function that opens the editor, or closes it. */
export function mountEditor(page: Page | Engine, onToggle: (isOpen: boolean) => void): () => void {
  const engine = 'engine' in page ? page.engine : page;
  const target = targetOf(engine);
  let pane: EditorPane | undefined;
  let isNewWorld = true;

  async function refresh(): Promise<void> {
    if (!pane?.element.isConnected) return;
    await pane.load(isNewWorld);
    isNewWorld = false;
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

  engine.on('world', () => {
    isNewWorld = true;
    void refresh();
  });
  if (import.meta.hot) engine.on('world', answerEditors(import.meta.hot, target, refresh));
  return () => void toggle().catch(report);
}
