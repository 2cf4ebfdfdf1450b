// A region, or a zip of them. Opening reads each region's table, and nothing else is read until it is asked for.
import type { Vec3 } from '../../common/check.ts';
import { readBytes, sizeOf, type Data } from '../container/data.ts';
import { crc32 } from '../../common/crc.ts';
import { markedDimension, regionFolders } from '../container/world-layout.ts';
import { listZip, peekEntry, STORED, type ZipEntry } from '../container/zip.ts';
import { causeOf, damaged, fail, quote, tidy } from '../errors.ts';
import type { Task } from '../jobs/task.ts';
import { checkLimit, MAX_COLUMNS } from '../limits.ts';
import { asInteger, missing, type Compound } from '../minecraft/nbt.ts';
import { BlockPalette } from '../minecraft/palette.ts';
import { checkPlace, EVERYWHERE, ModelBuilder, READ_SHARE } from '../model/builder.ts';
import type { PackedModel } from '../model/packed.ts';
import type { BlockNames, Dimension, Region } from '../types.ts';
import { Cache } from './cache.ts';
import { addChunk } from './chunk.ts';
import { REGION_WORDS } from './columns.ts';
import { decodeChunk, parseTable, readPackedChunk, SECTOR_BYTES, SLOTS, type Chunk } from './region.ts';
import { levelOf, sectionsOf } from './sections.ts';
import { ZippedFiles } from './zipped.ts';

/** What a worker of the overview needs in order to find a region. */
export interface RegionPlace {
  x: number;
  z: number;
  /** `null` if the file is the region. */
  entry: ZipEntry | null;
  /** Changes with its content. `null` for a lone region, which is soon read again. */
  fingerprint: string | null;
}

export interface WorldSummary {
  /** See columns.ts. */
  columns: Int32Array;
  regions: RegionPlace[];
  /** Of the lowest block that it can have, and of the highest. */
  heights: [number, number];
  spawn: Vec3 | null;
  dimension: Dimension;
  dimensions: Dimension[];
  warnings: string[];
}

interface RegionFile extends RegionPlace {
  /** A bit for each slot that has a chunk. */
  rows: Int32Array;
  open(): Promise<Data>;
  /** As much of its start as is cheap to have. */
  head(): Promise<Data>;
}

const MAX_DAMAGE_WARNINGS = 10;
/** The boxes of a column come one after another, and each needs its whole chunk. About 2,000 chunks fit. */
const CHUNK_CACHE_BYTES = 64 * 2 ** 20;
/** Reading a region whole takes as long as reading this many of its chunks, so it is done after as many. */
const WHOLE_AFTER = 16;
const [WHOLE_CACHE_BYTES, MAX_WHOLE_BYTES] = [48 * 2 ** 20, 24 * 2 ** 20];
/** The game writes every section of a chunk, so a few chunks of a few regions tell a data pack's heights. */
const [SAMPLED_REGIONS, SAMPLED_CHUNKS] = [3, 32];
/** Of a deflated region: how much is inflated for that. */
const HEAD_BYTES = 48 * 1024;
const USUAL_HEIGHTS: Record<Dimension, [number, number]> = {
  overworld: [-64, 319],
  nether: [0, 255],
  end: [0, 255],
};

function rowsOf(table: Uint32Array): Int32Array {
  const rows = new Int32Array(32);
  table.forEach((entry, slot) => (rows[slot >> 5] |= entry === 0 ? 0 : 1 << slot));
  return rows;
}

function slotsWithin({ x, z, rows }: RegionFile, { min, max }: Region<Vec3>): number[] {
  const slots: number[] = [];
  for (let row = Math.max(0, (min[2] >> 4) - 32 * z); row <= Math.min(31, (max[2] >> 4) - 32 * z); row++) {
    for (let at = Math.max(0, (min[0] >> 4) - 32 * x); at <= Math.min(31, (max[0] >> 4) - 32 * x); at++) {
      if ((rows[row] >> at) & 1) slots.push(at + 32 * row);
    }
  }
  return slots;
}

function spread<Item>(items: Item[], count: number): Item[] {
  return items.filter((_, i) => i % Math.ceil(items.length / count) === 0);
}

/** Keeps the first few of what can be thousands of like messages. */
function shorten(lines: string[]): string[] {
  const more = lines.length - MAX_DAMAGE_WARNINGS;
  return more > 0 ? [...lines.slice(0, MAX_DAMAGE_WARNINGS), `${more} more parts are damaged.`] : lines;
}

