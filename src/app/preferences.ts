import type { Settings } from '../index.ts';

const KEY = 'voxelith:page';

/** Effects by name. */
export type Switches = Exclude<Settings['effects'], boolean | undefined>;

/** What this browser remembers beside the saved worlds. */
export interface Preferences {
  /** The save that was open last. */
  world?: string;
  /** The welcome has been seen. */
  hasPlayed?: boolean;
  /** The tips that have been shown. */
  tips?: string[];
  /** When the visitor was last told that storage is not persistent. */
  warnedAt?: number;
  settings?: Pick<Settings, 'quality' | 'viewDistance'> & { effects?: Switches };
  /** Minecraft files are turned into built-in blocks. */
  builtinBlocks?: boolean;
  /** What was last typed in the terrain playground. */
  terrainCode?: string;
  fov?: number;
  sensitivity?: number;
}

function read(): Preferences {
  try {
    return { ...JSON.parse(localStorage.getItem(KEY) ?? '{}') };
  } catch {
    return {};
  }
}

export const preferences: Readonly<Preferences> = read();

export function remember(changes: Preferences): void {
  Object.assign(preferences, changes);
  try {
    localStorage.setItem(KEY, JSON.stringify({ ...read(), ...changes }));
  } catch {
    // Storage is blocked or full. They hold for this visit, and the saves report the trouble.
  }
}
