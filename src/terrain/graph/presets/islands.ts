import { bands, cellular2, depth, noise2, noise3, select, slope, voxelSize, y } from '../../index.ts';

const SEA = 0;

// Where `land` is above 0 there is an island. The farther inland, the higher its hills and the deeper its keel.
const coast = noise2({ wavelength: 420, octaves: 5, gain: 0.45 }).sub(0.2);
const land = coast.max(-0.2);
const level = noise2({ wavelength: 700, seed: 1 }).mul(110).add(230);
const hills = noise2({ wavelength: 110, octaves: 3, seed: 2 }).mul(0.5).add(0.5);
const spires = cellular2({ wavelength: 34, seed: 3 }).spline([[0, 1.3], [0.7, 0.7]]);
const keel = land.spline([[-0.2, -90], [0, 0], [0.06, 22], [0.3, 68], [0.8, 130]]).mul(spires);
const crags = noise3({ wavelength: [30, 44, 30], octaves: 2 }).mul(9);

// A brook runs in a valley of its own to the rim, and falls from there to the sea.
const brook = noise2({ wavelength: 380, octaves: 2, gain: 0.3, seed: 4 }).abs();
const valley = brook.spline([[0.02, 0], [0.3, 1]], 'smooth');
const bed = brook.spline([[0.006, 3], [0.02, 0]]);
const waterLine = level.terrace(6, 1);
const meadow = land.spline([[0, 0], [0.12, 12], [0.7, 64]]).mul(hills);
const top = waterLine.mix(level.add(meadow), valley).add(1).sub(bed);
const island = top.sub(y).min(y.sub(level).add(keel).add(crags.mul(valley)).add(4));
const isBrook = brook.lt(0.016).and(y.lt(waterLine.sub(0.5)));
const isFall = land.gt(-0.022).and(land.lt(-0.004)).and(voxelSize.lt(16));
const water = isBrook.and(isFall.or(land.gt(-0.022).and(y.gt(waterLine.sub(4)))));

const rock = bands(y.add(hills.mul(14)), [
  ['limestone', 9],
  ['stone', 4],
  ['limestone', 5],
  ['granite', 2],
  ['stone', 7],
]);
const turf = select(depth.lt(1), 'grass', 'dirt');
const isSoil = depth.lt(4).and(slope.lt(1.5)).and(y.gt(level.sub(12)));
const woods = noise2({ wavelength: 160, seed: 5 }).spline([[-0.1, 0.02], [0.25, 0.45]]);
const blooms = noise2({ wavelength: 24, seed: 6 }).spline([[0.3, 0], [0.6, 0.2]]);

export default {
  sea: { level: SEA, block: 'water' },
  ores: [{ block: 'glow_crystal', minY: 40, maxY: 200, chance: 0.004 }],
  terrain: {
    density: island.max(y.neg().add(SEA - 30)),
    block: select(y.lt(SEA), 'sand', select(isSoil, select(bed.gt(0.5), 'gravel', turf), rock)),
    fill: select(water, 'water', 'air'),
    plants: [
      { block: 'tall_grass', chance: 0.14, on: ['grass'] },
      { block: 'flower_white', chance: blooms, on: ['grass'] },
      { block: 'flower_blue', chance: blooms.mul(0.6), on: ['grass'] },
    ],
    trees: [
      { species: 'oak', chance: woods.mul(0.7), on: ['grass'] },
      { species: 'birch', chance: woods.mul(0.4), on: ['grass'] },
      { species: 'elm', chance: 0.006, on: ['grass'] },
    ],
  },
};
