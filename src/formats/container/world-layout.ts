// Where a zipped Minecraft world keeps what.
import type { Dimension } from '../types.ts';
import { readBytes, sizeOf, type Data } from './data.ts';
import type { ZipEntry } from './zip.ts';

const DIMENSIONS: readonly Dimension[] = ['overworld', 'nether', 'end'];
/** After a zip's end, where every reader of zips passes over it. */
const MARK = '\nvoxelith dimension: ';
const MARK_BYTES = 1024;

export interface RegionEntry {
  entry: ZipEntry;
  x: number;
  z: number;
}

export interface RegionFolder {
  /** Ends in `/`, unless it is the zip's top. */
  path: string;
  dimension: Dimension;
  regions: RegionEntry[];
}

const REGION_NAME = /^(.*\/)?r\.(-?\d{1,6})\.(-?\d{1,6})\.mc([ar])$/i;

function dimensionOf(path: string): Dimension {
  if (/(^|\/)(DIM-1|minecraft\/the_nether)\/region\/$/i.test(path)) return 'nether';
  if (/(^|\/)(DIM1|minecraft\/the_end)\/region\/$/i.test(path)) return 'end';
  if (/\/minecraft\/overworld\//i.test(path)) return 'overworld';
  const [, namespace, name] = /(?:^|\/)dimensions\/([^/]+)\/(.+)\/region\/$/i.exec(path) ?? [];
  return name ? `${namespace}:${name}` : (/(?:^|\/)(DIM-?\d+)\/region\/$/i.exec(path)?.[1] ?? 'overworld');
}

/** The same zip, which opens at that dimension unless another is asked for. So a save that keeps it keeps both. */
export function withDimension(zip: Blob, dimension: Dimension): Blob {
  return new Blob([zip, `${MARK}${dimension}`]);
}

export async function markedDimension(zip: Data): Promise<Dimension | undefined> {
  const tail = new TextDecoder().decode(await readBytes(zip, Math.max(sizeOf(zip) - MARK_BYTES, 0)));
  return tail.includes(MARK) ? tail.split(MARK).at(-1) : undefined;
}

/** The folders that hold blocks, the likeliest first: by dimension, and then the largest. */
export function regionFolders(entries: readonly ZipEntry[]): RegionFolder[] {
  const folders = new Map<string, Map<string, RegionEntry>>();
  for (const entry of entries) {
    const [, path = '', x, z, letter] = REGION_NAME.exec(entry.name) ?? [];
    if (!letter || /(^|\/)(entities|poi)\/$/i.test(path)) continue;
    if (!folders.has(path)) folders.set(path, new Map());
    const regions = folders.get(path)!;
    const place = `${Number(x)} ${Number(z)}`;
    // A converted world keeps its old .mcr files beside the new ones.
    if (letter.toLowerCase() === 'a' || !regions.has(place))
      regions.set(place, { entry, x: Number(x), z: Number(z) });
  }
  const rank = ({ dimension }: RegionFolder): number =>
    DIMENSIONS.includes(dimension) ? DIMENSIONS.indexOf(dimension) : DIMENSIONS.length;
  return [...folders]
    .map(([path, regions]) => ({ path, dimension: dimensionOf(path), regions: [...regions.values()] }))
    .sort((a, b) => rank(a) - rank(b) || b.regions.length - a.regions.length);
}

export function isBedrockWorld(entries: readonly ZipEntry[]): boolean {
  return entries.some(({ name }) => /(^|\/)db\/(CURRENT|\d+\.ldb)$/.test(name));
}
