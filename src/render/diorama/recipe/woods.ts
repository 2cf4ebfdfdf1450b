// The generator's trees as the curves and crowns that its stamps were made from.
import type { Vec3 } from '../../../common/check.ts';
import { ID_MASK } from '../../../constants.ts';
import type { Tree } from '../../../terrain/classic/map/tree-rules.ts';
import { growVariants } from '../../../terrain/classic/table/compile-life.ts';
import type { TerrainConfig } from '../../../terrain/classic/config/config.ts';
import * as L from '../../../terrain/classic/table/layout.ts';
import type { TerrainTable } from '../../../terrain/classic/table/table.ts';
import {
  findTree,
  firstTreeCell,
  lastTreeCell,
  treeHash,
  TreeSite,
  trunkAt,
} from '../../../terrain/classic/features/trees.ts';
import { columnKey } from '../../../world/edits/edits.ts';

/** In the world's coordinates. `wood` and `leaves` are block ids, and `min` and `max` its bounds. */
export interface StandingTree extends Tree {
  wood: number;
  leaves: number;
  min: number[];
  max: number[];
}

const MAX_KEPT_CELLS = 8192;
/** How far lumps of leaves stand out from a crown, as a share of its radius. */
export const LUMPS = 0.22;

export class Woods {
  /** By where a species' record starts. */
  private readonly variants = new Map<number, Tree[]>();
  private readonly cells = new Map<number, StandingTree | null>();

  constructor(
    private readonly table: TerrainTable,
    { trees, biomes }: TerrainConfig,
  ) {
    const records = new Set<number>();
    for (let i = 0; i < table[L.T_BIOME_COUNT]; i++) {
      const biome = table[L.T_BIOMES] + i * L.BIOME_WORDS;
      for (let j = 0; j < table[biome + L.BIOME_TREE_COUNT]; j++)
        records.add(table[biome + L.BIOME_TREES + j * L.STAND_WORDS + L.STAND_SPECIES]);
    }
    // The table has a record for each species that has a home, in the order of their names.
    const starts = [...records].sort((a, b) => a - b);
    for (const name of Object.keys(trees).sort()) {
      const rules = trees[name];
      if (rules && biomes.some((biome) => Object.hasOwn(rules.biomes, biome.name)))
        this.variants.set(starts.shift()!, growVariants(table, name, rules));
    }
  }

  /** Those that reach over a square of blocks, or within a block of it. */
  over(x: number, z: number, size: number): StandingTree[] {
    const found: StandingTree[] = [];
    if (this.variants.size === 0) return found;
    if (this.cells.size > MAX_KEPT_CELLS) this.cells.clear();
    for (let cellZ = firstTreeCell(z - 3, 0); cellZ <= lastTreeCell(z + size + 2, 0); cellZ++) {
      for (let cellX = firstTreeCell(x - 3, 0); cellX <= lastTreeCell(x + size + 2, 0); cellX++) {
        const key = columnKey(cellX, cellZ);
        let tree = this.cells.get(key);
        if (tree === undefined) this.cells.set(key, (tree = this.plant(cellX, cellZ)));
        if (!tree || tree.max[0] < x - 1 || tree.max[2] < z - 1) continue;
        if (tree.min[0] <= x + size + 1 && tree.min[2] <= z + size + 1) found.push(tree);
      }
    }
    return found;
  }

  private plant(cellX: number, cellZ: number): StandingTree | null {
    const { table } = this;
    const { species, height } = findTree(table, cellX, cellZ, new TreeSite());
    if (species === 0) return null;
    const hash = treeHash(table, cellX, cellZ);
    const foot = [trunkAt(cellX, hash >> 16) + 0.5, height / 16, trunkAt(cellZ, hash >> 20) + 0.5];
    const [min, max] = [[...foot], [...foot]];
    const place = ([u, y, v]: Vec3, reach: number, rise = reach): Vec3 => {
      const [x, z] = hash & 0x4000000 ? [u, v] : [v, u];
      const at: Vec3 = [
        foot[0] + (hash & 0x1000000 ? -x : x),
        foot[1] + y,
        foot[2] + (hash & 0x2000000 ? -z : z),
      ];
      for (let axis = 0; axis < 3; axis++) {
        const margin = (axis === 1 ? rise : reach) * (1 + LUMPS);
        min[axis] = Math.min(min[axis], at[axis] - margin);
        max[axis] = Math.max(max[axis], at[axis] + margin);
      }
      return at;
    };
    const { branches, foliage } = this.variants.get(species)![hash >>> 28];
    return {
      branches: branches.map((branch) => ({
        ...branch,
        start: place(branch.start, branch.startRadius),
        control: place(branch.control, branch.startRadius),
        end: place(branch.end, branch.startRadius),
      })),
      foliage: foliage.map((part) => ({ ...part, center: place(part.center, part.radius, part.height) })),
      wood: table[species + L.SPECIES_WOOD] & ID_MASK,
      leaves: table[species + L.SPECIES_LEAVES] & ID_MASK,
      min,
      max,
    };
  }
}
