import { CHUNK, ID_MASK, OPAQUE } from '../../../constants.ts';
import * as L from '../../../terrain/classic/table/layout.ts';
import { TerrainSampler } from '../../../terrain/classic/sampler.ts';
import { gridList, type TerrainTable } from '../../../terrain/classic/table/table.ts';
import type { VoxelWorld } from '../../../world/world.ts';
import { Materials } from './materials.ts';
import { Woods } from './woods.ts';

/** In blocks: how far down a graph's column is searched, and how much rock is taken to be the ground itself. */
const [MAX_GRAPH_DEPTH, THICKEST_OVERHANG] = [512, 48];

/** A world taken apart into what the diorama works in different ways. */
export class Land {
  readonly table: TerrainTable;
  /** The generator without its trees and structures. */
  readonly bare: TerrainSampler;
  readonly woods: Woods;
  readonly materials: Materials;
  readonly hasGround: boolean;
  readonly hasRoof: boolean;
  /** A graph's terrain is shown as its blocks. */
  readonly isGraph: boolean;

  constructor(readonly world: VoxelWorld) {
    this.table = world.ground.table;
    const bare = this.table.slice();
    bare[L.T_CANOPY] = bare[L.T_STRUCTURE_GRID] = 0;
    this.bare = new TerrainSampler(bare);
    this.woods = new Woods(this.table, world.config);
    this.materials = new Materials(world);
    this.hasGround = this.table[L.T_HAS_GROUND] !== 0;
    this.isGraph = this.table[L.T_GRAPH] !== 0;
    this.hasRoof = this.table[L.T_ROOF] !== 0;
  }

  /** Where the records start of the structures over a square of blocks, in the order that they are painted. */
  structuresOver(x: number, z: number, size: number): number[] {
    const { table } = this;
    const found = new Set<number>();
    for (let corner = 0; corner < 4 && table[L.T_STRUCTURE_GRID] !== 0; corner++) {
      const [px, pz] = [16 * (x + (corner & 1) * size), 16 * (z + (corner >> 1) * size)];
      for (let list = gridList(table, table[L.T_STRUCTURE_GRID], px, pz); table[list] !== 0; list++) {
        const at = table[list];
        const meets = (axis: number, from: number): boolean =>
          table[at + L.STRUCTURE_MIN + axis] < 16 * (from + size) &&
          table[at + L.STRUCTURE_MAX + axis] > 16 * from;
        if (meets(0, x) && meets(2, z)) found.add(at);
      }
    }
    return [...found].sort((a, b) => a - b);
  }

  /** Ranges of heights, in blocks and with both ends, that hold all that can be seen from above a square. */
  heightsOver(x: number, z: number, size: number, cut: number): [number, number][] {
    const { table, bare, world } = this;
    const ranges: [number, number][] = [];
    if (this.hasGround) {
      let [low, high] = [Infinity, -Infinity];
      for (let pz = z - 1; pz <= z + size; pz++) {
        for (let px = x - 1; px <= x + size; px++) {
          let floor = Math.min(bare.column(px, pz).top, cut) - 1;
          // The mouth of a cave shows what lies some way in.
          if (!world.registry.blocks[bare.voxel(px, floor, pz) & 0xffff].id) floor -= 12;
          low = Math.min(low, floor);
          high = Math.max(high, bare.ceiling(px, pz) + 1);
        }
      }
      ranges.push([low, high]);
    }
    if (this.isGraph) ranges.push(this.heightsOfGraph(x, z, size, cut));
    for (const at of this.structuresOver(x, z, size))
      ranges.push([table[at + L.STRUCTURE_MIN + 1] >> 4, table[at + L.STRUCTURE_MAX + 1] >> 4]);
    for (const { min, max } of this.woods.over(x, z, size)) ranges.push([min[1], max[1]]);
    for (let chunkZ = (z - 1) >> 5; chunkZ <= (z + size) >> 5; chunkZ++) {
      for (let chunkX = (x - 1) >> 5; chunkX <= (x + size) >> 5; chunkX++) {
        for (const { bounds } of world.edits.column(chunkX, chunkZ))
          ranges.push([bounds.min[1] - 1, bounds.max[1] + 1]);
        for (const y of world.supply?.cache.column(0, chunkX, chunkZ)?.keys() ?? [])
          ranges.push([y * CHUNK, y * CHUNK + CHUNK - 1]);
      }
    }
    return ranges.map(([low, high]) => [low, Math.min(high, cut - 1)]);
  }

  /** From the highest block down to the lowest top of a column, and some way under whatever hangs over that. */
  private heightsOfGraph(x: number, z: number, size: number, cut: number): [number, number] {
    const { ground } = this.world;
    const bottom = Math.max(ground.bounds.lowest - 1, Math.min(ground.ceiling(x, z), cut) - MAX_GRAPH_DEPTH);
    let [low, high] = [Infinity, -Infinity];
    for (let pz = z - 1; pz <= z + size; pz++) {
      for (let px = x - 1; px <= x + size; px++) {
        let y = Math.min(ground.ceiling(px, pz), cut);
        for (let solid = 0; solid < THICKEST_OVERHANG && --y >= bottom;) {
          const voxel = ground.sample(px, y, pz);
          if (voxel & ID_MASK) high = Math.max(high, y);
          if (voxel & ID_MASK && solid === 0) low = Math.min(low, y);
          if (!(voxel & OPAQUE) && solid > 0) low = Math.min(low, y);
          solid = voxel & OPAQUE ? solid + 1 : 0;
        }
      }
    }
    return [low, high];
  }
}
