import type { Controls } from '../index.ts';
import { button, el, hint, row } from './dom.ts';
import { openFiles } from './files/open.ts';
import { pickFiles } from './files/pick.ts';
import type { Page } from './page.ts';
import { takePointer } from './pointer.ts';
import { remember } from './preferences.ts';
import { backendTitle } from './status.ts';

/** Offers the ways to begin. Any key that moves, or a press on the picture, begins too. */
export function showWelcome(page: Page): void {
  const { engine, card } = page;
  const end = (): void => {
    card.hide();
    remember({ hasPlayed: true });
  };
  const begin = (controls: Controls) => (): void => {
    end();
    engine.controls = controls;
    takePointer(engine);
  };
  const open = async (): Promise<void> => {
    const files = await pickFiles(true);
    if (files.length > 0) await openFiles(page, files);
  };
  const signal = card.show(
    'Voxelith',
    el('p', {}, 'Everything in sight is made of blocks. Go there, build, or bring a file of your own.'),
    row(
      button('Walk', begin('walk'), 'primary'),
      button('Fly', begin('fly'), 'primary'),
      button('Open a file…', open),
    ),
    hint(
      `Drawn with ${backendTitle(engine)}. ${engine.backendReason} `,
      el('a', { href: './bench/' }, 'Benchmark'),
    ),
  );
  engine.canvas.addEventListener('pointerdown', end, { signal });
  signal.addEventListener('abort', engine.on('action', end));
}
