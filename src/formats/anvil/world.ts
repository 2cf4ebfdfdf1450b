// A region, or a zip of them. Opening reads each region's table, and nothing else is read until it is asked for.
import type { Vec3 } from '../../common/check.ts';
import { readBytes, type Data } from '../container/data.ts';
import { regionFolders } from '../container/world-layout.ts';
import { listZip, peekEntry } from '../container/zip.ts';
import { causeOf, damaged, fail, quote } from '../errors.ts';
import type { Task } from '../jobs/task.ts';
import { checkLimit, MAX_COLUMNS } from '../limits.ts';
import { asInteger, missing } from '../minecraft/nbt.ts';
import { BlockPalette } from '../minecraft/palette.ts';
import { checkPlace, EVERYWHERE, ModelBuilder, READ_SHARE } from '../model/builder.ts';
import type { PackedModel } from '../model/packed.ts';
import type { BlockNames, Dimension, Region } from '../types.ts';
import { Cache } from './cache.ts';
import { addChunk, levelOf } from './chunk.ts';
import { REGION_WORDS } from './columns.ts';
import { decodeChunk, parseTable, readPackedChunk, SECTOR_BYTES, SLOTS, type Chunk } from './region.ts';
import { ZippedFiles } from './zipped.ts';

export interface WorldSummary {
  /** See columns.ts. */
  regions: Int32Array;
  spawn: Vec3 | null;
  warnings: string[];
}

interface RegionFile {
  x: number;
  z: number;
  /** A bit for each slot that has a chunk. */
  rows: Int32Array;
  open(): Promise<Data>;
}

const MAX_DAMAGE_WARNINGS = 10;
/** The boxes of a column come one after another, and each needs its whole chunk. About 500 chunks fit. */
const CHUNK_CACHE_BYTES = 2 ** 24;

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

/** Keeps the first few of what can be thousands of like messages. */
function shorten(lines: string[]): string[] {
  const more = lines.length - MAX_DAMAGE_WARNINGS;
  return more > 0 ? [...lines.slice(0, MAX_DAMAGE_WARNINGS), `${more} more parts are damaged.`] : lines;
}

export class AnvilWorld {
  private readonly chunks = new Cache<string, Chunk>(CHUNK_CACHE_BYTES, ({ bytes }) => bytes);

  private constructor(
    private readonly regions: RegionFile[],
    private readonly warnings: string[] = [],
    private readonly spawn: Vec3 | null = null,
    private readonly files?: ZippedFiles,
  ) {}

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
        const { root } = await decodeChunk(await readPackedChunk(data, entry), async () => undefined);
        const level = levelOf(root);
        if (!(level.sections ?? level.Sections ?? level.Blocks ?? level.Status)) {
          fail('It holds no blocks. A world keeps those in its region folder, and not in entities or poi.');
        }
        const [x, z] = ['xPos', 'zPos'].map((name) => (asInteger(level[name]) ?? missing(name)) >> 5);
        checkPlace([512 * x, 512 * z]);
        return new AnvilWorld([{ x, z, rows: rowsOf(table), open: async () => data }]);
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
    const folder =
      folders.find((other) => !dimension || other.dimension === dimension) ??
      fail(`It has no ${dimension} dimension.`);
    const files = new ZippedFiles(zip, entries, folder);
    const regions: RegionFile[] = [];
    const damage: string[] = [];
    for (const [i, { entry, x, z }] of folder.regions.entries()) {
      try {
        checkPlace([512 * x, 512 * z]);
        const rows = rowsOf(parseTable(await peekEntry(zip, entry, SECTOR_BYTES, task)));
        if (rows.some((row) => row !== 0)) regions.push({ x, z, rows, open: () => files.region(entry) });
      } catch (error) {
        damage.push(`${quote(entry.name)} is left out. ${causeOf(error)}`);
      }
      await task.pace(i / folder.regions.length);
    }
    if (regions.length === 0) fail(damage[0] ?? 'It is a Minecraft world with no chunks in it.');
    const others = dimension ? [] : folders.filter((other) => other !== folder);
    const notes = others
      .slice(0, MAX_DAMAGE_WARNINGS)
      .map(({ path }) => `The regions in ${quote(path)} are left out.`);
    return new AnvilWorld(regions, [...notes, ...shorten(damage)], await files.spawn(), files);
  }

  summary(): WorldSummary {
    const regions = new Int32Array(REGION_WORDS * this.regions.length);
    this.regions.forEach(({ x, z, rows }, i) => regions.set([x, z, ...rows], REGION_WORDS * i));
    return { regions, spawn: this.spawn, warnings: this.warnings };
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
      const data = await file.open().catch((error) => note(`Region ${file.x}, ${file.z}`, error));
      if (!data) continue;
      const table = parseTable(await readBytes(data, 0, SECTOR_BYTES));
      const seen = new Set<number>();
      for (const slot of slots) {
        const [x, z] = [32 * file.x + (slot & 31), 32 * file.z + (slot >> 5)];
        try {
          if (seen.size === seen.add(table[slot] >>> 8).size) damaged('two chunks share a sector');
          const load = async (): Promise<Chunk> =>
            decodeChunk(await readPackedChunk(data, table[slot]), async () =>
              this.files?.externalChunk(x, z),
            );
          const { root } = await (region ? this.chunks.get(`${x} ${z}`, load) : load());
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