export class AnvilWorld {
  private readonly chunks = new Cache<string, Chunk>(CHUNK_CACHE_BYTES, ({ bytes }) => bytes);
  private readonly byPlace: Map<string, RegionFile>;
  private readonly wholes = new Cache<RegionFile, Uint8Array>(WHOLE_CACHE_BYTES, ({ length }) => length);
  private readonly partReads = new Map<RegionFile, number>();
  private readonly tables = new Cache<RegionFile, Uint32Array>(2 ** 22, () => SECTOR_BYTES);

  private constructor(
    private readonly regions: RegionFile[],
    private readonly dimensions: [own: Dimension, all: Dimension[]] = ['overworld', ['overworld']],
    private readonly warnings: string[] = [],
    private readonly spawn: Vec3 | null = null,
    private readonly files?: ZippedFiles,
  ) {
    this.byPlace = new Map(regions.map((region) => [`${region.x} ${region.z}`, region]));
  }

  /** A lone region may have been renamed, so its chunks say where it lies. */
  static async fromRegion(data: Data, task: Task): Promise<AnvilWorld> {
    const table = parseTable(await readBytes(data, 0, SECTOR_BYTES));
    // This throws if the file is cut short.
    await readPackedChunk(
      data,
      table.reduce((last, entry) => (entry > last && entry >>> 8 < SLOTS * 256 ? entry : last), 0),
    );
    let firstError: unknown;
    for (const entry of table.filter((entry) => entry !== 0)) {
      try {
        const { root } = await decodeChunk(await readPackedChunk(data, entry));
        const level = levelOf(root);
        if (!(level.sections ?? level.Sections ?? level.Blocks ?? level.Status)) {
          fail('It holds no blocks. A world keeps those in its region folder, and not in entities or poi.');
        }
        const [x, z] = ['xPos', 'zPos'].map((name) => (asInteger(level[name]) ?? missing(name)) >> 5);
        checkPlace([512 * x, 512 * z]);
        return new AnvilWorld([
          {
            x,
            z,
            entry: null,
            fingerprint: null,
            rows: rowsOf(table),
            open: async () => data,
            head: async () => data,
          },
        ]);
      } catch (error) {
        firstError ??= error;
      }
      await task.pace(0);
    }
    throw firstError;
  }

  static async fromZip(zip: Data, dimension: Dimension | undefined, task: Task): Promise<AnvilWorld> {
    const entries = await listZip(zip);
    const folders = regionFolders(entries);
    const dimensions = [...new Set(folders.map((other) => other.dimension))];
    const wanted = dimension ?? (await markedDimension(zip));
    const folder =
      folders.find((other) => !wanted || other.dimension === wanted) ??
      fail(`It has no ${tidy(wanted!)} dimension, only ${tidy(dimensions.join(', '))}.`);
    const files = new ZippedFiles(zip, entries, folder);
    const regions: RegionFile[] = [];
    const damage: string[] = [];
    for (const [i, { entry, x, z }] of folder.regions.entries()) {
      try {
        checkPlace([512 * x, 512 * z]);
        // The second sector tells when each chunk was written.
        const head = await peekEntry(zip, entry, 2 * SECTOR_BYTES, task);
        const rows = rowsOf(parseTable(head));
        const fingerprint = [entry.size, entry.crc || entry.stamp, crc32(head)].join(' ');
        const open = (): Promise<Data> => files.region(entry);
        const start =
          entry.method === STORED ? open : (): Promise<Data> => peekEntry(zip, entry, HEAD_BYTES, task);
        if (rows.some((row) => row !== 0))
          regions.push({ x, z, entry, fingerprint, rows, open, head: start });
      } catch (error) {
        damage.push(`${quote(entry.name)} is left out. ${causeOf(error)}`);
      }
      await task.pace(i / folder.regions.length);
    }
    if (regions.length === 0) fail(damage[0] ?? 'It is a Minecraft world with no chunks in it.');
    const others = folders.filter((other) => other !== folder && (!wanted || other.dimension === wanted));
    const notes = others
      .slice(0, MAX_DAMAGE_WARNINGS)
      .map(({ path }) => `The regions in ${quote(path)} are left out.`);
    return new AnvilWorld(
      regions,
      [folder.dimension, dimensions],
      [...notes, ...shorten(damage)],
      await files.spawn(),
      files,
    );
  }

