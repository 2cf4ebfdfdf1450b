import { bands, depth, noise2, noise3, select, slope, voxelSize, x, y, z } from '../../index.ts';

const RIVER = 20;

// A river runs about every 1,400 blocks, and one through the origin. Side canyons follow a noise.
const bend = noise2({ wavelength: 190, octaves: 2, seed: 1 }).mul(36);
const drift = noise2({ wavelength: [12000, 2400], octaves: 4, gain: 0.42 }).mul(620);
const across = x.add(drift).sub(drift.at(0, 0, 0)).add(bend);
const course = across.add(700).mod(1400).sub(700).abs().div(1000);
const gullies = noise2({ wavelength: 420, octaves: 2, seed: 2 }).abs().mul(0.5).add(course.mul(0.42)).add(0.045);
const fray = noise2({ wavelength: 70, octaves: 4, seed: 3 });
const away = course.min(gullies).add(fray.mul(course.spline([[0.01, 0.002], [0.08, 0.016]])));

// Hard layers stand as cliffs, and soft ones lie back as slopes of scree.
const wall = away.spline([
  [0, 14], [0.016, 19], [0.022, 21], [0.05, 24], [0.075, 38], [0.082, 64], [0.125, 80],
  [0.131, 112], [0.19, 124], [0.2, 146], [0.3, 151], [0.5, 156], [0.51, 186], [0.56, 194],
]);
const top = wall.add(fray.mul(wall.spline([[22, 0.3], [40, 1.5]])));
const ledges = noise3({ wavelength: [46, 13, 46], octaves: 2 }).mul(away.spline([[0.05, 0], [0.08, 0.005]]));
const ground = top.sub(y).add(ledges.mul(away.spline([[0.2, 900], [0.24, 0]])));

// An arch is a narrow fin across the canyon, with its underside worn away.
const fin = z.add(bend.mul(0.5)).add(40).mod(330).sub(165).abs().add(fray.mul(2));
const deck = course.spline([[0, 92], [0.04, 87], [0.085, 66], [0.11, 30]], 'smooth').add(fray.mul(3));
const soffit = course.spline([[0, 82], [0.03, 74], [0.052, 48], [0.06, 0]], 'smooth');
const arch = deck.sub(y).min(y.sub(soffit)).intersect(y.spline([[20, 13], [90, 6]]).sub(fin), 5);

const strata = bands(y.add(bend.mul(0.06)), [
  ['umber_rock', 30], ['red_rock', 9], ['ochre_rock', 14], ['pale_rock', 3], ['ochre_rock', 8], ['red_rock', 12],
  ['pale_rock', 2], ['red_rock', 6], ['umber_rock', 4], ['ochre_rock', 17], ['pale_rock', 7], ['red_rock', 15],
  ['ochre_rock', 10], ['pale_rock', 9], ['ochre_rock', 20], ['red_rock', 30],
]);
const isBank = y.gt(RIVER).and(y.lt(fray.mul(4).add(RIVER + 6)));
const dust = select(y.lt(RIVER + 1), 'sand', select(isBank, 'grass', 'red_sand'));

export default {
  blocks: [
    { name: 'red_rock', tiles: 'limestone', color: '#d9825f', natural: true },
    { name: 'ochre_rock', tiles: 'limestone', color: '#f5ae7a', natural: true },
    { name: 'pale_rock', tiles: 'limestone', color: '#ffe2c0', natural: true },
    { name: 'umber_rock', tiles: 'limestone', color: '#a8715c', natural: true },
    { name: 'red_sand', tiles: 'sand', color: '#f0b896', natural: true },
  ],
  sea: { level: RIVER, block: 'water' },
  ores: [{ block: 'copper_ore', minY: -20, maxY: 24, chance: 0.02 }],
  terrain: {
    density: ground.max(select(voxelSize.lt(16), arch, -1)),
    block: select(depth.lt(1).and(slope.lt(0.45)), dust, strata),
    plants: [
      { block: 'tall_grass', chance: 0.25, on: ['grass'] },
      { block: 'flower_yellow', chance: 0.02, on: ['grass'] },
    ],
    trees: [
      { species: 'birch', chance: 0.1, on: ['grass'] },
      { species: 'oak', chance: 0.12, on: ['grass'] },
      { species: 'spruce', chance: select(y.gt(148).and(slope.lt(0.4)), bend.div(300), 0) },
    ],
  },
};
