import type { Vec3 } from '../common/check.ts';
import type { Model } from '../world/model.ts';

export type FileData = Uint8Array | ArrayBuffer | Blob;

/** `'model'` and `'world'` both suit `readModel`, and a world also suits `openWorld`. A `'pack'` suits `useMinecraftBlocks`. */
export type FileKind = 'model' | 'world' | 'heightmap' | 'pack';

export type ExportFormat = 'vox' | 'schem' | 'glb';

export type Vec2 = readonly [number, number];

/** Both corners are included. */
export interface Region<Point> {
  readonly min: Point;
  readonly max: Point;
}

export interface JobOptions {
  /** Cancels the call, which then rejects with a `VoxelithError` named `'AbortError'`. */
  signal?: AbortSignal;
  /** Called with a share that rises to 1. */
  onProgress?: (share: number) => void;
}

export type Dimension = 'overworld' | 'nether' | 'end';

export type BlockNames = 'builtin' | 'minecraft';

export interface WorldFileOptions extends JobOptions {
  /** What the palette of a Minecraft file holds: the nearest built-in blocks by default, or the file's own states. */
  names?: BlockNames;
  /** Which part of a zipped world to read. By default the first of these that it has. */
  dimension?: Dimension;
}

export interface ModelOptions extends WorldFileOptions {
  /** The part to read, in the coordinates of `origin`. With it, the model can be empty. */
  region?: Region<Vec3>;
}

export interface FileModel extends Model {
  /** Where the low corner lies in the file's own coordinates, after the turn to y up. */
  readonly origin: Vec3;
  /** What the file calls each palette entry: a block's name, or a colour's index. */
  readonly sourceNames: readonly string[];
}

export type HeightEncoding = 'gray' | 'terrarium' | 'terrain-rgb';

export interface HeightmapOptions extends JobOptions {
  /** The part to read, as `[column, row]`. */
  region?: Region<Vec2>;
  /** How a PNG's pixels hold heights. By default it is told from their values. */
  encoding?: HeightEncoding;
}

export interface Heightmap {
  readonly width: number;
  readonly height: number;
  /** North row first, each from west to east. Voids are filled, so every value is finite. */
  readonly heights: Float32Array;
  readonly min: number;
  readonly max: number;
  /** False for a grey picture, whose heights are its pixels' values. */
  readonly inMeters: boolean;
  /** Ground between samples, eastward and southward, where the file tells. */
  readonly metersPerSample: Vec2 | null;
  readonly warnings: readonly string[];
}

export interface AtlasOptions extends JobOptions {
  /** Pixels along a tile's edge in the picture. 16 by default. */
  tileSize?: number;
  /** Tiles keep that size, up to 512, and are not scaled to 16. */
  keepSize?: boolean;
}

export interface Atlas {
  readonly columns: number;
  readonly rows: number;
  /** Texels along the edge of each tile. */
  readonly size: number;
  /** Row by row. Each is texels of sRGB with straight alpha, top row first. */
  readonly tiles: readonly Uint8Array[];
}

/** A Minecraft world or region, held open. A column is 16 × 16 blocks, of any height. */
export interface WorldFile {
  /** Covers every column, as `[x, z]` in blocks. */
  readonly bounds: Region<Vec2>;
  /** Where players start, if the world says. */
  readonly spawn: Vec3 | null;
  readonly columnCount: number;
  readonly warnings: readonly string[];
  /** Gives block coordinates divided by 16. An unfinished column exists, and reads as air. */
  forEachColumn(visit: (columnX: number, columnZ: number) => void): void;
  /** The blocks of a box, which can be none. Cell (x, y, z) of the model is at `origin` + (x, y, z). */
  read(corner: Vec3, opposite: Vec3, options?: JobOptions): Promise<FileModel>;
  /** Frees the worker and the cache. Reads that are under way reject. */
  close(): void;
}
