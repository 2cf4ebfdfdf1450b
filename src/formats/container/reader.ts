// Takes off zip and gzip wrappers, and tells what is inside.
import { causeOf, fail, quote } from '../errors.ts';
import type { Task } from '../jobs/task.ts';
import { checkLimit, MAX_BYTES, MAX_WRAPPERS } from '../limits.ts';
import { readBytes, sizeOf, type Data } from './data.ts';
import { gunzip } from './inflate.ts';
import { describeForeign, HEAD_BYTES, sniff, type Format } from './sniff.ts';
import { isBedrockWorld, regionFolders } from './world-layout.ts';
import { listZip, openEntry, peekEntry, type ZipEntry } from './zip.ts';

export interface Content {
  format: Format;
  data: Data;
  /** Of the innermost file. */
  name: string;
  warnings: string[];
}

export interface Want {
  wanted: readonly Format[];
  /** Completes "It is a PNG picture, not …". */
  wantedText: string;
}

interface Search extends Want {
  task: Task;
  /** What is left for all the zips of one file together, however they nest. */
  entriesLeft: number;
  bytesLeft: number;
}

const MAX_TRIED_ENTRIES = 1000;

const FORMAT_TEXTS: Record<Format, string> = {
  vox: 'a MagicaVoxel model',
  nbt: 'a Minecraft NBT file',
  region: 'a Minecraft region',
  world: 'a Minecraft world',
  png: 'a PNG picture',
  jpeg: 'a JPEG picture',
  headerless: 'an SRTM tile or RAW heights',
  asc: 'an ASCII grid of heights',
  tiff: 'a TIFF picture',
  pack: 'a Minecraft resource pack',
};

/** Names decide only the order in which entries are tried. A PNG is often a mere preview. */
const LIKELY_NAMES = [
  /\.(vox|schem|schematic|litematic|nbt|mcstructure|mca)(\.gz)?$/i,
  /\.(hgt|tiff?|asc|r16|r32|raw)(\.gz)?$/i,
  /\.(zip|gz)$/i,
  /\.png$/i,
  /\.jpe?g$/i,
];

function likelihood({ name }: ZipEntry): number {
  const rank = LIKELY_NAMES.findIndex((pattern) => pattern.test(name));
  return rank < 0 ? LIKELY_NAMES.length : rank;
}

function found(format: Format, data: Data, name: string, { wanted, wantedText }: Search): Content {
  if (!wanted.includes(format)) fail(`It is ${FORMAT_TEXTS[format]}, not ${wantedText}.`);
  return { format, data, name, warnings: [] };
}

/** A mod's jar holds structures too, and whoever asks for a model alone still gets one. */
function isPack(entries: readonly ZipEntry[], { wanted }: Search): boolean {
  const seeksModel =
    wanted.includes('nbt') && !wanted.includes('pack') && entries.some((entry) => likelihood(entry) === 0);
  return (
    !seeksModel &&
    entries.some(({ name }) => /(^|\/)assets\/[^/]+\/(blockstates|models|textures)\//.test(name))
  );
}

async function searchZip(zip: Data, name: string, depth: number, search: Search): Promise<Content> {
  const entries = await listZip(zip);
  if (regionFolders(entries).length > 0) return found('world', zip, name, search);
  if (isBedrockWorld(entries))
    fail(
      'It is a Bedrock Edition world, and only Java Edition worlds are supported. Convert it first, or export a part with a structure block as an .mcstructure.',
    );
  if (entries.some((entry) => /(^|\/)level\.dat$/i.test(entry.name)))
    fail('It is a Minecraft world with no regions in it.');
  if (isPack(entries, search)) return found('pack', zip, name, search);
  if (entries.length === 0) fail('It is a zip with nothing in it.');

  const ranked = entries.map((entry) => ({ entry, rank: likelihood(entry) })).sort((a, b) => a.rank - b.rank);
  let firstCause: string | undefined;
  for (const { entry, rank } of ranked) {
    if (search.entriesLeft-- <= 0 || search.bytesLeft <= 0) break;
    try {
      const head = await peekEntry(zip, entry, HEAD_BYTES, search.task);
      const format =
        sniff(head, entry.size, entry.name) ?? fail(describeForeign(head, entry.size, entry.name));
      if (format !== 'zip' && format !== 'gzip') found(format, head, entry.name, search);
      search.bytesLeft -= Math.min(entry.size, MAX_BYTES);
      const content = await unwrap(await openEntry(zip, entry, search.task), entry.name, depth + 1, search);
      const others = ranked.filter((other) => other.rank === rank && rank < LIKELY_NAMES.length).length - 1;
      if (others > 0)
        content.warnings.push(
          `Of the zip's files, ${quote(entry.name)} was read and ${others} more like it left out.`,
        );
      return content;
    } catch (error) {
      if (search.task.cancelled) throw error;
      firstCause ??= `The zip holds ${quote(entry.name)}${entries.length > 1 ? ' and nothing else that can be read' : ''}. ${causeOf(error)}`;
    }
  }
  return fail(firstCause ?? 'It holds too many other archives.');
}

async function unwrap(data: Data, name: string, depth: number, search: Search): Promise<Content> {
  const head = await readBytes(data, 0, HEAD_BYTES);
  const format = sniff(head, sizeOf(data), name) ?? fail(describeForeign(head, sizeOf(data), name));
  if (format !== 'zip' && format !== 'gzip') return found(format, data, name, search);
  checkLimit(depth + 1, MAX_WRAPPERS, 'zips and gzips within one another');
  if (format === 'zip') return searchZip(data, name, depth, search);
  // A gzip that fails is charged in full, since it may have inflated that much.
  search.bytesLeft -= MAX_BYTES;
  const content = await gunzip(data, search.task);
  search.bytesLeft += MAX_BYTES - content.length;
  return unwrap(content, name.replace(/\.gz$/i, ''), depth + 1, search);
}

export interface UnwrapInput extends Want {
  data: Data;
  name: string;
}

export function createReader(): { unwrap(input: UnwrapInput, task: Task): Promise<Content> } {
  return {
    unwrap: ({ data, name, ...want }, task) =>
      unwrap(data, name, 0, {
        ...want,
        task,
        entriesLeft: MAX_TRIED_ENTRIES,
        bytesLeft: MAX_WRAPPERS * MAX_BYTES,
      }),
  };
}
