import { readBytes, type Data } from '../container/data.ts';
import type { Compound } from '../minecraft/nbt/tags.ts';
import { Cache } from './cache.ts';
import type { Directory, RegionFile } from './directory.ts';
import { decodeChunk, parseTable, readPackedChunk, SECTOR_BYTES, type Chunk } from './chunks/region.ts';

/** The boxes of a column come one after another, and each needs its whole chunk. About 2,000 chunks fit. */
const CHUNK_CACHE_BYTES = 64 * 2 ** 20;
/** Reading a region whole takes as long as reading this many of its chunks, so it is done after as many. */
const WHOLE_AFTER = 16;
const [WHOLE_CACHE_BYTES, MAX_WHOLE_BYTES] = [48 * 2 ** 20, 24 * 2 ** 20];

/** The chunks of an open world. Those that were used last are kept. */
export class AnvilWorld {
  private readonly chunks = new Cache<string, Chunk>(CHUNK_CACHE_BYTES, ({ bytes }) => bytes);
  private readonly byPlace: Map<string, RegionFile>;
  private readonly wholes = new Cache<RegionFile, Uint8Array>(WHOLE_CACHE_BYTES, ({ length }) => length);
  private readonly partReads = new Map<RegionFile, number>();
  private readonly tables = new Cache<RegionFile, Uint32Array>(2 ** 22, () => SECTOR_BYTES);

  constructor(readonly directory: Directory) {
    this.byPlace = new Map(directory.regions.map((region) => [`${region.x} ${region.z}`, region]));
  }

  /** Undefined if there is none. Its place counts columns. */
  async chunkAt(x: number, z: number): Promise<Compound | undefined> {
    const file = this.byPlace.get(`${x >> 5} ${z >> 5}`);
    if (!file || !((file.rows[z & 31] >> (x & 31)) & 1)) return undefined;
    return (await this.chunks.get(`${x} ${z}`, () => this.load(file, x, z))).root;
  }

  tableOf(file: RegionFile): Promise<Uint32Array> {
    return this.tables.get(file, async () => parseTable(await readBytes(await file.open(), 0, SECTOR_BYTES)));
  }

  /** Reads it afresh, and does not keep it. */
  async load(file: RegionFile, x: number, z: number): Promise<Chunk> {
    const entry = (await this.tableOf(file))[(x & 31) + 32 * (z & 31)];
    return decodeChunk(await readPackedChunk(await this.dataOf(file), entry), async () =>
      this.directory.files?.externalChunk(x, z),
    );
  }

  private async dataOf(file: RegionFile): Promise<Data> {
    const data = await file.open();
    if (data instanceof Uint8Array || data.size > MAX_WHOLE_BYTES) return data;
    if (!this.wholes.has(file)) {
      const reads = ((this.partReads.get(file) ?? 0) + 1) % WHOLE_AFTER;
      this.partReads.set(file, reads);
      if (reads > 0) return data;
    }
    return this.wholes.get(file, () => readBytes(data));
  }
}
