// Keeps tiles on the device. It is only a cache, so whatever goes wrong with it counts as a miss.
import { openDB, type DBSchema, type IDBPDatabase } from 'idb';
import { COLUMN_WORDS, type Tile } from './tile.ts';

/** Raise it when the same region would give another tile. */
const VERSION = 1;
const MAX_BYTES = 2 ** 28;
/** Beside a tile's columns. */
const RECORD_BYTES = 2048;
const PUTS_BETWEEN_TRIMS = 128;

interface Schema extends DBSchema {
  tiles: { key: string; value: Tile };
  /** Apart, so that trimming reads no tile. */
  sizes: { key: string; value: { key: string; bytes: number; storedAt: number } };
}

export class TileStore {
  private readonly database: Promise<IDBPDatabase<Schema> | undefined> = this.open().catch(() => undefined);
  private puts = 0;

  async get(key: string): Promise<Tile | undefined> {
    const tile = await this.database.then((database) => database?.get('tiles', key)).catch(() => undefined);
    return tile?.columns?.length === COLUMN_WORDS * (tile?.side ?? 0) ** 2 ? tile : undefined;
  }

  put(key: string, tile: Tile): void {
    this.database.then((database) => database && this.write(database, key, tile)).catch(() => {});
  }

  close(): void {
    void this.database.then((database) => database?.close());
  }

  private async open(): Promise<IDBPDatabase<Schema>> {
    return openDB<Schema>('voxelith-overviews', VERSION, {
      upgrade(database) {
        for (const name of [...database.objectStoreNames]) database.deleteObjectStore(name);
        database.createObjectStore('tiles');
        database.createObjectStore('sizes', { keyPath: 'key' });
      },
      blocking: () => this.close(),
    });
  }

  /** The oldest make room. */
  private async write(database: IDBPDatabase<Schema>, key: string, tile: Tile): Promise<void> {
    const transaction = database.transaction(['tiles', 'sizes'], 'readwrite', { durability: 'relaxed' });
    const [tiles, sizes] = [transaction.objectStore('tiles'), transaction.objectStore('sizes')];
    const size = { key, bytes: tile.columns.byteLength + RECORD_BYTES, storedAt: Date.now() };
    const trim = async (): Promise<unknown> => {
      let total = 0;
      const newestFirst = (await sizes.getAll()).sort((a, b) => b.storedAt - a.storedAt);
      const oldest = newestFirst.filter(({ bytes }) => (total += bytes) > MAX_BYTES);
      return Promise.all(oldest.flatMap((old) => [tiles.delete(old.key), sizes.delete(old.key)]));
    };
    const trimming = this.puts++ % PUTS_BETWEEN_TRIMS === 0 && trim();
    await Promise.all([tiles.put(tile, key), sizes.put(size), trimming, transaction.done]);
  }
}
