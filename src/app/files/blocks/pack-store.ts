// The resource packs that this device remembers.
import { openDB, type IDBPDatabase } from 'idb';

const STORE = 'packs';
const KEY = 'stack';

/** A connection can be severed while the page is in the background, so each use has its own. */
async function withStore<T>(use: (database: IDBPDatabase) => Promise<T>): Promise<T> {
  const database = await openDB('voxelith-packs', 1, { upgrade: (fresh) => fresh.createObjectStore(STORE) });
  return use(database).finally(() => database.close());
}

/** None where storage is blocked. */
export async function readStoredPacks(): Promise<File[]> {
  const stored = await withStore<{ name: string; bytes: ArrayBuffer }[] | undefined>((database) =>
    database.get(STORE, KEY),
  ).catch(() => []);
  return (stored ?? []).map(({ name, bytes }) => new File([bytes], name));
}

/** It keeps their bytes: a private window cannot store a file, and one on disk may be moved. */
export async function storePacks(packs: readonly File[]): Promise<void> {
  const stored = await Promise.all(
    packs.map(async (pack) => ({ name: pack.name, bytes: await pack.arrayBuffer() })),
  );
  await withStore((database) => database.put(STORE, stored, KEY));
}
