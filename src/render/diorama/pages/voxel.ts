// Twin of wgsl/diorama/voxel.wgsl: one fine voxel of a page, from its recipe.
import { hash3 } from '../../../terrain/hash.ts';
import type { Gatherer } from '../recipe/gather.ts';
import * as D from '../layout.ts';
import { MAX_MATERIALS } from '../recipe/materials.ts';

const GLOW_MASK = 15 << D.FINE_GLOW_SHIFT;
const PANE = [255, 190, 90];
const WEATHERED = [29, 24, 17];

/** The position is in voxels from the page's corner, -1 to `side`. */
export function fineVoxel({ recipe, shapes, land }: Gatherer, x: number, y: number, z: number): number {
  const { shift, fineness, columns, origin } = recipe;
  const mask = fineness - 1;
  const cell = recipe.cells[recipe.cellAt(x >> shift, y >> shift, z >> shift)];
  const within = (x & mask) + (((z & mask) + ((y & mask) << shift)) << shift);
  const shape = shapes.voxels[(((cell >> 8) & 255) << (3 * shift)) + within];
  let material = shape === 0 ? 0 : cell & 255;
  let axis = (shape & 3) - 1;
  let depth = (shape >> 2) & 7;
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

  const [kind, tint, mean, bits] = land.materials.words.subarray(4 * material, 4 * material + 4);
  const style = (mean >> 24) & 7;
  if (run !== 0) axis = (mean >> 24) & D.STYLE_ALONG_Z ? 0 : 2;
  if (style === D.STYLE_PLANT && run !== 0) row = mask - ((height - (run & 255)) & mask);
  const [worldX, worldY, worldZ] = [x, y, z].map((at, i) => (origin[i] << shift) + at);
  const along = axis === 0 ? worldZ : axis === 3 ? worldX + worldZ : worldX;
  if (axis === 1) row = z & mask;
  const isLow = shape >= 32 && run === 0 && !isGround;
  const swatch =
    (land.materials.words[4 * (MAX_MATERIALS + material) + (axis === 3 ? 2 : axis)] >> (isLow ? 16 : 0)) &
    0xffff;
  const at = 4 * ((along & mask) + (row + swatch * fineness) * fineness);
  const texel = land.materials.swatches.mips[shift].subarray(at, at + 4);
  const brightness = (texel[0] + texel[1] + texel[2]) >> 2;
  const threshold = tint >>> 24;
  const isOuter =
    (run === 0 ? depth === 0 : ((mean >> 24) & D.STYLE_RIM) !== 0) && shift >= 3 && threshold > 0;
  let color = [0, 1, 2].map((i) => (texel[i] * (((tint >> (8 * i)) & 255) + 1)) >> 8);
  let piece = isSkin ? D.PIECE_SMOOTH : kind;
  let shade = 0;
  let base = [0, 1, 2].map((i) => (mean >> (8 * i)) & 255);
  let traits = bits;

  if (style === D.STYLE_RELIEF || style === D.STYLE_BOARDS) {
    if (isOuter && brightness < threshold) return 0;
    if (style === D.STYLE_BOARDS && !isSkin) piece ^= ((row << 2) >> shift) & 1;
  } else if (style === D.STYLE_WINDOW) {
    const glow = bits & GLOW_MASK;
    // A coarser frame would hide most of its pane.
    if (isOuter && brightness > threshold && (glow === 0 || shift === 4)) return 0;
    const lot = hash3(4, worldX >> shift, worldY >> shift, worldZ >> shift);
    const isWindow = glow < D.LAMP_GLOW << D.FINE_GLOW_SHIFT;
    const isPane = glow !== 0 && brightness > threshold;
    if (isPane) piece = D.PIECE_PANE;
    if (isPane) color = PANE.map((part, i) => (part + color[i] + (i > 0 ? (lot & 63) - 32 : 0)) >> 1);
    // Frames never glow, and one window in eight is dark.
    if (!isPane || (isWindow && (lot & 0x700) === 0)) traits -= glow;
  } else if (style === D.STYLE_PLANT) {
    if (texel[3] < 128) return 0;
  } else if (style === D.STYLE_SHINGLES) {
    // Each course lies over the one below, and each shingle has an id and a shade of its own.
    const surface = ((worldY + depth) << 4) >> shift;
    const across = (((along << 4) >> shift) + (surface & 4)) >> 3;
    const hash = hash3(1, across, surface >> 2, 0);
    if (shift >= 3 && depth === 0 && (surface & 3) >= 2) return 0;
    piece = 8 + (across & 1) + ((surface >> 1) & 2);
    shade = 262 + (hash & 47) - (shift >= 3 ? (surface & 3) * 20 : 24);
    // They weather in ragged patches, toward a pale ochre of their own brightness.
    const spot = hash3(5, (across + ((hash >> 8) & 3)) >> 2, ((surface >> 2) + ((hash >> 10) & 3)) >> 2, 0);
    const age = 40 + (spot & 63) + ((hash >> 12) & 31);
    const grey = (base[0] + base[1] + base[2]) >> 2;
    base = base.map((part, i) => (part * (256 - age) + ((grey * WEATHERED[i]) >> 4) * age) >> 8);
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
  if (shade !== 0) color = base.map((part) => Math.min((part * shade) >> 8, 255));
  const packed = (color[0] >> 1) | ((color[1] >> 1) << 7) | ((color[2] >> 1) << 14);
  return (packed | (piece << D.FINE_PIECE_SHIFT) | traits) >>> 0;
}
