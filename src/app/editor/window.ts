// editor.html: the editor alone, for a page in another window. Only the dev server serves it.
import { messageOf } from '../ui/dom.ts';
import { EditorPane } from './pane.ts';
import { remoteTarget } from './remote.ts';

const pane = new EditorPane(remoteTarget(import.meta.hot!, load));
let loads = 0;

function load(): void {
  const turn = ++loads;
  pane.load().catch((error: unknown) => turn === loads && pane.say(messageOf(error), true));
}

document.body.append(pane.element);
pane.say('Waiting for the page. Open it from this server in another window.');
load();
