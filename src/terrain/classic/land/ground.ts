import type { Vec3 } from '../../../common/check.ts';
import type { TerrainConfig } from '../config/config.ts';
import { T_HAS_GROUND } from '../table/layout.ts';
import type { MapPlan, WorldMap } from '../map/types.ts';
import { findSpawn, findView, type View } from '../map/views.ts';
import { biomeNameAt, createWorldMap } from '../map/world-map.ts';
import { ClassicProgram } from '../program.ts';
import type { Ground } from '../../ground.ts';
import type { TerrainData } from '../../program.ts';

export class ClassicGround extends ClassicProgram implements Ground {
  private view: View | undefined;
  private spawnPlace: Vec3 | undefined;

  constructor(
    table: TerrainData,
    readonly plan: MapPlan | null,
  ) {
    super(table);
    this.view = plan?.arrival?.view;
  }

  createMap({ biomes }: TerrainConfig): WorldMap | null {
    return this.plan && createWorldMap(this.table, this.plan, biomes);
  }

  biomeAt(x: number, z: number, { biomes }: TerrainConfig): string | undefined {
    return biomes.length > 0 ? biomeNameAt(this.table, biomes, x, z) : undefined;
  }

  firstView(): View {
    return (this.view ??= findView(this.table));
  }

  get spawn(): Vec3 {
    return (this.spawnPlace ??= this.spawnNear(this.plan?.arrival?.square ?? this.firstView().position));
  }

  spawnNear(place: Vec3): Vec3 {
    return this.table[T_HAS_GROUND] === 0 ? place : findSpawn(this, place);
  }
}
