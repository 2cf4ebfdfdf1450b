// Lays trees into a recipe as runs: all leaves, and then all wood.
import { branchPoint, type Branch, type Foliage } from '../../../terrain/classic/map/tree-rules.ts';
import type { Land } from './land.ts';
import { STYLE_ALONG_Z, STYLE_RING } from '../layout.ts';
import { ORDER, type Recipe } from './recipe.ts';
import { LUMPS } from './woods.ts';

/** In voxels from the page's corner. */
function local({ origin, fineness }: Recipe, point: readonly number[]): number[] {
  return point.map((at, axis) => (at - origin[axis]) * fineness);
}

function layFoliage(recipe: Recipe, { shape, center, radius, height }: Foliage, material: number): void {
  const { fineness, side } = recipe;
  const [cx, cy, cz] = local(recipe, center);
  const [wide, tall] = [radius * fineness, height * fineness];
  const reach = wide * (1 + LUMPS);
  if (cy + tall * (1 + LUMPS) < -1 || cy - tall * (1 + LUMPS) - fineness > side) return;
  const phase = center[0] * 3.1 + center[1] * 5.3 + center[2] * 1.7;
  for (let z = recipe.firstColumn(cz - reach); z <= recipe.lastColumn(cz + reach); z++) {
    for (let x = recipe.firstColumn(cx - reach); x <= recipe.lastColumn(cx + reach); x++) {
      const u = (x + 0.5 - cx) / fineness;
      const w = (z + 0.5 - cz) / fineness;
      const share = Math.sqrt(u * u + w * w) / radius;
      if (share > 1 + LUMPS) continue;
      if (shape === 'cone') {
        // Boughs stand out like the points of a star, and droop.
        const out = share / (1 + LUMPS * (2 * Math.abs(Math.sin(Math.atan2(u, w) * 4.5 + phase)) - 1));
        if (out >= 1) continue;
        const top = cy + tall * (1 - out) ** 1.4 - fineness * 0.4 * out;
        recipe.addRun(x, z, Math.round(cy - fineness * 0.8 * out), Math.round(top), material, ORDER.land);
        continue;
      }
      const lump =
        Math.abs(Math.sin(u * 1.7 + w * 0.6 + phase)) + Math.abs(Math.sin(w * 1.8 - u * 0.5 - phase));
      const swell = 1 + LUMPS * (lump - 1);
      if (share >= swell) continue;
      const above = tall * Math.sqrt(swell * swell - share * share);
      recipe.addRun(x, z, Math.round(cy - 0.7 * above), Math.round(cy + above), material, ORDER.land);
    }
  }
}

/** A chain of balls along the curve. The furrows of the bark run along an upright one. */
function layBranch(recipe: Recipe, branch: Branch, materials: number[]): void {
  const { fineness, side } = recipe;
  const { start, end, startRadius, endRadius } = branch;
  const length = Math.hypot(end[0] - start[0], end[1] - start[1], end[2] - start[2]);
  const steps = Math.ceil(length / Math.max(0.6 * endRadius, 0.7 / fineness)) + 1;
  for (let step = 0; step <= steps; step++) {
    const [cx, cy, cz] = local(recipe, branchPoint(branch, step / steps));
    const radius = Math.max((startRadius + ((endRadius - startRadius) * step) / steps) * fineness, 0.75);
    if (cy + radius < -1 || cy - radius > side + 1) continue;
    for (let z = recipe.firstColumn(cz - radius); z <= recipe.lastColumn(cz + radius); z++) {
      for (let x = recipe.firstColumn(cx - radius); x <= recipe.lastColumn(cx + radius); x++) {
        const u = x + 0.5 - cx;
        const w = z + 0.5 - cz;
        const squared = u * u + w * w;
        const isRim = radius > 3 && squared > (radius - 1) ** 2;
        if (squared > radius * radius || (isRim && Math.sin(Math.atan2(u, w) * 9) > 0.3)) continue;
        const half = Math.sqrt(radius * radius - squared);
        const material = materials[Number(Math.abs(u) > Math.abs(w))];
        recipe.addRun(x, z, Math.floor(cy - half), Math.ceil(cy + half), material, ORDER.land);
      }
    }
  }
}

/** Where the cut goes through a trunk, which rises evenly along its curve. */
function layRings(recipe: Recipe, trunk: Branch, materials: number[]): void {
  const { start, end, startRadius, endRadius } = trunk;
  const t = (recipe.cut - start[1]) / (end[1] - start[1]);
  if (!(t > 0 && t < 1)) return;
  const [cx, , cz] = local(recipe, branchPoint(trunk, t));
  const top = (recipe.cut - recipe.origin[1]) * recipe.fineness;
  const radius = (startRadius + (endRadius - startRadius) * t) * recipe.fineness - 1;
  for (let z = recipe.firstColumn(cz - radius); z <= recipe.lastColumn(cz + radius); z++) {
    for (let x = recipe.firstColumn(cx - radius); x <= recipe.lastColumn(cx + radius); x++) {
      const out = Math.hypot(x + 0.5 - cx, z + 0.5 - cz);
      if (out <= radius) recipe.addRun(x, z, top - 2, top, materials[Math.floor(out / 1.5) & 1], ORDER.land);
    }
  }
}

export function layTrees(recipe: Recipe, { woods, materials }: Land): void {
  const { origin, size } = recipe;
  const trees = woods
    .over(origin[0], origin[2], size)
    .filter(({ min, max }) => max[1] >= origin[1] - 1 && min[1] <= origin[1] + size + 1);
  for (const { foliage, leaves } of trees)
    for (const part of foliage) layFoliage(recipe, part, materials.of(leaves));
  for (const { branches, wood } of trees) {
    const sides = [materials.of(wood), materials.of(wood, STYLE_ALONG_Z)];
    for (const branch of branches) layBranch(recipe, branch, sides);
    layRings(recipe, branches[0], [
      materials.of(wood, STYLE_RING | STYLE_ALONG_Z),
      materials.of(wood, STYLE_RING),
    ]);
  }
}
