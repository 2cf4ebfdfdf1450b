// Alpha is how much of the surface's own colour shows; the colour also tints what lies behind.

import { bands, cells, inset, noise, scatter } from '../patterns.ts';
import { eachTexel, paint, SIZE, Tile, type Colour, type Family, type Ramp } from '../tile.ts';

const WATER: Ramp = [0x28788f, 0x2c8097, 0x32899e, 0x3f96a8];
const FROST: Ramp = [0xeef5f8, 0xcfdfe7, 0xdeeaef, 0xffffff];
const ICE: Ramp = [0x93bddd, 0x9fc7e4, 0xadd2ea, 0xd3e9f6];
const PORTAL: Ramp = [0x4a1896, 0x6524bd, 0x8438dc, 0xa85cf0, 0xd29cfc];

/** A faint net of ripples: the shader supplies waves and glints. */
function water(): Tile {
  const swell = cells(scatter(1, 9), 1.5);
  const drift = noise(2, 5);
  return paint(
    WATER,
    bands((x, y) => drift(x, y) - swell(x, y).margin, [3, 4, 3, 1]),
    150,
  );
}

function glass(): Tile {
  const tile = new Tile();
  eachTexel((x, y) => {
    const glint =
      (x + y === 7 && x > 1 && y > 1) ||
      (x + y === 10 && x > 3 && y > 3) ||
      (x + y === 24 && x > 10 && y > 10);
    if (inset(x, y) === 0) tile.set(x, y, x === 0 || y === 0 ? 0xe2eff3 : 0xc4dae2, 170);
    else if (glint) tile.set(x, y, 0xffffff, 170);
    else tile.set(x, y, 0xf2fafc, 16);
  });
  return tile;
}

/** A lozenge in a leaded frame. */
function stained(lead: Colour, corner: Colour, lozenge: Colour, heart: Colour): Tile {
  const tile = new Tile();
  eachTexel((x, y) => {
    const steps = Math.abs(x - (SIZE - 1) / 2) + Math.abs(y - (SIZE - 1) / 2);
    if (inset(x, y) === 0 || steps === 7) tile.set(x, y, lead, 230);
    else tile.set(x, y, steps > 7 ? corner : steps > 3 ? lozenge : heart, 70);
  });
  return tile;
}

function frostedGlass(): Tile {
  const bloom = bands(noise(3, 6), [1, 1]);
  const tile = paint(FROST, (x, y) => (inset(x, y) === 0 ? 0 : 1 + bloom(x, y)));
  for (const [x, y] of [
    [2, 2],
    [10, 4],
    [4, 9],
    [11, 11],
  ])
    tile.stamp(x, y, ['3.3', '.3.', '3.3'], FROST);
  eachTexel((x, y) => {
    tile.alphas[y * SIZE + x] = inset(x, y) === 0 ? 120 : 90;
  });
  return tile;
}

/** Opaque, so that a frozen sea costs no more than ground. Pale cracks run between its plates. */
function ice(): Tile {
  const plates = cells(scatter(5, 4), 1.4);
  const depth = bands(noise(6, 4), [2, 3, 2]);
  return paint(ICE, (x, y) => (plates(x, y).margin < 0.45 ? 3 : depth(x, y)));
}

/** Two arms that wind out of the centre and fade into a haze at the border, where tiles meet. */
function portal(): Tile {
  const haze = noise(4, 4);
  const swirl = (x: number, y: number): number => {
    const [dx, dy] = [x - (SIZE - 1) / 2, y - (SIZE - 1) / 2];
    const radius = Math.sqrt(dx * dx + dy * dy);
    const slope = dy / (Math.abs(dx) + Math.abs(dy));
    const quarterTurns = dx > 0 ? 4 + slope : 6 - slope;
    const arm = Math.abs(((quarterTurns / 2 + radius / 4.5) % 1) - 0.5) * 2;
    const strength = Math.max(0, Math.min(1, (10 - radius) / 3));
    return arm * strength + haze(x, y) * (1 - strength) + (radius < 1.6 ? 1 : 0);
  };
  return paint(PORTAL, bands(swirl, [3, 4, 4, 3, 1]), 190);
}

export function translucent(): Family {
  return {
    water: water(),
    glass: glass(),
    glass_red: stained(0x5e1418, 0xd42428, 0xe63430, 0xf4503e),
    glass_green: stained(0x14491f, 0x25ac3c, 0x34c248, 0x56d65c),
    glass_blue: stained(0x152564, 0x2650d8, 0x3266ea, 0x4c88f6),
    glass_yellow: stained(0x6e5210, 0xeebb1c, 0xf8d02a, 0xffe24e),
    frosted_glass: frostedGlass(),
    portal: portal(),
    stained_glass: stained(0x666666, 0xe0e0e0, 0xf0f0f0, 0xffffff),
    ice: ice(),
  };
}
