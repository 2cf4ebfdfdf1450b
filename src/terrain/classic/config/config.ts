import { checkBoolean, checkChoice, checkInteger, checkNumber, checkText } from '../../../common/check.ts';
import {
  bands,
  checkCurve,
  checkShare,
  checkWavelength,
  checkY,
  integer,
  list,
  MAX_TERRAIN_Y,
  named,
  orNull,
  record,
  type Band,
  type Check,
} from './checks.ts';
import { checkLandscape, checkRelief, checkRoof, type Landscape, type Relief, type Roof } from './land.ts';
import {
  checkBiome,
  checkClimate,
  checkTreeRules,
  type Biome,
  type Climate,
  type TreeRules,
} from './life.ts';
import { checkPrimitive, type Primitive } from './primitives.ts';
import { MAX_BIOMES, MAX_LAYERS, MAX_ORES, MAX_SOIL, MAX_SPECIES, STRATA_PERIOD } from '../table/layout.ts';

const MAX_TOWNS = 64;
const MAX_PRIMITIVES = 10000;

export interface NoiseTerm {
  /** In blocks: a power of two from 4 to 65,536. */
  wavelength: number;
  /** Its share of the sum is this over the total of all weights. */
  weight: number;
  /** Folds the noise into sharp crests. */
  ridged?: boolean;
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
    layers: NoiseTerm[];
    /** Points `[noise, y]` with the noise rising from -1 to 1: where the ground's top face lies. */
    curve: [number, number][];
  } | null;
  /** Mountains and valleys, added to `height`. */
  relief: Relief | null;
  /** One heightmap as the whole land, in place of `height` and `relief`. */
  heightmap: Landscape | null;
  /** From the surface down, wherever no biome takes the column. */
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
  /** Closes the world above. */
  roof: Roof | null;
  /** `'cavern'` has no sun, moon or stars, but a dim glow and a thick haze at every hour. It changes no block. */
  sky: 'open' | 'cavern';
  climate: Climate;
  /** A column is in the first that takes it. */
  biomes: Biome[];
  /** Species by name. `null` removes one of the preset's. */
  trees: Record<string, TreeRules | null>;
  /** The share of the map that lies under the sea, 0 to 1. `null` leaves the land as it is, with no map. */
  waterShare: number | null;
  /** The most towns on the map. Fewer are built if there is no ground for them. */
  towns: number;
  primitives: Primitive[];
}

function heightRange<T extends { minY: number; maxY: number }>(check: Check<T>): Check<T> {
  return (name, value) => {
    const checked = check(name, value);
    checkInteger(`${name}.maxY`, checked.maxY, checked.minY, MAX_TERRAIN_Y);
    return checked;
  };
}

const checkTerm = record<NoiseTerm>({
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
  height: orNull(record({ layers: list(0, MAX_LAYERS, checkTerm), curve: checkCurve })),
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
  relief: orNull(checkRelief),
  heightmap: orNull(checkLandscape),
  roof: orNull(checkRoof),
  sky: (name, value) => checkChoice(name, value, ['open', 'cavern'] as const),
  climate: checkClimate,
  biomes: list(0, MAX_BIOMES, checkBiome),
  trees: named(MAX_SPECIES, orNull(checkTreeRules)),
  waterShare: orNull(checkShare),
  towns: integer(0, MAX_TOWNS),
  primitives: list(0, MAX_PRIMITIVES, checkPrimitive),
});
