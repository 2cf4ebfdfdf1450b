// Finds a zip's entries from its directory, so that one can be read from a Blob of any size. fflate's own
// readers need the whole file, or go through it from the start.
import { cutShort, damaged, fail, quote } from '../errors.ts';
import type { Task } from '../jobs/task.ts';
import { checkLimit, MAX_ZIP_ENTRIES } from '../limits.ts';
import { crc32 } from '../../common/crc.ts';
import { readBytes, sizeOf, sliceOf, spells, viewOf, type Data } from './data.ts';
import { inflateExactly, inflateHead } from './inflate.ts';

export interface ZipEntry {
  /** With `/` between folders. */
  name: string;
  size: number;
  packedSize: number;
  headerAt: number;
  method: number;
  encrypted: boolean;
  /** 0 in a zip that stands for a folder. */
  crc: number;
  /** When it was changed, in whichever form. */
  stamp: number;
}

export const STORED = 0;
const DEFLATED = 8;
const OTHER_METHODS: Record<number, string> = {
  9: 'Deflate64',
  12: 'bzip2',
  14: 'LZMA',
  93: 'Zstandard',
  95: 'XZ',
};
const HEADER_BYTES = 30;
const END_BYTES = 22;
const LOCATOR_BYTES = 20;
/** A 32-bit field with this value is in the Zip64 record. */
const SEE_ZIP64 = 0xffffffff;
/** Folders, and the resource forks that macOS adds. */
const NOT_CONTENT = /\/$|(^|\/)(__MACOSX\/|\._)/;

function getUint64(view: DataView, at: number): number {
  return Number(view.getBigUint64(at, true));
}

async function readDirectory(zip: Data): Promise<Uint8Array> {
  const tail = await readBytes(zip, Math.max(0, sizeOf(zip) - 0xffff - END_BYTES - LOCATOR_BYTES));
  let at = tail.length - END_BYTES;
  while (at >= 0 && !spells(tail, 'PK\x05\x06', at)) at--;
  if (at < 0) fail('It is cut short: the directory at the end of the zip is missing.');
  const view = viewOf(tail);
  if (view.getUint16(at + 4, true) % 0xffff !== 0)
    fail('It is one part of a split zip. Join the parts first.');
  let [length, start] = [view.getUint32(at + 12, true), view.getUint32(at + 16, true)];
  if (spells(tail, 'PK\x06\x07', at - LOCATOR_BYTES)) {
    const end = await readBytes(zip, getUint64(view, at - 12), 56);
    if (end.length < 56 || !spells(end, 'PK\x06\x06')) damaged('its Zip64 directory is missing');
    [length, start] = [getUint64(viewOf(end), 40), getUint64(viewOf(end), 48)];
  }
  if (start + length > sizeOf(zip)) damaged("the zip's directory lies beyond its end");
  return readBytes(zip, start, length);
}

function applyZip64(entry: ZipEntry, extra: DataView): void {
  for (let at = 0; at + 4 <= extra.byteLength; at += 4 + extra.getUint16(at + 2, true)) {
    if (extra.getUint16(at, true) !== 1) continue;
    let field = at - 4;
    for (const key of ['size', 'packedSize', 'headerAt'] as const) {
      if (entry[key] === SEE_ZIP64) entry[key] = getUint64(extra, (field += 8));
    }
  }
}

/** The files of a zip that have any content. */
export async function listZip(zip: Data): Promise<ZipEntry[]> {
  const directory = await readDirectory(zip);
  const view = viewOf(directory);
  const decoder = new TextDecoder();
  const entries: ZipEntry[] = [];
  for (let at = 0; at < directory.length;) {
    if (at + 46 > directory.length || !spells(directory, 'PK\x01\x02', at))
      damaged("the zip's directory is not valid");
    const extraAt = at + 46 + view.getUint16(at + 28, true);
    const commentAt = extraAt + view.getUint16(at + 30, true);
    const entry: ZipEntry = {
      name: decoder.decode(directory.subarray(at + 46, extraAt)).replaceAll('\\', '/'),
      encrypted: (view.getUint16(at + 8, true) & 1) === 1,
      method: view.getUint16(at + 10, true),
      stamp: view.getUint32(at + 12, true),
      crc: view.getUint32(at + 16, true),
      packedSize: view.getUint32(at + 20, true),
      size: view.getUint32(at + 24, true),
      headerAt: view.getUint32(at + 42, true),
    };
    applyZip64(entry, viewOf(directory.subarray(extraAt, commentAt)));
    if (entry.size > 0 && !NOT_CONTENT.test(entry.name)) entries.push(entry);
    checkLimit(entries.length, MAX_ZIP_ENTRIES, 'files');
    at = commentAt + view.getUint16(at + 32, true);
  }
  return entries;
}

/** Where an entry's data starts, given the 30 bytes of its header. Throws if it cannot be unpacked. */
function startOf(
  zip: Data,
  { name, encrypted, method, headerAt, packedSize }: ZipEntry,
  header: Uint8Array,
): number {
  if (encrypted) fail(`${quote(name)} is protected by a password. Unpack the zip first.`);
  if (method !== STORED && method !== DEFLATED) {
    const how = OTHER_METHODS[method] ?? `method ${method}`;
    fail(`${quote(name)} is compressed with ${how}, and only Deflate is supported. Zip it again.`);
  }
  if (header.length < HEADER_BYTES || !spells(header, 'PK\x03\x04'))
    damaged(`the header of ${quote(name)} is missing`);
  const start =
    headerAt + HEADER_BYTES + viewOf(header).getUint16(26, true) + viewOf(header).getUint16(28, true);
  return start + packedSize <= sizeOf(zip) ? start : cutShort(quote(name));
}

async function packedData(zip: Data, entry: ZipEntry): Promise<Data> {
  return sliceOf(
    zip,
    startOf(zip, entry, await readBytes(zip, entry.headerAt, HEADER_BYTES)),
    entry.packedSize,
  );
}

/** At once, from a zip in memory. */
export function packedBytes(zip: Uint8Array, entry: ZipEntry): Uint8Array {
  const start = startOf(zip, entry, zip.subarray(entry.headerAt, entry.headerAt + HEADER_BYTES));
  return zip.subarray(start, start + entry.packedSize);
}

export async function peekEntry(zip: Data, entry: ZipEntry, length: number, task: Task): Promise<Uint8Array> {
  const packed = await packedData(zip, entry);
  return entry.method === STORED ? readBytes(packed, 0, length) : inflateHead(packed, length, task);
}

/** A stored entry of a Blob stays a Blob: unread, and so unchecked. */
export async function openEntry(zip: Data, entry: ZipEntry, task: Task): Promise<Data> {
  const packed = await packedData(zip, entry);
  const content = entry.method === STORED ? packed : await inflateExactly(packed, entry.size, task);
  if (content instanceof Uint8Array && entry.crc !== 0 && crc32(content) !== entry.crc)
    damaged(`the checksum of ${quote(entry.name)} is wrong`);
  return content;
}
