import { cavePoint } from './features/caves.ts';
import { Column } from './land/column.ts';
import { roundedTop } from './land/height.ts';
import * as L from './table/layout.ts';
import { gridList, voxelMiddle, type TerrainTable } from './table/table.ts';
import { findTree, firstTreeCell, lastTreeCell, TreeSite } from './features/trees.ts';
import { columnVoxel, describeColumn, type CaveSampler, type TreeFinder } from './voxel.ts';

/** No block is at this coordinate, so it marks an empty cache line. */
const UNUSED = 0x7fffffff;
/** Lattice points along a tile's side, its far edge included. */
const POINTS = 9;
/** Layers of the lattice that a tile keeps. */
const LAYERS = 32;

/** What is known of 32 × 32 columns. */
class Tile {
  x = UNUSED;
  z = UNUSED;
  /** Height, road and biome. No biome starts at 0, so that marks a column as unknown. */
  readonly columns = new Int32Array(3 * 32 * 32);
  /** Of the cells whose trees can reach the tile. */
  sites: (TreeSite | undefined)[] = [];
  /** The y and the noises of lattice points. */
  caves: Int32Array | null = null;

  moveTo(x: number, z: number): void {
    this.x = x;
    this.z = z;
    this.columns.fill(0);
    this.sites = [];
    this.caves?.fill(UNUSED);
  }
}

/**
 * Single generated blocks, anywhere. It caches the costly parts, columns, trees and cave noises, in tiles that wrap
 * around every 1,024 blocks. So a box of that width can be read in any order, and a lone block never costs a chunk.
 */
export class TerrainSampler {
  /** They can take 33 MB. Held weakly, they last for as long as a loop runs, and not for as long as the world. */
  private tiles = new WeakRef(Array<Tile | undefined>(32 * 32));
  /** That of `current`. */
  private tile = new Tile();
  private readonly current = Object.assign(new Column(), { x: UNUSED });

  constructor(private readonly table: TerrainTable) {}

  /** Valid until the next call. */
  column(x: number, z: number): Column {
    const { current, table } = this;
    if (current.x === x && current.z === z) return current;
    if (this.tile.x !== x >> 5 || this.tile.z !== z >> 5) this.findTile(x >> 5, z >> 5);
    const { columns } = this.tile;
    const at = 3 * ((x & 31) | ((z & 31) << 5));
    if (columns[at + 2] === 0) {
      describeColumn(table, x, z, 0, current);
      columns[at] = current.height;
      columns[at + 1] = current.road;
      columns[at + 2] = current.biome;
      return current;
    }
    current.x = x;
    current.z = z;
    current.height = columns[at];
    current.road = columns[at + 1];
    current.biome = columns[at + 2];
    current.top = roundedTop(table, current.height, 0);
    return current;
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

  private findTile(x: number, z: number): void {
    let tiles = this.tiles.deref();
    if (!tiles) this.tiles = new WeakRef((tiles = Array(32 * 32)));
    this.tile = tiles[(x & 31) | ((z & 31) << 5)] ??= new Tile();
    if (this.tile.x !== x || this.tile.z !== z) this.tile.moveTo(x, z);
  }

  private readonly findTree: TreeFinder = (table, cellX, cellZ) =>
    (this.tile.sites[(cellX & 7) | ((cellZ & 7) << 3)] ??= findTree(table, cellX, cellZ, new TreeSite()));

  private readonly cavePoint: CaveSampler = (table, x, y, z, level) => {
    const { tile } = this;
    const caves = (tile.caves ??= new Int32Array(2 * POINTS * POINTS * LAYERS).fill(UNUSED));
    const at = 2 * (x - 8 * tile.x + (z - 8 * tile.z + (y & (LAYERS - 1)) * POINTS) * POINTS);
    if (caves[at] !== y) {
      caves[at] = y;
      caves[at + 1] = cavePoint(table, x, y, z, level);
    }
    return caves[at + 1];
  };
}
