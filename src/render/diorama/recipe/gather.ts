// Chooses what a page is made of, so that the shader that fills it has little to decide.
import { isBulky } from '../../../blocks/shapes/geometry.ts';
import { hasPart, type BlockAt } from '../../../blocks/shapes/parts.ts';
import type { Block } from '../../../blocks/registry.ts';
import { SHAPES } from '../../../blocks/shapes/shapes.ts';
import { FACING_STEPS } from '../../../common/facings.ts';
import { ID_MASK, LAYER_OPAQUE, LAYER_TRANSPARENT, OPAQUE } from '../../../constants.ts';
import { IS_BRIDGED, IS_PAVED, T_SEA } from '../../../terrain/classic/table/layout.ts';
import { UNEDITED } from '../../../world/edits/cells.ts';
import { SmoothGround } from './ground.ts';
import type { Land } from './land.ts';
import { CELL_RING, LAMP_GLOW } from '../layout.ts';
import { isVoxelized } from './materials.ts';
import { ORDER, Recipe } from './recipe.ts';
import { ShapeTable } from './shapes.ts';
import { CellStrip, findPrimitives, layPrimitive } from './structures.ts';
import { layTrees } from './trees.ts';

/** In blocks below the cut: a lamp this near it is in a room that lies open. */
const CUT_REACH = 3;
const NEIGHBOURS = FACING_STEPS.map((_, needs) => ({ needs }));

export class Gatherer {
  readonly recipe: Recipe;
  readonly shapes: ShapeTable;
  private readonly ground: SmoothGround;
  /** The block in each cell, and who put it there. */
  private readonly strip: CellStrip;
  /** The block that a cell has below the smooth ground: 0 where the ground has no say. */
  private readonly soils: Uint16Array;
  private readonly blockAt: BlockAt = (x, y, z) =>
    this.land.world.registry.blocks[this.strip.voxels[this.recipe.cellAt(x, y, z)]];

  constructor(
    readonly land: Land,
    size: number,
    shift: number,
  ) {
    this.recipe = new Recipe(size, shift);
    this.shapes = new ShapeTable(shift);
    this.ground = new SmoothGround(this.recipe);
    this.strip = new CellStrip(this.recipe);
    this.soils = new Uint16Array(this.recipe.cells.length);
  }

  /** The position is counted in pages. The recipe, the shapes and the land's materials hold until the next call. */
  gather(pageX: number, pageY: number, pageZ: number, cut: number): Recipe {
    const { recipe, land, strip } = this;
    recipe.begin(pageX, pageY, pageZ, cut);
    land.materials.clear();
    this.shapes.makeRoom();
    strip.orders.fill(ORDER.land);
    const primitives = findPrimitives(recipe, land);
    for (const placed of primitives) if (placed.isBlocks) strip.paintBlocks(land.table, placed);
    for (let z = strip.from; z < strip.to; z++)
      for (let x = strip.from; x < strip.to; x++) this.readColumn(x, z);
    if (land.hasGround) this.ground.lay();
    layTrees(recipe, land);
    for (const placed of primitives) if (!placed.isBlocks) layPrimitive(recipe, land, placed);
    for (let y = -1; y <= recipe.size; y++)
      for (let z = -1; z <= recipe.size; z++) for (let x = -1; x <= recipe.size; x++) this.writeCell(x, y, z);
    return recipe;
  }

  private readColumn(x: number, z: number): void {
    const { recipe, soils, ground } = this;
    const { voxels, orders, from, to } = this.strip;
    const { world, bare, hasGround, materials, table } = this.land;
    const { blocks } = world.registry;
    const [worldX, worldZ] = [recipe.origin[0] + x, recipe.origin[2] + z];
    const { top, height, road } = bare.column(worldX, worldZ);
    const skin = hasGround ? bare.voxel(worldX, top - 1, worldZ) : 0;
    const under = blocks[skin & ID_MASK].definition.blades ? bare.voxel(worldX, top - 2, worldZ) : 0;
    const soil = (under & OPAQUE ? under : skin) & ID_MASK;
    const isRoad = (road & (IS_PAVED | IS_BRIDGED)) === IS_PAVED;
    // Ground that has been dug, or built on, keeps to its blocks.
    const isTouched =
      world.edits.get(worldX, top - 1, worldZ) !== UNEDITED ||
      world.edits.get(worldX, top, worldZ) !== UNEDITED;
    const isSmooth = (skin & OPAQUE) !== 0 && !isTouched;
    const column = x + CELL_RING + (z + CELL_RING) * recipe.across;
    ground.heights[column] = (isTouched ? 16 * top : height) - 16 * recipe.origin[1];
    ground.skins[column] = materials.at(skin & OPAQUE ? skin & ID_MASK : 0, worldX, worldZ);

    for (let y = from; y < to; y++) {
      const at = recipe.cellAt(x, y, z);
      const worldY = recipe.origin[1] + y;
      const edit = worldY >= recipe.cut ? 0 : world.edits.get(worldX, worldY, worldZ);
      soils[at] = 0;
      if (edit !== UNEDITED) [voxels[at], orders[at]] = [edit, ORDER.edit];
      else if (world.supply || this.land.isGraph) voxels[at] = world.blockAt(worldX, worldY, worldZ).id;
      else if (orders[at] === ORDER.land) {
        const voxel = bare.voxel(worldX, worldY, worldZ);
        const isSolid = (voxel & OPAQUE) !== 0;
        voxels[at] = voxel & ID_MASK;
        if (!isSmooth || isSolid !== worldY < top) continue;
        soils[at] = worldY < top - 1 ? voxels[at] : soil;
        if (isSolid || (isRoad && worldY === top))
          voxels[at] = worldY < world.ground.seaLevel ? table[T_SEA] & ID_MASK : 0;
      }
    }
  }

