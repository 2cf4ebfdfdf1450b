// Laid stone, brick and roofing.

import { bands, hash, mottle, noise, scatter } from '../patterns.ts';
import { eachTexel, paint, rows, wrap, type Family, type Field, type Ramp, type Tile } from '../tile.ts';

const COBBLE: Ramp = [0x4e4e50, 0x646466, 0x747475, 0x838383, 0x929190, 0xa3a29f];
const MOSS: Ramp = [0x415630, 0x546e3a, 0x688246];
const ASHLAR: Ramp = [0x535457, 0x6d6e70, 0x7c7d7e, 0x878888, 0x989897];
const BRICK: Ramp = [0xa39484, 0x7e3b2d, 0x914635, 0xa1523c, 0xb06046, 0xbc7052];
const PLASTER: Ramp = [0xd3c9b4, 0xdcd3bf, 0xe2dac8, 0xe9e2d2];
const ROOF: Ramp = [0x602a20, 0x833a29, 0x9c4830, 0xb05738, 0xc46c45];

/** One letter a stone; dots are mortar. */
const COBBLES = rows(`
  aaaa.bbbbb..cc.a
  aaaa.bbbbb.ccc.a
  aaa...bbb..ccc..
  ....dd....cccc..
  e.ddddd.ff.....e
  e.ddddd.fff.eeee
  e.dddd.ffff.eeee
  e..dd..ffff.eeee
  ..g...h.ff...ee.
  gggg.hhh...ii...
  gggg.hhhh.iiiii.
  gggg.hhhh.iiiii.
  .gg...hh..iiii..
  ....jj...k.....l
  .aa.jjj.kkkk.lll
  aaa......kk.....`);

/** The shade of each texel of cobblestone: 0 for mortar, and stones that are paler away from their rims. */
function cobbles(): Field {
  const at = (x: number, y: number): string => COBBLES[wrap(y)][wrap(x)];
  return (x, y) => {
    const sides = [at(x - 1, y), at(x + 1, y), at(x, y - 1), at(x, y + 1)].filter(
      (key) => key === '.',
    ).length;
    if (at(x, y) === '.') return sides >= 3 || hash(1, x, y) < 0.4 ? 0 : 1;
    const base = 3 + (at(x, y).charCodeAt(0) % 2);
    return sides >= 2 ? base - 1 : sides === 0 && hash(2, x, y) < 0.7 ? base + 1 : base;
  };
}

function mossyCobblestone(): Tile {
  const height = cobbles();
  const damp = mottle(3, 5);
  const moss = bands((x, y) => damp(x, y) - height(x, y) * 0.08, [3, 2]);
  const tile = paint(COBBLE, height);
  eachTexel((x, y) => {
    if (moss(x, y)) tile.set(x, y, MOSS[Math.min(2, (height(x, y) + 1) >> 1)]);
  });
  return tile;
}

/** Where a texel lies in a running bond: its unit, and its place in that unit. */
function bond(x: number, y: number, width: number, height: number): { unit: number; u: number; v: number } {
  const course = Math.floor(y / height);
  const along = wrap(x + 2 + (course % 2) * (width / 2));
  return { unit: course * 4 + Math.floor(along / width), u: along % width, v: y % height };
}

function stoneBricks(): Tile {
  const tooling = bands(noise(4, 6, 16), [1, 6, 6]);
  return paint(ASHLAR, (x, y) => {
    const { u, v } = bond(x, y, 16, 8);
    if (u === 15 || v === 7) return 0;
    if (u === 14 || v === 6) return hash(5, x, y) < 0.75 ? 1 : 2;
    if (u === 0 || v === 0) return hash(5, x, y) < 0.75 ? 4 : 3;
    return 1 + tooling(x, y);
  });
}

function bricks(): Tile {
  return paint(BRICK, (x, y) => {
    const { unit, u, v } = bond(x, y, 8, 4);
    if (u === 7 || v === 3) return 0;
    const firing = 2 + Math.floor(hash(9, unit) * 3);
    const worn = hash(7, x >> 1, y);
    return firing + (v === 0 && worn < 0.6 ? 1 : v === 2 && worn < 0.6 ? -1 : 0);
  });
}

function plaster(): Tile {
  const coat = bands(mottle(8, 6), [1, 3]);
  const tile = paint(PLASTER, (x, y) => 1 + coat(x, y));
  const strokes = [['..33', '33..'], ['33.', '..3'], ['01']];
  scatter(9, 12).forEach(([x, y], i) => tile.stamp(x, y, strokes[i % strokes.length], PLASTER));
  return tile;
}

/** Round-ended tiles in staggered courses. */
function roofTiles(): Tile {
  const course = rows(`
    1221122112211111
    2331233124412221
    3442333234423332
    0330023003300220`);
  return paint(ROOF, (x, y) => Number(course[y % 4][wrap(x + [0, 6, 12, 2][y >> 2])]));
}

export function masonry(): Family {
  return {
    cobblestone: paint(COBBLE, cobbles()),
    mossy_cobblestone: mossyCobblestone(),
    stone_bricks: stoneBricks(),
    bricks: bricks(),
    plaster: plaster(),
    roof_tiles: roofTiles(),
  };
}
