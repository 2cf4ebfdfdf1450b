// Loose ground. Top tiles are turned and mirrored by position, so their marks are small, even and unlit.

import { bands, mottle, pick, scatter } from '../patterns.ts';
import {
  inksOf,
  paint,
  shade,
  SIZE,
  sprite,
  type Colour,
  type Family,
  type Ramp,
  type Tile,
} from '../tile.ts';

export const GRASS: Ramp = [0x4b7a31, 0x558636, 0x60923c, 0x6c9d43, 0x7daa4d];
const DIRT: Ramp = [0x5c4029, 0x6b4b30, 0x785638, 0x866241, 0x96724e];
const PEBBLE: Colour = 0x8c7c66;
const SAND: Ramp = [0xcdb781, 0xd5c08b, 0xdcc995, 0xe3d2a1, 0xebddb2];
const SNOW: Ramp = [0xcbd8e6, 0xe0e8f1, 0xe8eef5, 0xeff4f8, 0xf8fbfd];
const GRAVEL: Ramp = [0x595450, 0x6c6762, 0x817c76, 0x918677, 0x96928c, 0xa9a59e];
const CLAY: Ramp = [0x8d929e, 0x969ba7, 0x9ea3ae, 0xa8adb7];

/** Tufts whose blades lean every way, dark at the root and pale at the tip. */
function grassTop(): Tile {
  return sprite(
    GRASS,
    `
    2321242122132214
    1232132342123123
    2122112231024221
    3423221122233121
    2123134221321224
    2102232132212332
    1242211243122102
    2231123210224221
    3122342122132132
    4212211232211342
    2123122134321221
    1342124221012212
    2231023122322431
    2122312213421321
    3212432122212122
    1032211342123421`,
  );
}

/** Rounded clods, dark crumbs between them and a few pebbles. */
function dirt(): Tile {
  return sprite(
    { ...inksOf(DIRT), p: PEBBLE },
    `
    2332122102332212
    3443212223443122
    2332123321332201
    1121234321122332
    2201233212212343
    3322112202112232
    4322332123321112
    3213443223432202
    2112332112321233
    2p21120221122134
    2112223332023p13
    1233213443234322
    2343212332123321
    1232102211221110
    21122332p2233222
    0222134311234321`,
  );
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

/** Short wind ripples, a pale crest beside a darker trough. */
function sand(): Tile {
  return sprite(
    SAND,
    `
    2233222122343222
    2341132223211232
    3212223322122213
    1222234113222221
    2232211221233222
    2321222222341132
    2212334222212213
    3223110322222322
    1322222123323212
    2122322234113222
    2223413221220222
    3321121222232233
    1122222332321341
    2223223411222122
    2341221223222222
    2210222221233212`,
  );
}

/** Round pebbles, a few of them brown, bedded in grit. */
function gravel(): Tile {
  return sprite(
    GRAVEL,
    `
    2441133102441121
    4542133314554022
    2421013114442144
    1012211021221454
    3314442122103142
    3314542144133311
    1101221245413310
    2441033124210124
    4554133310122145
    2442113112444124
    1121220214542101
    3104442331221331
    3324541331102333
    1112421012441131
    2210113314554210
    1221233312442122`,
  );
}

function clay(): Tile {
  const smears = bands(mottle(51, 5, 8), [2, 3]);
  const tile = paint(CLAY, (x, y) => 1 + smears(x, y));
  scatter(52, 10).forEach(([x, y], i) =>
    tile.stamp(x, y, pick([['333.', '..33'], ['00.', '..0'], ['33']], 53, i), CLAY),
  );
  return tile;
}

function snow(): Tile {
  const drifts = bands(mottle(61, 6), [1, 3, 3]);
  const tile = paint(SNOW, (x, y) => 1 + drifts(x, y));
  scatter(62, 12).forEach(([x, y], i) => tile.stamp(x, y, i % 2 ? ['4'] : ['.4', '43'], SNOW));
  return tile;
}

export function soil(): Family {
  return {
    dirt: dirt(),
    grass_top: grassTop(),
    grass_side: fringed(grassTop(), GRASS, '4554346544355643'),
    sand: sand(),
    gravel: gravel(),
    clay: clay(),
    snow: snow(),
    snow_side: fringed(snow(), SNOW, '4556654455566544'),
  };
}
