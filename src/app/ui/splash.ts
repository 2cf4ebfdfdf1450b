// What fills the window until the engine draws, and for good if it cannot.
import { button, el, hint, messageOf, row } from './dom.ts';

const splash = document.getElementById('splash')!;

export function hideSplash(): void {
  splash.hidden = true;
}

export function showFailure(error: unknown): void {
  const cause = messageOf(error);
  splash.hidden = false;
  splash.role = 'alert';
  splash.replaceChildren(
    el('h1', {}, 'Voxelith cannot start'),
    el('p', {}, cause),
    cause.startsWith('No renderer')
      ? hint(
          'It needs WebGPU or WebGL2. Turn on hardware acceleration in your browser’s settings, update the ' +
            'graphics driver, or try a current Chrome, Edge, Firefox or Safari.',
        )
      : '',
    row(button('Try again', () => location.reload(), 'primary')),
  );
}
