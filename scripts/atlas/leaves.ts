// Canopies: leaves laid over one another, with the gaps between them left open.

import { bands, hash, noise, scatter } from './patterns.ts';
import { eachTexel, SIZE, Tile, type Family, type Ramp } from './tile.ts';

const OAK: Ramp = [0x2b5522, 0x366629, 0x427831, 0x508a39, 0x649e45];
const BIRCH: Ramp = [0x4b712c, 0x5a8333, 0x6b953c, 0x7fa847, 0x98bb58];
const PINE: Ramp = [0x1e422d, 0x265136, 0x2f603e, 0x3b7148, 0x4d8455];

/** Enough to read as a solid crown, and to survive alpha testing in the mipmaps. */
const COVERAGE = 0.78;

/** Draws `count` sprigs, then fills the gaps with the darkest shade until the coverage is met. */
function canopy(ramp: Ramp, seed: number, count: number, sprigs: readonly string[][]): Tile {
  const tile = new Tile();
  scatter(seed, count).forEach(([x, y], i) => tile.stamp(x, y, sprigs[i % sprigs.length], ramp));
  const depth = noise(seed, 8);
  const covered = bands(
    (x, y) => (tile.alphas[y * SIZE + x] ? 2 : depth(x, y)) + hash(seed, x, y) * 0.01,
    [1 - COVERAGE, COVERAGE],
  );
  const gaps: [number, number][] = [];
  eachTexel((x, y) => {
    if (!tile.alphas[y * SIZE + x] && covered(x, y)) gaps.push([x, y]);
  });
  for (const [x, y] of gaps) tile.set(x, y, ramp[0]);
  return tile;
}

export function leaves(): Family {
  return {
    oak_leaves: canopy(OAK, 1, 23, [
      ['.22.', '2211', '.11.'],
      ['43.', '332', '.21'],
      ['.34', '233', '12.'],
      ['.3.', '332', '221', '.1.'],
    ]),
    birch_leaves: canopy(BIRCH, 2, 32, [
      ['22', '21', '1.'],
      ['43', '32', '.1'],
      ['.34', '12.'],
      ['.3.', '332', '.1.'],
    ]),
    pine_leaves: canopy(PINE, 3, 21, [
      ['..2..', '.212.', '21.12', '1...1'],
      ['..2..', '.323.', '4.2.4', '..3..'],
      ['.2.', '313', '4.3'],
    ]),
  };
}
