// Twin of wgsl/diorama/voxel.wgsl: one fine voxel of a page, from its recipe.
import { TILE } from '../constants.ts';
import { hash3 } from '../terrain/hash.ts';
import type { Gatherer } from './gather.ts';
import * as D from './layout.ts';

/** The position is in voxels from the page's corner, -1 to `side`. */
export function fineVoxel({ recipe, shapes, land }: Gatherer, x: number, y: number, z: number): number {
  const { shift, fineness, columns, origin } = recipe;
  const mask = fineness - 1;
  const cell = recipe.cells[recipe.cellAt(x >> shift, y >> shift, z >> shift)];
  const within = (x & mask) + (((z & mask) + ((y & mask) << shift)) << shift);
  const shape = shapes.voxels[(((cell >> 8) & 255) << (3 * shift)) + within];
  let material = shape === 0 ? 0 : cell & 255;
  let axis = (shape & 3) - 1;
  let depth = shape >> 2;
  let row = mask - (y & mask);

  const column = recipe.columnAt(x, z);
  const height = y + D.COLUMN_BIAS;
  const ground = columns[column + D.COLUMN_RUNS];
  const below = (ground & 255) - 1 - height;
  const isGround = cell >>> 24 !== 0 && below >= 0;
  let isSkin = isGround && below <= mask >> 1 && ground >> 8 !== 0;
  if (isGround) [material, axis, depth] = isSkin ? [ground >> 8, 1, below] : [cell >>> 24, 3, below];

  const least = Math.max((cell >> 16) & 255, Number(isGround));
  let run = 0;
  for (const other of columns.subarray(column, column + D.COLUMN_RUNS))
    if (height >= (other & 255) && height < ((other >> 8) & 255) && other >>> 24 >= least) run = other;
  if (run !== 0) [material, depth, isSkin] = [(run >> 16) & 255, ((run >> 8) & 255) - 1 - height, false];
  if (material === 0) return 0;

  const [tiles, tint, mean, bits] = land.materials.words.subarray(4 * material, 4 * material + 4);
  const style = (mean >> 24) & 7;
  if (run !== 0) axis = (mean >> 24) & D.STYLE_ALONG_Z ? 0 : 2;
  if (style === D.STYLE_PLANT) row = mask - ((height - (run & 255)) & mask);
  const [worldX, worldY, worldZ] = [x, y, z].map((at, i) => (origin[i] << shift) + at);
  const along = axis === 0 ? worldZ : axis === 3 ? worldX + worldZ : worldX;
  if (axis === 1) row = z & mask;
  const tile = axis === 1 ? tiles >>> 16 : tiles & 0xffff;
  const at = 4 * ((along & mask) + (row + tile * fineness) * fineness);
  const texel = land.materials.atlas.mips[Math.log2(TILE) - shift].subarray(at, at + 4);
  const brightness = (texel[0] + texel[1] + texel[2]) >> 2;
  const threshold = tint >>> 24;
  const isOuter = depth === 0 && shift >= 3 && run === 0 && threshold > 0;
  let color = [0, 1, 2].map((i) => (texel[i] * (((tint >> (8 * i)) & 255) + 1)) >> 8);
  let piece = isSkin ? D.PIECE_SMOOTH : tiles & 7;
  let shade = 0;

  if (style === D.STYLE_RELIEF || style === D.STYLE_BOARDS) {
    if (isOuter && brightness < threshold) return 0;
    if (style === D.STYLE_BOARDS && !isSkin) piece ^= ((row << 2) >> shift) & 1;
  } else if (style === D.STYLE_WINDOW) {
    if (isOuter && brightness > threshold) return 0;
  } else if (style === D.STYLE_PLANT) {
    if (texel[3] < 128) return 0;
  } else if (style === D.STYLE_SHINGLES) {
    // Each course lies over the one below, and each shingle has an id and a shade of its own.
    const surface = ((worldY + depth) << 4) >> shift;
    const across = ((along << 4) >> shift) + (surface & 4) / 2;
    const hash = hash3(1, across >> 2, surface >> 2, 0);
    if (shift >= 3 && depth === 0 && (surface & 3) >= 2) return 0;
    piece = 8 + ((across >> 2) & 1) + ((surface >> 1) & 2);
    shade = 216 + (hash & 63) - (surface & 3) * 12;
  } else if (style === D.STYLE_LEAVES) {
    const clump = Math.max(shift - 2, 0);
    const hash = hash3(
      2,
      (worldX + (worldY & 3)) >> clump,
      worldY >> clump,
      (worldZ + ((worldX >> 1) & 3)) >> clump,
    );
    const inward = Math.min(((depth << 4) >> shift) >> 1, 4);
    if (shift >= 2 && (hash & 15) < 9 - 2 * inward) return 0;
    shade = 250 + ((hash >> 8) & 63) - inward * 20;
  }
  if (shade !== 0) color = [0, 1, 2].map((i) => Math.min((((mean >> (8 * i)) & 255) * shade) >> 8, 255));
  const packed = (color[0] >> 1) | ((color[1] >> 1) << 7) | ((color[2] >> 1) << 14);
  return (packed | (piece << D.FINE_PIECE_SHIFT) | bits) >>> 0;
}
