// The biomes and trees of the built-in presets.
import type { Band } from './checks.ts';
import type { Biome, Plant, TreeRules } from './life.ts';

const FAR = 16384;

function layers(...bands: [string, number][]): Band[] {
  return bands.map(([block, thickness]) => ({ block, thickness }));
}

export const TURF: Band[] = layers(['grass', 1], ['dirt', 3]);

const FLOWERS: Plant[] = ['red', 'yellow', 'blue', 'white'].map((colour) => ({
  block: `flower_${colour}`,
  chance: 0.09,
  patchy: true,
}));

const UNDERGROWTH: Plant[] = [
  { block: 'fern', chance: 0.09 },
  { block: 'tall_grass', chance: 0.06 },
  { block: 'mushroom_red', chance: 0.025, patchy: true },
  { block: 'mushroom_brown', chance: 0.03, patchy: true },
];

/** `treeLine` and `snowLine` are in blocks above the sea. */
export function temperateBiomes(treeLine: number, snowLine: number, hasDesert: boolean): Biome[] {
  const desert: Biome = {
    name: 'desert',
    height: [0, treeLine / 2],
    heat: [0.42, 1],
    soil: layers(['sand', 3], ['sandstone', 9]),
  };
  return [
    { name: 'seabed', height: [-FAR, -7], soil: layers(['gravel', 2], ['clay', 2]) },
    { name: 'beach', height: [-7, 1.7], slope: [0, 0.9], soil: layers(['sand', 4], ['sandstone', 2]) },
    { name: 'snow', height: [snowLine, FAR], slope: [0, 1.25], soil: layers(['snow', 3]) },
    { name: 'rock', slope: [1.15, FAR / 2], soil: [] },
    { name: 'rock', height: [-FAR, 1.7], soil: [] },
    { name: 'rock', height: [treeLine, FAR], slope: [0.75, FAR / 2], soil: [] },
    { name: 'rock', height: [(treeLine + 2 * snowLine) / 3, FAR], soil: [] },
    {
      name: 'alp',
      height: [treeLine, FAR],
      soil: TURF,
      plants: [{ block: 'tall_grass', chance: 0.05 }, ...FLOWERS.slice(2)],
    },
    ...(hasDesert ? [desert] : []),
    {
      name: 'pine_forest',
      height: [0.42 * treeLine, FAR],
      moisture: [-0.2, 1],
      soil: TURF,
      plants: UNDERGROWTH,
    },
    { name: 'pine_forest', heat: [-1, -0.3], moisture: [0.15, 1], soil: TURF, plants: UNDERGROWTH },
    { name: 'broadleaf_forest', height: [3, FAR], moisture: [0.02, 1], soil: TURF, plants: UNDERGROWTH },
    { name: 'meadow', soil: TURF, plants: [{ block: 'tall_grass', chance: 0.16 }, ...FLOWERS] },
  ];
}

export const TEMPERATE_TREES: Record<string, TreeRules> = {
  oak: {
    wood: 'oak_log',
    leaves: 'oak_leaves',
    height: [8, 13],
    radius: 0.9,
    lean: 0.2,
    roots: { count: 3, length: 1.6 },
    crown: {
      shape: 'spheres',
      start: 0.58,
      branches: 4,
      length: 3.7,
      rise: 0.75,
      splits: 1,
      leafRadius: 2.6,
    },
    biomes: { broadleaf_forest: 0.36, pine_forest: 0.02, meadow: 0.012 },
  },
  elm: {
    wood: 'oak_log',
    leaves: 'oak_leaves',
    height: [14, 19],
    radius: 1.35,
    lean: 0.1,
    roots: { count: 5, length: 3 },
    crown: { shape: 'spheres', start: 0.5, branches: 6, length: 4.3, rise: 0.9, splits: 1, leafRadius: 2.8 },
    biomes: { broadleaf_forest: 0.07, meadow: 0.002 },
  },
  birch: {
    wood: 'birch_log',
    leaves: 'birch_leaves',
    height: [9, 14],
    radius: 0.5,
    lean: 0.08,
    roots: { count: 0, length: 0 },
    crown: { shape: 'spheres', start: 0.55, branches: 5, length: 1.5, rise: 1, splits: 0, leafRadius: 2.1 },
    biomes: { broadleaf_forest: 0.2, pine_forest: 0.07, meadow: 0.005 },
  },
  spruce: {
    wood: 'pine_log',
    leaves: 'pine_leaves',
    height: [11, 20],
    radius: 0.7,
    lean: 0,
    roots: { count: 0, length: 0 },
    crown: { shape: 'cones', start: 0.24, branches: 5, length: 0, rise: 0, splits: 0, leafRadius: 3.5 },
    biomes: { pine_forest: 0.42, alp: 0.02 },
  },
  pine: {
    wood: 'pine_log',
    leaves: 'pine_leaves',
    height: [17, 25],
    radius: 0.9,
    lean: 0.03,
    roots: { count: 3, length: 1.8 },
    crown: { shape: 'cones', start: 0.52, branches: 4, length: 0, rise: 0, splits: 0, leafRadius: 3.2 },
    biomes: { pine_forest: 0.13 },
  },
};
