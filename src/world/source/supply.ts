import { AIR, type BlockRegistry } from '../../blocks/registry.ts';
import type { ChunkKey } from '../../voxel/chunk.ts';
import type { Biomes } from '../biomes.ts';
import { boxesMeet, boxOfChunk, checkChunkCount, forEachChunk, growBox, type Box } from '../box.ts';
import { cellIndex, UNEDITED } from '../edits/cells.ts';
import type { Model } from '../model.ts';
import { cellsOfAnswer, checkSource, type PaletteResolver, type SourceSettings } from './answer.ts';
import { CACHE_BYTES, ChunkCache } from './cache.ts';
import { downsample } from './downsample.ts';
import { Loader, type LoaderClient, type Order } from './loader.ts';
import type { ChunkSource } from './types.ts';

const MAX_LOAD_CHUNKS = 4096;
/** `load` gives up on a chunk after this many. */
const LOAD_FAILURES = 3;
const MAX_QUEUED = 256;
/** A source that answers at once is called for this long at a stretch. */
const SLICE_MS = 8;
const REPORT_INTERVAL_MS = 1000;

export interface SupplyWatcher {
  arrived?(key: ChunkKey): void;
  /** The meshes of one level that the box reaches into are out of date. */
  outdated?(level: number, box: Box): void;
  /** What the source has said of the box no longer counts. */
  invalidated?(box: Box): void;
  /** What was being waited for may be here, or may have been given up on. */
  wake?(): void;
}

export interface SupplyOwner {
  readonly registry: BlockRegistry;
  readonly idsOf: PaletteResolver;
  readonly biomes: Biomes;
  report(error: Error): void;
}

/** What a chunk source has answered, and what is being asked of it. */
export class Supply implements LoaderClient {
  readonly settings: SourceSettings;
  readonly cache = new ChunkCache();
  readonly loader: Loader;
  private readonly watchers = new Set<SupplyWatcher>();
  /** The boxes of the `load` calls under way, and of the last one to end. Their chunks are never dropped. */
  private readonly loading = new Set<Box>();
  private loaded: Box | null = null;
  private readonly sleepers: (() => void)[] = [];
  private trimAt = CACHE_BYTES;
  private reportedAt = -Infinity;
  private isClosed = false;

  constructor(
    readonly source: ChunkSource,
    private readonly owner: SupplyOwner,
  ) {
    this.settings = checkSource(source);
    this.loader = new Loader(source, this.settings, this);
  }

  get hasRoom(): boolean {
    return this.loader.queue.size < MAX_QUEUED && !this.isClosed;
  }

  /** Whether the source may have blocks in the chunk. */
  covers(key: ChunkKey): boolean {
    return boxesMeet(boxOfChunk(key), this.settings.bounds);
  }

  /** The block's id, or `UNEDITED` if the source has not answered. With `asks`, the source is then asked. */
  idAt(x: number, y: number, z: number, asks: boolean): number {
    const chunk = this.cache.get(0, x >> 5, y >> 5, z >> 5);
    if (chunk) return chunk.cells.get(cellIndex(x, y, z));
    const key = { level: 0, x: x >> 5, y: y >> 5, z: z >> 5 };
    if (!this.covers(key)) return AIR;
    if (!asks || this.loader.queue.size >= 2 * MAX_QUEUED) return UNEDITED;
    this.loader.order(key, true);
    return this.idAt(x, y, z, false);
  }

  /** Resolves early if the supply is closed. */
  async load(box: Box): Promise<void> {
    const { bounds } = this.settings;
    const inside: Box = {
      min: box.min.map((at, axis) => Math.max(at, bounds.min[axis] & ~31)) as Box['min'],
      max: box.max.map((at, axis) => Math.min(at, bounds.max[axis] | 31)) as Box['max'],
    };
    if (inside.min.some((min, axis) => min > inside.max[axis])) return;
    checkChunkCount('load', inside, MAX_LOAD_CHUNKS);
    const keys: ChunkKey[] = [];
    forEachChunk(inside, (x, y, z) => keys.push({ level: 0, x, y, z }));
    // Files keep the world by columns.
    keys.sort((a, b) => a.z - b.z || a.x - b.x);
    const isMissing = ({ x, y, z }: ChunkKey): boolean => !this.cache.get(0, x, y, z);
    const { callsMade } = this.loader;
    this.loading.add(inside);
    try {
      let deadline = performance.now() + SLICE_MS;
      // An invalidation can take away what an earlier round has brought.
      while (!this.isClosed && keys.some(isMissing)) {
        const orders: Order[] = [];
        for (const key of keys) {
          if (this.isClosed) return;
          if (isMissing(key)) orders.push(this.loader.order(key));
          if (performance.now() < deadline) continue;
          await new Promise((resolve) => setTimeout(resolve));
          deadline = performance.now() + SLICE_MS;
        }
        for (const order of orders) await this.outcome(order, callsMade);
      }
      this.loaded = inside;
    } finally {
      this.loading.delete(inside);
    }
  }

