// The coarse levels of a Minecraft world. Workers make a tile of each region, as finely as a level needs it.
import { AbortError } from '../../common/jobs.ts';
import { nextTask } from '../../common/tasks.ts';
import { CHUNK } from '../../constants.ts';
import type { ChunkData, ChunkRequest } from '../../world/source/types.ts';
import { Cache } from '../anvil/cache.ts';
import type { RegionPlace } from '../anvil/directory.ts';
import { STORED } from '../container/zip.ts';
import { Connection } from '../jobs/connection.ts';
import type { BlockNames } from '../types.ts';
import { TileStore } from './store.ts';
import { REGION_SIDE, type Tile } from './tile.ts';
import { voxelsOf } from './voxels.ts';

const CACHE_BYTES = 2 ** 25;
const MAX_WORKERS = 3;
/** A deflated region has to be inflated whole, which takes about as long as reading 64 of its chunks. */
const [MAX_STRIDE, MAX_DEFLATED_STRIDE] = [8, 4];

interface Order {
  region: RegionPlace;
  stride: number;
  /** Of the requests that wait for it. */
  signals: AbortSignal[];
  resolve(tile: Tile): void;
  reject(error: unknown): void;
}

export interface OverviewOptions {
  file: Blob;
  regions: readonly RegionPlace[];
  names: BlockNames;
  isKept: boolean;
  onProgress(done: number, pending: number): void;
}

export class Overview {
  private readonly tiles = new Cache<string, Tile>(CACHE_BYTES, ({ columns }) => columns.byteLength + 1024);
  private readonly signals = new Map<string, AbortSignal[]>();
  private readonly queue: Order[] = [];
  private readonly idle: Promise<Connection<'minecraft'>>[] = [];
  private readonly workers = Math.min(
    Math.max((globalThis.navigator?.hardwareConcurrency ?? 2) - 1, 1),
    MAX_WORKERS,
  );
  private readonly lifetime = new AbortController();
  private readonly store: TileStore | undefined;
  private working = 0;
  private done = 0;

  constructor(private readonly options: OverviewOptions) {
    if (options.isKept) this.store = new TileStore();
  }

  /** Regions are read in the order of the requests, which is coarse first and nearest first. */
  async read(request: ChunkRequest): Promise<ChunkData> {
    const { level, x, z, signal } = request;
    const span = (CHUNK << level) / REGION_SIDE;
    const isWithin = (at: number, chunk: number): boolean =>
      at >= Math.floor(chunk * span) && at < (chunk + 1) * span;
    const regions = this.options.regions.filter((region) => isWithin(region.x, x) && isWithin(region.z, z));
    const tiles = await Promise.all(regions.map((region) => this.tileOf(region, level, signal)));
    // Dozens of chunks can wait for the same tile. Each is made in a task of its own.
    await nextTask();
    const byPlace = new Map(regions.map((region, i) => [region.x * 2 ** 20 + region.z, tiles[i]]));
    return voxelsOf(request, (regionX, regionZ) => byPlace.get(regionX * 2 ** 20 + regionZ));
  }

  close(): void {
    this.lifetime.abort(new AbortError('The file is closed.'));
    for (const order of this.queue.splice(0)) order.reject(this.lifetime.signal.reason);
    for (const worker of this.idle.splice(0)) void worker.then((connection) => connection.close());
    this.store?.close();
  }

  private tileOf(region: RegionPlace, level: number, signal: AbortSignal): Promise<Tile> {
    const most = region.entry && region.entry.method !== STORED ? MAX_DEFLATED_STRIDE : MAX_STRIDE;
    const stride = Math.min(2 ** Math.max(level - 4, 0), most);
    const key = `${region.x} ${region.z} ${stride} ${this.options.names} ${region.fingerprint}`;
    this.signals.get(key)?.push(signal);
    return this.tiles.get(key, () => {
      const signals = [signal];
      this.signals.set(key, signals);
      return this.make(key, region, stride, signals).finally(() => this.signals.delete(key));
    });
  }

  private async make(
    key: string,
    region: RegionPlace,
    stride: number,
    signals: AbortSignal[],
  ): Promise<Tile> {
    const store = region.fingerprint === null ? undefined : this.store;
    const stored = await store?.get(key);
    if (stored) return stored;
    this.lifetime.signal.throwIfAborted();
    const tile = await new Promise<Tile>((resolve, reject) => {
      this.queue.push({ region, stride, signals, resolve, reject });
      if (this.working < this.workers) void this.work();
    });
    store?.put(key, tile);
    return tile;
  }

  private async work(): Promise<void> {
    const { file, names, onProgress } = this.options;
    const { signal } = this.lifetime;
    let worker = this.idle.pop() ?? Connection.open('minecraft');
    this.working++;
    for (let order = this.queue.shift(); order; order = this.queue.shift()) {
      const { region, stride, signals } = order;
      if (signals.every(({ aborted }) => aborted)) order.reject(new AbortError('Cancelled.'));
      else {
        try {
          const input = { file, entry: region.entry, stride, names };
          order.resolve(await (await worker).call('survey', input, { signal, report: () => {} }));
          this.done++;
        } catch (error) {
          order.reject(error);
          (await worker).close();
          worker = Connection.open('minecraft');
        }
      }
      onProgress(this.done, this.queue.length + this.working - 1);
    }
    if (--this.working === 0) this.done = 0;
    if (signal.aborted) (await worker).close();
    else this.idle.push(worker);
  }
}
