// Which save the page opens when its address names no view.
import { listSaves } from '../../index.ts';
import { formatAddress, parseAddress } from '../places/address.ts';
import { notify } from '../ui/notices.ts';
import { preferences, remember } from '../preferences.ts';

const [FIRST_SAVE, OTHER_SAVE] = ['My world', 'New world'];

/** For a world that is begun because there is none, which must not pass for the one that has gone. */
export function firstName(gone: string | undefined): string {
  return gone === FIRST_SAVE ? OTHER_SAVE : FIRST_SAVE;
}

/** A reload of this tab comes back to that save, whatever other tabs open, and so does the next visit. */
export function rememberSave(name: string): void {
  remember({ world: name });
  const { backend, distance, quality, hud } = parseAddress(location.search).address;
  const url = new URL(location.href);
  url.search = formatAddress({ backend, distance, quality, hud });
  history.replaceState({ world: name }, '', url);
}

/** The save that was played last, or if that has gone, the latest that is left. */
export async function findLastSave(): Promise<{ name: string; isNew: boolean }> {
  const wanted = [history.state?.world, preferences.world].filter((name) => typeof name === 'string');
  const names = await listSaves().then(
    (saves) => saves.map(({ name }) => name),
    // Opening the save reports the trouble.
    () => wanted,
  );
  const name = wanted.find((name) => names.includes(name)) ?? names[0] ?? firstName(wanted[0]);
  if (wanted.length > 0 && name !== wanted[0])
    notify(`“${wanted[0]}” is no longer in this browser. This is “${name}”.`);
  return { name, isNew: !names.includes(name) };
}