  private writeCell(x: number, y: number, z: number): void {
    const { recipe, soils, strip } = this;
    const { materials } = this.land;
    const at = recipe.cellAt(x, y, z);
    const block = this.blockAt(x, y, z)!;
    const { shape } = block;
    recipe.cells[at] = (strip.orders[at] << 16) | (materials.of(soils[at]) << 24);
    const open = block.id !== 0 || soils[at] !== 0 ? this.openFacings(x, y, z, block) : 0;
    const isBuried = soils[at] !== 0 && this.isBelowGround(x, y, z);
    if (isBuried && open !== 0) recipe.hasSolid = true;
    if (block.id === 0) return;
    const material = materials.at(block.id, recipe.origin[0] + x, recipe.origin[2] + z);
    if (shape.isPlant) this.layPlant(x, y, z, material);
    // A cell has one material, so water gives way to what is bulky, and all else but plants to water.
    if (shape.isFlooded && !isBulky(shape)) {
      const water = materials.at(this.waterOf(block).id, recipe.origin[0] + x, recipe.origin[2] + z);
      recipe.cells[at] |= water | (this.shapes.of(SHAPES.cube, open) << 8);
      recipe.hasTransparent = true;
    } else if (!shape.isPlant) recipe.cells[at] |= material | (this.shapeOf(x, y, z, block, open) << 8);
    else return;
    recipe.top = Math.max(recipe.top, Math.min((y + 1) << recipe.shift, recipe.side));
    if (open === 0) return;
    if (block.layer === LAYER_TRANSPARENT) recipe.hasTransparent = true;
    else recipe.hasSolid = true;
    if (this.isLamp(x, y, z, block)) {
      const [left, bottom, back] = recipe.origin;
      recipe.lamps.push({
        position: [left + x + 0.5, bottom + y + 0.5, back + z + 0.5],
        emission: block.emission,
      });
    }
  }

  private waterOf({ name }: Block): Block {
    const { registry } = this.land.world;
    return registry.blocks[
      registry.id(registry.blockSet && name.includes(':') ? 'minecraft:water' : 'water')
    ];
  }

  private shapeOf(x: number, y: number, z: number, block: Block, open: number): number {
    const { shape } = block;
    const has = (part: { needs?: number }): boolean => hasPart(this.blockAt, x, y, z, part);
    const maskOf = (parts: readonly { needs?: number }[]): number =>
      parts.reduce((bits, part, i) => bits | (Number(has(part)) << i), 0);
    if (!isVoxelized(block)) return this.shapes.of(shape, shape === SHAPES.cube ? open : maskOf(shape.parts));
    const fill = (): Uint8Array => this.land.materials.voxelize(block, (needs) => has({ needs })).filled;
    return this.shapes.of(shape, shape.connects ? maskOf(NEIGHBOURS) : 0, { key: block, fill });
  }

  /** One in a room would shine through its walls, so it needs open air beside it or the cut close above. */
  private isLamp(x: number, y: number, z: number, { emission, definition }: Block): boolean {
    const { recipe, strip } = this;
    if (Math.max(...emission) < LAMP_GLOW || definition.fluid) return false;
    if (Math.min(x, y, z) < 0 || Math.max(x, y, z) >= recipe.size) return false;
    return (
      recipe.origin[1] + y + CUT_REACH >= recipe.cut ||
      FACING_STEPS.some(([dx, dy, dz]) => {
        const at = recipe.cellAt(x + dx, y + dy, z + dz);
        return strip.voxels[at] === 0 && (strip.orders[at] === ORDER.land || strip.orders[at] === ORDER.edit);
      })
    );
  }

  /** Whether the ground over the cell's middle reaches its top. */
  private isBelowGround(x: number, y: number, z: number): boolean {
    return this.ground.heights[x + CELL_RING + (z + CELL_RING) * this.recipe.across] >= 16 * (y + 1);
  }

  private openFacings(x: number, y: number, z: number, block: Block): number {
    let open = 0;
    for (let facing = 0; facing < 6; facing++) {
      const step = FACING_STEPS[facing];
      const nx = x + step[0];
      const ny = y + step[1];
      const nz = z + step[2];
      const other = this.blockAt(nx, ny, nz)!;
      const isHidden =
        (other.id !== 0 &&
          other.shape === SHAPES.cube &&
          (other.layer === LAYER_OPAQUE || other === block)) ||
        (block.definition.fluid && block.isWet && other.isWet) ||
        (this.soils[this.recipe.cellAt(nx, ny, nz)] !== 0 && this.isBelowGround(nx, ny, nz));
      if (!isHidden) open |= 1 << facing;
    }
    return open;
  }

  /** Two crossed sheets that stand on the ground, wherever in the cell that is. */
  private layPlant(x: number, y: number, z: number, material: number): void {
    const { recipe } = this;
    const { fineness, side, shift } = recipe;
    const isWild = this.soils[recipe.cellAt(x, y, z)] !== 0;
    const half = fineness >> 1;
    const foot = isWild ? this.ground.heightAt((x << shift) + half, (z << shift) + half) : y << shift;
    for (let i = 0; i < 2 * fineness; i++) {
      const u = (x << shift) + (i >> 1);
      const w = (z << shift) + (i & 1 ? i >> 1 : fineness - 1 - (i >> 1));
      if (Math.min(u, w) >= -1 && Math.max(u, w) <= side)
        recipe.addRun(u, w, foot, foot + fineness, material, ORDER.plant);
    }
  }
}
