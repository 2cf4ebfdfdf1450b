// The built-in shapes, and the properties that turn and change each.
import { CORNERS } from './corners.ts';
import * as drafts from './drafts.ts';
import { finish, moved, QUARTER_TURN, TIP_SOUTH, UPSIDE_DOWN, type Draft, type Shape } from './geometry.ts';

export type { Face, Part, Shape } from './geometry.ts';

/** Clockwise as seen from above. North is -z, and east is +x. */
export const COMPASS = ['north', 'east', 'south', 'west'] as const;

/** The value of each property. */
export type State = Readonly<Record<string, string>>;
/** The values that each property can have. The first is what a bare name means. */
export type Properties = Readonly<Record<string, readonly string[]>>;

interface Kind {
  /** Every world has a block for each combination of these. */
  turns?: Properties;
  /** A state with other values of these takes an id only while it is in use. */
  more?: Properties;
  /** As it stands upright and facing north. */
  draft: Draft | ((state: State) => Draft);
}

const facing = COMPASS;
const half = ['bottom', 'top'];
export const SWITCH = ['false', 'true'];
const LYING_PILLAR = moved(drafts.PILLAR, TIP_SOUTH);

const KINDS = {
  cube: { draft: drafts.CUBE },
  pillar: {
    turns: { axis: ['y', 'x', 'z'] },
    draft: ({ axis }) =>
      axis === 'y' ? drafts.CUBE : moved(LYING_PILLAR, QUARTER_TURN, Number(axis === 'x')),
  },
  slab: { turns: { half }, draft: drafts.SLAB },
  stairs: {
    turns: { facing, half },
    more: { shape: CORNERS },
    draft: ({ shape }) => {
      if (shape === 'straight') return drafts.STAIRS;
      const left = shape.startsWith('inner') ? drafts.INNER_STAIRS : drafts.OUTER_STAIRS;
      return moved(left, QUARTER_TURN, Number(shape.endsWith('right')));
    },
  },
  ramp: { turns: { facing, half }, draft: drafts.RAMP },
  fence: { draft: drafts.FENCE },
  wall: { draft: drafts.WALL },
  pane: { draft: drafts.PANE },
  panel: { turns: { facing }, draft: drafts.PANEL },
  carpet: { draft: drafts.CARPET },
  cross: { draft: drafts.CROSS },
  torch: {
    turns: { facing: ['up', ...facing] },
    draft: (state) => (state.facing === 'up' ? drafts.TORCH : drafts.WALL_TORCH),
  },
  sheet: {
    turns: { axis: ['x', 'z'] },
    draft: ({ axis }) => moved(drafts.SHEET, QUARTER_TURN, Number(axis === 'z')),
  },
  door: {
    turns: { facing },
    more: { half: ['lower', 'upper'], hinge: ['left', 'right'], open: SWITCH },
    draft: ({ hinge, open }) => drafts.door(hinge === 'right', open === 'true'),
  },
  trapdoor: {
    turns: { facing, half },
    more: { open: SWITCH },
    draft: ({ open }) => (open === 'true' ? drafts.PANEL : drafts.layer(3)),
  },
  gate: { turns: { facing }, more: { open: SWITCH }, draft: ({ open }) => drafts.gate(open === 'true') },
  layers: {
    more: { layers: [...'12345678'] },
    draft: ({ layers }) => (layers === '8' ? drafts.CUBE : drafts.layer(2 * Number(layers))),
  },
  ladder: { turns: { facing }, draft: drafts.LADDER },
} satisfies Record<string, Kind>;

export type ShapeName = keyof typeof KINDS;
export const SHAPE_NAMES = Object.keys(KINDS) as ShapeName[];

/** `[x0, y0, z0, x1, y1, z1]` in sixteenths of the block. */
export type ShapeBox = readonly [number, number, number, number, number, number];
/** A built-in shape, or boxes of your own as they stand when facing north. */
export type ShapeOption = ShapeName | readonly ShapeBox[];

/** One state of a shape. */
export interface Variant {
  /** What follows the block's name, such as `[facing=east,half=top]`. */
  readonly suffix: string;
  /** All of them, also those that the suffix leaves out. */
  readonly properties: State;
  readonly shape: Shape;
}

/** The shapes that are drawn in ways of their own. */
export const SHAPES = { cube: finish(drafts.CUBE), cross: finish(drafts.CROSS) };

const UNSPOKEN = ['half=bottom', 'facing=up', 'axis=y'];

const boxKinds = new WeakMap<readonly ShapeBox[], Kind>();
const variants = new WeakMap<Kind, Map<string, Variant>>();

function kindOf(shape: ShapeOption): Kind {
  if (typeof shape === 'string') return KINDS[shape];
  if (!boxKinds.has(shape)) boxKinds.set(shape, { turns: { facing }, draft: drafts.fromBoxes(shape) });
  return boxKinds.get(shape)!;
}

export function propertiesOfShape(shape: ShapeOption): Properties {
  const { turns, more } = kindOf(shape);
  return { ...turns, ...more };
}

/** Each property with its value in `given` if it can have that, and else with its first. */
export function completeState(properties: Properties, given: State): State {
  return Object.fromEntries(
    Object.entries(properties).map(([key, values]) => [
      key,
      values.includes(given[key]) ? given[key] : values[0],
    ]),
  );
}

function build({ draft }: Kind, state: State): Shape {
  const upright = typeof draft === 'function' ? draft(state) : draft;
  if (upright === drafts.CUBE || upright === drafts.CROSS)
    return upright === drafts.CUBE ? SHAPES.cube : SHAPES.cross;
  const turns = Math.max(COMPASS.indexOf(state.facing as 'north'), 0);
  return finish(moved(moved(upright, UPSIDE_DOWN, Number(state.half === 'top')), QUARTER_TURN, turns));
}

/** The variant that has the properties given, and the default of each other one. Others are ignored. */
export function findVariant(shape: ShapeOption, given: State): Variant {
  const kind = kindOf(shape);
  const properties = completeState(propertiesOfShape(shape), given);
  const spoken = Object.entries(properties)
    .filter(([key, value]) => value !== kind.more?.[key]?.[0])
    .map((pair) => pair.join('='))
    .filter((pair) => !UNSPOKEN.includes(pair));
  const suffix = spoken.length > 0 ? `[${spoken.join(',')}]` : '';
  if (!variants.has(kind)) variants.set(kind, new Map());
  const known = variants.get(kind)!;
  if (!known.has(suffix)) known.set(suffix, { suffix, properties, shape: build(kind, properties) });
  return known.get(suffix)!;
}

/** Every combination, with the first property running fastest. */
export function everyState(properties: Properties): State[] {
  return Object.entries(properties).reduce<State[]>(
    (states, [key, values]) => values.flatMap((value) => states.map((state) => ({ ...state, [key]: value }))),
    [{}],
  );
}

/** The orientations of a shape. The first is what a bare name means. */
export function turnsOfShape(shape: ShapeOption): State[] {
  return everyState(kindOf(shape).turns ?? {});
}
