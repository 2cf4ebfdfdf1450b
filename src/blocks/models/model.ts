// Block models, in the form that Minecraft and Blockbench write. All lengths are in sixteenths of a block.
import {
  checkChoice,
  checkInteger,
  checkList,
  checkNumber,
  checkText,
  isPlain,
  refuse,
  type Vec3,
} from '../../common/check.ts';

/** In the order of the facings. */
export const FACE_NAMES = ['east', 'west', 'top', 'bottom', 'south', 'north'] as const;
export const DIRECTIONS = ['east', 'west', 'up', 'down', 'south', 'north'] as const;
export type FaceName = (typeof FACE_NAMES)[number] | 'up' | 'down';

export interface ElementFace {
  /** A tile's name, or `#key` for one of the model's `textures`. By default the block's tile for that side. */
  texture?: string;
  /** `[left, top, right, bottom]`, where 16 is the whole tile. By default what a cube shows at that place. */
  uv?: readonly [number, number, number, number];
  /** Turns the picture clockwise: 0, 90, 180 or 270. */
  rotation?: number;
  /** The face is left out where the neighbour on this side covers it. */
  cullface?: FaceName;
  /** If any face of a model has one of 0 or more, only those take the block's `tint`. */
  tintindex?: number;
}

/** A box. It can reach from -16 to 32, and be flat. */
export interface ModelElement {
  from: Vec3;
  to: Vec3;
  /** In degrees: `angle` about `axis`, or about `x`, `y` and `z` in that order. `rescale` keeps its span. */
  rotation?: {
    origin?: Vec3;
    axis?: 'x' | 'y' | 'z';
    angle?: number;
    x?: number;
    y?: number;
    z?: number;
    rescale?: boolean;
  };
  /** With `false` it is lit evenly from all sides, as suits leaves and flames. */
  shade?: boolean;
  /** Its faces glow this much, 0 to 15. */
  light_emission?: number;
  /** All six by default. */
  faces?: Partial<Record<FaceName, ElementFace>>;
}

export interface BlockModel {
  elements: readonly ModelElement[];
  textures?: Readonly<Record<string, string>>;
  /** With `false` its faces get no corner occlusion. */
  ambientocclusion?: boolean;
}

const MAX_ELEMENTS = 256;

export function facingOf(name: FaceName): number {
  return Math.max(FACE_NAMES.indexOf(name as 'top'), DIRECTIONS.indexOf(name as 'up'));
}

export function checkFaceName(name: string, value: unknown): FaceName {
  return checkChoice(name, value, [...FACE_NAMES, 'up', 'down']);
}

type Check = (name: string, value: unknown) => unknown;

/** A copy with the keys of `checks`. Editors write others, which are dropped. */
function pick<T>(name: string, value: unknown, checks: Record<string, Check>, needed: string[] = []): T {
  if (!isPlain(value)) refuse(name, 'an object', value);
  const keys = Object.keys(checks).filter((key) => value[key] !== undefined || needed.includes(key));
  return Object.fromEntries(keys.map((key) => [key, checks[key](`${name}.${key}`, value[key])])) as T;
}

function mapOf(checkValue: Check, checkKey: Check = checkText): Check {
  return (name, value) => {
    if (!isPlain(value)) refuse(name, 'an object', value);
    const entries = Object.entries(value);
    return Object.fromEntries(
      entries.map(([key, item]) => [checkKey(`key of ${name}`, key), checkValue(`${name}.${key}`, item)]),
    );
  };
}

function numbers(count: number, min: number, max: number): Check {
  return (name, value) =>
    checkList(name, value, [count, count], (at, item) => checkNumber(at, item, min, max));
}

export function checkQuarterTurn(name: string, value: unknown): number {
  if (checkInteger(name, value, -360, 360) % 90 !== 0) refuse(name, '0, 90, 180 or 270', value);
  return ((value as number) + 360) % 360;
}

const checkAngle: Check = (name, value) => checkNumber(name, value, -360, 360);
/** Packs write `"false"` too. */
const checkSwitch: Check = (name, value) => checkChoice(name, String(value), ['true', 'false']) === 'true';

const FACE_CHECKS: Record<keyof ElementFace, Check> = {
  texture: checkText,
  uv: numbers(4, -1024, 1024),
  rotation: checkQuarterTurn,
  cullface: (_name, value) => (facingOf(value as FaceName) < 0 ? undefined : value),
  tintindex: (name, value) => checkInteger(name, value, -1e6, 1e6),
};

const ROTATION_CHECKS: Record<keyof NonNullable<ModelElement['rotation']>, Check> = {
  origin: numbers(3, -1024, 1024),
  axis: (name, value) => checkChoice(name, value, ['x', 'y', 'z']),
  angle: checkAngle,
  x: checkAngle,
  y: checkAngle,
  z: checkAngle,
  rescale: checkSwitch,
};

const ELEMENT_CHECKS: Record<keyof ModelElement, Check> = {
  from: numbers(3, -16, 32),
  to: numbers(3, -16, 32),
  rotation: (name, value) => pick(name, value, ROTATION_CHECKS),
  shade: checkSwitch,
  light_emission: (name, value) => checkInteger(name, value, 0, 15),
  faces: mapOf((name, value) => pick(name, value, FACE_CHECKS), checkFaceName),
};

export function checkElements(name: string, value: unknown): ModelElement[] {
  return checkList(name, value, [0, MAX_ELEMENTS], (at, item) =>
    pick(at, item, ELEMENT_CHECKS, ['from', 'to']),
  );
}

/** Returns a checked copy. A list is taken for the elements. */
export function checkBlockModel(name: string, value: unknown): BlockModel {
  const checks = { elements: checkElements, textures: mapOf(checkText), ambientocclusion: checkSwitch };
  return pick(name, Array.isArray(value) ? { elements: value } : value, checks, ['elements']);
}

/** Follows `#key` through the model's textures. It stays as it is where that leads nowhere, or in a circle. */
export function textureOf({ textures = {} }: Pick<BlockModel, 'textures'>, reference: string): string {
  let name = reference;
  for (let hops = 0; hops < 32 && name[0] === '#' && Object.hasOwn(textures, name.slice(1)); hops++)
    name = textures[name.slice(1)];
  return name;
}
