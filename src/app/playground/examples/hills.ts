import { depth, noise2, noise3, select, slope, y } from '../../../terrain/index.ts';

// Change a number, and the world follows. Noise runs from -1 to 1.
const land = noise2({ wavelength: 300, octaves: 4 });
const height = land.spline([[-1, -14], [0, 8], [0.3, 22], [0.5, 70], [1, 96]]);

// A voxel is solid where the density is above 0. Noise in space makes overhangs.
const bulges = noise3({ wavelength: 40, octaves: 2 }).mul(height.clamp(0, 60).div(3));
const density = height.sub(y).add(bulges);

const soil = select(y.lt(2), 'sand', select(depth.lt(1), 'grass', 'dirt'));

export default {
  seed: 1,
  sea: { level: 0, block: 'water' },
  terrain: {
    density,
    block: select(depth.lt(3).and(slope.lt(1.4)), soil, 'stone'),
    plants: [{ block: 'tall_grass', chance: 0.1, on: ['grass'] }],
    trees: [{ species: 'oak', chance: land.mul(0.6).add(0.1), on: ['grass'] }],
  },
};
