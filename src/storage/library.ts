// Opening a save, and what is done to whole saves.
import { messageOf, refuse, VoxelithError } from '../common/check.ts';
import { planVoxelWorld } from '../world/planning/create.ts';
import type { WorldConfig } from '../world/config.ts';
import type { World } from '../world/types.ts';
import { VoxelWorld } from '../world/world.ts';
import type { OpenedSave } from './autosave/autosave.ts';
import { StoreBlocked } from './browser/database.ts';
import { decodeFile, encodeFile } from './format/file.ts';
import type { Game } from './host.ts';
import { lockSave, type SaveLock } from './browser/lock.ts';
import { buildGame, FORMAT_VERSION } from './format/record.ts';
import { ANY_STAMP, newWriter } from './browser/stamp.ts';
import { deleteSave, listSaves, readSave, writeSave, type StoredSave } from './browser/store.ts';

const MAX_NAME_LENGTH = 200;

/** Puts the subject before whatever `work` throws. */
async function naming<T>(subject: string, work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (cause) {
    throw new VoxelithError(`${subject} cannot be opened. ${messageOf(cause)}`, { cause });
  }
}

export function checkSaveName(name: unknown): string {
  if (typeof name === 'string' && name.length > 0 && name.length <= MAX_NAME_LENGTH) return name;
  return refuse("A save's name", `text of 1 to ${MAX_NAME_LENGTH} characters`, name);
}

async function lockOrRefuse(name: string): Promise<SaveLock> {
  const lock = await lockSave(name);
  if (!lock) throw new VoxelithError(`The save "${name}" is open in another tab. Close that one first.`);
  return lock;
}

/**
 * Where the store is blocked this begins a new game, whose first write then reports it. Where it answers, but the
 * save cannot be read, it refuses.
 */
export async function openSave(name: string, world: World | WorldConfig | string = {}): Promise<OpenedSave> {
  const lock = await lockSave(checkSaveName(name));
  const subject = `The save "${name}"`;
  try {
    const record = await naming(subject, () =>
      readSave(name).catch((error: unknown) =>
        error instanceof StoreBlocked ? error : Promise.reject(error),
      ),
    );
    const given = world instanceof VoxelWorld ? world : null;
    if (record === null || record instanceof StoreBlocked) {
      const home = given ?? (await planVoxelWorld(world as WorldConfig));
      return {
        name,
        lock,
        game: { worlds: { home }, state: {} },
        data: {},
        isNew: true,
        isUnread: record !== null,
      };
    }
    const game = await naming(subject, () => buildGame(record));
    if (given?.source && game.worlds.home.awaitedSource) game.worlds.home.source = given.source;
    const { data, stamp, rescue } = record;
    return {
      name,
      lock,
      game,
      data: structuredClone(data),
      stamp,
      rescue,
      record: lock ? undefined : record,
    };
  } catch (error) {
    lock?.release();
    throw error;
  }
}

export function refuseTaken(name: string): never {
  throw new VoxelithError(`There is already a save named "${name}". Choose another name.`);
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
  const saves = await listSaves().catch(() => null);
  const taken = new Set(saves?.map(({ name }) => name));
  const stem = record.name.slice(0, MAX_NAME_LENGTH - 8) || 'World';
  for (let copy = 1; ; copy++) {
    const name = copy === 1 ? stem : `${stem} ${copy}`;
    const lock = taken.has(name) || name === current ? null : await lockSave(name);
    if (lock) return { name, game, data: record.data, lock, isUnread: saves === null };
  }
}

async function readOrRefuse(name: string): Promise<StoredSave> {
  const record = await naming(`The save "${name}"`, () => readSave(name));
  if (!record) throw new VoxelithError(`There is no save named "${name}".`);
  return record;
}

export async function exportSave(name: string): Promise<Blob> {
  return encodeFile(await readOrRefuse(name));
}

/** For a save that is not open. The old name goes only once all is stored under the new one. */
export async function renameSave(name: string, newName: string): Promise<void> {
  const locks = [await lockOrRefuse(name)];
  try {
    const { state, data, worlds } = await readOrRefuse(name);
    const saves = await listSaves();
    if (saves.some((save) => save.name === newName)) refuseTaken(newName);
    locks.push(await lockOrRefuse(newName));
    const { savedAt, preset, seed } = saves.find((save) => save.name === name)!;
    const head = {
      name: newName,
      version: FORMAT_VERSION,
      stamp: `${newWriter()} 1`,
      savedAt,
      preset,
      seed,
      state,
      data,
    };
    await writeSave({ head, worlds, isWhole: true }, { guard: (stored) => stored && refuseTaken(newName) });
    await deleteSave(name);
  } finally {
    for (const lock of locks) lock.release();
  }
}

export async function removeSave(name: string): Promise<void> {
  const lock = await lockOrRefuse(name);
  await deleteSave(name).finally(() => lock.release());
}
