// Bark, end grain and boards.

import { bands, fromCentre, hash, inset, mottle, noise, scatter } from '../patterns.ts';
import { eachTexel, paint, sprite, type Family, type Ramp, type Tile } from '../tile.ts';

const OAK_BARK: Ramp = [0x3f2e1d, 0x513b25, 0x62492d, 0x725636, 0x836641];
const BIRCH_BARK: Ramp = [0x38342f, 0x716b61, 0xc3bfb1, 0xd7d4c8, 0xe6e4da];
const PINE_BARK: Ramp = [0x38251a, 0x4b3121, 0x5c3c28, 0x6d482f, 0x805738];
export const OAK: Ramp = [0x785832, 0x946f40, 0xa57e4a, 0xb28b54, 0xbf9961];
const BIRCH: Ramp = [0x9c865a, 0xbba472, 0xc9b481, 0xd4c18f, 0xdecd9f];
const PINE: Ramp = [0x6a4426, 0x8f6035, 0xa17040, 0xb07e4a, 0xbd8d57];
const WALNUT: Ramp = [0x2c1d12, 0x442d1b, 0x503621, 0x5b3e27, 0x68492e];

/** Ridges that part and rejoin up the trunk. */
function oakBark(): Tile {
  return sprite(
    OAK_BARK,
    `
    3203431232034312
    3213320343023202
    2312320342133203
    2331231332032213
    1342130322121323
    0342031231230332
    0332132130341232
    1232033120342131
    2131234210332030
    3230233202321031
    4320132213220232
    4321032123310342
    3222121034201342
    3212231034212331
    2202332133123221
    2103432122033212`,
  );
}

function birchBark(): Tile {
  const peel = bands(mottle(1, 4, 12), [1, 3, 3]);
  const tile = paint(BIRCH_BARK, (x, y) => 2 + peel(x, y));
  const scars = [['10001', '.212.'], ['11'], ['.101', '22..'], ['122']];
  scatter(2, 8).forEach(([x, y], i) => tile.stamp(x, y, scars[i % scars.length], BIRCH_BARK));
  return tile;
}

/** Overlapping upright scales. */
function pineBark(): Tile {
  const furrows = bands(mottle(3, 16, 4), [1, 1]);
  const tile = paint(PINE_BARK, (x, y) => 1 + furrows(x, y));
  const scales = [
    ['430', '330', '320', '221', '10.'],
    ['340', '231', '220', '01.'],
    ['30', '30', '21', '1.'],
  ];
  scatter(4, 16).forEach(([x, y], i) => tile.stamp(x, y, scales[i % scales.length], PINE_BARK));
  return tile;
}

/** Growth rings, round at the heart and squarer towards the bark. */
function endGrain(wood: Ramp, bark: Ramp, seed: number): Tile {
  const wobble = noise(seed, 4);
  const tile = paint(wood, (x, y) => {
    const radius = 0.6 * fromCentre(x, y) + 0.4 * (7.5 - inset(x, y)) + (wobble(x, y) - 0.5) * 0.7;
    return [1, 3, 4, 1, 3, 4, 2, 3, 2][Math.min(8, Math.floor(radius * 1.1))];
  });
  eachTexel((x, y) => {
    if (inset(x, y) === 0) tile.set(x, y, bark[hash(seed, x >> 1, y >> 1) < 0.3 ? 1 : 3]);
  });
  return tile;
}

/** Four boards with long grain. Butt joints are few and faint, or the boards would read as bricks. */
function planks(ramp: Ramp): Tile {
  return sprite(
    ramp,
    `
    4441444333444443
    3331333322223333
    2231332333333222
    0000000110000000
    3334444433333443
    3222233333211233
    3333322222333333
    0110000000000100
    4433334444414444
    3333333223313333
    3222233333313223
    0000011000000000
    3344433333444333
    2333321123333322
    3332233333222233
    0000000001100000`,
  );
}

export function wood(): Family {
  return {
    oak_log_side: oakBark(),
    oak_log_top: endGrain(OAK, OAK_BARK, 5),
    birch_log_side: birchBark(),
    birch_log_top: endGrain(BIRCH, BIRCH_BARK, 6),
    pine_log_side: pineBark(),
    pine_log_top: endGrain(PINE, PINE_BARK, 7),
    planks: planks(OAK),
    dark_planks: planks(WALNUT),
  };
}
