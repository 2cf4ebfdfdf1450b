// The files of a folder as a zip, which is how a world is read and how a save keeps it. Nothing is read or copied: the
// zip is a Blob of headers and of the files themselves.
import { nextTask } from '../../common/tasks.ts';
import { checkLimit, MAX_ZIP_ENTRIES } from '../limits.ts';
import { concat } from './data.ts';

/** The rest of a world's folder is of no use here, and can be most of it. */
const WANTED = /(^|\/)(r\.-?\d+\.-?\d+\.mc[ar]|c\.-?\d+\.-?\d+\.mcc|level\.dat|db\/CURRENT)$/i;
const UNWANTED = /(^|\/)(entities|poi)\/[^/]*$/i;
/** A Blob of many more parts takes long enough to hold up the page. */
const GROUP_PARTS = 64;
const SEE_ZIP64 = 0xffffffff;
const [VERSION, UTF8] = [45, 0x800];

type Field = readonly [bytes: 2 | 4 | 8, value: number];

function record(...fields: Field[]): Uint8Array<ArrayBuffer> {
  const bytes: number[] = [];
  for (const [length, value] of fields)
    for (let i = 0; i < length; i++) bytes.push(Math.floor(value / 256 ** i) % 256);
  return new Uint8Array(bytes);
}

function pathOf(file: File): string {
  return (file.webkitRelativePath || file.name).replaceAll('\\', '/');
}

/** It has no checksums. In place of a file's date it has the low bits of its time of change. */
// prettier-ignore
export async function zipOfFolder(files: readonly File[]): Promise<Blob> {
  const wanted = files.filter((file) => WANTED.test(pathOf(file)) && !UNWANTED.test(pathOf(file)));
  checkLimit(wanted.length, MAX_ZIP_ENTRIES, 'files');
  const groups: Blob[] = [];
  const parts: BlobPart[] = [];
  const entries: Uint8Array[] = [];
  let at = 0;
  for (const file of wanted) {
    const name = new TextEncoder().encode(pathOf(file));
    const shared: Field[] = [
      [2, VERSION], [2, UTF8], [2, 0], [4, file.lastModified >>> 0], [4, 0], [4, SEE_ZIP64], [4, SEE_ZIP64], [2, name.length],
    ];
    const sizes: Field[] = [[8, file.size], [8, file.size]];
    const header = concat([record([4, 0x04034b50], ...shared, [2, 20]), name, record([2, 1], [2, 16], ...sizes)]);
    entries.push(concat([
      record([4, 0x02014b50], [2, VERSION], ...shared, [2, 28], [2, 0], [2, 0], [2, 0], [4, 0], [4, SEE_ZIP64]),
      name,
      record([2, 1], [2, 24], ...sizes, [8, at]),
    ]));
    parts.push(header, file);
    at += header.length + file.size;
    if (parts.length < GROUP_PARTS) continue;
    groups.push(new Blob(parts.splice(0)));
    await nextTask();
  }
  const directory = concat(entries);
  const count: Field = [8, entries.length];
  return new Blob([
    ...groups,
    ...parts,
    directory,
    record([4, 0x06064b50], [8, 44], [2, VERSION], [2, VERSION], [4, 0], [4, 0], count, count, [8, directory.length], [8, at]),
    record([4, 0x07064b50], [4, 0], [8, at + directory.length], [4, 1]),
    record([4, 0x06054b50], [4, 0], [4, SEE_ZIP64], [4, SEE_ZIP64], [4, SEE_ZIP64], [2, 0]),
  ]);
}

export function isWorldFolder(files: readonly File[]): boolean {
  return files.some((file) => WANTED.test(pathOf(file)));
}

/** The name of the folder that they lie in. */
export function nameOfFolder(files: readonly File[]): string {
  return /^[^/]+(?=\/)/.exec(pathOf(files[0]))?.[0] ?? 'folder';
}
