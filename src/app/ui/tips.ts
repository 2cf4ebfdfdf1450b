// What nobody would find out by themselves, each told once, when it is of use.
import type { Engine } from '../../index.ts';
import { adviceForEmptyWorld } from '../empty-world.ts';
import { notify } from './notices.ts';
import { isFinger } from './pointer.ts';
import { preferences, remember } from '../preferences.ts';

export const PORTAL_NOTE =
  'Build an upright frame of obsidian, with an opening at least two blocks high, and place a torch inside it. ' +
  'Walk through to reach the caverns.';

const told = new Set([preferences.tips ?? []].flat());
const isNew = (name: string): boolean => !told.has(name);

function tell(name: string, text: string): void {
  remember({ tips: [...told.add(name)] });
  notify(text, { key: `tip:${name}`, tip: true });
}

/** Call in each frame in which the hotbar is in sight. */
export function tellHowToBuild(engine: Engine): void {
  if (isFinger() && isNew('blocks')) tell('blocks', 'Tap … at the end of the hotbar for all blocks.');
  const advice = isNew('empty') && adviceForEmptyWorld(engine);
  if (advice) tell('empty', `This world has no ground. ${advice}`);
}

export function tellOfPortals(engine: Engine): void {
  engine.on('edit', ({ block }) => {
    if (block === 'obsidian' && isNew('portal')) tell('portal', `Obsidian makes portals. ${PORTAL_NOTE}`);
  });
}
