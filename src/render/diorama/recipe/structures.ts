// Structures' primitives. Boxes of whole blocks go into cells, and all others into runs at the page's own scale.
import { ID_MASK } from '../../../constants.ts';
import * as L from '../../../terrain/classic/table/layout.ts';
import { materialVoxel } from '../../../terrain/classic/features/materials.ts';
import {
  cellLead,
  halfHeight,
  paintPrimitive,
  touchesColumn,
} from '../../../terrain/classic/features/primitives.ts';
import { Strip } from '../../../terrain/classic/land/strip.ts';
import type { TerrainTable } from '../../../terrain/classic/table/table.ts';
import type { Land } from './land.ts';
import { CELL_RING, STYLE_ALONG_Z, STYLE_RIM, STYLE_SHINGLES } from '../layout.ts';
import { ORDER, type Recipe } from './recipe.ts';

/** A primitive that meets the page. `corner` is the page's, in sixteenths from the structure's origin. */
export interface Placed {
  at: number;
  corner: number[];
  order: number;
  isBlocks: boolean;
}

function isWholeBlocks(table: TerrainTable, at: number, corner: number[]): boolean {
  const isSquare = table[at + L.PRIMITIVE_PLAN] === 0 && table[at + L.PRIMITIVE_PROFILE] === 0;
  return corner.every((from, axis) => {
    const ends = (table[at + L.PRIMITIVE_MIN + axis] - from) | (table[at + L.PRIMITIVE_MAX + axis] - from);
    return (isSquare || table[at + L.PRIMITIVE_CORNER + axis] === 0) && (ends & 15) === 0;
  });
}

export function findPrimitives({ origin, size, across }: Recipe, land: Land): Placed[] {
  const { table } = land;
  const found: Placed[] = [];
  for (const structure of land.structuresOver(origin[0] - CELL_RING, origin[2] - CELL_RING, across)) {
    const corner = origin.map((at, axis) => 16 * at - table[structure + L.STRUCTURE_ORIGIN + axis]);
    for (let i = 0; i < table[structure + L.STRUCTURE_PRIMITIVE_COUNT]; i++) {
      const at = table[structure + L.STRUCTURE_PRIMITIVES] + i * L.PRIMITIVE_WORDS;
      const meets = (from: number, axis: number): boolean =>
        table[at + L.PRIMITIVE_MAX + axis] > from - 16 * CELL_RING &&
        table[at + L.PRIMITIVE_MIN + axis] < from + 16 * (size + CELL_RING);
      const order = Math.min(found.length + 1, ORDER.edit - 1);
      if (corner.every(meets)) found.push({ at, corner, order, isBlocks: isWholeBlocks(table, at, corner) });
    }
  }
  return found;
}

/** Keeps who painted each cell, beside what. */
export class CellStrip extends Strip {
  order = 0;
  readonly orders: Uint8Array;

  constructor(private readonly recipe: Recipe) {
    super(recipe.across ** 2);
    this.voxels = new Int32Array(recipe.cells.length);
    this.orders = new Uint8Array(recipe.cells.length);
    this.from = -CELL_RING;
    this.to = recipe.size + CELL_RING;
  }

  override paint(y: number, voxel: number): void {
    super.paint(y, voxel & ID_MASK);
    this.orders[this.start + (y - this.from) * this.recipe.across ** 2] = this.order;
  }

  paintBlocks(table: TerrainTable, { at, corner, order }: Placed): void {
    this.order = order;
    for (let z = this.from; z < this.to; z++) {
      for (let x = this.from; x < this.to; x++) {
        const u = corner[0] + 16 * x + 8;
        const w = corner[2] + 16 * z + 8;
        this.start = this.recipe.cellAt(x, this.from, z);
        if (touchesColumn(table, at, u, w, 4)) paintPrimitive(table, this, at, u, w, -corner[1], 4);
      }
    }
  }
}

export function layPrimitive(
  recipe: Recipe,
  { table, materials }: Land,
  { at, corner, order }: Placed,
): void {
  const step = 16 >> recipe.shift;
  const record = table[at + L.PRIMITIVE_MATERIAL];
  const block = table[record + L.MATERIAL_BLOCK];
  const accent = table[record + L.MATERIAL_ACCENT];
  const isRoof = table[record + L.MATERIAL_PATTERN] === L.PATTERN_SHINGLES;
  const [inside, wall] = [table[at + L.PRIMITIVE_INSIDE], table[at + L.PRIMITIVE_WALL]];
  const [min, max, centre] = [L.PRIMITIVE_MIN, L.PRIMITIVE_MAX, L.PRIMITIVE_CENTRE].map((field) =>
    corner.map((from, axis) => table[at + field + axis] - from),
  );
  const [flatX, flatZ] = [0, 2].map((axis) => {
    const round = table[at + L.PRIMITIVE_CORNER + axis];
    return round === 0 ? Infinity : table[at + L.PRIMITIVE_HALF + axis] - round;
  });
  const [bottom, ceiling] = [Math.max(min[1], -32), Math.min(max[1], 16 * recipe.size + 32)];
  let [x, z] = [0, 0];
  const run = (from: number, to: number, material: number): void => {
    const [low, high] = [Math.max(from, bottom), Math.min(to, ceiling)];
    recipe.hasTransparent ||= high > low && materials.isTransparent(material);
    recipe.addRun(x, z, Math.round(low / step), Math.round(high / step), material, order);
  };

  for (z = recipe.firstColumn(min[2] / step); z <= recipe.lastColumn(max[2] / step); z++) {
    for (x = recipe.firstColumn(min[0] / step); x <= recipe.lastColumn(max[0] / step); x++) {
      const px = x * step + (step >> 1);
      const pz = z * step + (step >> 1);
      const u = px - centre[0];
      const w = pz - centre[2];
      const outer = halfHeight(table, at, u, w, 0);
      const lead = cellLead(table, at, px + corner[0], pz + corner[2]);
      if (outer < 0 || lead < 0) continue;
      const inner = wall === 0 ? -1 : halfHeight(table, at, u, w, Math.max(wall, step));
      const along = Math.abs(u) - flatX > Math.abs(w) - flatZ ? STYLE_ALONG_Z : 0;
      const rim = halfHeight(table, at, u, w, step) < 0 ? STYLE_RIM : 0;
      if (inner > 0 && inside >= 0) run(centre[1] - inner, centre[1] + inner, materials.of(inside & ID_MASK));
      for (let part = inner > 0 ? 0 : 1; part < 2; part++) {
        const from = centre[1] + (part === 1 && inner > 0 ? inner : -outer);
        const to = centre[1] + (part === 0 ? -inner : outer);
        if (isRoof) run(from, to, materials.of(block & ID_MASK, STYLE_SHINGLES | along));
        // Windows, beams and floors lie where they do among the blocks.
        for (let y = Math.max(from, bottom) & -16; !isRoof && y < Math.min(to, ceiling); y += 16) {
          const [bu, bw] = [(px & -16) + 8 - centre[0], (pz & -16) + 8 - centre[2]];
          const voxel = materialVoxel(table, at, bu, y + 8 - centre[1], bw, 4, inner >= 0, lead, 32);
          const material = materials.of((voxel === accent ? block : voxel) & ID_MASK, along | rim);
          run(Math.max(from, y), Math.min(to, y + 16), material);
        }
      }
    }
  }
}
