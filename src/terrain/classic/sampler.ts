import { cavePoint } from './caves.ts';
import { Column } from './column.ts';
import * as L from './layout.ts';
import { gridList, voxelMiddle, type TerrainTable } from './table.ts';
import { findTree, firstTreeCell, lastTreeCell, TreeSite } from './trees.ts';
import { columnVoxel, describeColumn, type CaveSampler, type TreeFinder } from './voxel.ts';

/** No block is at this coordinate, so it marks an empty cache line. */
const UNUSED = 0x7fffffff;

class CachedSite extends TreeSite {
  cellX = UNUSED;
  cellZ = UNUSED;
}

/**
 * Single generated blocks, anywhere. It caches the costly parts, columns, trees and cave noises, in tables that
 * wrap around every 128 blocks: blocks near the player are quick, and a far one never costs a whole chunk.
 */
export class TerrainSampler {
  private readonly columns = Array<Column | null>(1 << 14).fill(null);
  private readonly sites = Array.from({ length: 1 << 8 }, () => new CachedSite());
  /** x, y, z and the noises of 32³ lattice points. */
  private readonly caves = new Int32Array(4 << 15).fill(UNUSED);

  constructor(private readonly table: TerrainTable) {}

  /** Valid until the next call. */
  column(x: number, z: number): Column {
    const at = (x & 127) | ((z & 127) << 7);
    const cached = this.columns[at];
    if (cached?.x === x && cached.z === z) return cached;
    return (this.columns[at] = describeColumn(this.table, x, z, 0, cached ?? new Column()));
  }

  voxel(x: number, y: number, z: number): number {
    return columnVoxel(this.table, this.column(x, z), y, this.cavePoint, this.findTree);
  }

  /** A height from which the column is air all the way up. */
  ceiling(x: number, z: number): number {
    const { table } = this;
    const { top, road, biome } = this.column(x, z);
    let ceiling = Math.max(top + Math.min(table[biome + L.BIOME_PLANT_COUNT], 1), table[L.T_SEA_LEVEL]);
    if ((road & L.IS_PAVED) !== 0) ceiling = Math.max(ceiling, (road >> 12) + 2);
    if (table[L.T_ROOF] !== 0) ceiling = Math.max(ceiling, table[table[L.T_ROOF] + L.ROOF_TOP]);
    if (table[L.T_CANOPY] !== 0) ceiling = Math.max(ceiling, this.highestTree(x, z));
    if (table[L.T_STRUCTURE_GRID] === 0) return ceiling;
    const [px, pz] = [voxelMiddle(x, 0), voxelMiddle(z, 0)];
    for (let list = gridList(table, table[L.T_STRUCTURE_GRID], px, pz); table[list] !== 0; list++) {
      const at = table[list];
      if (px < table[at + L.STRUCTURE_MIN] || px >= table[at + L.STRUCTURE_MAX]) continue;
      if (pz < table[at + L.STRUCTURE_MIN + 2] || pz >= table[at + L.STRUCTURE_MAX + 2]) continue;
      ceiling = Math.max(ceiling, (table[at + L.STRUCTURE_MAX + 1] >> 4) + 1);
    }
    return ceiling;
  }

  private highestTree(x: number, z: number): number {
    let highest = L.NOWHERE;
    for (let cellZ = firstTreeCell(z, 0); cellZ <= lastTreeCell(z, 0); cellZ++) {
      for (let cellX = firstTreeCell(x, 0); cellX <= lastTreeCell(x, 0); cellX++) {
        const { species, height } = this.findTree(this.table, cellX, cellZ);
        if (species !== 0)
          highest = Math.max(highest, (height + this.table[species + L.SPECIES_TOP] + 8) >> 4);
      }
    }
    return highest;
  }

  private readonly findTree: TreeFinder = (table, cellX, cellZ) => {
    const site = this.sites[(cellX & 15) | ((cellZ & 15) << 4)];
    if (site.cellX === cellX && site.cellZ === cellZ) return site;
    site.cellX = cellX;
    site.cellZ = cellZ;
    return findTree(table, cellX, cellZ, site);
  };

  private readonly cavePoint: CaveSampler = (table, x, y, z, level) => {
    const { caves } = this;
    const at = 4 * ((x & 31) | ((z & 31) << 5) | ((y & 31) << 10));
    if (caves[at] !== x || caves[at + 1] !== y || caves[at + 2] !== z) {
      caves[at] = x;
      caves[at + 1] = y;
      caves[at + 2] = z;
      caves[at + 3] = cavePoint(table, x, y, z, level);
    }
    return caves[at + 3];
  };
}
