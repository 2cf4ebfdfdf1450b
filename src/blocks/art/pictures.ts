// The texels of a block's faces on the CPU, for icons, exports and the diorama.
import { tileOf } from './atlas.ts';
import { channelsOf, turnUv, type Material } from './material.ts';
import { kindOf, mipsOf, squareOf } from './texels.ts';
import { sideOfTile, type OwnTile } from './tiles.ts';

/** A square of RGBA texels. */
export interface Picture {
  side: number;
  data: Uint8Array;
}

/**
 * The first frame of a material, turned and tinted, but without its `color`. By default it has the size of its tile, and
 * the first colour of its tint.
 */
export function pictureOf(
  material: Material,
  own: ReadonlyMap<string, OwnTile>,
  wanted?: number,
  tint = channelsOf(material.tint?.colors[0]),
): Picture {
  const tile = tileOf(material, own);
  const side = wanted ?? sideOfTile(tile);
  const whole = Math.max(sideOfTile(tile), side);
  const square = squareOf(tile, tile.data, tile.order?.[0] ?? 0, whole);
  const source = mipsOf(square, whole, kindOf(tile))[Math.log2(whole / side)];
  const data = new Uint8Array(source.length);
  for (let at = 0; at < data.length; at += 4) {
    const [u, v] = turnUv([(at / 4) % side, Math.floor(at / 4 / side)], material.turn, side - 1);
    const from = 4 * (u + v * side);
    const share = tile.masksTint ? source[from + 3] / 255 : 1;
    for (let i = 0; i < 3; i++) data[at + i] = source[from + i] * (1 - share + (share * tint[i]) / 255) + 0.5;
    data[at + 3] = tile.masksTint ? 255 : source[from + 3];
  }
  return { side, data };
}

/** Where a picture's texel starts. The coordinates are in sixteenths of it. */
export function texelAt({ side }: Picture, u: number, v: number): number {
  const index = (at: number): number => Math.min(Math.max(Math.floor((at * side) / 16), 0), side - 1);
  return 4 * (index(u) + index(v) * side);
}
