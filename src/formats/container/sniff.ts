// Tells a format from a file's first bytes and its size.
import { spells, viewOf } from './data.ts';
import { isRaw, startsEarthly } from './headerless.ts';

export type Format =
  'vox' | 'nbt' | 'region' | 'world' | 'png' | 'jpeg' | 'headerless' | 'asc' | 'tiff' | 'pack';

/** A region's table of chunks, which is the most that any test needs. */
export const HEAD_BYTES = 4096;

const MAGICS: [string, Format | 'zip' | 'gzip'][] = [
  ['VOX ', 'vox'],
  ['\x89PNG', 'png'],
  ['\xff\xd8\xff', 'jpeg'],
  ['II*\0', 'tiff'],
  ['MM\0*', 'tiff'],
  ['II+\0', 'tiff'],
  ['MM\0+', 'tiff'],
  ['PK\x03\x04', 'zip'],
  ['PK\x05\x06', 'zip'],
];

const FOREIGN: [string, string][] = [
  ['GIF8', 'a GIF picture'],
  ['RIFF', 'a WebP picture or another RIFF file'],
  ['v/1\x01', 'an OpenEXR picture'],
  ['%PDF', 'a PDF document'],
  ['Rar!', 'a RAR archive'],
  ['7z\xbc\xaf', 'a 7-Zip archive'],
  ['\xfd7zXZ', 'an XZ archive'],
  ['BZh', 'a bzip2 archive'],
  ['\x28\xb5\x2f\xfd', 'a Zstandard archive'],
  ['glTF', 'a glTF mesh'],
  ['GOX ', 'a Goxel project'],
  ['Kvxl', 'a KV6 model'],
  ['QBCL', 'a Qubicle project'],
  ['#binvox', 'a binvox model'],
  ['version https://git-lfs', 'a Git LFS pointer to the real file'],
];

/** Regions have no magic. Their table points to separate sectors, and at least one of those is in the file. */
function isRegion(head: Uint8Array, size: number): boolean {
  if (head.length < HEAD_BYTES) return false;
  const view = viewOf(head);
  const sectors = new Set<number>();
  let used = 0;
  for (let at = 0; at < HEAD_BYTES; at += 4) {
    const entry = view.getUint32(at);
    if (entry === 0) continue;
    used++;
    // No region reaches 1,024 chunks of 255 sectors each.
    if (entry >>> 8 >= 2 && entry >>> 8 < 2 ** 18 && entry & 255) sectors.add(entry >>> 8);
  }
  return sectors.size > 0.9 * used && Math.min(...sectors) <= Math.max(2, size / 4096);
}

/** Of a text that starts so. */
export function encodingOf(head: Uint8Array): string {
  return spells(head, '\xff\xfe') ? 'utf-16le' : spells(head, '\xfe\xff') ? 'utf-16be' : 'utf-8';
}

/** The game leaves a table or two of zeros where it has saved no chunk. */
function isEmptyRegion(head: Uint8Array, size: number, name: string): boolean {
  return head.every((byte) => byte === 0) && (size <= 2 * HEAD_BYTES || /\.mc[ar]$/i.test(name));
}

function isSlab6(head: Uint8Array, size: number): boolean {
  if (head.length < 12) return false;
  const [x, y, z] = [0, 4, 8].map((at) => viewOf(head).getUint32(at, true));
  return 12 + x * y * z + 768 === size;
}

export function sniff(head: Uint8Array, size: number, name: string): Format | 'zip' | 'gzip' | null {
  const known = MAGICS.find(([magic]) => spells(head, magic));
  if (known) return known[1];
  if (isRegion(head, size)) return 'region';
  if (isEmptyRegion(head, size, name) || isSlab6(head, size)) return null;
  if (/^\s*(ncols|nrows)\s/i.test(new TextDecoder(encodingOf(head)).decode(head))) return 'asc';
  if (startsEarthly(head, size)) return 'headerless';
  if (spells(head, '\x1f\x8b\x08')) return 'gzip';
  if (isRaw(head, size, name)) return 'headerless';
  // A compound tag with a short name.
  return spells(head, '\x0a\0') ? 'nbt' : null;
}

/** What a file of no format of ours is, as far as that can be told. */
export function describeForeign(head: Uint8Array, size: number, name: string): string {
  if (size === 0) return 'It is empty.';
  const foreign = FOREIGN.find(([magic]) => spells(head, magic));
  if (foreign) return `It is ${foreign[1]}, which is not supported.`;
  if (spells(head, 'ustar', 257)) return 'It is a tar archive, which is not supported.';
  if (isSlab6(head, size))
    return 'It is a SLAB6 model, which shares its extension with MagicaVoxel and is not supported.';
  if (/\.(raw|r8|r16|r32)$/i.test(name) && !isEmptyRegion(head, size, name))
    return 'It is RAW, which does not tell its width, and it is not square. Save it as a square, or as a 16-bit PNG.';
  if (head.every((byte) => byte === 0)) return 'It is empty: it starts with nothing but zeros.';
  if (head.every((byte) => byte >= 32 || (byte >= 9 && byte <= 13)) && size > 8) {
    return /^\s*<(!doctype|html)/i.test(new TextDecoder().decode(head))
      ? 'It is a web page, perhaps saved in place of the download.'
      : 'It is text, and the only text format that is supported is the ESRI ASCII grid.';
  }
  if (/\.hgt$/i.test(name)) return 'It is cut short or damaged: an .hgt file is a square of 16-bit heights.';
  if (/\.mc[ar]$/i.test(name))
    return 'It is cut short or damaged: a region starts with a table of its chunks.';
  return size < 8 ? 'It is cut short: it is too small to be any known format.' : 'Its format is not known.';
}
