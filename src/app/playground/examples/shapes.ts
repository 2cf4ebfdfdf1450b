import { bands, box, select, sphere, torus, x, y, z } from '../../../terrain/index.ts';

// Shapes lie around the origin. They can be moved, turned, joined and cut.
const tower = box(24, 120, 24).union(sphere(26).move(0, 62, 0), 16);
const ring = torus(40, 6).at(x, z, y).move(0, 30, 0);
const windows = sphere(9).at(x, y.mod(26).sub(13), 0);
const monument = tower.subtract(windows, 3).union(ring, 8);

// With mod, they repeat to the horizon.
const city = monument.at(x.add(110).mod(220).sub(110), y, z.add(110).mod(220).sub(110));

const stripes = bands(y, [['limestone', 10], ['bricks', 2]]);

export default {
  terrain: {
    density: city.union(y.neg(), 12),
    block: select(y.lt(0), 'grass', stripes),
  },
};
