import type { BlockDefinition } from '../blocks/definition.ts';
import type { BlockInfo } from '../blocks/info.ts';
import type { Tiles } from '../blocks/art/tiles.ts';
import type { Vec3 } from '../common/check.ts';
import type { WorldMap } from '../terrain/classic/map/types.ts';
import type { ResolvedWorldConfig, WorldConfig } from './config.ts';
import type { Model } from './model.ts';
import type { PatchInfo } from './patches/patch.ts';
import type { Body, BodyOptions } from './physics/types.ts';
import type { ChunkSource } from './source/types.ts';

export interface RayHit {
  block: string;
  /** The block that was hit. */
  position: [number, number, number];
  /** Of the face that the ray entered by: all zeros if it started inside the block. */
  normal: [number, number, number];
  distance: number;
}

export interface WorldEvents {
  /** After each edit, group, undo, redo, `apply` and `addBlocks`, and each step of the simulation that moves a block. */
  change: {
    /** Around what it wrote, both corners included. If it wrote no cell, `max` is below `min`. */
    min: Vec3;
    max: Vec3;
    /** Makes the same change in another world, through `apply`. */
    patch: Uint8Array<ArrayBuffer>;
    /** `'local'`, `'simulation'`, or what `apply` was given. */
    origin: unknown;
  };
  /** The time of `scheduleTick` has come. */
  blockTick: { position: Vec3; block: string };
  /** The chunk source has failed. An engine passes it on as its own `error` event. */
  error: Error;
}

/**
 * Generated terrain and the edits made to it. It needs no GPU and no DOM. Block (0, 0, 0) spans 0 to 1 on each
 * axis, fractions are rounded down, and coordinates beyond ±2^26 are refused.
 */
export interface World {
  readonly config: Readonly<ResolvedWorldConfig>;
  /** The name of every block that this world knows. A colour, such as `'#ff8800'`, is a block too. */
  readonly blockNames: readonly string[];
  /** Towns, roads and ship routes: `null` unless the config has a `waterShare`. */
  readonly map: WorldMap | null;
  /** Chunks of your own, for a world of the preset `'empty'`. Edits lie over them. */
  source: ChunkSource | null;
  readonly canUndo: boolean;
  readonly canRedo: boolean;

  /** The block's name. `null` where the chunk source has not answered yet. */
  getBlock(x: number, y: number, z: number): string | null;
  /** What a block is like, in the state that its name gives. Throws for an unknown name. */
  blockInfo(name: string): BlockInfo;
  /** The first block along the ray within `reach` blocks. It passes through air and water. */
  raycast(origin: Vec3, direction: Vec3, reach: number): RayHit | null;
  /** The y of the highest known block that is not air, or `null` if there is none. */
  surfaceAt(x: number, z: number): number | null;

  setBlock(x: number, y: number, z: number, name: string): void;
  /** Both corners are included. One call can touch at most 32,768 chunks, such as 1,024³ blocks. */
  fill(corner: Vec3, opposite: Vec3, name: string): void;
  /** Stamps a model, after `turns` quarter turns clockwise as seen from above, with its low corner there. */
  place(model: Model, corner: Vec3, options?: { turns?: number }): void;
  /**
   * Shows a model as `place` would put it, in place of the last preview. It is drawn, and read like any block, but
   * is no edit: it is in no step, `change` event or save. `null` takes it away.
   */
  preview(model: Model, corner: Vec3, options?: { turns?: number }): void;
  preview(model: null): void;
  /** Makes one step of the edits that `edit` makes before it returns. If it throws, they are taken back. */
  group<T>(edit: () => T, options?: { undoable?: boolean }): T;
  /** False if there was no step to take back. */
  undo(): boolean;
  redo(): boolean;
  /** Adds blocks and tiles, or replaces those of the same name. */
  addBlocks(definitions: readonly BlockDefinition[], tiles?: Tiles): void;
  /**
   * Swaps the terrain for that of another config, or of its JSON text, and keeps the edits. Its blocks and tiles
   * are added as by `addBlocks`. Of calls that overlap, the last wins.
   */
  setConfig(config: WorldConfig | string): Promise<void>;

  /** A copy of the block's data, or `null`. */
  getData(x: number, y: number, z: number): unknown;
  /** An edit that gives a block any JSON, or with `null` none. It goes when the block becomes one of another name. */
  setData(x: number, y: number, z: number, data: unknown): void;
  /** Sends `blockTick` after that much of the world's time, in place of the block's last tick. `null` cancels it. */
  scheduleTick(x: number, y: number, z: number, seconds: number | null): void;
  /** Runs bodies, ticks and the simulation, in steps of 1/60 s. An engine calls it on each tick. */
  step(seconds: number): void;
  createBody(options: BodyOptions): Body;

  /**
   * Makes the change that a patch holds, wholly or not at all. It is no step of undo, and no undo erases it, unless `echo`
   * says that it is this world's own edit, back from a server. `origin` is `'remote'` by default.
   */
  apply(patch: Uint8Array | ArrayBuffer, options?: { origin?: unknown; echo?: boolean }): void;
  /** What `apply` would do, for a server to judge. Throws if the patch is damaged. */
  readPatch(patch: Uint8Array | ArrayBuffer): PatchInfo;
  /** One patch with all edits, data, ticks and own blocks. */
  exportEdits(): Uint8Array<ArrayBuffer>;
  /** A patch that makes a box of another world just like that of this one, also where this one has no edit. */
  exportEdits(corner: Vec3, opposite: Vec3): Uint8Array<ArrayBuffer>;

  /** Resolves when every block of the box is known. */
  load(corner: Vec3, opposite: Vec3): Promise<void>;
  /** Forgets what the chunk source has said of the box, so that it is asked again. */
  invalidate(corner: Vec3, opposite: Vec3): void;
  /** Resolves when every edit so far is stored, and rejects if that fails. At once in a world that is not saved. */
  flush(): Promise<void>;
  /** Returns a function that removes the listener. */
  on<Name extends keyof WorldEvents>(event: Name, listener: (event: WorldEvents[Name]) => void): () => void;
}
