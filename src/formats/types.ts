import type { Vec3 } from '../common/check.ts';
import type { Model } from '../world/model.ts';
import type { ChunkSource } from '../world/source/types.ts';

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

/** `'overworld'`, `'nether'`, `'end'`, a data pack's such as `'demo:sky'`, or a mod's such as `'DIM7'`. */
export type Dimension = string;

export type BlockNames = 'builtin' | 'minecraft';

export interface WorldFileOptions extends JobOptions {
  /** What the palette of a Minecraft file holds: the nearest built-in blocks by default, or the file's own states. */
  names?: BlockNames;
  /** Which part of a zipped world to read. By default the first of its `dimensions`. */
  dimension?: Dimension;
}

export interface OpenWorldOptions extends WorldFileOptions {
  /** `false` keeps nothing on the device. By default the coarse levels of `source` are kept for the next visit. */
  keepOverview?: boolean;
}

export interface ModelOptions extends WorldFileOptions {
  /** Of a .vox animation, from 0. With it, the model can be empty. */
  frame?: number;
  /** The part to read, in the coordinates of `origin`. With it, the model can be empty. */
  region?: Region<Vec3>;
}

export interface GltfOptions extends JobOptions {
  /** What lies beside it, such as textures: picked files, data by path, or a function that gets the data of a path. */
  files?:
    | readonly File[]
    | Readonly<Record<string, FileData>>
    | ((path: string) => FileData | undefined | Promise<FileData | undefined>);
}

export interface FileModel extends Model {
  /** Where the low corner lies in the file's own coordinates, after the turn to y up. */
  readonly origin: Vec3;
  /** What the file calls each palette entry: a block's name, or a colour's index. */
  readonly sourceNames: readonly string[];
  /** How many the file has: 1 unless it is a .vox animation. */
  readonly frames: number;
}

export type HeightEncoding =
  'gray' | 'terrarium' | 'terrain-rgb' | 'centimeters' | 'srtm' | 'raw' | 'raw-big-endian';

export interface HeightmapOptions extends JobOptions {
  /** The part to read, as `[column, row]`. */
  region?: Region<Vec2>;
  /** How a picture, or a file with no header, holds heights. By default it is told from their values. */
  encoding?: HeightEncoding;
  /** Of the heights of a GeoTIFF or an ASCII grid, in place of what the file says or suggests. */
  unit?: 'meters' | 'feet';
  /** What large areas with no heights become: `'sea'` by default. Small ones are always filled from their neighbours. */
  voids?: 'sea' | 'fill';
}

/** Something that the file leaves open. */
export interface HeightmapGuess {
  /** Give it one of the `choices` to read the file otherwise. */
  readonly option: 'encoding' | 'unit' | 'voids';
  readonly value: string;
  readonly choices: readonly string[];
}

export interface Heightmap {
  readonly width: number;
  readonly height: number;
  /** North row first, each from west to east. Voids are filled, so every value is finite. */
  readonly heights: Float32Array;
  readonly min: number;
  readonly max: number;
  /** False for a grey picture and for RAW, whose heights are their values. */
  readonly inMeters: boolean;
  /** Ground between samples, eastward and southward, where the file tells. */
  readonly metersPerSample: Vec2 | null;
  /** Just below the lowest land, if voids were taken for sea. */
  readonly seaLevel: number | null;
  readonly guesses: readonly HeightmapGuess[];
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

export interface WorldFileEvents {
  /** Regions that have been read for the coarse levels since there last was none to read, and those that wait. */
  progress: { done: number; pending: number };
  /** Something that `source` has left out or replaced. Each comes once. */
  warning: string;
}

/** A Minecraft world or region, held open. A column is 16 × 16 blocks, of any height. */
export interface WorldFile {
  /** Covers every column, as `[x, z]` in blocks. */
  readonly bounds: Region<Vec2>;
  /** Where players start, if the world says. */
  readonly spawn: Vec3 | null;
  readonly columnCount: number;
  /** The one that is open, and all that the world has. */
  readonly dimension: Dimension;
  readonly dimensions: readonly Dimension[];
  /** For `world.source`, with the world's true heights and with coarse levels. */
  readonly source: ChunkSource & { readonly bounds: Region<Vec3>; readonly file: Blob };
  readonly warnings: readonly string[];
  /** Gives block coordinates divided by 16. An unfinished column exists, and reads as air. */
  forEachColumn(visit: (columnX: number, columnZ: number) => void): void;
  /** The blocks of a box, which can be none. Cell (x, y, z) of the model is at `origin` + (x, y, z). */
  read(corner: Vec3, opposite: Vec3, options?: JobOptions): Promise<FileModel>;
  /** Returns a function that removes the listener. */
  on<Name extends keyof WorldFileEvents>(
    event: Name,
    listener: (event: WorldFileEvents[Name]) => void,
  ): () => void;
  /** Frees the workers and the caches. Reads that are under way reject. */
  close(): void;
}
