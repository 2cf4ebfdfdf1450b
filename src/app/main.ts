import type { Engine } from '../index.ts';
import { isLinkToView, parseAddress } from './address.ts';
import { Card } from './card.ts';
import { DioramaSwitch } from './diorama.ts';
import { openLinkedFile } from './files/link.ts';
import { openFiles } from './files/open.ts';
import { acceptDrops } from './files/pick.ts';
import { mountInterface } from './interface.ts';
import { notify, report } from './notices.ts';
import type { Page } from './page.ts';
import { preferences } from './preferences.ts';
import { Session } from './session.ts';
import { hideSplash, showFailure } from './splash.ts';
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
  const engine = await startEngine(address);
  announceEngineEvents(engine);
  addEventListener('error', ({ error }) => error && report(error));
  addEventListener('unhandledrejection', ({ reason }) => report(reason));

  const page: Page = {
    engine,
    session: new Session(engine),
    card: new Card(engine),
    diorama: new DioramaSwitch(engine),
  };
  page.session.onLeave = () => page.card.hide();
  const hasHud = address.hud !== '0';
  mountInterface(page, hasHud);
  acceptDrops((files) => {
    document.querySelector<HTMLDialogElement>('dialog[open]')?.close();
    void openFiles(page, files);
  });
  if (address.src) void openLinkedFile(page, address.src);
  else if (hasHud && !page.diorama.isShown && (isLinkToView(address) || !preferences.hasPlayed))
    showWelcome(page);
  hideSplash();
  for (const problem of problems) notify(problem, { problem: true });
  window.engine = engine;
}

main().catch(showFailure);
