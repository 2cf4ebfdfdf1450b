// All of saving that is loaded on demand: opening a save, and what is done to whole saves.
import { refuse, VoxelithError } from '../common/check.ts';
import type { WorldConfig } from '../world/config.ts';
import { planVoxelWorld } from '../planning/create.ts';
import type { World } from '../world/types.ts';
import { VoxelWorld } from '../world/world.ts';
import { ANY_STAMP, type OpenedSave } from './autosave.ts';
import { decodeFile, encodeFile } from './file.ts';
import type { Game } from './host.ts';
import { lockSave, type SaveLock } from './lock.ts';
import { buildGame, MAX_NAME_LENGTH, naming } from './record.ts';
import { deleteSave, listSaves, readSave, StoreError } from './store.ts';

export { Autosave } from './autosave.ts';
export { recordGame } from './record.ts';
export { encodeFile, listSaves };

export function checkSaveName(name: unknown): string {
  if (typeof name === 'string' && name.length > 0 && name.length <= MAX_NAME_LENGTH) return name;
  return refuse("A save's name", `text of 1 to ${MAX_NAME_LENGTH} characters`, name);
}

async function lockOrRefuse(name: string): Promise<SaveLock> {
  const lock = await lockSave(name);
  if (!lock) throw new VoxelithError(`The save "${name}" is open in another tab. Close that one first.`);
  return lock;
}

/** Where the store is blocked this begins a new game, whose first write then reports it. */
export async function openSave(name: string, world: World | WorldConfig | string = {}): Promise<OpenedSave> {
  const lock = await lockSave(checkSaveName(name));
  try {
    const stored = await naming(`The save "${name}"`, async () => {
      const record = await readSave(name).catch((error: unknown) => {
        if (error instanceof StoreError) return null;
        throw error;
      });
      return record && { game: await buildGame(record), data: record.data, stamp: record.stamp };
    });
    const given = world instanceof VoxelWorld ? world : null;
    if (stored) {
      const { home } = stored.game.worlds;
      if (given?.source && home.awaitedSource) home.source = given.source;
      return { name, lock, ...stored };
    }
    const home = given ?? (await planVoxelWorld(world as WorldConfig));
    return { name, lock, game: { worlds: { home }, state: {} }, data: {} };
  } catch (error) {
    lock?.release();
    throw error;
  }
}

export function refuseTaken(name: string): never {
  throw new VoxelithError(`There is already a save named "${name}". Choose another name, or replace it.`);
}

/** For a game that is being played. */
export async function claimSave(
  name: string,
  game: Game,
  data: OpenedSave['data'],
  replace: boolean,
): Promise<OpenedSave> {
  if (!replace && (await listSaves()).some((save) => save.name === name)) refuseTaken(name);
  return { name, game, data, lock: await lockOrRefuse(name), stamp: replace ? ANY_STAMP : undefined };
}

/** `current` is the open save's name, which counts as taken even if it has never been stored. */
export async function openFile(file: unknown, current: string | null): Promise<OpenedSave> {
  if (!(file instanceof Blob || file instanceof ArrayBuffer || file instanceof Uint8Array))
    refuse('file', 'a Blob, an ArrayBuffer or a Uint8Array', file);
  const subject = file instanceof File ? `The file "${file.name}"` : 'The file';
  const { record, game } = await naming(subject, async () => {
    const record = await decodeFile(file instanceof Blob ? file : new Blob([file as BlobPart]));
    return { record, game: await buildGame(record) };
  });
  const taken = new Set((await listSaves().catch(() => [])).map(({ name }) => name));
  const stem = record.name.slice(0, MAX_NAME_LENGTH - 8) || 'World';
  for (let copy = 1; ; copy++) {
    const name = copy === 1 ? stem : `${stem} ${copy}`;
    const lock = taken.has(name) || name === current ? null : await lockSave(name);
    if (lock) return { name, game, data: record.data, lock };
  }
}

export async function exportSave(name: string): Promise<Blob> {
  const record = await naming(`The save "${name}"`, () => readSave(name));
  if (!record) throw new VoxelithError(`There is no save named "${name}".`);
  return encodeFile(record);
}

export async function removeSave(name: string): Promise<void> {
  const lock = await lockOrRefuse(name);
  await deleteSave(name).finally(() => lock.release());
}
