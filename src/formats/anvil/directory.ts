// Opens a region, or a zip of them. It reads each region's table, and nothing else is read until it is asked for.
import type { Vec3 } from '../../common/check.ts';
import { readBytes, type Data } from '../container/data.ts';
import { crc32 } from '../../common/crc.ts';
import { markedDimension, regionFolders } from '../container/world-layout.ts';
import { listZip, peekEntry, STORED, type ZipEntry } from '../container/zip.ts';
import { causeOf, fail, quote, tidy } from '../errors.ts';
import type { Task } from '../jobs/task.ts';
import { asInteger, missing } from '../minecraft/nbt/tags.ts';
import { checkPlace } from '../model/builder.ts';
import type { Dimension } from '../types.ts';
import { decodeChunk, parseTable, readPackedChunk, SECTOR_BYTES, SLOTS } from './chunks/region.ts';
import { levelOf } from './chunks/sections.ts';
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

export interface RegionFile extends RegionPlace {
  /** A bit for each slot that has a chunk. */
  rows: Int32Array;
  open(): Promise<Data>;
  /** As much of its start as is cheap to have. */
  head(): Promise<Data>;
}

/** What one dimension of a world holds, and where. */
export interface Directory {
  regions: RegionFile[];
  /** The one that is open, and all that the world has. */
  dimension: Dimension;
  dimensions: Dimension[];
  spawn: Vec3 | null;
  warnings: string[];
  /** Absent for a lone region. */
  files?: ZippedFiles;
}

const MAX_DAMAGE_WARNINGS = 10;
/** Of a deflated region: how much is inflated as its `head`. */
const HEAD_BYTES = 48 * 1024;

function rowsOf(table: Uint32Array): Int32Array {
  const rows = new Int32Array(32);
  table.forEach((entry, slot) => (rows[slot >> 5] |= entry === 0 ? 0 : 1 << slot));
  return rows;
}

/** Keeps the first few of what can be thousands of like messages. */
export function shorten(lines: string[]): string[] {
  const more = lines.length - MAX_DAMAGE_WARNINGS;
  return more > 0 ? [...lines.slice(0, MAX_DAMAGE_WARNINGS), `${more} more parts are damaged.`] : lines;
}

/** A lone region may have been renamed, so its chunks say where it lies. */
export async function openRegion(data: Data, task: Task): Promise<Directory> {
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
      const open = async (): Promise<Data> => data;
      return {
        regions: [{ x, z, entry: null, fingerprint: null, rows: rowsOf(table), open, head: open }],
        dimension: 'overworld',
        dimensions: ['overworld'],
        warnings: [],
        spawn: null,
      };
    } catch (error) {
      firstError ??= error;
    }
    await task.pace(0);
  }
  throw firstError;
}

export async function openZip(zip: Data, dimension: Dimension | undefined, task: Task): Promise<Directory> {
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
      if (rows.some((row) => row !== 0)) regions.push({ x, z, entry, fingerprint, rows, open, head: start });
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
  return {
    regions,
    dimension: folder.dimension,
    dimensions,
    warnings: [...notes, ...shorten(damage)],
    spawn: await files.spawn(),
    files,
  };
}
