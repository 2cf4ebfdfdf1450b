import * as drafts from './drafts.ts';
import { finish, moved, QUARTER_TURN, TIP_SOUTH, UPSIDE_DOWN, type Draft, type Shape } from './geometry.ts';

export type { FaceTemplate, Part, Shape } from './geometry.ts';

export const SHAPE_NAMES = [
  'cube',
  'pillar',
  'slab',
  'stairs',
  'ramp',
  'fence',
  'wall',
  'pane',
  'panel',
  'carpet',
  'cross',
  'torch',
  'sheet',
] as const;
export type ShapeName = (typeof SHAPE_NAMES)[number];

/** `[x0, y0, z0, x1, y1, z1]` in sixteenths of the block. */
export type ShapeBox = readonly [number, number, number, number, number, number];
/** A built-in shape, or boxes of your own as they stand when facing north. */
export type ShapeOption = ShapeName | readonly ShapeBox[];

/** Clockwise as seen from above. North is -z, and east is +x. */
export const COMPASS = ['north', 'east', 'south', 'west'] as const;

/** One orientation of a shape. */
export interface Variant {
  /** What follows the block's name, such as `[facing=east,half=top]`. */
  readonly suffix: string;
  /** All of them, also those that the suffix leaves out. */
  readonly properties: Readonly<Record<string, string>>;
  readonly shape: Shape;
}

/** The shapes that are drawn in ways of their own. */
export const SHAPES = { cube: finish(drafts.CUBE), cross: finish(drafts.CROSS) };

const UNSPOKEN = ['half=bottom', 'facing=up', 'axis=y'];

function variant(shape: Shape, properties: Record<string, string> = {}): Variant {
  const spoken = Object.entries(properties)
    .map((pair) => pair.join('='))
    .filter((pair) => !UNSPOKEN.includes(pair));
  return { suffix: spoken.length > 0 ? `[${spoken.join(',')}]` : '', properties, shape };
}

function facings(draft: Draft, rest: Record<string, string> = {}): Variant[] {
  return COMPASS.map((facing, turns) =>
    variant(finish(moved(draft, QUARTER_TURN, turns)), { facing, ...rest }),
  );
}

function facingsAndHalves(draft: Draft): Variant[] {
  return [...facings(draft, { half: 'bottom' }), ...facings(moved(draft, UPSIDE_DOWN), { half: 'top' })];
}

const LYING_PILLAR = moved(drafts.PILLAR, TIP_SOUTH);

/** The first of each is what a bare name means. */
export const VARIANTS: Record<ShapeName, readonly Variant[]> = {
  cube: [variant(SHAPES.cube)],
  pillar: [
    variant(SHAPES.cube, { axis: 'y' }),
    variant(finish(moved(LYING_PILLAR, QUARTER_TURN)), { axis: 'x' }),
    variant(finish(LYING_PILLAR), { axis: 'z' }),
  ],
  slab: [
    variant(finish(drafts.SLAB), { half: 'bottom' }),
    variant(finish(moved(drafts.SLAB, UPSIDE_DOWN)), { half: 'top' }),
  ],
  stairs: facingsAndHalves(drafts.STAIRS),
  ramp: facingsAndHalves(drafts.RAMP),
  fence: [variant(finish(drafts.FENCE))],
  wall: [variant(finish(drafts.WALL))],
  pane: [variant(finish(drafts.PANE))],
  panel: facings(drafts.PANEL),
  carpet: [variant(finish(drafts.CARPET))],
  cross: [variant(SHAPES.cross)],
  torch: [variant(finish(drafts.TORCH), { facing: 'up' }), ...facings(drafts.WALL_TORCH)],
  sheet: [
    variant(finish(drafts.SHEET), { axis: 'x' }),
    variant(finish(moved(drafts.SHEET, QUARTER_TURN)), { axis: 'z' }),
  ],
};

const boxVariants = new WeakMap<readonly ShapeBox[], readonly Variant[]>();

export function variantsOfShape(shape: ShapeOption): readonly Variant[] {
  if (typeof shape === 'string') return VARIANTS[shape];
  if (!boxVariants.has(shape)) boxVariants.set(shape, facings(drafts.fromBoxes(shape)));
  return boxVariants.get(shape)!;
}
