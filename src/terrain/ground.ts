import type { Vec3 } from '../common/check.ts';
import type { TerrainConfig } from './classic/config.ts';
import type { MapPlan, WorldMap } from './classic/map/types.ts';
import { findSpawn, findView, type View } from './classic/map/views.ts';
import { biomeNameAt, createWorldMap } from './classic/map/world-map.ts';
import { ClassicProgram } from './classic/program.ts';
import type { TerrainData } from './program.ts';

/** A world's terrain program, with the places that were planned or can be found on it. */
export class Ground extends ClassicProgram {
  private view: View | undefined;
  private spawnPlace: Vec3 | undefined;

  constructor(
    table: TerrainData,
    readonly plan: MapPlan | null,
  ) {
    super(table);
    this.view = plan?.arrival?.view;
  }

  /** `null` if no map was planned. The config gives the biomes their names. */
  createMap({ biomes }: TerrainConfig): WorldMap | null {
    return this.plan && createWorldMap(this.table, this.plan, biomes);
  }

  /** Undefined where the config has none. */
  biomeAt(x: number, z: number, { biomes }: TerrainConfig): string | undefined {
    return biomes.length > 0 ? biomeNameAt(this.table, biomes, x, z) : undefined;
  }

  /** An overlook in open air, and what to look at from it. */
  firstView(): View {
    return (this.view ??= findView(this.table));
  }

  /** Where a player's feet start: near the first view, or in the town that it shows. */
  get spawn(): Vec3 {
    return (this.spawnPlace ??= this.spawnNear(this.plan?.arrival?.square ?? this.firstView().position));
  }

  /** The feet of a player on firm, dry, open ground. Where there is none nearby, just above the place. */
  spawnNear(place: Vec3): Vec3 {
    return findSpawn(this, place);
  }
}
