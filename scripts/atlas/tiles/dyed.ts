// Tiles close to white, which a block's colour tints.

import { bands, hash, mottle } from '../patterns.ts';
import { paint, type Family, type Ramp } from '../tile.ts';

const YARN: Ramp = [0xd2d2d2, 0xe2e2e2, 0xf1f1f1, 0xffffff];
const CEMENT: Ramp = [0xf1f1f1, 0xf7f7f7, 0xfdfdfd];
const FIRED: Ramp = [0xe8e5e2, 0xf1efed, 0xf8f7f6, 0xffffff];

/** Columns of knitted stitches, each a V four texels wide. */
function stitch(x: number, y: number): number {
  const isOuter = x % 4 === 0 || x % 4 === 3;
  return [0, 2, 2, 1][(y + (isOuter ? 1 : 0)) % 4] + (hash(1, x >> 1, y >> 1) < 0.45 ? 1 : 0);
}

export function dyed(): Family {
  return {
    wool: paint(YARN, stitch),
    concrete: paint(CEMENT, bands(mottle(2, 12), [1, 5, 2])),
    terracotta: paint(FIRED, bands(mottle(3, 5, 9), [1, 4, 4, 1])),
  };
}
