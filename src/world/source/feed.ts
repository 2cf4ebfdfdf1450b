import { AIR, type BlockRegistry } from '../../blocks/registry.ts';
import { FACING_STEPS } from '../../common/facings.ts';
import { CHUNK, OPAQUE } from '../../constants.ts';
import type { ChunkKey } from '../../voxel/chunk.ts';
import { boxesMeet, boxOfChunk, distanceToBox, growBox, copyBox, type Box } from '../box.ts';
import { forEachAround } from './cache.ts';
import { nameOfKey } from './loader.ts';
import type { Supply } from './supply.ts';

/** While answers keep coming, a downsampled chunk is meshed again no more often than this. */
const REMESH_INTERVAL_MS = 300;
/** Reading ahead leaves the rest of the queue to the chunks that are waited for. */
const AHEAD_QUEUED = 32;

export interface FeedClient {
  /** The meshes of one level that the box reaches into are out of date. */
  invalidate(level: number, box: Box): void;
  wake(): void;
}

/** Brings a source's chunks to one camera's streaming. */
export class Feed {
  readonly dispose: () => void;
  private readonly stale = new Map<string, { level: number; box: Box }>();
  private remeshAt = 0;
  /** The camera's chunk at `maxLevel` and the view distance, when `ahead` was listed. */
  private readonly place = new Float64Array(4).fill(NaN);
  /** Chunks of `maxLevel` within reach: those that have been read, and the rest with the nearest last. */
  private seen = new Map<string, ChunkKey>();
  private ahead: ChunkKey[] = [];

  constructor(
    readonly supply: Supply,
    private readonly registry: BlockRegistry,
    private readonly client: FeedClient,
  ) {
    this.dispose = supply.watch({
      arrived: (key) => key.level === supply.settings.maxLevel && this.seen.set(nameOfKey(key), key),
      outdated: (level, box) => this.onOutdated(level, box),
      invalidated: (box) => this.onInvalidated(box),
      wake: () => client.wake(),
    });
  }

  /** How much is still to come. A chunk that has failed does not count, nor does any while the source is silent. */
  get pending(): number {
    const { fresh, silence } = this.supply.loader;
    return (silence ? 0 : fresh + this.ahead.length) + this.stale.size;
  }

  /** There is more to ask for, and room to ask. */
  get hasWork(): boolean {
    return this.ahead.length > 0 && this.supply.loader.queue.size < AHEAD_QUEUED;
  }

  /** Whether the chunk can be meshed now. If not, what it lacks is asked for, as far as there is room. */
  prepare(key: ChunkKey, isEdited: boolean): boolean {
    if (key.level > this.supply.settings.maxLevel) return true;
    if (!this.obtain(key)) return false;
    if (!isEdited && this.uniformOf(key) === AIR) return true;
    let isReady = true;
    forEachAround(key, (neighbour) => (isReady = this.obtain(neighbour) && isReady));
    return isReady;
  }

  /** Of a chunk that is prepared, leaving edits aside. */
  mayHaveFaces(key: ChunkKey, isCutOpen: boolean): boolean {
    const { level, x, y, z } = key;
    const isOpaque = (id: number | null): boolean => id !== null && (this.registry.voxels[id] & OPAQUE) !== 0;
    const own = this.uniformOf(key);
    if (isCutOpen || !isOpaque(own)) return own !== AIR;
    return !FACING_STEPS.every(([dx, dy, dz]) =>
      isOpaque(this.uniformOf({ level, x: x + dx, y: y + dy, z: z + dz })),
    );
  }

  /** Call before each round of streaming. */
  follow(position: ArrayLike<number>, viewDistance: number): void {
    const shift = this.supply.settings.maxLevel + 5;
    const { place } = this;
    const x = position[0] >> shift;
    const y = position[1] >> shift;
    const z = position[2] >> shift;
    if (x !== place[0] || y !== place[1] || z !== place[2] || viewDistance !== place[3]) {
      place.set([x, y, z, viewDistance]);
      this.listAhead(position, viewDistance);
      this.supply.abandon(
        (key) => distanceToBox(boxOfChunk(key), position) > viewDistance + 4 * (CHUNK << key.level),
      );
    }
    const isQuiet = this.pending === this.stale.size;
    if (this.stale.size === 0 || (!isQuiet && performance.now() < this.remeshAt)) return;
    this.remeshAt = performance.now() + REMESH_INTERVAL_MS;
    for (const { level, box } of this.stale.values()) this.client.invalidate(level, box);
    this.stale.clear();
  }

  /** Asks for the chunks that only coarser levels need. Call it after those that are drawn themselves. */
  readAhead(deadline: number): void {
    while (this.hasWork) {
      const key = this.ahead.pop()!;
      if (this.supply.cache.get(key.level, key.x, key.y, key.z)) this.seen.set(nameOfKey(key), key);
      else this.supply.loader.order(key);
      if (performance.now() > deadline) return;
    }
  }

  /** True if the chunk is here, or is not worth waiting for. */
  private obtain(key: ChunkKey): boolean {
    const { supply } = this;
    if (supply.cache.get(key.level, key.x, key.y, key.z) || !supply.covers(key)) return true;
    const order = supply.hasRoom ? supply.loader.order(key) : supply.loader.orders.get(nameOfKey(key));
    if (supply.loader.silence) return true;
    if (order?.isOverdue) order.wasMissed = true;
    return order !== undefined && (order.isOver || order.isOverdue);
  }

  private uniformOf({ level, x, y, z }: ChunkKey): number | null {
    const chunk = this.supply.cache.get(level, x, y, z);
    return chunk ? chunk.cells.uniform : AIR;
  }

  private onOutdated(level: number, box: Box): void {
    if (level <= this.supply.settings.maxLevel) return this.client.invalidate(level, box);
    const name = `${level},${box.min.map((at) => at >> (level + 5))}`;
    const known = this.stale.get(name);
    if (known) growBox(known.box, box);
    else this.stale.set(name, { level, box: copyBox(box) });
  }

  private onInvalidated(box: Box): void {
    for (const [name, key] of this.seen) if (boxesMeet(boxOfChunk(key), box)) this.seen.delete(name);
    this.place[3] = NaN;
  }

  private listAhead(position: ArrayLike<number>, viewDistance: number): void {
    const { bounds, maxLevel: level, reachChunks } = this.supply.settings;
    const reach = Math.min(reachChunks * (CHUNK << level), viewDistance);
    const [x0, y0, z0] = bounds.min.map((at, axis) => Math.max(at, position[axis] - reach) >> (level + 5));
    const [x1, y1, z1] = bounds.max.map((at, axis) => Math.min(at, position[axis] + reach) >> (level + 5));
    const seen = new Map<string, ChunkKey>();
    const ahead: [number, ChunkKey][] = [];
    for (let y = y0; y <= y1; y++) {
      for (let z = z0; z <= z1; z++) {
        for (let x = x0; x <= x1; x++) {
          const key = { level, x, y, z };
          const distance = distanceToBox(boxOfChunk(key), position);
          if (distance >= reach) continue;
          if (this.seen.has(nameOfKey(key))) seen.set(nameOfKey(key), key);
          else ahead.push([distance, key]);
        }
      }
    }
    this.seen = seen;
    this.ahead = ahead.sort(([a], [b]) => b - a).map(([, key]) => key);
  }
}
