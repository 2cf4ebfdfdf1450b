// What the server and a browser say to each other. Text is one of these as JSON. Bytes are a patch, and from the
// server they start with one more byte: 1 if the patch is the browser's own, and 0 if not.
import type { Vec3, WorldConfig } from 'voxelith';

export interface Actor {
  id: number;
  kind: 'player' | 'mob';
  position: Vec3;
  /** Degrees around y. */
  heading: number;
}

export type FromBrowser = Pick<Actor, 'position' | 'heading'>;

export type FromServer =
  | { type: 'welcome'; id: number; config: WorldConfig; spawn: Vec3 }
  | { type: 'actors'; actors: Actor[] }
  | { type: 'refused'; reason: string };

export const REACH = 6;
export const BLOCKS = ['planks', 'bricks', 'glass', 'sand', 'water', 'torch', 'planks_stairs', 'planks_door'];