  invalidate(box: Box): void {
    const { maxLevel } = this.settings;
    const isInside = (key: ChunkKey): boolean => key.level <= maxLevel && boxesMeet(boxOfChunk(key), box);
    for (const chunk of this.cache.all) if (isInside(chunk)) this.cache.delete(chunk);
    this.loader.cancel(({ key }) => isInside(key));
    for (let level = 0; level <= maxLevel; level++) {
      // Whole chunks are read again, and any block of them may come back changed.
      const [low, high] = [box.min, box.max].map(([x, y, z]) =>
        boxOfChunk({ level, x: x >> (level + 5), y: y >> (level + 5), z: z >> (level + 5) }),
      );
      growBox(low, high);
      this.outdate(level, low);
    }
    for (const watcher of this.watchers) watcher.invalidated?.(box);
    this.moved();
  }

  /** Stops asking for the chunks that `isFar`, unless a `load` waits for them. */
  abandon(isFar: (key: ChunkKey) => boolean): void {
    this.loader.cancel(({ key }) => isFar(key) && !this.isLoading(key));
  }

  /** Returns a function that ends it. Failed chunks are tried again for as long as something watches. */
  watch(watcher: SupplyWatcher): () => void {
    this.watchers.add(watcher);
    return () => {
      this.watchers.delete(watcher);
      if (this.watchers.size === 0) this.abandon(() => true);
    };
  }

  close(): void {
    this.isClosed = true;
    this.loader.cancel(() => true);
    this.moved();
  }

  accept({ key, wasMissed }: Order, answer: unknown): void {
    const chunk = this.cache.set(key, cellsOfAnswer(answer, key, this.owner.idsOf));
    const model = answer as Model & { origin: number[] };
    if (model.forEachBiome)
      this.owner.biomes.lay(model, (u, w) => [model.origin[0] + u, model.origin[2] + w]);
    for (const watcher of this.watchers) watcher.arrived?.(key);
    if (wasMissed) this.outdate(key.level, boxOfChunk(key));
    if (key.level === this.settings.maxLevel)
      downsample(this.cache, chunk, this.owner.registry.voxels, (level, box) => this.outdate(level, box));
    if (this.cache.bytes > this.trimAt) this.trim();
  }

  moved(error?: Error): void {
    for (const wake of this.sleepers.splice(0)) wake();
    for (const watcher of this.watchers) watcher.wake?.();
    if (!error || performance.now() < this.reportedAt + REPORT_INTERVAL_MS) return;
    this.reportedAt = performance.now();
    this.owner.report(error);
  }

  /** What was meshed during the silence may never have been asked for. */
  revived(): void {
    for (let level = 0; level <= this.settings.maxLevel; level++) this.outdate(level, this.settings.bounds);
  }

  shouldRetry({ key }: Order): boolean {
    return this.watchers.size > 0 || this.isLoading(key);
  }

  /** A silence counts only once one of the calls after `callsBefore` has shown it. */
  private async outcome(order: Order, callsBefore: number): Promise<void> {
    while (!order.isOver) {
      const { silence } = this.loader;
      if (silence && silence.call > callsBefore) throw silence.error;
      if (order.failures >= LOAD_FAILURES) throw order.error;
      await new Promise<void>((resolve) => this.sleepers.push(resolve));
    }
  }

  private isLoading(key: ChunkKey): boolean {
    return key.level === 0 && [...this.loading].some((box) => boxesMeet(box, boxOfChunk(key)));
  }

  private outdate(level: number, box: Box): void {
    for (const watcher of this.watchers) watcher.outdated?.(level, box);
  }

  /** Downsampled chunks have a share of their own, since they cannot be asked for again. */
  private trim(): void {
    const { cache, loaded, settings } = this;
    const isKept = (key: ChunkKey): boolean =>
      this.isLoading(key) || (key.level === 0 && loaded !== null && boxesMeet(loaded, boxOfChunk(key)));
    cache.trim(CACHE_BYTES / 2, (chunk) => chunk.level <= settings.maxLevel && !isKept(chunk));
    cache.trim(CACHE_BYTES / 3, (chunk) => chunk.level > settings.maxLevel);
    this.trimAt = Math.max(CACHE_BYTES, cache.bytes + CACHE_BYTES / 8);
  }
}
