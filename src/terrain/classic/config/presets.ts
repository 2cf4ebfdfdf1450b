import { BUILTIN_TILES } from './land.ts';
import type { TerrainConfig } from './config.ts';
import { TEMPERATE_TREES, temperateBiomes, TURF } from './preset-life.ts';

const empty: TerrainConfig = {
  height: null,
  relief: null,
  heightmap: null,
  soil: TURF,
  strata: [{ block: 'stone', thickness: 1 }],
  ores: [],
  caves: null,
  floor: null,
  sea: null,
  roof: null,
  sky: 'open',
  climate: { wavelength: 4096, heightScale: 1 },
  biomes: [],
  trees: {},
  waterShare: null,
  towns: 0,
  primitives: [],
};

const flat: TerrainConfig = { ...empty, height: { layers: [], curve: [[0, 0]] } };

/** Whether the ground is that of `flat`, whatever it is made of. It is then the same at every level of detail. */
export function isLevel(config: TerrainConfig & { terrain?: unknown }): boolean {
  const shaping = [
    'height',
    'relief',
    'heightmap',
    'caves',
    'floor',
    'sea',
    'roof',
    'biomes',
    'towns',
    'primitives',
  ] as const;
  return !config.terrain && shaping.every((key) => JSON.stringify(config[key]) === JSON.stringify(flat[key]));
}

const hills: TerrainConfig = {
  ...empty,
  height: {
    layers: [
      { wavelength: 2048, weight: 22 },
      { wavelength: 512, weight: 26, ridged: true },
      { wavelength: 256, weight: 24 },
      { wavelength: 128, weight: 14 },
      { wavelength: 64, weight: 8 },
      { wavelength: 32, weight: 3 },
      { wavelength: 16, weight: 1 },
    ],
    curve: [
      [-0.6, 33],
      [-0.25, 42],
      [0, 60],
      [0.2, 86],
      [0.4, 112],
      [0.7, 128],
    ],
  },
  strata: [
    { block: 'slate', thickness: 7 },
    { block: 'stone', thickness: 17 },
    { block: 'granite', thickness: 4 },
    { block: 'stone', thickness: 21 },
    { block: 'limestone', thickness: 3 },
    { block: 'stone', thickness: 12 },
  ],
  ores: [
    { block: 'coal_ore', minY: 8, maxY: 120, chance: 0.03 },
    { block: 'iron_ore', minY: 2, maxY: 70, chance: 0.02 },
    { block: 'copper_ore', minY: 20, maxY: 90, chance: 0.012 },
    { block: 'gold_ore', minY: 2, maxY: 32, chance: 0.01 },
    { block: 'crystal_ore', minY: 1, maxY: 16, chance: 0.008 },
  ],
  caves: { wavelength: 64, threshold: 0.17, minY: 1, maxY: 128, cavernY: 16, cavernThreshold: 0.5 },
  floor: { y: 0, block: 'lava', below: 'bedrock' },
};

const lakes: TerrainConfig = {
  ...hills,
  height: {
    layers: hills.height!.layers,
    curve: [
      [-0.6, 30],
      [-0.2, 46],
      [0, 58],
      [0.12, 70],
      [0.25, 100],
      [0.4, 160],
      [0.7, 230],
    ],
  },
  sea: { level: 58, block: 'water' },
  climate: { wavelength: 2048, heightScale: 1 },
  biomes: temperateBiomes(62, 92, false),
  trees: TEMPERATE_TREES,
};

const caverns: TerrainConfig = {
  ...empty,
  height: {
    layers: [
      { wavelength: 512, weight: 20 },
      { wavelength: 128, weight: 30 },
      { wavelength: 64, weight: 16 },
      { wavelength: 32, weight: 7 },
      { wavelength: 8, weight: 1.5 },
    ],
    curve: [
      [-0.5, 20],
      [0, 31],
      [0.15, 37],
      [0.23, 48],
      [0.31, 84],
      [0.45, 100],
    ],
  },
  soil: [{ block: 'cinder', thickness: 3 }],
  strata: [
    { block: 'basalt', thickness: 9 },
    { block: 'cinder', thickness: 14 },
    { block: 'basalt', thickness: 3 },
    { block: 'cinder', thickness: 6 },
  ],
  ores: [
    { block: 'glow_crystal', minY: 20, maxY: 100, chance: 0.012 },
    { block: 'gold_ore', minY: 2, maxY: 90, chance: 0.02 },
    { block: 'obsidian', minY: 2, maxY: 40, chance: 0.03 },
  ],
  floor: { y: 0, block: 'bedrock', below: 'bedrock' },
  sea: { level: 32, block: 'lava' },
  roof: { underside: 132, top: 160, crystal: 'glow_crystal', crystalChance: 0.025 },
  sky: 'cavern',
  climate: { wavelength: 512, heightScale: 1 },
  biomes: [
    {
      name: 'shore',
      height: [-64, 1.2],
      soil: [
        { block: 'obsidian', thickness: 1 },
        { block: 'basalt', thickness: 3 },
      ],
    },
    { name: 'cliff', slope: [1, 1000], soil: [] },
    {
      name: 'crystal_field',
      moisture: [0.1, 1],
      soil: [{ block: 'basalt', thickness: 3 }],
      plants: [
        { block: 'glow_crystal', chance: 0.05, patchy: true },
        { block: 'mushroom_red', chance: 0.02 },
      ],
    },
    {
      name: 'ash',
      soil: [{ block: 'cinder', thickness: 3 }],
      plants: [{ block: 'glow_crystal', chance: 0.002 }],
    },
  ],
};

/** Biomes, trees and rock for a land that a `heightmap` gives. Without one it is a plain. */
const landscape: TerrainConfig = {
  ...flat,
  strata: [
    { block: 'stone', thickness: 25 },
    { block: 'limestone', thickness: 5 },
    { block: 'stone', thickness: 38 },
    { block: 'limestone', thickness: 2 },
    { block: 'stone', thickness: 23 },
    { block: 'granite', thickness: 3 },
    { block: 'stone', thickness: 32 },
  ],
  biomes: temperateBiomes(270, 410, false),
  trees: TEMPERATE_TREES,
};

const continent: TerrainConfig = {
  ...landscape,
  height: {
    layers: [
      { wavelength: 8192, weight: 50 },
      { wavelength: 4096, weight: 28 },
      { wavelength: 1024, weight: 9 },
      { wavelength: 128, weight: 2.5 },
    ],
    curve: [
      [-0.6, 4],
      [-0.12, 24],
      [0, 50],
      [0.12, 62],
      [0.6, 110],
    ],
  },
  relief: {
    tiles: BUILTIN_TILES,
    octaves: [
      { spacing: 16, weight: 100 },
      { spacing: 4, weight: 11 },
      { spacing: 1, weight: 1.3 },
    ],
    wavelength: 8192,
    curve: [
      [-0.6, 56],
      [-0.25, 90],
      [-0.05, 160],
      [0.12, 420],
      [0.28, 860],
      [0.38, 1020],
    ],
  },
  ores: hills.ores,
  caves: { ...hills.caves!, minY: -31, cavernY: -16, maxY: 96 },
  floor: { y: -32, block: 'lava', below: 'bedrock' },
  sea: { level: 64, block: 'water' },
  biomes: temperateBiomes(270, 410, true),
  waterShare: 0.35,
  towns: 28,
};

export const PRESETS = { continent, lakes, hills, caverns, landscape, flat, empty };
export type PresetName = keyof typeof PRESETS;
export const DEFAULT_PRESET: PresetName = 'continent';
