// Tells a format from a file's first bytes and its size.
import { spells, viewOf } from './data.ts';

export type Format = 'vox' | 'nbt' | 'region' | 'world' | 'png' | 'hgt' | 'tiff' | 'pack';

/** A region's table of chunks, which is the most that any test needs. */
export const HEAD_BYTES = 4096;
export const HGT_VOID = -32768;

const MAGICS: [string, Format | 'zip' | 'gzip'][] = [
  ['VOX ', 'vox'],
  ['\x89PNG', 'png'],
  ['II*\0', 'tiff'],
  ['MM\0*', 'tiff'],
  ['II+\0', 'tiff'],
  ['MM\0+', 'tiff'],
  ['PK\x03\x04', 'zip'],
  ['PK\x05\x06', 'zip'],
];

const FOREIGN: [string, string][] = [
  ['\xff\xd8\xff', 'a JPEG picture'],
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

/** From below the deepest trench to above the highest peak. */
export function isEarthly(metres: number): boolean {
  return metres > -11500 && metres < 9000;
}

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

/** SRTM tiles have no magic either: they are a square of earthly heights. */
function isHgt(head: Uint8Array, size: number): boolean {
  const side = Math.sqrt(size / 2);
  if (!Number.isInteger(side) || side < 2) return false;
  const view = viewOf(head);
  for (let at = 0; at + 1 < head.length; at += 2) {
    if (!isEarthly(view.getInt16(at)) && view.getInt16(at) !== HGT_VOID) return false;
  }
  return true;
}

function isSlab6(head: Uint8Array, size: number): boolean {
  if (head.length < 12) return false;
  const [x, y, z] = [0, 4, 8].map((at) => viewOf(head).getUint32(at, true));
  return 12 + x * y * z + 768 === size;
}

export function sniff(head: Uint8Array, size: number): Format | 'zip' | 'gzip' | null {
  const known = MAGICS.find(([magic]) => spells(head, magic));
  if (known) return known[1];
  if (isRegion(head, size)) return 'region';
  if (isHgt(head, size) && !isSlab6(head, size)) return 'hgt';
  if (spells(head, '\x1f\x8b\x08')) return 'gzip';
  // A compound tag with a short name.
  return spells(head, '\x0a\0') && !isSlab6(head, size) ? 'nbt' : null;
}

/** What a file of no format of ours is, as far as that can be told. Here alone its name counts. */
export function describeForeign(head: Uint8Array, size: number, name: string): string {
  if (size === 0) return 'It is empty.';
  const foreign = FOREIGN.find(([magic]) => spells(head, magic));
  if (foreign) return `It is ${foreign[1]}, which is not supported.`;
  if (spells(head, 'ustar', 257)) return 'It is a tar archive, which is not supported.';
  if (isSlab6(head, size))
    return 'It is a SLAB6 model, which shares its extension with MagicaVoxel and is not supported.';
  if (head.every((byte) => byte === 0)) return 'It is empty: it starts with nothing but zeros.';
  if (head.every((byte) => byte >= 32 || (byte >= 9 && byte <= 13)) && size > 8) {
    return /^\s*<(!doctype|html)/i.test(new TextDecoder().decode(head))
      ? 'It is a web page, perhaps saved in place of the download.'
      : 'It is text, and no text format is supported.';
  }
  if (/\.hgt$/i.test(name)) return 'It is cut short or damaged: an .hgt file is a square of 16-bit heights.';
  if (/\.mc[ar]$/i.test(name))
    return 'It is cut short or damaged: a region starts with a table of its chunks.';
  return size < 8 ? 'It is cut short: it is too small to be any known format.' : 'Its format is not known.';
}
