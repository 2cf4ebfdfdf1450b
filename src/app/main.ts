import type { Engine } from '../index.ts';
import { isLinkToView, parseAddress } from './places/address.ts';
import { Card } from './ui/card.ts';
import { DioramaSwitch } from './diorama.ts';
import { openLinkedFile } from './files/link.ts';
import { openFiles } from './files/open.ts';
import { acceptDrops } from './files/pick.ts';
import { ThirdPerson } from './game/figure.ts';
import { showDebris } from './game/survival.ts';
import { mountInterface } from './interface.ts';
import { notify, report } from './ui/notices.ts';
import type { Page } from './page.ts';
import { openPlayground } from './playground/open.ts';
import { preferences } from './preferences.ts';
import { Session } from './saving/session.ts';
import { hideSplash, showFailure } from './ui/splash.ts';
import { startEngine } from './start-engine.ts';
import { announceEngineEvents } from './status.ts';
import { showWelcome } from './welcome.ts';

declare global {
  interface Window {
    engine?: Engine;
  }
}

async function main(): Promise<void> {
  const { address, problems } = parseAddress(location.search);
  const { pos, at, hour, ...placeless } = address;
  const packed = new URLSearchParams(location.hash.slice(1)).get('terrain');
  const engine = await startEngine(packed === null ? address : placeless);
  announceEngineEvents(engine);
  addEventListener('error', ({ error }) => error && report(error));
  addEventListener('unhandledrejection', ({ reason }) => report(reason));

  const page: Page = {
    engine,
    session: new Session(engine),
    card: new Card(engine),
    diorama: new DioramaSwitch(engine),
    thirdPerson: new ThirdPerson(engine),
  };
  showDebris(engine);
  page.session.onLeave = () => page.card.hide();
  const hasHud = address.hud !== '0';
  mountInterface(page, hasHud);
  acceptDrops((files) => {
    document.querySelector<HTMLDialogElement>('dialog[open]')?.close();
    void openFiles(page, files);
  });
  if (address.src) void openLinkedFile(page, address.src);
  else if (packed !== null)
    void openPlayground(page, { packed, view: pos && at && { position: pos, target: at, hour } });
  else if (hasHud && !page.diorama.isShown && (isLinkToView(address) || !preferences.hasPlayed))
    showWelcome(page);
  // A link that differs only after its # does not load the page again.
  addEventListener('hashchange', () => location.hash.startsWith('#terrain') && location.reload());
  hideSplash();
  for (const problem of problems) notify(problem, { problem: true });
  window.engine = engine;
}

main().catch(showFailure);
