import { checkBoolean, checkChoice, checkText, refuse } from '../../../common/check.ts';
import {
  checkCurve,
  checkShare,
  checkWavelength,
  checkY,
  integer,
  list,
  MAX_TERRAIN_Y,
  number,
  optional,
  record,
  type Check,
} from './checks.ts';
import { MAX_OCTAVES } from '../table/layout.ts';

/** The built-in relief tiles, named by the hash of their heights. */
export const BUILTIN_TILES = 'eroded-330942d3';
const MAX_TILES = 8;
const MAX_HEIGHTMAP_SIDE = 4097;

/** As `readHeightmap` gives it: north row first, west to east. */
export interface Heightmap {
  width: number;
  height: number;
  heights: Float32Array | number[];
}

export interface Relief {
  /** The name of the built-in tiles, or heightmaps of your own, which are made seamless. */
  tiles: string | Heightmap[];
  /** The tiles are summed at each `spacing`, in blocks between samples: a power of two from 1 to 64. */
  octaves: { spacing: number; weight: number }[];
  /** The distance between mountain ranges, in blocks. */
  wavelength: number;
  /** Points `[ruggedness, blocks]`: the relief's full height. Ruggedness is highest inland, along the ranges. */
  curve: [number, number][];
}

export interface Landscape extends Heightmap {
  /** Blocks between samples, in steps of a sixteenth. 1 by default. */
  horizontalScale?: number;
  /** The ground's y is a height times this. 1 by default. */
  verticalScale?: number;
  /** Whether mirror images continue the land beyond its edges, as by default, or a plain at its lowest height. */
  mirrored?: boolean;
}

export interface Roof {
  /** Its height over the lowest ground. It comes down as far as the ground rises. */
  underside: number;
  top: number;
  /** Hangs from it in clusters, on this share of it. */
  crystal: string;
  crystalChance: number;
}

function checkHeights(name: string, value: unknown): Float32Array {
  if (!Array.isArray(value) && !(ArrayBuffer.isView(value) && 'length' in value))
    refuse(name, 'a Float32Array or a list of numbers', value);
  const given = value as ArrayLike<number>;
  if (given.length > MAX_HEIGHTMAP_SIDE * MAX_HEIGHTMAP_SIDE)
    refuse(`${name}.length`, `at most ${MAX_HEIGHTMAP_SIDE}²`, given.length);
  const heights = new Float32Array(given.length);
  for (let i = 0; i < given.length; i++) {
    if (typeof given[i] === 'number') heights[i] = given[i];
    if (typeof given[i] !== 'number' || !Number.isFinite(heights[i]))
      refuse(`${name}[${i}]`, 'a finite number', given[i]);
  }
  return heights;
}

function sized<T extends Heightmap>(check: Check<T>): Check<T> {
  return (name, value) => {
    const map = check(name, value);
    const samples = map.width * map.height;
    if (map.heights.length !== samples)
      refuse(`${name}.heights.length`, `width × height (${samples})`, map.heights.length);
    return map;
  };
}

const HEIGHTMAP_CHECKS = {
  width: integer(2, MAX_HEIGHTMAP_SIDE),
  height: integer(2, MAX_HEIGHTMAP_SIDE),
  heights: checkHeights,
};
const checkTileList = list(1, MAX_TILES, sized(record<Heightmap>(HEIGHTMAP_CHECKS)));
const SPACINGS = [1, 2, 4, 8, 16, 32, 64];

export const checkRelief: Check<Relief> = record<Relief>({
  tiles: (name, value) =>
    typeof value === 'string' ? checkChoice(name, value, [BUILTIN_TILES]) : checkTileList(name, value),
  octaves: list(
    1,
    MAX_OCTAVES,
    record({
      spacing: (name, value) =>
        SPACINGS.find((spacing) => spacing === value) ?? refuse(name, 'a power of two from 1 to 64', value),
      weight: number(0, 1e6),
    }),
  ),
  wavelength: checkWavelength,
  curve: (name, value) =>
    checkCurve(name, value).map(([at, blocks], i) => [
      at,
      number(0, MAX_TERRAIN_Y)(`${name}[${i}][1]`, blocks),
    ]),
});

export const checkLandscape: Check<Landscape> = sized(
  record<Landscape>({
    ...HEIGHTMAP_CHECKS,
    horizontalScale: optional(number(1 / 16, 4096)),
    verticalScale: optional(number(0, 1e6)),
    mirrored: optional(checkBoolean),
  }),
);

export const checkRoof: Check<Roof> = record<Roof>({
  underside: checkY,
  top: checkY,
  crystal: checkText,
  crystalChance: checkShare,
});
