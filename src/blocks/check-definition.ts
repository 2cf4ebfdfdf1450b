import {
  checkBoolean,
  checkChoice,
  checkInteger,
  checkList,
  checkNumber,
  checkPattern,
  checkRecord,
  isPlain,
  isRecord,
  refuse,
  VoxelithError,
} from '../common/check.ts';
import {
  checkName,
  LAYER_NAMES,
  tileNamesOf,
  type BlockDefinition,
  type BlockVariant,
} from './definition.ts';
import { checkBlockModel, checkFaceName, checkQuarterTurn, FACE_NAMES } from './models/model.ts';
import { checkState, stateOfName } from './names.ts';
import { propertiesOfShape, SHAPE_NAMES, type ShapeBox } from './shapes/shapes.ts';
import { propertiesOf } from './states.ts';

const MAX_SHAPE_BOXES = 16;
const MAX_PROPERTIES = 16;
const MAX_VALUES = 256;
const MAX_VARIANTS = 1024;

type Check = (name: string, value: unknown) => unknown;

/** A copy in which each key that is given or `needed` has passed its check. */
function checkFields<T>(name: string, value: unknown, checks: Record<string, Check>, needed?: string): T {
  const given = checkRecord(name, value, Object.keys(checks));
  const keys = Object.keys(checks).filter((key) => key === needed || given[key] !== undefined);
  return Object.fromEntries(keys.map((key) => [key, checks[key](`${name}.${key}`, given[key])])) as T;
}

/** A copy of an object with any keys. */
function checkEach(name: string, value: unknown, most: number, check: Check): Record<string, unknown> {
  if (!isPlain(value) || Object.keys(value).length > most)
    refuse(name, `an object of up to ${most} keys`, value);
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, check(`${name}.${key}`, item)]));
}

function checkTiles(name: string, value: unknown): BlockVariant['tiles'] {
  if (!isRecord(value)) return checkName(name, value);
  const given = checkRecord(name, value, ['side', ...FACE_NAMES]);
  const needsSide = FACE_NAMES.some((face) => given[face] === undefined);
  const { side, top = side, bottom = side } = given;
  const entries = Object.entries({ side, ...given, top, bottom });
  return Object.fromEntries(
    entries
      .filter(([key, tile]) => tile !== undefined || (key === 'side' && needsSide))
      .map(([key, tile]) => [key, checkName(`${name}.${key}`, tile)]),
  );
}

function checkEmission(name: string, value: unknown): BlockVariant['emission'] {
  const checkLevel = (at: string, level: unknown): number => checkInteger(at, level, 0, 15);
  if (!Array.isArray(value)) return checkLevel(name, value);
  return checkList(name, value, [3, 3], checkLevel) as [number, number, number];
}

function checkBoxes(name: string, value: unknown, check: typeof checkNumber, height: number): ShapeBox[] {
  return checkList(name, value, [1, MAX_SHAPE_BOXES], (at, item) => {
    const box = checkList(at, item, [6, 6], (part, side) =>
      check(part, side, 0, part.endsWith('[4]') ? height : 16),
    );
    for (let axis = 0; axis < 3; axis++) {
      if (box[axis + 3] <= box[axis])
        refuse(`${at}[${axis + 3}]`, `above ${at}[${axis}] (${box[axis]})`, box[axis + 3]);
    }
    return box as unknown as ShapeBox;
  });
}

const checkOpaqueColor: Check = (name, value) => checkPattern(name, value, /^#[0-9a-f]{6}$/i, '"#rrggbb"');

const TINT_CHECKS: Record<string, Check> = {
  colors: (name, value) => checkList(name, value, [1, 8], checkOpaqueColor),
  wavelength: (name, value) => checkNumber(name, value, 8, 65536),
  biomes: (name, value) => checkEach(name, value, 256, checkOpaqueColor),
  faces: (name, value) => checkList(name, value, [1, 6], checkFaceName),
};
const ROTATE_CHECKS = { x: checkQuarterTurn, y: checkQuarterTurn, z: checkQuarterTurn, uvlock: checkBoolean };

const VARIANT_CHECKS: Record<keyof BlockVariant, Check> = {
  tiles: checkTiles,
  color: (name, value) => checkPattern(name, value, /^#([0-9a-f]{2}){3,4}$/i, '"#rrggbb" or "#rrggbbaa"'),
  tint: (name, value) => checkFields(name, value, TINT_CHECKS, 'colors'),
  layer: (name, value) => checkChoice(name, value, LAYER_NAMES),
  emission: checkEmission,
  shape: (name, value) =>
    Array.isArray(value) ? checkBoxes(name, value, checkInteger, 16) : checkChoice(name, value, SHAPE_NAMES),
  model: checkBlockModel,
  rotate: (name, value) => checkFields(name, value, ROTATE_CHECKS),
  solid: checkBoolean,
  boxes: (name, value) => checkBoxes(name, value, checkNumber, 24),
  climbable: checkBoolean,
  friction: (name, value) => checkNumber(name, value, 0.01, 4),
  fluid: checkBoolean,
  falls: checkBoolean,
  natural: checkBoolean,
  blades: checkBoolean,
  frosted: checkBoolean,
  gloss: (name, value) => checkNumber(name, value, 0, 1),
  metal: checkBoolean,
  leaves: checkBoolean,
};

function checkWord(name: string, value: unknown): unknown {
  const text = typeof value === 'number' || typeof value === 'boolean' ? String(value) : value;
  checkPattern(name, text, /^[a-z0-9_.-]{1,32}$/, '1 to 32 lower-case letters, digits or _ . -');
  return value;
}

const DEFINITION_CHECKS: Record<keyof BlockDefinition, Check> = {
  name: checkName,
  ...VARIANT_CHECKS,
  states: (name, value) =>
    checkEach(name, value, MAX_PROPERTIES, (at, values) => checkList(at, values, [1, MAX_VALUES], checkWord)),
  variants: (name, value) =>
    checkEach(name, value, MAX_VARIANTS, (at, variant) => checkFields(at, variant, VARIANT_CHECKS)),
};

function checkStates(name: string, definition: BlockDefinition): void {
  for (const key of Object.keys(definition.states ?? {})) {
    checkWord(`A key of ${name}.states`, key);
    if (Object.hasOwn(propertiesOfShape(definition.shape ?? 'cube'), key))
      throw new VoxelithError(`${name}.states cannot have "${key}": its shape has that property already.`);
  }
  for (const key of Object.keys(definition.variants ?? {})) {
    for (const [property, values] of Object.entries(stateOfName(`${definition.name}[${key}]`)))
      for (const value of values.split('|'))
        checkState(definition.name, { [property]: value }, propertiesOf(definition));
  }
}

/** Returns a checked copy. */
export function checkBlockDefinition(name: string, value: unknown): BlockDefinition {
  const checked = checkFields<BlockDefinition>(name, value, DEFINITION_CHECKS, 'name');
  checkStates(name, checked);
  const hasColor = [checked, ...Object.values(checked.variants ?? {})].some(
    ({ color, tint }) => color ?? tint,
  );
  if (!hasColor && tileNamesOf(checked).length === 0)
    refuse(`${name}.tiles or ${name}.color`, 'given', undefined);
  return checked;
}
