// Saves in IndexedDB (docs/saves.md). Each write is one transaction, so it happens wholly or not at all.
import { openDB, unwrap, type IDBPDatabase } from 'idb';
import { messageOf, VoxelithError } from '../common/check.ts';
import { checkVersion, FORMAT_VERSION, type GameRecord, type WorldRecord } from './record.ts';
import type { SaveInfo } from './types.ts';

const DATABASE = 'voxelith';
const STORES = ['saves', 'parts'];
/** Some browsers never answer when storage is switched off. */
const OPEN_TIMEOUT_MS = 10000;

export interface Head extends SaveInfo, Pick<GameRecord, 'state' | 'data'> {
  version: number;
  /** Names the write that left this, so that a writer can tell if another has been there. */
  stamp: string;
}

export interface Change {
  head: Omit<Head, 'version'>;
  worlds: WorldRecord[];
  /** All that is stored under the name is replaced. */
  isWhole: boolean;
  /** Gets the stamp that is stored, if any. If it throws, nothing is written. */
  guard: ((stamp: string | undefined) => void) | null;
}

/** The browser's store is full or cannot be used. */
export class StoreError extends VoxelithError {
  constructor(cause: unknown) {
    const isFull = (cause as Error | null)?.name === 'QuotaExceededError';
    super(
      isFull
        ? "The browser's storage is full."
        : `The browser's storage is blocked: ${messageOf(cause).replace(/\.$/, '')}.`,
      { cause },
    );
  }
}

let connection: IDBPDatabase | null = null;
let connecting: Promise<IDBPDatabase> | null = null;

async function connect(): Promise<IDBPDatabase> {
  const drop = (): void => {
    connection?.close();
    connection = null;
  };
  let timer: ReturnType<typeof setTimeout> | undefined;
  try {
    return (connection = await Promise.race([
      openDB(DATABASE, 1, {
        upgrade(database) {
          database.createObjectStore('saves', { keyPath: 'name' });
          database.createObjectStore('parts');
        },
        blocking: drop,
        terminated: drop,
      }),
      new Promise<never>((_, reject) => (timer = setTimeout(reject, OPEN_TIMEOUT_MS, 'it does not answer'))),
    ]));
  } finally {
    clearTimeout(timer);
  }
}

/** With a connection at hand `work` starts at once, which a page that is closing depends on. */
async function withDatabase<T>(work: (database: IDBPDatabase) => Promise<T>): Promise<T> {
  try {
    return await work(connection ?? (await (connecting ??= connect().finally(() => (connecting = null)))));
  } catch (error) {
    throw error instanceof VoxelithError ? error : new StoreError(error);
  }
}

/** A list sorts after every other key. */
function partsOf(name: string): IDBKeyRange {
  return IDBKeyRange.bound([name], [name, []]);
}

export async function listSaves(): Promise<SaveInfo[]> {
  const heads: Head[] = await withDatabase((database) => database.getAll('saves'));
  return heads
    .map(({ name, savedAt, preset, seed }) => ({ name, savedAt, preset, seed }))
    .sort((a, b) => b.savedAt - a.savedAt);
}

/** `null` if there is no save of that name. */
export async function readSave(name: string): Promise<(GameRecord & { stamp: string }) | null> {
  const [head, keys, values] = await withDatabase((database) => {
    const transaction = database.transaction(STORES);
    const parts = transaction.objectStore('parts');
    const stored: Promise<Head | undefined> = transaction.objectStore('saves').get(name);
    return Promise.all([
      stored,
      parts.getAllKeys(partsOf(name)),
      parts.getAll(partsOf(name)),
      transaction.done,
    ]);
  });
  if (!head) return null;
  checkVersion(head.version);
  const worlds = new Map<string, WorldRecord>();
  keys.forEach((key, i) => {
    const [, role, x, y, z] = key as [string, string, number, number, number];
    if (!worlds.has(role)) worlds.set(role, { role, recipe: null, chunks: [] });
    if (x === undefined) worlds.get(role)!.recipe = values[i];
    else worlds.get(role)!.chunks.push({ x, y, z, bytes: values[i] });
  });
  return { name, stamp: head.stamp, state: head.state, data: head.data, worlds: [...worlds.values()] };
}

/** With no guard the transaction is committed at once, and needs nothing more of the page. */
export function writeSave({ head, worlds, isWhole, guard }: Change): Promise<void> {
  return withDatabase(
    (database) =>
      new Promise((resolve, reject) => {
        const transaction = (unwrap(database) as IDBDatabase).transaction(STORES, 'readwrite', {
          durability: 'strict',
        });
        transaction.oncomplete = () => resolve();
        transaction.onabort = () => reject(transaction.error ?? 'a write was aborted');
        const attempt = (work: () => void): void => {
          try {
            work();
          } catch (error) {
            reject(error);
            transaction.abort();
          }
        };
        attempt(() => {
          const [saves, parts] = STORES.map((store) => transaction.objectStore(store));
          if (guard) {
            const stored = saves.get(head.name);
            stored.onsuccess = () => attempt(() => guard((stored.result as Head | undefined)?.stamp));
          }
          if (isWhole) parts.delete(partsOf(head.name));
          for (const { role, recipe, chunks } of worlds) {
            if (recipe) parts.put(recipe, [head.name, role]);
            for (const { x, y, z, bytes } of chunks) {
              if (bytes) parts.put(bytes, [head.name, role, x, y, z]);
              else parts.delete([head.name, role, x, y, z]);
            }
          }
          saves.put({ ...head, version: FORMAT_VERSION });
          if (!guard) transaction.commit();
        });
      }),
  );
}

export async function deleteSave(name: string): Promise<void> {
  await withDatabase((database) => {
    const transaction = database.transaction(STORES, 'readwrite');
    const [saves, parts] = STORES.map((store) => transaction.objectStore(store));
    return Promise.all([saves.delete(name), parts.delete(partsOf(name)), transaction.done]);
  });
}