  /** Without `findsHeights` it reads no chunk, and gives the usual ones. */
  async summary(findsHeights: boolean, task: Task): Promise<WorldSummary> {
    const { spawn, warnings } = this;
    const [dimension, dimensions] = this.dimensions;
    const columns = new Int32Array(REGION_WORDS * this.regions.length);
    this.regions.forEach(({ x, z, rows }, i) => columns.set([x, z, ...rows], REGION_WORDS * i));
    const regions = this.regions.map(({ x, z, entry, fingerprint }) => ({ x, z, entry, fingerprint }));
    let [lowest, highest] = Object.hasOwn(USUAL_HEIGHTS, dimension)
      ? USUAL_HEIGHTS[dimension]
      : [Infinity, -Infinity];
    for (const file of findsHeights ? spread(this.regions, SAMPLED_REGIONS) : []) {
      const data = await file.head().catch(() => null);
      const table = data ? parseTable(await readBytes(data, 0, SECTOR_BYTES)) : [];
      const entries = [...table].filter(
        (entry) => entry !== 0 && (entry >>> 8) * SECTOR_BYTES < sizeOf(data!),
      );
      for (const entry of spread(entries, SAMPLED_CHUNKS)) {
        const chunk = readPackedChunk(data!, entry).then(decodeChunk);
        // A chunk that is not finished has all its sections too.
        const sections = await chunk.then(({ root }) => sectionsOf(root, true)).catch(() => null);
        for (const { y } of sections ?? [])
          [lowest, highest] = [Math.min(lowest, 16 * y), Math.max(highest, 16 * y + 15)];
        await task.pace(1);
      }
    }
    const heights: WorldSummary['heights'] = lowest < highest ? [lowest, highest] : USUAL_HEIGHTS.overworld;
    return { columns, regions, heights, spawn, dimension, dimensions, warnings };
  }

  /** Undefined if there is none. Its place counts columns. */
  async chunkAt(x: number, z: number): Promise<Compound | undefined> {
    const file = this.byPlace.get(`${x >> 5} ${z >> 5}`);
    if (!file || !((file.rows[z & 31] >> (x & 31)) & 1)) return undefined;
    return (await this.chunks.get(`${x} ${z}`, () => this.load(file, x, z))).root;
  }

  private tableOf(file: RegionFile): Promise<Uint32Array> {
    return this.tables.get(file, async () => parseTable(await readBytes(await file.open(), 0, SECTOR_BYTES)));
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

  private async load(file: RegionFile, x: number, z: number): Promise<Chunk> {
    const entry = (await this.tableOf(file))[(x & 31) + 32 * (z & 31)];
    return decodeChunk(await readPackedChunk(await this.dataOf(file), entry), async () =>
      this.files?.externalChunk(x, z),
    );
  }

  /** Real worlds have damaged chunks, so those get a warning and the rest is read. */
  async read(region: Region<Vec3> | undefined, names: BlockNames, task: Task): Promise<PackedModel> {
    const parts: { file: RegionFile; slots: number[] }[] = [];
    let total = 0;
    for (const file of this.regions) {
      const slots = slotsWithin(file, region ?? EVERYWHERE);
      if (slots.length > 0) parts.push({ file, slots });
      checkLimit(
        (total += slots.length),
        MAX_COLUMNS,
        'chunks to read at once',
        'Read it in parts, with openWorld or the region option.',
      );
    }

    const build = { builder: new ModelBuilder(region), palette: new BlockPalette(names), task };
    const damage: string[] = [];
    const note = (what: string, error: unknown): void => {
      if (build.builder.isFull || build.palette.isFull) throw error;
      damage.push(`${what} could not be read. ${causeOf(error)}`);
    };
    let [done, unfinished] = [0, 0];
    for (const { file, slots } of parts) {
      const table = await this.tableOf(file).catch((error) => note(`Region ${file.x}, ${file.z}`, error));
      if (!table) continue;
      const seen = new Set<number>();
      for (const slot of slots) {
        const [x, z] = [32 * file.x + (slot & 31), 32 * file.z + (slot >> 5)];
        try {
          if (seen.size === seen.add(table[slot] >>> 8).size) damaged('two chunks share a sector');
          const root = region ? (await this.chunkAt(x, z))! : (await this.load(file, x, z)).root;
          if (!addChunk(root, x, z, build)) unfinished++;
        } catch (error) {
          note(`Chunk ${x}, ${z}`, error);
        }
        await task.pace((READ_SHARE * ++done) / total);
      }
    }

    const notes =
      unfinished > 0
        ? [`${unfinished} of ${total} chunks were never finished by the game, and are left out.`]
        : [];
    const model = await build.palette.finish(build.builder, task, [...shorten(damage), ...notes]);
    return model.count > 0 || region
      ? model
      : fail(
          damage[0] ??
            (unfinished > 0 ? 'None of its chunks was finished by the game.' : 'It holds no blocks.'),
        );
  }
}
