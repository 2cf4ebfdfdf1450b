// A tab that opened a save while another had it goes on with it once that one has let go.
import { messageOf } from '../../common/check.ts';
import type { Autosave } from './autosave.ts';
import { applyChange, changeOf, isSame } from '../format/changes.ts';
import type { Game } from '../host.ts';
import { tryLockSave } from '../browser/lock.ts';
import { buildWorld, type GameRecord } from '../format/record.ts';
import { readSave, type StoredSave } from '../browser/store.ts';

/** Takes the worlds and what else the other tab has changed. */
export type CatchUp = (worlds: Game['worlds'], stored: GameRecord) => void;

/** Resolves to why it cannot be done, or else to `null`. */
async function catchUp(
  save: Autosave,
  base: StoredSave | undefined,
  stored: StoredSave | null,
  onCaughtUp: CatchUp,
): Promise<string | null> {
  if (!stored) return base ? 'has been deleted or renamed in another tab' : null;
  const before = new Map(base?.worlds.map((world) => [world.role, world]));
  const changes = stored.worlds.map((world) => changeOf(before.get(world.role), world));
  const isAsItWas = changes.every(({ recipe, chunks }) => !recipe && chunks.length === 0);
  if (isAsItWas && isSame(stored.data, base?.data)) return null;

  const worlds = { ...save.game.worlds };
  const known = changes.filter(({ role }) => worlds[role]);
  for (const world of stored.worlds) worlds[world.role] ??= await buildWorld(world);
  const hasOtherSource = known.some(
    ({ role, recipe }) => recipe && !isSame(recipe.source, before.get(role)?.recipe?.source ?? null),
  );
  if (save.hasEdits || hasOtherSource) return 'has been changed in another tab';
  await Promise.all(known.map((change) => applyChange(worlds[change.role], change)));
  onCaughtUp(worlds, stored);
  return null;
}

/**
 * False while the other tab has the save. After that it is resumed, or else given up, as when both tabs have
 * changed it. `base` is what this tab read.
 */
export async function takeOver(
  save: Autosave,
  base: StoredSave | undefined,
  onCaughtUp: CatchUp,
): Promise<boolean> {
  const lock = await tryLockSave(save.name);
  if (!lock) return false;
  let obstacle: string | null;
  try {
    const stored = await readSave(save.name);
    obstacle = await catchUp(save, base, stored, onCaughtUp);
    if (obstacle === null) save.resume(lock, stored ?? {});
  } catch (error) {
    obstacle = `cannot be read again (${messageOf(error).replace(/\.$/, '')})`;
  }
  if (obstacle === null) return true;
  lock.release();
  save.giveUp(obstacle);
  return true;
}
