import type { Controls, Engine } from '../index.ts';
import { button, el, hint, row } from './dom.ts';
import { openFiles } from './files/open.ts';
import { pickFiles } from './files/pick.ts';
import { notify } from './notices.ts';
import type { Page } from './page.ts';
import { isFinger, takePointer } from './pointer.ts';
import { preferences, remember } from './preferences.ts';
import { backendTitle } from './status.ts';
import { along } from './viewpoint.ts';

/** A spawn that is farther away than this is not part of the view. */
const MAX_LEAP = 1024;

/** The first view is often from above the sea, and a walk should begin on land. */
function goAshore({ camera, player, world }: Engine): void {
  const [x, , z] = camera.position;
  const isAtSea = world.getBlock(x, world.surfaceAt(x, z) ?? 0, z) === 'water';
  if (!isAtSea || Math.hypot(player.spawn[0] - x, player.spawn[2] - z) > MAX_LEAP) return;
  const [dx, , dz] = camera.direction;
  player.respawn();
  camera.lookAt(along(camera.position, [dx, 0, dz], 64));
}

/** Offers the ways to begin. Any key that moves, or a press on the picture, begins too. */
export function showWelcome(page: Page): void {
  const { engine, card } = page;
  const end = (): void => {
    card.hide();
    if (!preferences.hasPlayed && !isFinger()) notify('Press H for the controls, and Esc to free the mouse.');
    remember({ hasPlayed: true });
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
      el('p', {}, 'Everything in sight is made of blocks. Go there, build, or bring a file of your own.'),
      hint(
        `Drawn with ${backendTitle(engine)}. ${engine.backend === 'webgl2' ? engine.backendReason : ''} `,
        el('a', { href: './bench/' }, 'Benchmark'),
      ),
    ],
    row(
      button('Walk', begin('walk'), 'primary'),
      button('Fly', begin('fly'), 'primary'),
      button('Open a file…', open),
    ),
  );
  engine.canvas.addEventListener('pointerdown', end, { signal });
  signal.addEventListener('abort', engine.on('action', end));
}
