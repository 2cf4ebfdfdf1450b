import type { BlockDefinition } from '../blocks/definition.ts';
import type { BlockInfo } from '../blocks/info.ts';
import type { Tiles } from '../blocks/tiles.ts';
import type { Vec3 } from '../common/check.ts';
import type { WorldMap } from '../terrain/classic/map/types.ts';
import type { ResolvedWorldConfig, WorldConfig } from './config.ts';
import type { Model } from './model.ts';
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
  /** After each edit, group, undo and redo: a box around what it wrote, both corners included. */
  change: { min: Vec3; max: Vec3 };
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

  /** Resolves when every block of the box is known. */
  load(corner: Vec3, opposite: Vec3): Promise<void>;
  /** Forgets what the chunk source has said of the box, so that it is asked again. */
  invalidate(corner: Vec3, opposite: Vec3): void;
  /** Resolves when every edit so far is stored, and rejects if that fails. At once in a world that is not saved. */
  flush(): Promise<void>;
  /** Returns a function that removes the listener. */
  on<Name extends keyof WorldEvents>(event: Name, listener: (event: WorldEvents[Name]) => void): () => void;
}
