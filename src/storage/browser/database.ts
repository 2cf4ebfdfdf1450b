// The one connection to IndexedDB, which is made again whenever it fails.
import { openDB, type IDBPDatabase } from 'idb';
import { messageOf, VoxelithError } from '../../common/check.ts';

const DATABASE = 'voxelith';
/** Some browsers never answer when storage is switched off. */
const OPEN_TIMEOUT_MS = 10000;
/** The waits before each further try. */
const RETRY_MS = [0, 100, 400];

function causeOf(error: unknown): string {
  return messageOf(error).replace(/\.$/, '');
}

/** No connection can be made: the site may not store anything here. */
export class StoreBlocked extends VoxelithError {
  constructor(cause: unknown) {
    super(`The browser's storage is blocked: ${causeOf(cause)}.`, { cause });
  }
}

let connection: IDBPDatabase | null = null;
let connecting: Promise<IDBPDatabase> | null = null;

function drop(database: IDBPDatabase): void {
  database.close();
  if (connection === database) connection = null;
}

async function connect(): Promise<IDBPDatabase> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  try {
    const database: IDBPDatabase = await Promise.race([
      openDB(DATABASE, 1, {
        upgrade(database) {
          database.createObjectStore('saves', { keyPath: 'name' });
          database.createObjectStore('parts');
        },
        blocking: () => drop(database),
        terminated: () => drop(database),
      }),
      new Promise<never>((_, reject) => {
        timer = setTimeout(() => reject(new StoreBlocked('it does not answer')), OPEN_TIMEOUT_MS);
      }),
    ]);
    connection = database;
    return database;
  } finally {
    clearTimeout(timer);
  }
}

/**
 * With a connection at hand `work` starts at once, which a page that is closing depends on. Browsers sever
 * connections without a word, so work that fails is tried again on a new one. A `VoxelithError` is final.
 */
export async function withDatabase<T>(work: (database: IDBPDatabase) => Promise<T>): Promise<T> {
  let hasConnected = false;
  for (let tries = 0; ; tries++) {
    let database = connection;
    try {
      database ??= await (connecting ??= connect().finally(() => (connecting = null)));
      hasConnected = true;
      return await work(database);
    } catch (cause) {
      if (cause instanceof VoxelithError) throw cause;
      const { name } = Object(cause) as Error;
      if (name === 'QuotaExceededError') throw new VoxelithError("The browser's storage is full.", { cause });
      if (database) drop(database);
      if (tries < RETRY_MS.length && name !== 'SecurityError')
        await new Promise((resolve) => setTimeout(resolve, RETRY_MS[tries]));
      else if (!hasConnected) throw new StoreBlocked(cause);
      else throw new VoxelithError(`The browser's storage has failed: ${causeOf(cause)}.`, { cause });
    }
  }
}
