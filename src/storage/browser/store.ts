// Saves in IndexedDB (docs/games/saves.md). Each write is one transaction, so it happens wholly or not at all.
import { unwrap, type IDBPDatabase, type IDBPTransaction } from 'idb';
import { withDatabase } from './database.ts';
import { Pace } from '../pace.ts';
import { checkVersion, type GameRecord, type Recipe, type WorldRecord } from '../format/record.ts';
import { dropRescue, readRescue, rescuedNames, withRescue } from './rescue.ts';
import type { SaveInfo } from '../types.ts';

const STORES = ['saves', 'parts'];

export interface Head extends Omit<SaveInfo, 'hasSource'>, Pick<GameRecord, 'state' | 'data'> {
  version: number;
  /** Names the write that left this, so that a writer can tell if another has been there. */
  stamp: string;
}

export interface Change {
  head: Head;
  worlds: WorldRecord[];
  /** All that is stored under the name is replaced. */
  isWhole: boolean;
}

export interface StoredSave extends GameRecord {
  /** Absent if all of it comes from the rescue. */
  stamp?: string;
  /** The part of it that is not in the store yet. */
  rescue?: Change;
}

export interface WriteOptions {
  /**
   * Gets the stamp that is stored, if any. If it throws, nothing is written. With no guard the transaction is
   * filled and committed at once, and needs nothing more of the page.
   */
  guard?(stamp: string | undefined): void;
  signal?: AbortSignal;
}

/** A list sorts after every other key. */
function partsOf(name: string): IDBKeyRange {
  return IDBKeyRange.bound([name], [name, []]);
}

/** Runs `work` in one transaction. Whatever fails is heard of once, and leaves no promise unhandled. */
function inTransaction<Mode extends IDBTransactionMode, T>(
  mode: Mode,
  work: (transaction: IDBPTransaction<unknown, string[], Mode>) => Promise<T>,
): Promise<T> {
  return withDatabase(async (database) => {
    const transaction = database.transaction(STORES, mode);
    const [result] = await Promise.all([Promise.resolve(transaction).then(work), transaction.done]);
    return result;
  });
}

function infoOf({ name, savedAt, preset, seed }: Head, recipe: Recipe | null | undefined): SaveInfo {
  return {
    name,
    savedAt,
    preset,
    seed,
    ...(recipe?.source && { hasSource: true }),
    ...(preset === 'empty' && recipe?.config?.terrain && { hasTerrain: true }),
  };
}

export async function listSaves(): Promise<SaveInfo[]> {
  const [stamps, saves] = [new Map<string, string>(), new Map<string, SaveInfo>()];
  await inTransaction('readonly', async (transaction) => {
    const parts = transaction.objectStore('parts');
    for (const head of (await transaction.objectStore('saves').getAll()) as Head[]) {
      // Only such a world can have a source, and its config is small.
      const recipe = head.preset === 'empty' ? await parts.get([head.name, 'home']) : null;
      stamps.set(head.name, head.stamp);
      saves.set(head.name, infoOf(head, recipe));
    }
  });
  for (const name of rescuedNames()) {
    const rescue = readRescue(name, stamps.get(name));
    const home = rescue?.worlds.find(({ role }) => role === 'home');
    if (rescue) saves.set(name, { ...saves.get(name), ...infoOf(rescue.head, home?.recipe) });
  }
  return [...saves.values()].sort((a, b) => b.savedAt - a.savedAt);
}

/** `null` if there is no save of that name. */
export async function readSave(name: string): Promise<StoredSave | null> {
  const { head, keys, values } = await inTransaction('readonly', async (transaction) => {
    const parts = transaction.objectStore('parts');
    return {
      head: (await transaction.objectStore('saves').get(name)) as Head | undefined,
      keys: await parts.getAllKeys(partsOf(name)),
      values: await parts.getAll(partsOf(name)),
    };
  });
  if (!head) return withRescue(name, null);
  checkVersion(head.version);
  const worlds = new Map<string, WorldRecord>();
  keys.forEach((key, i) => {
    const [, role, x, y, z] = key as [string, string, number, number, number];
    if (!worlds.has(role)) worlds.set(role, { role, recipe: null, chunks: [] });
    if (x === undefined) worlds.get(role)!.recipe = values[i];
    else worlds.get(role)!.chunks.push({ x, y, z, bytes: values[i] });
  });
  const { stamp, state, data } = head;
  return withRescue(name, { name, stamp, state, data, worlds: [...worlds.values()] });
}

/** Makes the requests of a change, one at each step. */
function* requestsOf({ head, worlds, isWhole }: Change, transaction: IDBTransaction): Generator<IDBRequest> {
  const [saves, parts] = STORES.map((store) => transaction.objectStore(store));
  if (isWhole) yield parts.delete(partsOf(head.name));
  for (const { role, recipe, chunks } of worlds) {
    if (recipe) yield parts.put(recipe, [head.name, role]);
    for (const { x, y, z, bytes } of chunks) {
      const key = [head.name, role, x, y, z];
      yield bytes ? parts.put(bytes, key) : parts.delete(key);
    }
  }
  yield saves.put(head);
}

function transact(database: IDBPDatabase, change: Change, { guard, signal }: WriteOptions): Promise<void> {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const transaction = (unwrap(database) as IDBDatabase).transaction(STORES, 'readwrite', {
      durability: 'strict',
    });
    /** Once it is committed or has failed, it cannot be aborted. */
    let isOpen = true;
    const abort = (reason: unknown): void => {
      reject(reason);
      if (isOpen) transaction.abort();
      isOpen = false;
    };
    transaction.oncomplete = () => resolve();
    transaction.onabort = () => {
      isOpen = false;
      reject(transaction.error ?? 'a write was aborted');
    };
    signal?.addEventListener('abort', () => isOpen && abort(signal.reason));

    const [requests, pace] = [requestsOf(change, transaction), new Pace()];
    // A transaction stays open while a request is pending, so each slice begins when the last one's is answered.
    const slice = (first?: () => void): void => {
      try {
        first?.();
        pace.resume();
        for (let next = requests.next(); !next.done; next = requests.next()) {
          if (!guard || !pace.isDue) continue;
          next.value.onsuccess = () => slice();
          return;
        }
        transaction.commit();
        isOpen = false;
      } catch (error) {
        abort(error);
      }
    };
    if (!guard) return slice();
    const stored = transaction.objectStore('saves').get(change.head.name);
    stored.onsuccess = () => slice(() => guard((stored.result as Head | undefined)?.stamp));
  });
}

export function writeSave(change: Change, options: WriteOptions): Promise<void> {
  return withDatabase((database) => transact(database, change, options));
}

export async function deleteSave(name: string): Promise<void> {
  await inTransaction('readwrite', (transaction) => {
    const [saves, parts] = STORES.map((store) => transaction.objectStore(store));
    return Promise.all([saves.delete(name), parts.delete(partsOf(name))]);
  });
  dropRescue(name);
}
