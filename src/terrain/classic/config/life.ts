import { checkBoolean, checkChoice, checkText } from '../../../common/check.ts';
import {
  bands,
  checkShare,
  checkWavelength,
  integer,
  list,
  MAX_TERRAIN_Y,
  named,
  number,
  optional,
  range,
  record,
  type Band,
  type Check,
} from './checks.ts';
import { MAX_BIOMES, MAX_PLANTS, MAX_SOIL } from '../table/layout.ts';

export interface Climate {
  /** Of heat, in blocks. Moisture varies eight times as fast. */
  wavelength: number;
  /** Multiplies the biomes' heights, to fit the tree line and the snow line to higher or lower land. */
  heightScale: number;
}

export interface Plant {
  block: string;
  /** The share of the ground that it covers. */
  chance: number;
  /** It grows only in patches, which take an eighth of the ground. */
  patchy?: boolean;
}

/** It takes the columns that lie within all of its ranges. One left out takes anything. */
export interface Biome {
  name: string;
  /** Blocks above the sea, or above y = 0 if there is none. */
  height?: [number, number];
  /** Blocks of rise a block. */
  slope?: [number, number];
  /** Both run from -1 to 1. */
  heat?: [number, number];
  moisture?: [number, number];
  /** From the surface down. An empty list bares the strata. */
  soil: Band[];
  plants?: Plant[];
}

/** Lengths are in blocks. A tree is cut off 7 blocks from its trunk, and 30 above the ground. */
export interface TreeRules {
  wood: string;
  leaves: string;
  /** The least and most height of the trunk. */
  height: [number, number];
  /** Of the trunk at the ground. */
  radius: number;
  /** How far the top may lean, as a share of the height. */
  lean: number;
  roots: { count: number; length: number };
  crown: {
    /** A sphere of leaves at each branch's end, or cones stacked up the trunk. */
    shape: 'spheres' | 'cones';
    /** Where it starts, as a share of the height. */
    start: number;
    /** How many branches leave the trunk, or how many cones there are. */
    branches: number;
    length: number;
    /** How far a branch climbs for each block outward. */
    rise: number;
    /** How many twigs grow from each branch. */
    splits: number;
    leafRadius: number;
  };
  /** By biome name: the share of 8 × 8 cells that hold such a tree. */
  biomes: Record<string, number>;
}

export const checkClimate: Check<Climate> = record<Climate>({
  wavelength: checkWavelength,
  heightScale: number(0.01, 100),
});

export const checkBiome: Check<Biome> = record<Biome>({
  name: checkText,
  height: optional(range(-2 * MAX_TERRAIN_Y, 2 * MAX_TERRAIN_Y)),
  slope: optional(range(0, MAX_TERRAIN_Y)),
  heat: optional(range(-1, 1)),
  moisture: optional(range(-1, 1)),
  soil: bands(0, MAX_SOIL),
  plants: optional(
    list(
      0,
      MAX_PLANTS,
      record<Plant>({ block: checkText, chance: checkShare, patchy: optional(checkBoolean) }),
    ),
  ),
});

export const checkTreeRules: Check<TreeRules> = record<TreeRules>({
  wood: checkText,
  leaves: checkText,
  height: range(1, 28),
  radius: number(0.1, 3),
  lean: checkShare,
  roots: record({ count: integer(0, 8), length: number(0, 7) }),
  crown: record<TreeRules['crown']>({
    shape: (name, value) => checkChoice(name, value, ['spheres', 'cones']),
    start: checkShare,
    branches: integer(0, 12),
    length: number(0, 7),
    rise: number(-2, 4),
    splits: integer(0, 3),
    leafRadius: number(0, 7),
  }),
  biomes: named(MAX_BIOMES, checkShare),
});
