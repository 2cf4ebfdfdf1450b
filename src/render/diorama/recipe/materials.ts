import { FIRST_DRY_SLOT } from '../../../blocks/shapes/fluids.ts';
import { channelsOf, type Material } from '../../../blocks/art/material.ts';
import { pictureOf, type Picture } from '../../../blocks/art/pictures.ts';
import type { Block } from '../../../blocks/registry.ts';
import { SHAPES } from '../../../blocks/shapes/shapes.ts';
import { tintSampler } from '../../../blocks/art/tints.ts';
import { isLeaves, TILE_NAMES, type Tint } from '../../../blocks/definition.ts';
import { LAYER_CUTOUT, LAYER_OPAQUE, LAYER_TRANSPARENT, TILE, TURN_FLIP_U } from '../../../constants.ts';
import type { VoxelWorld } from '../../../world/world.ts';
import * as D from '../layout.ts';
import { voxelize, type ModelVoxels } from './models.ts';
import { Swatches } from './swatches.ts';

export const MAX_MATERIALS = 256;

/** By the name of a built-in block's side tile. The number is the share of the tile's mean brightness to cut at. */
const WORKED: [RegExp, style: number, share: number][] = [
  [/^(dark_)?planks$/, D.STYLE_BOARDS, 0.84],
  [/^bricks$/, D.STYLE_WINDOW, 1.15],
  [/^(stone_bricks|(mossy_)?cobblestone|roof_tiles|\w+_log_side)$/, D.STYLE_RELIEF, 0.86],
  [/^plaster$/, D.STYLE_RELIEF, 9],
  [/^(window|lantern)$/, D.STYLE_WINDOW, 0.85],
];

/** Whether its fine voxels come from its faces and their texels, and not from its boxes. */
export function isVoxelized({ shape, layer }: Block): boolean {
  return !shape.isPlant && shape !== SHAPES.cube && (shape.isModel === true || layer === LAYER_CUTOUT);
}

function classOf({ definition, layer, shape }: Block): number {
  if (layer === LAYER_TRANSPARENT) {
    if (definition.fluid) return D.CLASS_FLUID;
    return definition.frosted ? D.CLASS_FROSTED : D.CLASS_GLASS;
  }
  if (layer === LAYER_CUTOUT && (isLeaves(definition) || shape.isPlant)) return D.CLASS_FOLIAGE;
  if (definition.blades) return D.CLASS_GRASS;
  return definition.natural ? D.CLASS_GROUND : D.CLASS_SOLID;
}

/** Of a model's pictures: an entity's sheet has four faces across. */
const MODEL_TEXELS = 64;
/** Tints are rounded to these bits, or each cell would have a material of its own. */
const TINT_BITS = 0xf8f8f8;
const [EAST, TOP, SOUTH, NORTH] = [0, 2, 4, 5];

/** The materials of one page. Material 0 is air. */
export class Materials {
  /**
   * Two rows of four words each. The first: piece; colour and the brightness to cut at; mean colour and style; voxel
   * bits. The second: for each axis, the swatches of its two sides.
   */
  readonly words = new Uint32Array(8 * MAX_MATERIALS);
  readonly swatches = new Swatches();
  private readonly known = new Map<number, number>();
  private readonly samplers = new Map<Tint, ReturnType<typeof tintSampler>>();

  constructor(private readonly world: VoxelWorld) {}

  clear(): void {
    this.known.clear();
    this.swatches.makeRoom();
  }

  /** As `of`, with the block's tint as it is over that column. */
  at(id: number, x: number, z: number): number {
    const tint = this.world.registry.blocks[id].materials.find((material) => material.tint)?.tint;
    if (!tint) return this.of(id);
    if (!this.samplers.has(tint)) this.samplers.set(tint, tintSampler(tint));
    const color = this.samplers.get(tint)!(tint.biomes && this.world.biomeAt(x, z), x, z, 1);
    return this.of(id, 0, (color & TINT_BITS) | 0x040404);
  }

  /** `style` replaces the block's own unless it is only a flag. A full table gives the nearest colour that it has. */
  of(id: number, style = 0, tint = 0): number {
    if (id === 0) return 0;
    const key = id * 32 + style + tint * 2 ** 21;
    let material = this.known.get(key);
    if (material !== undefined) return material;
    const words = this.describe(this.world.registry.blocks[id], style, tint);
    material = this.known.size + 1;
    if (material < MAX_MATERIALS) {
      this.words.set(words.slice(0, 4), 4 * material);
      this.words.set(words.slice(4), 4 * (MAX_MATERIALS + material));
    } else material = this.nearest(words);
    this.known.set(key, material);
    return material;
  }

