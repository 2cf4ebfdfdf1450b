// Cuts a user's picture into tiles.
import { fail } from '../errors.ts';
import type { Task } from '../jobs/task.ts';
import { checkBytes, checkLimit, MAX_BYTES, MAX_TILES } from '../limits.ts';
import { copyPixels, type Picture } from './picture.ts';

export interface PackedAtlas {
  columns: number;
  rows: number;
  /** Tile after tile. */
  texels: Uint8Array;
}

/** A texel is the mean of the pixels that it covers, weighted by alpha so that clear pixels lend no colour. */
function cutTile(
  picture: Picture,
  left: number,
  top: number,
  size: number,
  side: number,
  out: Uint8Array,
): void {
  if (size === side) return copyPixels(picture, [left, top], [side, side], out);
  const { read, white } = picture;
  const rgba = [0, 0, 0, 0];
  const edge = (texel: number): number => Math.floor((texel * size) / side);
  for (let texel = 0; texel < side * side; texel++) {
    const u = texel % side;
    const v = Math.floor(texel / side);
    const sums = [0, 0, 0];
    let [alpha, pixels] = [0, 0];
    for (let y = edge(v); y === edge(v) || y < edge(v + 1); y++) {
      for (let x = edge(u); x === edge(u) || x < edge(u + 1); x++, pixels++) {
        read(left + x, top + y, rgba);
        for (let channel = 0; channel < 3; channel++) sums[channel] += rgba[channel] * rgba[3];
        alpha += rgba[3];
      }
    }
    const means = [...sums.map((sum, channel) => (alpha > 0 ? sum / alpha : rgba[channel])), alpha / pixels];
    out.set(
      means.map((mean) => Math.round((255 * mean) / white)),
      4 * texel,
    );
  }
}

/** Each tile is scaled to `side`. */
export async function cutAtlas(
  picture: Picture,
  tileSize: number,
  side: number,
  task: Task,
): Promise<PackedAtlas> {
  const [columns, rows] = [picture.width / tileSize, picture.height / tileSize];
  if (!Number.isInteger(columns) || !Number.isInteger(rows)) {
    fail(
      `Its ${picture.width} × ${picture.height} pixels are not a whole number of tiles of ${tileSize}. Set the tileSize option.`,
    );
  }
  checkLimit(columns * rows, MAX_TILES, 'tiles', 'If its tiles are larger, set the tileSize option.');
  const bytes = 4 * side * side;
  checkBytes(columns * rows * bytes, MAX_BYTES, 'inflates to');
  const texels = new Uint8Array(columns * rows * bytes);
  for (let tile = 0; tile < columns * rows; tile++) {
    cutTile(
      picture,
      (tile % columns) * tileSize,
      Math.floor(tile / columns) * tileSize,
      tileSize,
      side,
      texels.subarray(tile * bytes),
    );
    await task.pace(tile / (columns * rows));
  }
  return { columns, rows, texels };
}
