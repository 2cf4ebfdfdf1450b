import type { Vec3 } from '../common/check.ts';
import type { MapPlan } from './classic/map/types.ts';
import { findSpawn, findView, type View } from './classic/map/views.ts';
import { TerrainBounds } from './classic/bounds.ts';
import { T_SEA_LEVEL } from './classic/layout.ts';
import { TerrainSampler } from './classic/sampler.ts';
import type { TerrainTable } from './classic/table.ts';

/** The generated part of a world: all that the rest of the library asks of the generator on the main thread. */
export class Ground {
  readonly bounds: TerrainBounds;
  /** The height of the sea's surface: far below everything if there is no sea. */
  readonly seaLevel: number;
  private readonly sampler: TerrainSampler;
  private view: View | undefined;
  private spawnPlace: Vec3 | undefined;

  /** `table` is all that a worker or a GPU needs to generate any chunk. */
  constructor(
    readonly table: TerrainTable,
    readonly plan: MapPlan | null = null,
  ) {
    this.bounds = new TerrainBounds(table);
    this.seaLevel = table[T_SEA_LEVEL];
    this.sampler = new TerrainSampler(table);
    this.view = plan?.arrival?.view;
  }

  voxel(x: number, y: number, z: number): number {
    return this.sampler.voxel(x, y, z);
  }

  /** The first y above the ground itself, without what stands on it or roofs it. */
  top(x: number, z: number): number {
    return this.sampler.column(x, z).top;
  }

  /** A height from which the column is air all the way up. */
  ceiling(x: number, z: number): number {
    return this.sampler.ceiling(x, z);
  }

  /** An overlook in open air, and what to look at from it. */
  firstView(): View {
    return (this.view ??= findView(this.table));
  }

  /** Where a player's feet start: dry, open ground near the first view, or in the town that it shows. */
  get spawn(): Vec3 {
    return (this.spawnPlace ??= findSpawn(this, this.plan?.arrival?.square ?? this.firstView().position));
  }
}
