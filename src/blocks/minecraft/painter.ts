// Gives baked faces their materials: from the packs where they have the texture, and else from our own art.
import { LAYER_CUTOUT, LAYER_OPAQUE, LAYER_TRANSPARENT } from '../../constants.ts';
import type { Painted } from '../models/assemble.ts';
import type { BakedFace } from '../models/bake.ts';
import type { Material } from '../art/material.ts';
import { squareOf } from '../art/texels.ts';
import { sideOfTile, type Tile } from '../art/tiles.ts';
import { ownTile } from './art/index.ts';
import { GLOWING } from './behaviour.ts';
import type { Resources } from './resources.ts';

/** A texture is blended if more than this share of what can be seen of it is partly clear. Less is a smoothed edge. */
const BLENDED_SHARE = 0.3;
/** Editors leave a few levels of noise in alpha. */
const ALPHA_NOISE = 12;
/** What glows at all must outshine its lit surroundings. */
const LEAST_GLOW = 8;

const layers = new WeakMap<Tile, number>();

/** No file says it, so it is told from the alpha. */
function layerOfTile(tile: Tile): number {
  if (layers.has(tile)) return layers.get(tile)!;
  const { data } = tile;
  let [clear, partial] = [0, 0];
  for (let at = 3; at < data.length; at += 4) {
    if (data[at] <= ALPHA_NOISE) clear++;
    else if (data[at] < 255 - ALPHA_NOISE) partial++;
  }
  const isBlended = partial > BLENDED_SHARE * (data.length / 4 - clear);
  layers.set(tile, isBlended ? LAYER_TRANSPARENT : clear > 0 ? LAYER_CUTOUT : LAYER_OPAQUE);
  return layers.get(tile)!;
}

/** What a state brings to all of its faces. */
export interface Coat {
  /** For those with a `tintindex`. */
  tinted: Pick<Material, 'color' | 'tint'>;
  light: number;
  /** It is of a mod, so its textures' names say nothing of what glows. */
  glowsAllOver: boolean;
}

export class Painter {
  private readonly materials = new Map<Tile, Material[]>();
  private readonly overlaid = new Map<Tile, Map<Tile, Tile>>();

  constructor(private readonly resources: Resources) {}

  /** Whether a pack has it. A name with no namespace is of one of the game's blocks. */
  isPacked(texture: string): boolean {
    return this.packed(texture) !== undefined;
  }

  /** Equal materials are one object, so that they share a slot. */
  material(texture: string, tinted: Coat['tinted'], emission = 0, isFlimsy = false): Material {
    const bare = texture.replace(/^.*[:/]/, '');
    const tile = this.packed(texture) ?? ownTile(bare) ?? ownTile('smooth_stone')!;
    let layer = layerOfTile(tile);
    if (/glass|^water/.test(bare)) layer = LAYER_TRANSPARENT;
    else if (/^lava/.test(bare)) layer = LAYER_OPAQUE;
    else if (isFlimsy) layer = Math.min(layer, LAYER_CUTOUT);
    return this.intern({ tile, ...tinted, layer, emission });
  }

  paint(face: BakedFace, { tinted, light, glowsAllOver }: Coat): Painted {
    const { texture = '', tintindex = -1 } = face.given;
    const glow = light > 0 && (glowsAllOver || GLOWING.test(texture)) ? Math.max(light, LEAST_GLOW) : 0;
    return {
      face,
      material: this.material(
        texture,
        tintindex >= 0 ? tinted : {},
        face.emission ?? glow,
        face.geometry.isEvenlyLit,
      ),
    };
  }

  /** One opaque material for a tinted cutout over a plain face, as on the side of grass. `null` if they are not such. */
  overlay(base: Material, over: Material): Material | null {
    const [under, top] = [base.tile, over.tile] as Tile[];
    const isPlain = !(base.tint ?? base.color ?? over.color ?? under.frames ?? top.frames);
    if (!isPlain || base.layer !== LAYER_OPAQUE) return null;
    if (!this.overlaid.has(under)) this.overlaid.set(under, new Map());
    const known = this.overlaid.get(under)!;
    if (!known.has(top)) {
      const side = Math.max(sideOfTile(under), sideOfTile(top));
      const [data, upper] = [under, top].map((tile) => squareOf(tile, tile.data, 0, side));
      for (let at = 0; at < data.length; at += 4) {
        if (upper[at + 3] >= 128) data.set(upper.subarray(at, at + 3), at);
        data[at + 3] = upper[at + 3] >= 128 ? 255 : 0;
      }
      const [normal, specular] = [under.normal, under.specular].map(
        (map) => map && squareOf(under, map, 0, side),
      );
      known.set(top, { width: side, height: side, data, normal, specular, masksTint: true });
    }
    return this.intern({ ...base, tile: known.get(top)!, tint: over.tint });
  }

  private packed(texture: string): Tile | undefined {
    return this.resources.tile(texture.includes(':') ? texture : `minecraft:block/${texture}`);
  }

  private intern(material: Material & { tile: Tile }): Material {
    if (!this.materials.has(material.tile)) this.materials.set(material.tile, []);
    const known = this.materials.get(material.tile)!;
    const keys = ['color', 'tint', 'layer', 'emission'] as const;
    return (
      known.find((other) => keys.every((key) => other[key] === material[key])) ??
      known[known.push(material) - 1]
    );
  }
}
