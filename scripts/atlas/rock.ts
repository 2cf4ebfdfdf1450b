// Natural rock.

import { bands, cells, hash, noise, pick, scatter } from './patterns.ts';
import { paint, sprite, wrap, type Family, type Ramp, type Tile } from './tile.ts';

const STONE: Ramp = [0x696a6d, 0x747577, 0x7d7e7f, 0x868787, 0x929291];
const GRANITE: Ramp = [0x6b504a, 0x906a5d, 0x9e7768, 0xab8574, 0xc2a494];
const LIMESTONE: Ramp = [0xa9a38f, 0xb8b29e, 0xc3bea9, 0xccc7b4, 0xd8d4c3];
const SLATE: Ramp = [0x383e48, 0x444b56, 0x4d5561, 0x57606c, 0x656e7a];
const BASALT: Ramp = [0x28282c, 0x353539, 0x3e3e42, 0x48484b, 0x555557];
const BEDROCK: Ramp = [0x1e1e21, 0x333336, 0x48484a, 0x5f5f60, 0x7a7a79];
const SANDSTONE: Ramp = [0xb39662, 0xc3a771, 0xcfb57e, 0xd8c08a, 0xe2cd9b];
const OBSIDIAN: Ramp = [0x110d1a, 0x1a1428, 0x251b39, 0x35274f, 0x59457f];
const CINDER: Ramp = [0x3d1716, 0x55201d, 0x672823, 0x79322a, 0x924231];

/** Flat flakes with short cracks between them. No crack is long enough to join its copy in the next tile. */
export function stone(): Tile {
  const mottle = bands(noise(1, 6, 8), [2, 5, 2]);
  const tile = paint(STONE, (x, y) => 1 + mottle(x, y));
  const flakes = [
    ['.343', '3332', '101.'],
    ['334.', '.110'],
    ['11.', '.01'],
    ['.33', '343'],
    ['3..', '133', '.11'],
  ];
  scatter(2, 15).forEach(([x, y], i) => tile.stamp(x, y, flakes[i % flakes.length], STONE));
  return tile;
}

function granite(): Tile {
  const grains = cells(scatter(3, 48));
  const tile = paint(GRANITE, (x, y) => 1 + (grains(x, y).id % 3));
  scatter(4, 18).forEach(([x, y], i) =>
    tile.stamp(x, y, [['44'], ['0'], ['4', '3'], ['0', '1']][i % 4], GRANITE),
  );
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
    const { id, radius, margin } = lumps(x, y);
    if (margin < 0.5) return radius > 2 ? 0 : 1;
    return 2 + (id % 2) + (radius < 0.9 ? 1 : 0);
  });
}

function obsidian(): Tile {
  const shards = cells(scatter(15, 9));
  const tile = paint(OBSIDIAN, (x, y) => {
    const { id } = shards(x, y);
    return shards(x - 1, y - 1).id !== id && id % 3 ? 3 : id % 3;
  });
  for (const [x, y] of scatter(16, 4)) tile.stamp(x, y, ['..3', '.4.', '4..'], OBSIDIAN);
  return tile;
}

function sandstoneTop(): Tile {
  const slabs = cells(scatter(17, 20));
  return pitted(
    paint(SANDSTONE, (x, y) => 2 + (slabs(x, y).id % 2)),
    [SANDSTONE[1], ...SANDSTONE.slice(1)],
    18,
    14,
  );
}

export function rock(): Family {
  return {
    stone: stone(),
    granite: granite(),
    limestone: pitted(bedded(LIMESTONE, 5, '3322133221233221'), LIMESTONE, 7, 9),
    slate: slate(),
    basalt: basalt(),
    bedrock: lumpy(BEDROCK, 13, 16, 1.4),
    sandstone_top: sandstoneTop(),
    sandstone_side: bedded(SANDSTONE, 19, '4332104322143321'),
    obsidian: obsidian(),
    cinder: lumpy(CINDER, 20, 22, 1),
  };
}
