import type { WorldConfig } from '../world/config.ts';
import type { World } from '../world/types.ts';

export interface SaveInfo {
  readonly name: string;
  /** Milliseconds since 1970. */
  readonly savedAt: number;
  readonly preset: string;
  readonly seed: number | string;
  /** Present if its blocks come from a chunk source. */
  readonly hasSource?: true;
  /** Present if its preset is `'empty'` and it has a terrain graph. */
  readonly hasTerrain?: true;
}

/**
 * `'off'`: no save is open. `'on'`: changes are stored as they are made. `'failed'`: the store is full or
 * blocked, and writing is tried again. `'locked'`: another tab has this save, so nothing is written until
 * that one lets go.
 */
export type SaveStatus = 'off' | 'on' | 'failed' | 'locked';

export interface SaveEvent {
  name: string | null;
  status: SaveStatus;
  /** Why the status is `'failed'` or `'locked'`. */
  error: Error | null;
}

/** The worlds that this browser keeps. A call that rejects has changed neither them nor the open world. */
export interface Saves extends Readonly<SaveEvent> {
  /** JSON of your own, such as an inventory, kept with the open save. Opening a save replaces it. */
  data: Record<string, unknown>;
  /** Whether the open save has edits, own blocks or terrain that are not stored yet. */
  readonly unsaved: boolean;
  /** The `file` of the chunk source that the open save was made with. Make the source again from it. */
  readonly sourceFile: Blob | null;

  /**
   * Switches to the save of that name. If there is none, it is begun from `world`, or from the default one. With
   * `fresh` it then takes neither the hour, the hotbar nor the brush from what was being played.
   */
  open(name: string, world?: World | WorldConfig | string, options?: { fresh?: boolean }): Promise<void>;
  /** Keeps what is being played under that name from now on. A name that is taken needs `replace`. */
  saveAs(name: string, options?: { replace?: boolean }): Promise<void>;
  /** Refused if the new name is taken, or another tab has the save open. */
  rename(name: string, newName: string): Promise<void>;
  /** Stores what is left and stops saving. Play goes on. */
  close(): Promise<void>;
  /** The latest first. */
  list(): Promise<SaveInfo[]>;
  delete(name: string): Promise<void>;
  /** One file of a stored save. With no name, of what is being played, which needs no store. */
  export(name?: string): Promise<Blob>;
  /** Stores a file from `export` under a free name, and opens it. Resolves to that name. */
  import(file: Blob | ArrayBuffer | Uint8Array): Promise<string>;
}
