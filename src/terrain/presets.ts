import type { TerrainConfig } from './config.ts';

const empty: TerrainConfig = {
  height: null,
  soil: [
    { block: 'grass', thickness: 1 },
    { block: 'dirt', thickness: 3 },
  ],
  strata: [{ block: 'stone', thickness: 1 }],
  ores: [],
  caves: null,
  floor: null,
  sea: null,
};

const flat: TerrainConfig = { ...empty, height: { layers: [], curve: [[0, 0]] } };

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

export const PRESETS = { hills, flat, empty };
export type PresetName = keyof typeof PRESETS;
export const DEFAULT_PRESET: PresetName = 'hills';
