// Loose ground. Top tiles are turned and mirrored by position, so their marks are small, even and unlit.

import { bands, cells, hash, noise, pick, scatter } from './patterns.ts';
import { paint, shade, SIZE, type Family, type Ramp, type Tile } from './tile.ts';

export const GRASS: Ramp = [0x487a2d, 0x538834, 0x5e943a, 0x6aa141, 0x7bb04b];
const DIRT: Ramp = [0x5c4029, 0x6b4b30, 0x785638, 0x866241, 0x96724e];
const PEBBLE: Ramp = [0x8d8272];
const SAND: Ramp = [0xcdb781, 0xd5c08b, 0xdcc995, 0xe3d2a1, 0xebddb2];
const SNOW: Ramp = [0xcbd8e6, 0xe0e8f1, 0xe8eef5, 0xeff4f8, 0xf8fbfd];
const GRAVEL: Ramp = [0x5f5a56, 0x746f6a, 0x86817b, 0x928574, 0x99958f, 0xaeaaa3];
const CLAY: Ramp = [0x8d929e, 0x969ba7, 0x9ea3ae, 0xa8adb7];

function grassTop(): Tile {
  const tile = paint(GRASS, (x, y) => 1 + bands(noise(11, 8), [2, 3])(x, y));
  const blades = [
    ['4', '3', '0'],
    ['431'],
    ['4.', '.3', '.1'],
    ['.34', '0..'],
    ['1', '3', '3'],
    ['033'],
    ['3.4', '.1.'],
    ['.1', '3.', '3.'],
  ];
  scatter(12, 34).forEach(([x, y], i) => tile.stamp(x, y, blades[i % blades.length], GRASS));
  return tile;
}

function dirt(): Tile {
  const ground = bands(noise(21, 8), [1, 3]);
  const tile = paint(DIRT, (x, y) => 1 + ground(x, y));
  const clods = [['.33', '343', '11.'], ['43', '31'], ['01'], ['33.', '.31'], ['1.', '01'], ['34']];
  scatter(22, 26).forEach(([x, y], i) => tile.stamp(x, y, clods[i % clods.length], DIRT));
  scatter(23, 3).forEach(([x, y], i) =>
    tile.stamp(x, y, i ? ['p', 'd'] : ['pp', '.d'], { p: PEBBLE[0], d: DIRT[1] }),
  );
  return tile;
}

/** Dirt under a cover that hangs `depths[x]` texels down, darker at its tips and staining the soil below. */
function fringed(cover: Tile, ramp: Ramp, depths: string): Tile {
  const tile = dirt();
  [...depths].map(Number).forEach((depth, x) => {
    for (let y = 0; y < depth - 1; y++) tile.set(x, y, cover.colours[y * SIZE + x]);
    tile.set(x, depth - 1, shade(ramp, depth > 4 ? 0 : 1));
    tile.set(x, depth, DIRT[0]);
  });
  return tile;
}

function sand(): Tile {
  const drift = bands(noise(31, 8), [1, 4, 1]);
  const tile = paint(SAND, (x, y) => 1 + drift(x, y));
  const ripples = [
    ['.33', '3.1'],
    ['3.', '13', '.3'],
    ['11.', '..1'],
    ['33', '.1'],
  ];
  scatter(32, 18).forEach(([x, y], i) => tile.stamp(x, y, ripples[i % ripples.length], SAND));
  scatter(33, 14).forEach(([x, y], i) => tile.set(x, y, SAND[i % 2 ? 0 : 4]));
  return tile;
}

function gravel(): Tile {
  const stones = cells(scatter(41, 30));
  return paint(GRAVEL, (x, y) => {
    const { id, radius, margin } = stones(x, y);
    if (radius > 1.9 || (radius > 1.2 && margin < 0.3)) return hash(42, x, y) < 0.5 ? 0 : 1;
    return [2, 4, 3, 1, 4, 2, 5][id % 7];
  });
}

function clay(): Tile {
  const smears = bands(noise(51, 5, 8), [2, 3]);
  const tile = paint(CLAY, (x, y) => 1 + smears(x, y));
  scatter(52, 10).forEach(([x, y], i) =>
    tile.stamp(x, y, pick([['333.', '..33'], ['00.', '..0'], ['33']], 53, i), CLAY),
  );
  return tile;
}

function snow(): Tile {
  const drifts = bands(noise(61, 6), [1, 3, 3]);
  const tile = paint(SNOW, (x, y) => 1 + drifts(x, y));
  scatter(62, 12).forEach(([x, y], i) => tile.stamp(x, y, i % 2 ? ['4'] : ['.4', '43'], SNOW));
  return tile;
}

export function soil(): Family {
  return {
    dirt: dirt(),
    grass_top: grassTop(),
    grass_side: fringed(grassTop(), GRASS, '4535643454635435'),
    sand: sand(),
    gravel: gravel(),
    clay: clay(),
    snow: snow(),
    snow_side: fringed(snow(), SNOW, '4556654455566544'),
  };
}
