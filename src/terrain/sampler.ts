import { cavePoint } from './caves.ts';
import { columnTop } from './height.ts';
import type { TerrainTable } from './table.ts';
import { terrainVoxel, type CaveSampler } from './voxel.ts';

/** No block is at this coordinate, so it marks an empty cache line. */
const UNUSED = 0x7fffffff;

/**
 * Single generated blocks, anywhere. It caches the costly parts, heights and cave noises, in tables that wrap
 * around every 128 blocks: blocks near the player are quick, and a far one never costs a whole chunk.
 */
export class TerrainSampler {
  /** x, z and the top of 128² columns. */
  private readonly tops = new Int32Array(3 << 14).fill(UNUSED);
  /** x, y, z and the noises of 32³ lattice points. */
  private readonly caves = new Int32Array(4 << 15).fill(UNUSED);

  constructor(private readonly table: TerrainTable) {}

  /** The first y above the ground. */
  top(x: number, z: number): number {
    const { tops } = this;
    const at = 3 * ((x & 127) | ((z & 127) << 7));
    if (tops[at] !== x || tops[at + 1] !== z) {
      tops[at] = x;
      tops[at + 1] = z;
      tops[at + 2] = columnTop(this.table, x, z, 0);
    }
    return tops[at + 2];
  }

  voxel(x: number, y: number, z: number): number {
    return terrainVoxel(this.table, x, y, z, 0, this.top(x, z), this.cavePoint);
  }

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
