// The smooth ground of a page: for each column of voxels its height, its skin and its normal.
import { hash2 } from '../../../terrain/hash.ts';
import { CELL_RING, COLUMN_BIAS, COLUMN_RUNS } from '../layout.ts';
import type { Recipe } from './recipe.ts';

/** The length of a normal's parts in a page image. */
const NORMAL_UNIT = 63;
/** In blocks: how far the border between two skins strays from that between their blocks. */
const RAGGED = 0.42;

export function packNormal(x: number, y: number, z: number): number {
  return (x + 64) | ((y + 64) << 7) | ((z + 64) << 14);
}

export class SmoothGround {
  /** For each column of cells: the height in sixteenths above the page's bottom, and the material on top. */
  readonly heights: Int32Array;
  readonly skins: Uint8Array;

  constructor(private readonly recipe: Recipe) {
    this.heights = new Int32Array(recipe.across ** 2);
    this.skins = new Uint8Array(recipe.across ** 2);
  }

  /** In voxels above the page's bottom, under the middle of a column of voxels. */
  heightAt(x: number, z: number): number {
    return Math.round((this.blend(this.toCells(x), this.toCells(z)) * this.recipe.fineness) / 16);
  }

  lay(): void {
    const { recipe, skins } = this;
    const { side, across, columns, origin, fineness } = recipe;
    const cut = (recipe.cut - origin[1]) * fineness;
    for (let z = -1; z <= side; z++) {
      for (let x = -1; x <= side; x++) {
        const at = recipe.columnAt(x, z) + COLUMN_RUNS;
        const height = this.heightAt(x, z);
        columns[at] = Math.min(Math.max(height + COLUMN_BIAS, 0), 255);
        recipe.top = Math.max(recipe.top, Math.min(height, side, cut));
        if (height < 0 || height > side + fineness) continue;
        recipe.hasSolid = true;
        const u = this.toCells(x);
        const w = this.toCells(z);
        const east = (this.blend(u - 0.75, w) - this.blend(u + 0.75, w)) / 24;
        const south = (this.blend(u, w - 0.75) - this.blend(u, w + 0.75)) / 24;
        const up = NORMAL_UNIT / Math.sqrt(east * east + south * south + 1);
        // On a cliff, each column that strayed would be a long streak.
        const ragged = RAGGED * (up / NORMAL_UNIT) ** 4;
        const stray = hash2(7, (origin[0] * fineness + x) >> 1, (origin[2] * fineness + z) >> 1);
        const skinX = Math.round(u + ((stray & 255) / 127.5 - 1) * ragged);
        const skinZ = Math.round(w + (((stray >> 8) & 255) / 127.5 - 1) * ragged);
        columns[at] |= skins[skinX + skinZ * across] << 8;
        columns[at + 1] = packNormal(Math.round(east * up), Math.round(up), Math.round(south * up));
      }
    }
  }

  /** Whole at the middle of a cell. */
  private toCells(voxel: number): number {
    return (voxel + 0.5) / this.recipe.fineness + CELL_RING - 0.5;
  }

  private blend(u: number, w: number): number {
    const { heights } = this;
    const { across } = this.recipe;
    const x = Math.min(Math.floor(u), across - 2);
    const z = Math.min(Math.floor(w), across - 2);
    const at = x + z * across;
    const near = heights[at] + (heights[at + 1] - heights[at]) * (u - x);
    const far = heights[at + across] + (heights[at + across + 1] - heights[at + across]) * (u - x);
    return near + (far - near) * (w - z);
  }
}
