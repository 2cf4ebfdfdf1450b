import type { Vec3 } from '../../common/check.ts';
import type { Model, PaletteEntry } from '../model.ts';

/** A cube of 32³ voxels that is wanted. */
export interface ChunkRequest {
  /** Its place, counted in chunks of its level. */
  readonly x: number;
  readonly y: number;
  readonly z: number;
  /** A voxel is `2 ** level` blocks wide. */
  readonly level: number;
  /** The blocks that it covers, both corners included. */
  readonly min: Vec3;
  readonly max: Vec3;
  /** Aborted once the answer is no longer wanted. */
  readonly signal: AbortSignal;
}

/**
 * One block or colour for the whole chunk; or 32,768 indices into a palette, with voxel (x, y, z) at
 * `x + 32 * z + 1024 * y`; or, at level 0, a model whose low corner lies at `origin`, with air around it.
 */
export type ChunkData =
  | PaletteEntry
  | { readonly palette: readonly PaletteEntry[]; readonly blocks: ArrayLike<number> }
  | (Model & { readonly origin: Vec3 });

/** Chunks of your own: from a server, a file or a function. */
export interface ChunkSource {
  /** May answer in any order. If it throws or rejects, that is reported and it is asked again later. */
  read(request: ChunkRequest): ChunkData | PromiseLike<ChunkData>;
  /** Chunks that lie outside these blocks are air, and are never asked for. */
  readonly bounds?: { readonly min: Vec3; readonly max: Vec3 };
  /** The coarsest level that `read` answers, 0 to 11. Coarser ones are made from what it has answered. 0 by default. */
  readonly maxLevel?: number;
  /** Within this many chunks of the camera, all of `maxLevel` is read, for the coarser levels. 0 to 32, 8 by default. */
  readonly reachChunks?: number;
  /** A chunk that takes longer is drawn as air until it comes. Before that, what is coarser stays. 1,000 by default. */
  readonly patienceMs?: number;
  /** An answer that takes longer counts as a failure. 15,000 by default. */
  readonly timeoutMs?: number;
  /** What the source reads from. A save keeps it, as `saves.sourceFile`. */
  readonly file?: Blob;
}
