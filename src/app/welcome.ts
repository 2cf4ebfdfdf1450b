import type { Controls } from '../index.ts';
import { goAshore } from './places/arrival.ts';
import { button, el, hint, row } from './ui/dom.ts';
import { openFiles } from './files/open.ts';
import { pickFiles } from './files/pick.ts';
import { notify } from './ui/notices.ts';
import type { Page } from './page.ts';
import { openPlayground } from './playground/open.ts';
import { isFinger, takePointer } from './ui/pointer.ts';
import { preferences, remember } from './preferences.ts';
import { backendTitle } from './status.ts';

/** Offers the ways to begin. Any key that moves, or a press on the picture, begins too. */
export function showWelcome(page: Page): void {
  const { engine, card } = page;
  const end = (): void => {
    if (!preferences.hasPlayed && !isFinger())
      notify('Press H for the controls, and Esc to free the mouse.', { tip: true });
    card.hide();
  };
  const begin = (controls: Controls) => (): void => {
    end();
    if (controls === 'walk') goAshore(engine);
    engine.controls = controls;
    takePointer(engine);
  };
  const open = async (): Promise<void> => {
    const files = await pickFiles(true);
    if (files.length > 0) await openFiles(page, files);
  };
  const signal = card.show(
    'Voxelith',
    [
      el(
        'p',
        {},
        'Everything in sight is made of blocks. Go there, build, bring a file, or write a world of your own.',
      ),
      hint(
        `Drawn with ${backendTitle(engine)}. ${engine.backend === 'webgl2' ? engine.backendReason : ''} `,
        el('a', { href: './examples/' }, 'Gallery and examples'),
        ' · ',
        el('a', { href: './bench/' }, 'Benchmark'),
      ),
    ],
    row(
      button('Walk', begin('walk'), 'primary'),
      button('Fly', begin('fly'), 'primary'),
      button('Open a file…', open),
      button('Write terrain', () => openPlayground(page)),
    ),
  );
  // Upright, a phone has room to say what this is.
  if (innerHeight > innerWidth) card.unfold();
  // A file or another world ends it too.
  signal.addEventListener('abort', () => remember({ hasPlayed: true }));
  engine.canvas.addEventListener('pointerdown', end, { signal });
  signal.addEventListener('abort', engine.on('action', end));
}
