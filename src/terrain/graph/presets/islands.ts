import { bands, cellular2, depth, noise2, noise3, select, slope, voxelSize, y } from '../../index.ts';

const SEA = 0;

// Each cell has one island, at a height of its own. `land` is above 0 on it, and grows toward its middle.
const drift = noise2({ wavelength: 130, octaves: 4 });
const luck = cellular2({ wavelength: 300, gives: 'id' });
const size = luck.mul(7).mod(1).spline([[0, 0.1], [0.6, 0.26], [1, 0.42]]);
const inner = cellular2({ wavelength: 300, gives: 'edge' }).mul(0.7).sub(0.09);
const land = size.sub(cellular2({ wavelength: 300 })).min(inner).add(drift.mul(0.085));
const level = luck.mul(190).add(130).floor();

const hills = noise2({ wavelength: 90, octaves: 3, seed: 2 }).mul(0.5).add(0.5);
const spires = cellular2({ wavelength: 30, seed: 3 }).spline([[0, 1.3], [0.7, 0.72]]);
const keel = land.spline([[-0.06, -400], [-0.02, -24], [0, 0], [0.025, 20], [0.12, 58], [0.45, 135]]).mul(spires);
const crags = noise3({ wavelength: [26, 40, 26], octaves: 2 });

// A brook runs in a valley of its own to the rim, and falls from there to the sea.
const brook = noise2({ wavelength: 520, octaves: 3, gain: 0.3, seed: 4 }).abs();
const valley = brook.spline([[0.014, 0], [0.2, 1]], 'smooth');
const bed = brook.spline([[0.006, 3], [0.016, 0]]);
const meadow = land.spline([[0, 1], [0.06, 10], [0.4, 56]]).mul(hills).mul(valley);
const top = level.add(meadow).sub(bed);
const underside = level.sub(keel).sub(4);
const island = top.sub(y).min(y.sub(underside).add(crags.mul(land.spline([[0, 2], [0.06, 10]]).mul(valley))));
const isBrook = brook.lt(0.013).and(land.gt(-0.016)).and(voxelSize.lt(16));
const water = isBrook.and(y.lt(level)).and(y.gt(select(land.lt(-0.004), -1, level.sub(4))));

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
