// Where a zipped Minecraft world keeps what.
import type { Dimension } from '../types.ts';
import type { ZipEntry } from './zip.ts';

export const DIMENSIONS: readonly Dimension[] = ['overworld', 'nether', 'end'];

export interface RegionEntry {
  entry: ZipEntry;
  x: number;
  z: number;
}

export interface RegionFolder {
  /** Ends in `/`, unless it is the zip's top. */
  path: string;
  /** Undefined for a data pack's own. */
  dimension: Dimension | undefined;
  regions: RegionEntry[];
}

const REGION_NAME = /^(.*\/)?r\.(-?\d{1,6})\.(-?\d{1,6})\.mc([ar])$/i;

function dimensionOf(path: string): Dimension | undefined {
  if (/(^|\/)(DIM-1|minecraft\/the_nether)\/region\/$/i.test(path)) return 'nether';
  if (/(^|\/)(DIM1|minecraft\/the_end)\/region\/$/i.test(path)) return 'end';
  const isCustom =
    /(^|\/)(dimensions\/.+|DIM-?\d+)\/region\/$/i.test(path) && !/\/minecraft\/overworld\//i.test(path);
  return isCustom ? undefined : 'overworld';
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
    dimension ? DIMENSIONS.indexOf(dimension) : DIMENSIONS.length;
  return [...folders]
    .map(([path, regions]) => ({ path, dimension: dimensionOf(path), regions: [...regions.values()] }))
    .sort((a, b) => rank(a) - rank(b) || b.regions.length - a.regions.length);
}

export function isBedrockWorld(entries: readonly ZipEntry[]): boolean {
  return entries.some(({ name }) => /(^|\/)db\/(CURRENT|\d+\.ldb)$/.test(name));
}
