// Tiles that glow. Frames are dark, so that emission in proportion to colour leaves them unlit.

import { bands, cells, fromCentre, inset, noise, scatter } from '../patterns.ts';
import { eachTexel, inksOf, paint, sprite, type Family, type Ramp, type Tile } from '../tile.ts';

const CRYSTAL: Ramp = [0x2f93bd, 0x4dbbdc, 0x79d9ee, 0xa9eef8, 0xe4fdff];
const LAVA: Ramp = [0xb02c0a, 0xd8480d, 0xf06a13, 0xfb9220, 0xffbd3c, 0xffe27a];
const WARM: Ramp = [0xf0a845, 0xfcc866, 0xffe29a, 0xfff5d2];
const IRON = { a: 0x211e1d, b: 0x332e2b, c: 0x4a423b };
const TIMBER = { a: 0x3a2717, b: 0x513822, c: 0x67492c };

function glowCrystal(): Tile {
  const facets = cells(scatter(1, 11));
  return paint(CRYSTAL, (x, y) => {
    const { id, radius } = facets(x, y);
    if (facets(x + 1, y).id !== id || facets(x, y + 1).id !== id) return id % 2;
    if (facets(x - 1, y).id !== id && facets(x, y - 1).id !== id) return 4;
    return radius < 0.5 ? 4 : 2 + (id % 2);
  });
}

/** Cooling rafts between hot seams. */
function lava(): Tile {
  const rafts = cells(scatter(2, 7));
  const churn = noise(3, 5);
  return paint(
    LAVA,
    bands((x, y) => churn(x, y) * 2 - rafts(x, y).margin, [2, 4, 5, 4, 3, 1]),
  );
}

function lamp(pane: Ramp): Tile {
  const tile = paint(pane, (x, y) => Math.floor(4.9 - fromCentre(x, y) * 0.62));
  eachTexel((x, y) => {
    const bracket = inset(x, y) === 2 && fromCentre(x, y) > 7;
    if (inset(x, y) === 0) tile.set(x, y, IRON.b);
    else if (inset(x, y) === 1 || bracket) tile.set(x, y, fromCentre(x, y) > 9 ? IRON.c : IRON.a);
  });
  return tile;
}

function lantern(): Tile {
  return sprite(
    { ...IRON, ...inksOf(WARM) },
    `
    bccccccccccccccb
    bbabbabbbbabbabb
    aaaaaaaaaaaaaaaa
    ba00a011110a00ab
    ba01a112211a10ab
    ba01a122321a10ab
    ba11a223322a11ab
    ca11a233332a11ac
    ba11a233332a11ab
    ba11a233332a11ab
    ba01a123321a10ab
    ba01a112211a10ab
    ba00a01bb10a00ab
    aaaaaaaaaaaaaaaa
    bccccccccccccccb
    bbbbbbbbbbbbbbbb`,
  );
}

function litWindow(): Tile {
  return sprite(
    { ...TIMBER, ...inksOf(WARM) },
    `
    bccccbbcccccbccb
    baaaaaabbaaaaaab
    ca00011cb11000ab
    ca01211cb11210ab
    ba02112cb22110ab
    ca11122cb22111ab
    ca11222cb22211ab
    cbcccccccccccbbb
    baaaaaabbaaaaaab
    ca12233cb33221ab
    ca12323cb32321ab
    ca13222cb23221ab
    ba11222cb22211ab
    ca01111cb11110ab
    cccccbcccccccbcc
    bbabbbbbbabbbbbb`,
  );
}

export function lights(): Family {
  return {
    glow_crystal: glowCrystal(),
    lava: lava(),
    lamp: lamp(WARM),
    lamp_red: lamp([0xd0241e, 0xf03a2c, 0xff5c48, 0xff9078]),
    lamp_green: lamp([0x22b03a, 0x3ad84e, 0x66f070, 0xa4ffa4]),
    lamp_blue: lamp([0x2450dc, 0x3470f6, 0x5496ff, 0x90c4ff]),
    lantern: lantern(),
    window: litWindow(),
  };
}
