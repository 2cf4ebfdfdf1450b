// What one file may ask for. docs/files/formats.md lists these for users.
import { VoxelithError } from '../common/check.ts';

const MIB = 2 ** 20;

/** Bytes held at once, read or inflated. Zips, regions and GeoTIFFs are read in parts, and can be any size. */
export const MAX_BYTES = 512 * MIB;
/** The largest export has 512 MiB of voxels alone. */
export const MAX_VOX_BYTES = MAX_BYTES + MIB;
/** One inflated Minecraft chunk. Ordinary ones take about 50 KiB. */
export const MAX_CHUNK_BYTES = 32 * MIB;
/** Zips and gzips around one another. */
export const MAX_WRAPPERS = 4;
export const MAX_ZIP_ENTRIES = 2 ** 20;
/** Of NBT tags, where Minecraft has the same limit, and of a .vox scene graph. */
export const MAX_DEPTH = 512;
/** Each NBT tag becomes an object. A solid structure of 100³ blocks has six million. */
export const MAX_TAGS = 2 ** 23;
/** Occupied cells of one model, overlapping ones included. */
export const MAX_CELLS = 2 ** 27;
/** Cubes of 16³ cells that hold any of a model. */
export const MAX_BRICKS = 2 ** 20;
/** Kinds of block in one model. */
export const MAX_PALETTE = 65535;
/** Nodes of a .vox scene, counting a node once for each path to it. */
export const MAX_NODES = 2 ** 20;
/** Minecraft chunks in one model: four whole regions. */
export const MAX_COLUMNS = 4096;
/** Pixels of a heightmap or an atlas: 16,384². */
export const MAX_SAMPLES = 2 ** 28;
/** Its decoder takes about 20 bytes a pixel. */
export const MAX_JPEG_PIXELS = 2 ** 26;
export const MAX_TILES = 2 ** 14;
/** Of a glTF file. The first two are what an entity can have. */
export const MAX_TRIANGLES = 500_000;
export const MAX_TEXTURE_SIDE = 4096;
export const MAX_GLTF_NODES = 16384;
export const MAX_BONES = 1024;
export const MAX_NODE_DEPTH = 128;
/** Frames of all animations, times the nodes that move. They fit the smallest texture that a GPU can have. */
export const MAX_KEYS = 1_300_000;
/** The box of an export, air included: 512³. */
export const MAX_EXPORT_CELLS = 2 ** 27;
export const MAX_EXPORT_QUADS = 2 ** 22;

export function formatCount(count: number): string {
  return count.toLocaleString('en-US');
}

/** `what` is a plural, and `advice` a whole sentence. */
export function checkLimit(count: number, limit: number, what: string, advice = ''): void {
  if (count <= limit) return;
  throw new VoxelithError(
    `It has more than ${formatCount(limit)} ${what}, which is the limit. ${advice}`.trim(),
  );
}

export function checkBytes(bytes: number, limit: number, verb: 'takes' | 'inflates to'): void {
  if (bytes > limit) throw new VoxelithError(`It ${verb} more than ${limit / MIB} MiB, which is the limit.`);
}
