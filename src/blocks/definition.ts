import tileNames from '../../assets/atlas.json' with { type: 'json' };
import { checkPattern } from '../common/check.ts';
import type { Rotation } from './models/bake.ts';
import { FACE_NAMES, textureOf, type BlockModel, type FaceName, type ModelElement } from './models/model.ts';
import type { ShapeBox, ShapeOption } from './shapes/shapes.ts';

/** A colour that changes from place to place, and multiplies a block's tiles. */
export interface Tint {
  /** `#rrggbb`, up to eight. Broad, smooth patches run through them in order. Icons and exports take the first. */
  colors: readonly string[];
  /** How wide the patches are, in blocks: 64 by default. */
  wavelength?: number;
  /** The colour in each biome, by its name. Other biomes take `colors`. */
  biomes?: Readonly<Record<string, string>>;
  /** The faces that take it: all by default. */
  faces?: readonly FaceName[];
}

/** What a block looks like and how it behaves. All of it can differ by state. */
export interface BlockVariant {
  /** One tile for all faces, or one each. A face that is not named takes `side`. */
  tiles?: string | Partial<Record<'side' | (typeof FACE_NAMES)[number], string>>;
  /** `#rrggbb`, or `#rrggbbaa` for a transparent block. */
  color?: string;
  tint?: Tint;
  /** `'opaque'` by default. `'cutout'` drops clear texels, and `'transparent'` blends. */
  layer?: 'opaque' | 'cutout' | 'transparent';
  /** Light given off, 0 to 15: one level for white, or red, green and blue. */
  emission?: number | readonly [number, number, number];
  /** `'cube'` by default. A block gets every state of its shape, such as `name[facing=east]`. */
  shape?: ShapeOption;
  /** Takes the place of the shape's faces and boxes. A file that Blockbench has saved for Java Edition is one. */
  model?: BlockModel | readonly ModelElement[];
  /** Turns a model or a cube. Without it, one that has the state `facing` turns its north side that way. */
  rotate?: Rotation;
  /** Whether it stops bodies. By default all do but fluids, plants, torches and sheets. */
  solid?: boolean;
  /** The boxes that stop bodies, in place of those of its shape. They can be up to 24 high, and do not turn. */
  boxes?: readonly ShapeBox[];
  /** A body in it climbs, as on a ladder. */
  climbable?: boolean;
  /** How well feet grip it, 0.01 to 4. It is 1 by default, and 0.1 is ice. */
  friction?: number;
  /** Rays pass through it, and a transparent fluid has no faces against other fluid. */
  fluid?: boolean;
  /** It falls when nothing holds it up, in a world whose `simulation` has `falling`. */
  falls?: boolean;
  /** Its top tile is turned by position, and from afar its sides take the top's colour. */
  natural?: boolean;
  /** Fine blades of grass grow on its top near the camera. */
  blades?: boolean;
  /** A transparent block that blurs what is behind it. */
  frosted?: boolean;
  /** 0 to 1: how sharply an opaque or cutout block mirrors the sun and the sky. */
  gloss?: number;
  /** What it mirrors takes its colour. */
  metal?: boolean;
  /** A cutout cube that light passes through, and whose gaps close from afar. By default, if its name has "leaves". */
  leaves?: boolean;
}

/** A kind of block. It has `tiles`, a `color`, or both, and then the colour tints the tiles. */
export interface BlockDefinition extends BlockVariant {
  /** Lower-case letters, digits and `_`, `:`, `.` or `-`. */
  name: string;
  /** The values of each property, such as `{ open: [false, true] }`. The first is what the bare name means. */
  states?: Readonly<Record<string, readonly (string | number | boolean)[]>>;
  /** What differs by state, under keys such as `'open=true'` or `'age=2|3,half=top'`. Of those that match, later ones win. */
  variants?: Readonly<Record<string, BlockVariant>>;
}

/** In the order of the `LAYER_` constants. */
export const LAYER_NAMES = ['opaque', 'cutout', 'transparent'] as const;
export const TILE_NAMES: readonly string[] = tileNames;

export function checkName(name: string, value: unknown): string {
  return checkPattern(name, value, /^[a-z0-9_:.-]{1,64}$/, '1 to 64 lower-case letters, digits or _ : . -');
}

export function modelOf({ model }: BlockVariant): BlockModel | undefined {
  return Array.isArray(model) ? { elements: model } : (model as BlockModel | undefined);
}

export function tileOfFace({ tiles }: BlockVariant, facing: number): string | undefined {
  return typeof tiles === 'object' ? (tiles[FACE_NAMES[facing]] ?? tiles.side) : tiles;
}

export function isLeaves({ name, leaves }: BlockDefinition): boolean {
  return leaves ?? name.includes('leaves');
}

/** The definition, and then its variants. */
export function variantsOf(definition: BlockDefinition): BlockVariant[] {
  return [definition, ...Object.values(definition.variants ?? {})];
}

/** Every tile that some state of the block shows. */
export function tileNamesOf(definition: BlockDefinition): string[] {
  return variantsOf(definition).flatMap((variant) => {
    const { tiles = {} } = variant;
    const model = modelOf(variant);
    const faces = model?.elements.flatMap((element) => Object.values(element.faces ?? {})) ?? [];
    const textures = faces.flatMap(({ texture }) => (texture ? textureOf(model!, texture) : []));
    return [...(typeof tiles === 'string' ? [tiles] : Object.values(tiles)), ...textures];
  });
}
