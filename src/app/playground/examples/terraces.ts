import { cellular2, depth, noise2, select, y } from '../../../terrain/index.ts';

// One noise moves another, which bends its hills. That is a domain warp.
const bend = noise2({ wavelength: 150, seed: 1 }).mul(50);
const hills = noise2({ wavelength: 320, octaves: 2 }).move(bend, 0, bend.neg()).mul(60);
const top = hills.terrace(5, 1);

// Each cell is a field, and a wall stands where two meet.
const crop = cellular2({ wavelength: 44, gives: 'id' });
const isWall = cellular2({ wavelength: 44, gives: 'edge' }).lt(0.035);
const field = select(crop.lt(0.25), 'dirt', 'grass');

export default {
  terrain: {
    density: top.add(isWall).sub(y),
    block: select(depth.lt(1).and(isWall.not()), field, 'mossy_cobblestone'),
    plants: [
      { block: 'flower_yellow', chance: select(crop.gt(0.8), 0.8, 0), on: ['grass'] },
      { block: 'fern', chance: 0.3, on: ['dirt'] },
    ],
    trees: [{ species: 'birch', chance: select(crop.gt(0.5).and(crop.lt(0.65)), 0.6, 0), on: ['grass'] }],
  },
};
