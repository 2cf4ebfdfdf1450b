// Natural rock.

import { bands, cells, hash, mottle, noise, pick, scatter } from '../patterns.ts';
import { paint, sprite, wrap, type Family, type Ramp, type Tile } from '../tile.ts';

const STONE: Ramp = [0x636468, 0x707174, 0x7c7d7e, 0x868787, 0x939391];
const GRANITE: Ramp = [0x6b504a, 0x906a5d, 0x9e7768, 0xab8574, 0xc2a494];
const LIMESTONE: Ramp = [0xa9a38f, 0xb8b29e, 0xc3bea9, 0xccc7b4, 0xd8d4c3];
const SLATE: Ramp = [0x383e48, 0x444b56, 0x4d5561, 0x57606c, 0x656e7a];
const BASALT: Ramp = [0x28282c, 0x353539, 0x3e3e42, 0x48484b, 0x555557];
const BEDROCK: Ramp = [0x1e1e21, 0x333336, 0x49494b, 0x565657, 0x6e6e6d];
const SANDSTONE: Ramp = [0xb39662, 0xc3a771, 0xcfb57e, 0xd8c08a, 0xe2cd9b];
const OBSIDIAN: Ramp = [0x110d1a, 0x1a1428, 0x251b39, 0x35274f, 0x59457f];
const CINDER: Ramp = [0x3d1716, 0x55201d, 0x672823, 0x79322a, 0x924231];

/** Flat flakes with short cracks between them. No crack is long enough to join its copy in the next tile. */
export function stone(): Tile {
  return sprite(
    STONE,
    `
    2333322122333212
    2223321233443332
    1122210122333221
    3221233211222103
    4322333332100123
    3322233322233223
    2110122222334422
    2332100122333322
    3444332222222112
    2333322344322232
    1222222333322333
    2211332221101233
    2233443210232222
    2223332222334332
    0112222333223322
    2320012332112221`,
  );
}

function granite(): Tile {
  const grains = bands(mottle(3, 9), [2, 3, 2]);
  const tile = paint(GRANITE, (x, y) => 1 + grains(x, y));
  const flecks = [['44', '3.'], ['0'], ['4', '3'], ['01', '1.']];
  scatter(4, 18).forEach(([x, y], i) => tile.stamp(x, y, flecks[i % flecks.length], GRANITE));
  return tile;
}

/** Wavering beds. `levels` has one digit a row: the shade of that bed. */
function bedded(ramp: Ramp, seed: number, levels: string): Tile {
  const waver = noise(seed, 4, 3);
  const wear = bands(noise(seed + 1, 5, 16), [3, 1]);
  return paint(ramp, (x, y) => {
    const level = Number(levels[wrap(y + Math.round(waver(x, y) * 2 - 1))]);
    return wear(x, y) ? level + (level > 2 ? -1 : 1) : level;
  });
}

function pitted(tile: Tile, ramp: Ramp, seed: number, count: number): Tile {
  scatter(seed, count).forEach(([x, y], i) =>
    tile.stamp(x, y, pick([['01'], ['0'], ['44'], ['10', '.3']], seed, i), ramp),
  );
  return tile;
}

function slate(): Tile {
  const plates = cells(scatter(9, 14), 3.5);
  return paint(SLATE, (x, y) => {
    const { id } = plates(x, y);
    if (plates(x, y + 1).id !== id) return id % 3 ? 0 : 1;
    return 2 + (id % 2) + (plates(x, y - 1).id !== id && hash(9, x >> 1, y) < 0.6 ? 1 : 0);
  });
}

/** Upright columns, jointed at staggered heights. */
function basalt(): Tile {
  return sprite(
    BASALT,
    `
    3320332210432133
    3220432210322043
    3210332110322032
    0010322220221032
    3431322210100022
    3320221210343121
    2320100110332022
    3220344320322010
    3210333210321034
    2210322210322133
    3221322110222032
    1100232210321032
    3430322210211022
    3320221121001121
    3220010000433022
    2210344320332032`,
  );
}

/** Lumps of differing shade, paler at the heart, between dark fissures. */
function lumpy(ramp: Ramp, seed: number, count: number, aspect: number): Tile {
  const lumps = cells(scatter(seed, count), aspect);
  return paint(ramp, (x, y) => {
    const { id, radius } = lumps(x, y);
    if (lumps(x + 1, y).id !== id || lumps(x, y + 1).id !== id) return radius > 2.3 ? 0 : 1;
    return radius < 1.1 ? 3 + (id % 2) : 2;
  });
}

/** Glassy shards, each with one bright curved edge. */
function obsidian(): Tile {
  const tile = paint(OBSIDIAN, bands(mottle(15, 6), [1, 2]));
  const shards = [
    ['..33', '.421', '3221', '210.'],
    ['343.', '1223', '.012'],
    ['.3.', '321', '20.'],
  ];
  scatter(16, 10).forEach(([x, y], i) => tile.stamp(x, y, shards[i % shards.length], OBSIDIAN));
  return tile;
}

function sandstoneTop(): Tile {
  const crust = bands(mottle(17, 6), [2, 3]);
  const tile = paint(SANDSTONE, (x, y) => 2 + crust(x, y));
  const cracks = [['11.', '.41'], ['.1', '14', '1.'], ['44']];
  scatter(18, 11).forEach(([x, y], i) => tile.stamp(x, y, cracks[i % cracks.length], SANDSTONE));
  return tile;
}

export function rock(): Family {
  return {
    stone: stone(),
    granite: granite(),
    limestone: pitted(bedded(LIMESTONE, 5, '3322133221233221'), LIMESTONE, 7, 9),
    slate: slate(),
    basalt: basalt(),
    bedrock: lumpy(BEDROCK, 14, 14, 1.2),
    sandstone_top: sandstoneTop(),
    sandstone_side: bedded(SANDSTONE, 19, '4332104322143321'),
    obsidian: obsidian(),
    cinder: lumpy(CINDER, 20, 15, 1),
  };
}
