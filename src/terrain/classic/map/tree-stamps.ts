// Turns a grown tree into the stamps that both generators read (src/terrain/classic/table/layout.ts).
import { FINE_STAMP_WORDS, ROOT_DEPTH, TREE_REACH, VARIANT_WORDS } from '../table/layout.ts';
import { branchPoint, type Branch, type Foliage, type Tree } from './tree-rules.ts';

const SIDE = 2 * TREE_REACH + 1;
const [WOOD, LEAVES, FRINGE] = [0, 1, 2];
const BRANCH_STEPS = 48;
/** How far the fringe reaches beyond the leaves that every tree of a variant has. */
const FRINGE_BLOCKS = 0.7;

function wordAt(x: number, z: number, mask: number): number {
  return 3 * (x + TREE_REACH + (z + TREE_REACH) * SIDE) + mask;
}

function isInStamp(x: number, z: number): boolean {
  return Math.abs(x) <= TREE_REACH && Math.abs(z) <= TREE_REACH;
}

function mark(words: Int32Array, x: number, y: number, z: number, mask: number): void {
  const bit = y + ROOT_DEPTH;
  if (isInStamp(x, z) && bit >= 0 && bit < 32) words[wordAt(x, z, mask)] |= 1 << bit;
}

/** Wood is joined face to face, however thin it is. */
function stampBranch(words: Int32Array, branch: Branch): void {
  let [x, z] = [Math.round(branch.start[0]), Math.round(branch.start[2])];
  for (let step = 0; step <= BRANCH_STEPS; step++) {
    const [px, py, pz] = branchPoint(branch, step / BRANCH_STEPS);
    const y = Math.floor(py);
    mark(words, x, y, z, WOOD);
    mark(words, (x = Math.round(px)), y, z, WOOD);
    mark(words, x, y, (z = Math.round(pz)), WOOD);
    const radius = branch.startRadius + ((branch.endRadius - branch.startRadius) * step) / BRANCH_STEPS;
    const reach = Math.floor(radius);
    for (let dz = -reach; dz <= reach; dz++) {
      for (let dx = -reach; dx <= reach; dx++)
        if (dx * dx + dz * dz <= radius * radius) mark(words, x + dx, y, z + dz, WOOD);
    }
  }
}

function stampFoliage(
  words: Int32Array,
  { shape, center, radius, height }: Foliage,
  grow: number,
  mask: number,
): void {
  const [cx, cy, cz] = center;
  const reach = radius + grow;
  for (let z = Math.ceil(cz - reach); z <= cz + reach; z++) {
    for (let x = Math.ceil(cx - reach); x <= cx + reach; x++) {
      const squared = ((x - cx) * (x - cx) + (z - cz) * (z - cz)) / (reach * reach);
      if (!(squared <= 1)) continue;
      const above = (height + grow) * (shape === 'cone' ? 1 - Math.sqrt(squared) : Math.sqrt(1 - squared));
      const below = shape === 'cone' ? 0.5 : 0.7 * above;
      for (let y = Math.ceil(cy - below - 0.5); y + 0.5 <= cy + above; y++) mark(words, x, y, z, mask);
    }
  }
}

/** A leaf of the fringe stays only if it touches what every tree has, so thinning leaves none afloat. */
function trimFringe(words: Int32Array): void {
  const kept = (x: number, z: number): number =>
    isInStamp(x, z) ? words[wordAt(x, z, WOOD)] | words[wordAt(x, z, LEAVES)] : 0;
  for (let z = -TREE_REACH; z <= TREE_REACH; z++) {
    for (let x = -TREE_REACH; x <= TREE_REACH; x++) {
      const beside = kept(x - 1, z) | kept(x + 1, z) | kept(x, z - 1) | kept(x, z + 1);
      words[wordAt(x, z, FRINGE)] &= beside | (kept(x, z) << 1) | (kept(x, z) >>> 1);
    }
  }
}

/** A voxel of level 1 is leaves if a fair part of the blocks around it are, and only the trunk stays wood. */
function stampCoarse(words: Int32Array): void {
  const reach = TREE_REACH >> 1;
  for (let at = FINE_STAMP_WORDS, z = -reach; z <= reach; z++) {
    for (let x = -reach; x <= reach; x++, at += 3) {
      for (let y = 0; y < 15; y++) {
        let leaves = 0;
        for (let i = 0; i < 9; i++) {
          const pair =
            words[wordAt(2 * x + (i % 3) - 1, 2 * z + Math.floor(i / 3) - 1, LEAVES)] >>>
            (2 * y + ROOT_DEPTH);
          leaves += (pair & 1) + ((pair >> 1) & 1);
        }
        if (leaves >= 3)
          words[at + (leaves >= 6 || (x === 0 && z === 0) ? LEAVES : FRINGE)] |= 1 << (y + ROOT_DEPTH);
      }
      if (x !== 0 || z !== 0) continue;
      const trunk = 32 - Math.clz32(words[wordAt(0, 0, WOOD)]) - ROOT_DEPTH;
      const lowestLeaf = words[at + LEAVES] & -words[at + LEAVES];
      words[at + WOOD] = (lowestLeaf || 1 << ((trunk >> 1) + ROOT_DEPTH)) - 1;
    }
  }
}

/** `height` is in blocks above the ground. */
export function stampTree({ branches, foliage }: Tree): { words: Int32Array; height: number } {
  const words = new Int32Array(VARIANT_WORDS);
  for (let y = -ROOT_DEPTH; y <= 0; y++) mark(words, 0, y, 0, WOOD);
  for (const branch of branches) stampBranch(words, branch);
  for (const part of foliage) {
    stampFoliage(words, part, 0, LEAVES);
    stampFoliage(words, part, FRINGE_BLOCKS, FRINGE);
  }
  trimFringe(words);
  const height = 32 - Math.clz32(words.reduce((all, mask) => all | mask)) - ROOT_DEPTH;
  stampCoarse(words);
  return { words, height };
}
