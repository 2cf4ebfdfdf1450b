import {
  checkBoolean,
  checkInteger,
  checkList,
  checkNumber,
  checkRecord,
  checkText,
  refuse,
} from '../common/check.ts';
import { MAX_LAYERS, MAX_ORES, MAX_SOIL, STRATA_PERIOD } from './layout.ts';

export interface NoiseLayer {
  /** In blocks: a power of two from 4 to 65,536. */
  wavelength: number;
  /** Its share of the sum is this over the total of all weights. */
  weight: number;
  /** Folds the noise into sharp crests. */
  ridged?: boolean;
}

export interface Band {
  block: string;
  thickness: number;
}

export interface Ore {
  block: string;
  minY: number;
  maxY: number;
  /** The share of 4 × 4 × 4 cells that hold a vein. */
  chance: number;
}

/** Everything that decides a world's generated blocks, apart from its seed. */
export interface TerrainConfig {
  /** `null` for a world with no ground. */
  height: {
    layers: NoiseLayer[];
    /** Points `[noise, y]` with the noise rising from -1 to 1: where the ground's top face lies. */
    curve: [number, number][];
  } | null;
  /** From the surface down. */
  soil: Band[];
  /** The rock under the soil, repeating upward. */
  strata: Band[];
  ores: Ore[];
  caves: {
    wavelength: number;
    /** Air where both of two noises are nearer to zero than this, 0 to 1. */
    threshold: number;
    minY: number;
    maxY: number;
    /** Below this height the threshold grows, to reach `cavernThreshold` at `minY`. */
    cavernY: number;
    cavernThreshold: number;
  } | null;
  /** One layer of `block` at `y`, and `below` from there down. */
  floor: { y: number; block: string; below: string } | null;
  /** Fills the open air below `level`. */
  sea: { level: number; block: string } | null;
}

/** Generated terrain stays within this far of y = 0, which keeps the height curve within 32 bits. */
const MAX_TERRAIN_Y = 8192;

type Check<T> = (name: string, value: unknown) => T;

function record<T>(checks: { [Key in keyof T]-?: Check<T[Key]> }): Check<T> {
  return (name, value) => {
    const given = checkRecord(name, value, Object.keys(checks));
    const entries = Object.entries<Check<unknown>>(checks);
    return Object.fromEntries(entries.map(([key, check]) => [key, check(`${name}.${key}`, given[key])])) as T;
  };
}

function orNull<T>(check: Check<T>): Check<T | null> {
  return (name, value) => (value === null ? null : check(name, value));
}

function list<T>(min: number, max: number, check: Check<T>): Check<T[]> {
  return (name, value) => checkList(name, value, [min, max], check);
}

function heightRange<T extends { minY: number; maxY: number }>(check: Check<T>): Check<T> {
  return (name, value) => {
    const checked = check(name, value);
    checkInteger(`${name}.maxY`, checked.maxY, checked.minY, MAX_TERRAIN_Y);
    return checked;
  };
}

const checkY: Check<number> = (name, value) => checkInteger(name, value, -MAX_TERRAIN_Y, MAX_TERRAIN_Y);
const checkShare: Check<number> = (name, value) => checkNumber(name, value, 0, 1);

function checkWavelength(name: string, value: unknown): number {
  const isPowerOfTwo = Number.isInteger(value) && ((value as number) & ((value as number) - 1)) === 0;
  if (isPowerOfTwo && (value as number) >= 4 && (value as number) <= 65536) return value as number;
  return refuse(name, 'a power of two from 4 to 65536', value);
}

function checkCurve(name: string, value: unknown): [number, number][] {
  let previous = -Infinity;
  return checkList(name, value, [1, 64], (at, point): [number, number] => {
    const [noise, y] = checkList(at, point, [2, 2], (_, item) => item);
    const checked = checkNumber(`${at}[0]`, noise, -1, 1);
    if (checked <= previous) refuse(`${at}[0]`, `above the point before it (${previous})`, noise);
    previous = checked;
    return [checked, checkNumber(`${at}[1]`, y, -MAX_TERRAIN_Y, MAX_TERRAIN_Y)];
  });
}

function bands(min: number, maxThickness: number): Check<Band[]> {
  const band = record<Band>({
    block: checkText,
    thickness: (name, value) => checkInteger(name, value, 1, maxThickness),
  });
  return (name, value) => {
    const checked = checkList(name, value, [min, maxThickness], band);
    const total = checked.reduce((sum, { thickness }) => sum + thickness, 0);
    checkInteger(`The total thickness of ${name}`, total, min, maxThickness);
    return checked;
  };
}

const checkLayer = record<NoiseLayer>({
  wavelength: checkWavelength,
  weight: (name, value) => checkNumber(name, value, 0, 1e6),
  ridged: (name, value) => checkBoolean(name, value ?? false),
});

const checkOreList = list(
  0,
  MAX_ORES,
  heightRange(record<Ore>({ block: checkText, minY: checkY, maxY: checkY, chance: checkShare })),
);

function checkOres(name: string, value: unknown): Ore[] {
  const ores = checkOreList(name, value);
  checkShare(
    `The total chance of ${name}`,
    ores.reduce((sum, { chance }) => sum + chance, 0),
  );
  return ores;
}

/** Returns a checked copy. Block names are checked when the config is compiled against a registry. */
export const checkTerrainConfig: Check<TerrainConfig> = record<TerrainConfig>({
  height: orNull(record({ layers: list(0, MAX_LAYERS, checkLayer), curve: checkCurve })),
  soil: bands(0, MAX_SOIL),
  strata: bands(1, STRATA_PERIOD),
  ores: checkOres,
  caves: orNull(
    heightRange(
      record<NonNullable<TerrainConfig['caves']>>({
        wavelength: checkWavelength,
        threshold: checkShare,
        minY: checkY,
        maxY: checkY,
        cavernY: checkY,
        cavernThreshold: checkShare,
      }),
    ),
  ),
  floor: orNull(record({ y: checkY, block: checkText, below: checkText })),
  sea: orNull(record({ level: checkY, block: checkText })),
});
