import type { Block, BlockRegistry } from '../../blocks/registry.ts';
import { SHAPES } from '../../blocks/shapes.ts';
import { LAYER_CUTOUT, LAYER_TRANSPARENT } from '../../constants.ts';
import { atlasWith, WHITE_TILE, type Atlas } from '../../blocks/atlas.ts';
import * as D from './layout.ts';

export const MAX_MATERIALS = 256;

/** By the name of a built-in block's side tile. The number is the share of the tile's mean brightness to cut at. */
const WORKED: [RegExp, style: number, share: number][] = [
  [/^(dark_)?planks$/, D.STYLE_BOARDS, 0.84],
  [/^bricks$/, D.STYLE_WINDOW, 1.15],
  [/^(stone_bricks|(mossy_)?cobblestone|roof_tiles|\w+_log_side)$/, D.STYLE_RELIEF, 0.86],
  [/^plaster$/, D.STYLE_RELIEF, 9],
  [/^(window|lantern)$/, D.STYLE_WINDOW, 0.85],
];

function classOf({ definition, layer, shape }: Block): number {
  if (layer === LAYER_TRANSPARENT) {
    if (definition.fluid) return D.CLASS_FLUID;
    return definition.frosted ? D.CLASS_FROSTED : D.CLASS_GLASS;
  }
  if (layer === LAYER_CUTOUT && (shape === SHAPES.cube || shape === SHAPES.cross)) return D.CLASS_FOLIAGE;
  if (definition.blades) return D.CLASS_GRASS;
  return definition.natural ? D.CLASS_GROUND : D.CLASS_SOLID;
}

/** The materials of one page. Material 0 is air. */
export class Materials {
  /** Four words each: side and top tile; tint and the brightness to cut at; mean colour and style; voxel bits. */
  readonly words = new Uint32Array(4 * MAX_MATERIALS);
  readonly atlas: Atlas;
  private readonly known = new Map<number, number>();

  constructor(readonly registry: BlockRegistry) {
    this.atlas = atlasWith(registry.tiles);
  }

  clear(): void {
    this.known.clear();
  }

  /** `style` replaces the block's own unless it is only a flag. A full table gives the nearest colour that it has. */
  of(id: number, style = 0): number {
    if (id === 0) return 0;
    const key = id * 32 + style;
    let material = this.known.get(key);
    if (material !== undefined) return material;
    const words = this.describe(this.registry.blocks[id], style);
    material = this.known.size + 1;
    if (material < MAX_MATERIALS) this.words.set(words, 4 * material);
    else material = this.nearest(words);
    this.known.set(key, material);
    return material;
  }

  isTransparent(material: number): boolean {
    return this.words[4 * material + 3] >>> D.FINE_CLASS_SHIFT >= D.CLASS_FLUID;
  }

  private describe(block: Block, given: number): number[] {
    const { tiles, color = '' } = block.definition;
    const names = typeof tiles === 'object' ? [tiles.side, tiles.top ?? tiles.side] : [tiles, tiles];
    const [side, top] = names.map((name) => (name === undefined ? WHITE_TILE : this.atlas.layers.get(name)!));
    const hex = color.slice(1).padEnd(8, 'f');
    const tint = [0, 2, 4, 6].map((at) => parseInt(hex.slice(at, at + 2), 16));
    const mean = [...this.atlas.mips.at(-1)!.subarray(4 * side, 4 * side + 4)];
    const kind = classOf(block);
    let [, style, share] = WORKED.find(([pattern]) => pattern.test(names[0] ?? '')) ?? [0, D.STYLE_PLAIN, 0];
    if (kind === D.CLASS_FOLIAGE) style = block.shape === SHAPES.cross ? D.STYLE_PLANT : D.STYLE_LEAVES;
    if (block.shape.faces.length > 0 && block.shape.covers === 0) share = 0;
    if (given & 7) style = given & 7;
    if (style === D.STYLE_RING) return this.describeRing(top, given & D.STYLE_ALONG_Z ? 0.8 : 1.1);
    const threshold = Math.min(((mean[0] + mean[1] + mean[2]) / 4) * share, 255);
    const tinted = mean.map((channel, i) => (channel * tint[i]) / 255);
    const glow = kind >= D.CLASS_FLUID ? tinted[3] >> 4 : Math.max(...block.emission);
    return [
      side | (top << 16),
      tint[0] | (tint[1] << 8) | (tint[2] << 16) | (threshold << 24),
      tinted[0] | (tinted[1] << 8) | (tinted[2] << 16) | ((style | (given & ~7)) << 24),
      (glow << D.FINE_GLOW_SHIFT) | (kind << D.FINE_CLASS_SHIFT),
    ];
  }

  private describeRing(tile: number, shade: number): number[] {
    const [r, g, b] = [0, 1, 2].map((i) => Math.min(this.atlas.mips.at(-1)![4 * tile + i] * shade, 255));
    const color = r | (g << 8) | (b << 16);
    return [WHITE_TILE | (WHITE_TILE << 16), color, color, D.CLASS_SOLID << D.FINE_CLASS_SHIFT];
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