  voxelize(block: Block, has?: (needs: number) => boolean, tint = 0): ModelVoxels {
    const pictures = new Map<Material, Picture>();
    const pictureFor = (material: Material): Picture => {
      if (!pictures.has(material)) pictures.set(material, this.picture(material, MODEL_TEXELS, tint));
      return pictures.get(material)!;
    };
    return voxelize(block, pictureFor, has);
  }

  isTransparent(material: number): boolean {
    return this.words[4 * material + 3] >>> D.FINE_CLASS_SHIFT >= D.CLASS_FLUID;
  }

  private picture(material: Material, side: number, tint: number): Picture {
    const channels = tint && material.tint ? [0, 8, 16].map((bit) => (tint >> bit) & 255) : undefined;
    return pictureOf(material, this.world.registry.tiles, side, channels);
  }

  /** By facing. A swatch's u runs along x or z, which on two sides is from right to left. */
  private swatchesOf(block: Block, faces: readonly Material[], tint: number): number[] {
    let model: ModelVoxels | undefined;
    return faces.map((material, facing) => {
      if (isVoxelized(block))
        return this.swatches.of(
          block,
          `${facing} ${tint}`,
          () => (model ??= this.voxelize(block, undefined, tint)).views[facing],
        );
      const isFlipped =
        (facing === EAST || facing === NORTH) && !TILE_NAMES.includes(material.tile as string);
      const turn = (material.turn ?? 0) ^ (isFlipped ? TURN_FLIP_U : 0);
      const key = `${turn} ${material.tint && (tint || material.tint.colors[0])}`;
      return this.swatches.of(material.tile, key, () => this.picture({ ...material, turn }, TILE, tint).data);
    });
  }

  private describe(block: Block, given: number, tint: number): number[] {
    const first = block.shape.isFlooded ? FIRST_DRY_SLOT : 0;
    const faces = block.materials.slice(first, first + 6);
    const swatches = this.swatchesOf(block, faces, tint);
    const name = typeof faces[SOUTH].tile === 'string' ? faces[SOUTH].tile : '';
    const color = channelsOf(isVoxelized(block) ? undefined : faces[SOUTH].color);
    const mean = this.swatches.mean(swatches[SOUTH]);
    const kind = classOf(block);
    let [, style, share] = WORKED.find(([pattern]) => pattern.test(name)) ?? [0, D.STYLE_PLAIN, 0];
    if (block.layer !== LAYER_OPAQUE && kind < D.CLASS_FLUID && !isVoxelized(block))
      style = kind === D.CLASS_FOLIAGE && !block.shape.isPlant ? D.STYLE_LEAVES : D.STYLE_PLANT;
    if (block.shape !== SHAPES.cube && block.shape.covers === 0) share = 0;
    if (given & 7) style = given & 7;
    if (style === D.STYLE_RING) return this.describeRing(swatches[TOP], given & D.STYLE_ALONG_Z ? 0.8 : 1.1);
    const threshold = Math.min(((mean[0] + mean[1] + mean[2]) / 4) * share, 255);
    const tinted = mean.map((channel, i) => (channel * color[i]) / 255);
    const glow =
      kind >= D.CLASS_FLUID ? tinted[3] >> 4 : (faces[SOUTH].emission ?? Math.max(...block.emission));
    return [
      (TILE_NAMES.includes(name) ? TILE_NAMES.indexOf(name) : block.id) & 7,
      color[0] | (color[1] << 8) | (color[2] << 16) | (threshold << 24),
      tinted[0] | (tinted[1] << 8) | (tinted[2] << 16) | ((style | (given & ~7)) << 24),
      (glow << D.FINE_GLOW_SHIFT) | (kind << D.FINE_CLASS_SHIFT),
      ...[0, 2, 4].map((facing) => swatches[facing] | (swatches[facing + 1] << 16)),
    ];
  }

  private describeRing(swatch: number, shade: number): number[] {
    const [r, g, b] = this.swatches.mean(swatch).map((channel) => Math.min(channel * shade, 255));
    const color = r | (g << 8) | (b << 16);
    return [6, color, color, D.CLASS_SOLID << D.FINE_CLASS_SHIFT, 0, 0, 0];
  }

  private nearest([, , color, bits]: number[]): number {
    let [best, least] = [1, Infinity];
    for (let material = 1; material < MAX_MATERIALS; material++) {
      const other = this.words[4 * material + 2];
      let gap = this.words[4 * material + 3] === bits >>> 0 ? 0 : 1000;
      for (let bit = 0; bit < 24; bit += 8) gap += Math.abs(((color >> bit) & 255) - ((other >> bit) & 255));
      if (gap < least) [best, least] = [material, gap];
    }
    return best;
  }
}
