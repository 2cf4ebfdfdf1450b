import tileNames from '../../assets/atlas.json' with { type: 'json' };
import {
  checkBoolean,
  checkChoice,
  checkInteger,
  checkList,
  checkRecord,
  isRecord,
  refuse,
} from '../common/check.ts';
import { SHAPE_NAMES, type ShapeBox, type ShapeOption } from './shapes.ts';

/** A kind of block. It has `tiles`, a `color`, or both, and then the colour tints the tiles. */
export interface BlockDefinition {
  /** Lower-case letters, digits and `_`, `:`, `.` or `-`. */
  name: string;
  /** One atlas tile for all faces, or one each. `top` and `bottom` default to `side`. */
  tiles?: string | { side: string; top?: string; bottom?: string };
  /** `#rrggbb`, or `#rrggbbaa` for a transparent block. */
  color?: string;
  /** `'opaque'` by default. `'cutout'` drops clear texels, and `'transparent'` blends. */
  layer?: 'opaque' | 'cutout' | 'transparent';
  /** Light given off, 0 to 15: one level for white, or red, green and blue. */
  emission?: number | readonly [number, number, number];
  /** `'cube'` by default. A block gets every orientation of its shape, such as `name[facing=east]`. */
  shape?: ShapeOption;
  /** Rays pass through it, and a transparent fluid has no faces against other fluid. */
  fluid?: boolean;
  /** Its top tile is turned by position, and from afar its sides take the top's colour. */
  natural?: boolean;
  /** Fine blades of grass grow on its top near the camera. */
  blades?: boolean;
  /** A transparent block that blurs what is behind it. */
  frosted?: boolean;
}

/** In the order of the `LAYER_` constants. */
export const LAYER_NAMES = ['opaque', 'cutout', 'transparent'] as const;
export const TILE_NAMES: readonly string[] = tileNames;

function checkTiles(name: string, value: unknown): BlockDefinition['tiles'] {
  if (!isRecord(value)) return checkName(name, value);
  const { side, top = side, bottom = side } = checkRecord(name, value, ['side', 'top', 'bottom']);
  return {
    side: checkName(`${name}.side`, side),
    top: checkName(`${name}.top`, top),
    bottom: checkName(`${name}.bottom`, bottom),
  };
}

function checkPattern(name: string, value: unknown, pattern: RegExp, allowed: string): string {
  return typeof value === 'string' && pattern.test(value) ? value : refuse(name, allowed, value);
}

export function checkName(name: string, value: unknown): string {
  return checkPattern(name, value, /^[a-z0-9_:.-]{1,64}$/, '1 to 64 lower-case letters, digits or _ : . -');
}

function checkEmission(name: string, value: unknown): BlockDefinition['emission'] {
  const checkLevel = (at: string, level: unknown): number => checkInteger(at, level, 0, 15);
  if (!Array.isArray(value)) return checkLevel(name, value);
  return checkList(name, value, [3, 3], checkLevel) as [number, number, number];
}

const MAX_SHAPE_BOXES = 16;

function checkBox(name: string, value: unknown): ShapeBox {
  const box = checkList(name, value, [6, 6], (at, side) => checkInteger(at, side, 0, 16));
  for (let axis = 0; axis < 3; axis++) {
    if (box[axis + 3] <= box[axis])
      refuse(`${name}[${axis + 3}]`, `above ${name}[${axis}] (${box[axis]})`, box[axis + 3]);
  }
  return box as unknown as ShapeBox;
}

const FIELD_CHECKS: {
  [Key in keyof BlockDefinition]-?: (name: string, value: unknown) => BlockDefinition[Key];
} = {
  name: checkName,
  tiles: checkTiles,
  color: (name, value) => checkPattern(name, value, /^#([0-9a-f]{2}){3,4}$/i, '"#rrggbb" or "#rrggbbaa"'),
  layer: (name, value) => checkChoice(name, value, LAYER_NAMES),
  emission: checkEmission,
  shape: (name, value) =>
    Array.isArray(value)
      ? checkList(name, value, [1, MAX_SHAPE_BOXES], checkBox)
      : checkChoice(name, value, SHAPE_NAMES),
  fluid: checkBoolean,
  natural: checkBoolean,
  blades: checkBoolean,
  frosted: checkBoolean,
};

/** Returns a checked copy. */
export function checkBlockDefinition(name: string, value: unknown): BlockDefinition {
  const given = checkRecord(name, value, Object.keys(FIELD_CHECKS));
  const checked: Record<string, unknown> = {};
  for (const [key, check] of Object.entries(FIELD_CHECKS)) {
    if (key === 'name' || given[key] !== undefined) checked[key] = check(`${name}.${key}`, given[key]);
  }
  if (!checked.tiles && !checked.color) refuse(`${name}.tiles or ${name}.color`, 'given', undefined);
  return checked as unknown as BlockDefinition;
}
