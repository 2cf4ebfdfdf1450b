import type { Vec3 } from '../common/check.ts';
import type { TerrainConfig } from './classic/config/config.ts';
import type { MapPlan, WorldMap } from './classic/map/types.ts';
import type { View } from './classic/map/views.ts';
import type { TerrainProgram } from './program.ts';

/** A world's terrain program, with the places that were planned or can be found on it. */
export interface Ground extends TerrainProgram {
  readonly plan: MapPlan | null;
  /** Where a player's feet start: near the first view, or in the town that it shows. */
  readonly spawn: Vec3;
  /** `null` if no map was planned. The config gives the biomes their names. */
  createMap(config: TerrainConfig): WorldMap | null;
  /** Undefined where the config has none. */
  biomeAt(x: number, z: number, config: TerrainConfig): string | undefined;
  /** An overlook in open air, and what to look at from it. */
  firstView(): View;
  /** The feet of a player on firm, dry, open ground. Where there is none nearby, just above the place. */
  spawnNear(place: Vec3): Vec3;
}
