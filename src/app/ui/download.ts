import { el } from './dom.ts';

/** Long enough for a browser that first asks where to put the file. */
const KEEP_URL_MS = 60_000;

export function download(blob: Blob, stem: string, extension: string): void {
  const href = URL.createObjectURL(blob);
  el('a', { href, download: `${stem.replace(/[\\/:*?"<>|]+/g, '-')}.${extension}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_URL_MS);
}
