import { createWorld, type Engine, type WorldConfig } from '../index.ts';
import { parseAddress } from './address.ts';
import { el } from './dom.ts';
import { notify, report } from './notices.ts';
import { hideSplash, showFailure, showStep } from './splash.ts';
import { startEngine } from './start-engine.ts';
import { announceEngineEvents, backendTitle, createProgressBar } from './status.ts';

declare global {
  interface Window {
    engine?: Engine;
  }
}

async function main(): Promise<void> {
  const { address, problems } = parseAddress(location.search);
  const { backend, preset, seed, pos, at, hour, distance, quality } = address;
  showStep('Planning the world…');
  const world = await createWorld({ preset, seed } as WorldConfig);
  showStep('Starting the renderer…');
  const engine = await startEngine({ backend, world, quality, viewDistance: distance });
  if (pos) engine.camera.position = pos;
  if (at) engine.camera.lookAt(at);
  if (hour !== undefined) engine.hour = hour;

  announceEngineEvents(engine);
  if (address.hud !== '0') {
    const backendLink = el('a', { href: './bench/', title: engine.backendReason }, backendTitle(engine));
    document.body.append(createProgressBar(engine), el('nav', { id: 'toolbar' }, backendLink));
  }
  hideSplash();
  for (const problem of problems) notify(problem, { problem: true });
  addEventListener('unhandledrejection', ({ reason }) => report(reason));
  window.engine = engine;
}

main().catch(showFailure);
