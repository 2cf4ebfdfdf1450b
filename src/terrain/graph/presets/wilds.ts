import { bands, depth, noise2, noise3, select, slope, voxelSize, y } from '../../index.ts';

const SEA = 48;

// Lowlands with ranges of sharp mountains, and rivers that cut through both.
const inland = noise2({ wavelength: 2600, octaves: 2 });
const ridges = noise2({ wavelength: 620, octaves: 5, gain: 0.45, ridged: true, seed: 1 });
const knolls = noise2({ wavelength: 120, octaves: 3, seed: 2 });
const range = inland.spline([[-0.15, 0], [0.15, 150], [0.6, 260]], 'smooth');
const plain = inland.spline([[-0.7, 24], [-0.4, 50], [0, 66]]).add(knolls.mul(7));
const river = noise2({ wavelength: 1300, octaves: 3, gain: 0.4, seed: 3 }).abs().add(knolls.mul(0.004));
const valley = river.spline([[0.008, 0], [0.03, 0.1], [0.09, 0.25], [0.2, 1]], 'smooth');
const land = plain.add(range.mul(ridges.spline([[-0.6, 0], [0.2, 0.35], [0.9, 1]])));
const top = land.min(SEA - 4).mix(land, valley);

// A noise in space, squashed flat, pushes the mountains' faces in and out.
const bulges = noise3({ wavelength: [100, 44, 100], octaves: 2, gain: 0.45 });
const ground = top.sub(y).add(bulges.mul(top.spline([[76, 0], [130, 80], [240, 50]])));

// Caves wind along where two noises are both near 0. They keep away from the water.
const tube = noise3({ wavelength: [110, 64, 110], seed: 4 }).mul(64).abs();
const crossing = noise3({ wavelength: [110, 64, 110], seed: 5 }).mul(64).abs();
const caves = tube.max(crossing).sub(y.spline([[SEA + 2, -1], [SEA + 8, 4], [130, 3.5], [150, -1]]));
const isCave = ground.gt(12);

// Heat and damp make desert, meadow, broadleaf wood, conifers and snow.
const heat = noise2({ wavelength: 1900, seed: 6 }).add(knolls.mul(0.06));
const damp = noise2({ wavelength: 430, octaves: 2, seed: 7 });
const snowLine = heat.mul(70).add(knolls.mul(16)).add(196);
const sandLine = heat.spline([[0.34, SEA + 1], [0.4, 130]]);
const soil = select(y.lt(sandLine), 'sand', select(y.gt(snowLine), 'snow', select(depth.lt(1), 'grass', 'dirt')));
const rock = bands(y.add(knolls.mul(16)), [['stone', 21], ['limestone', 4], ['stone', 13], ['granite', 2]]);
const isBare = isCave.or(depth.gt(2)).or(slope.gt(1.5));
const woods = damp.spline([[-0.2, 0.01], [0.1, 0.5]]);
const conifers = top.sub(heat.mul(120)).spline([[90, 0], [130, 1]]);

const key = { '#': 'stone_bricks', m: 'mossy_cobblestone', '.': 'air', o: 'lantern' };
const base = [' mm#mm ', 'm#####m', 'm#####m', '#######', 'm#####m', 'm#####m', ' mm#mm '];
const door = [' #m.m# ', '#.....m', 'm.....#', '#.....#', '#.....m', 'm.....#', ' #m### '];
const wall = [' ###m# ', '#     #', '#     m', 'm     #', '#     #', '#     m', ' ##m## '];
const slit = [' ## ## ', '#  o  #', 'm     #', '       ', '#     #', '#      ', ' m# #  '];
const torn = [' ##m#  ', '#      ', '#      ', 'm      ', '#'];
const tower = { key, layers: [base, base, base, door, door, wall, wall, slit, wall, wall, torn, torn, [' #m', '#']] };
const posts = ['#   #   m', '', '', '', '#       #', '', '', '', 'm   #'];
const hall = { key, layers: [posts, posts, posts, posts, posts, posts, ['#####', '#', 'm', '#', '#']] };

export default {
  sea: { level: SEA, block: 'water' },
  ores: [{ block: 'coal_ore', minY: 8, maxY: 160, chance: 0.03 }, { block: 'iron_ore', minY: 0, maxY: 90, chance: 0.02 }],
  terrain: {
    density: select(voxelSize.lt(4), ground.min(caves), ground),
    block: select(isBare, rock, soil),
    shade: isCave.and(y.gt(SEA)),
    plants: [
      { block: 'glow_crystal', chance: select(isCave, 0.006, 0) },
      { block: 'mushroom_brown', chance: select(isCave, 0.03, 0) },
      { block: 'fern', chance: woods.mul(0.2), on: ['grass'] },
      { block: 'tall_grass', chance: 0.12, on: ['grass'] },
      { block: 'flower_red', chance: knolls.sub(0.3).mul(0.3), on: ['grass'] },
    ],
    trees: [
      { species: 'spruce', chance: woods.mul(conifers), on: ['grass'] },
      { species: 'oak', chance: woods.mix(0, conifers).mul(0.7), on: ['grass'] },
      { species: 'birch', chance: woods.mix(0, conifers).mul(0.3), on: ['grass'] },
    ],
    structures: [
      { model: tower, sink: 3, chance: select(slope.lt(0.3).and(damp.lt(-0.1)), 0.04, 0), on: ['grass', 'sand'] },
      { model: hall, sink: 2, chance: select(slope.lt(0.2).and(damp.lt(-0.1)), 0.04, 0), on: ['grass', 'sand'] },
    ],
  },
};
