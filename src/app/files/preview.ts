import type { Engine } from '../../index.ts';
import type { FileScene } from '../../viewer/index.ts';
import { viewFrom } from '../places/arrival.ts';
import { button, row, type Child } from '../ui/dom.ts';
import type { Page } from '../page.ts';
import type { Start } from '../places/places.ts';
import { takePointer } from '../ui/pointer.ts';
import { preferences, type Switches } from '../preferences.ts';
import { goTo, orbit } from '../places/viewpoint.ts';
import { stemOf } from './details.ts';

/** Puts a file's world on show. Its `settings` are for the card to lend. */
export function showScene({ card, session }: Page, { world }: FileScene): void {
  card.hide();
  session.preview(world);
}

export function frameScene(engine: Engine, { framed, direction, hour }: FileScene): void {
  engine.hour = hour;
  orbit(engine, framed.min, framed.max, direction);
}

/** The card of a file on show. The first of the `actions` takes the focus, and Close is added to them. */
export function showFileCard(
  { card, session }: Page,
  name: string,
  body: Child[],
  actions: HTMLElement[],
): AbortSignal {
  const close = (): void => {
    card.hide();
    session.endPreview();
  };
  const buttons = [...actions, button('Close', close)];
  const signal = card.show(name, body, row(...buttons));
  buttons[0].focus();
  return signal;
}

/** Sets effects for as long as a file's card is shown, except those that the visitor has turned off. */
function lendEffects(engine: Engine, lent: Switches, signal: AbortSignal): void {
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

/** Frames a scene, with its settings for as long as its card is shown. A distance that the visitor has chosen stays. */
export function lendSettings(engine: Engine, scene: FileScene, signal: AbortSignal): void {
  const { viewDistance, lod } = engine.settings;
  const { effects, ...lent } = scene.settings;
  const { fov } = engine.camera;
  engine.camera.fov = scene.fov ?? fov;
  lendEffects(engine, effects, signal);
  engine.configure({ lod: lent.lod, viewDistance: viewDistance ?? lent.viewDistance });
  signal.addEventListener('abort', () => {
    if (engine.camera.fov === scene.fov) engine.camera.fov = fov;
    const isStillLent = engine.settings.viewDistance === lent.viewDistance;
    engine.configure({ lod, ...(isStillLent && { viewDistance }) });
  });
  frameScene(engine, scene);
}

/** Starts to play in the world on show, and saves it under the file's name. */
export function enter({ engine, card, session, diorama }: Page, name: string, start: Start): Promise<void> {
  card.hide();
  diorama.show(false);
  goTo(engine, { ...viewFrom(start), controls: 'walk' });
  engine.player.spawn = start.feet;
  takePointer(engine);
  return session.keep(stemOf(name));
}
