import type { Engine, World } from '../../index.ts';
import { viewFrom } from '../arrival.ts';
import { button, row, type Child } from '../dom.ts';
import type { Page } from '../page.ts';
import type { Start } from '../places.ts';
import { takePointer } from '../pointer.ts';
import { preferences, type Switches } from '../preferences.ts';
import { goTo } from '../viewpoint.ts';
import { stemOf } from './details.ts';

/** Puts a file's world on show. `frame` points the camera at it. */
export function showWorld({ card, session }: Page, world: World, frame: () => void): void {
  card.hide();
  session.preview(world);
  frame();
}

/** The card of a file on show. The first of the `actions` takes the focus, and Close is added to them. */
export function showFileCard(
  { card, session }: Page,
  file: File,
  body: Child[],
  actions: HTMLElement[],
): AbortSignal {
  const close = (): void => {
    card.hide();
    session.endPreview();
  };
  const signal = card.show(file.name, body, row(...actions, button('Close', close)));
  actions[0].focus();
  return signal;
}

/** Sets effects for as long as a file's card is shown, except those that the visitor has turned off. */
export function lendEffects(engine: Engine, lent: Switches, signal: AbortSignal): void {
  const set = (values: Switches): void => {
    const { effects } = engine.settings;
    if (effects === false) return;
    const chosen = preferences.settings?.effects ?? {};
    const names = Object.keys(lent) as (keyof Switches)[];
    const entries = names.map((name) => [name, chosen[name] !== false && (values[name] ?? chosen[name])]);
    engine.configure({ effects: { ...Object(effects), ...Object.fromEntries(entries) } });
  };
  set(lent);
  signal.addEventListener('abort', () => set({}));
}

/** Starts to play in the world on show, and saves it under the file's name. */
export function enter({ engine, card, session, diorama }: Page, file: File, start: Start): Promise<void> {
  card.hide();
  diorama.show(false);
  goTo(engine, { ...viewFrom(start), controls: 'walk' });
  engine.player.spawn = start.feet;
  takePointer(engine);
  return session.keep(stemOf(file.name));
}
