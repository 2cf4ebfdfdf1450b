// Volumes for the meshers' tests, and their quads in a readable form.
import fc from 'fast-check';
import { bake } from '../../src/blocks/models/bake.ts';
import { MinecraftBlocks } from '../../src/blocks/minecraft/block-set.ts';
import { BlockRegistry } from '../../src/blocks/registry.ts';
import { CHUNK, LAYER_SHIFT, PADDED_VOLUME, PAGE_QUADS } from '../../src/constants.ts';
import type { Mesh } from '../../src/meshing/quad-list.ts';
import { quadHeights, quadSlot, quadTemplate } from '../../src/meshing/quad.ts';
import { volumeIndex, type Volume } from '../../src/voxel/chunk.ts';

export type Cell = [number, number, number];

export const registry = new BlockRegistry([
  { name: 'oil', color: '#20100880', layer: 'transparent', fluid: true },
  {
    name: 'lectern',
    tiles: { side: 'planks', top: 'stone' },
    model: [
      { from: [0, 0, 0], to: [16, 2.5, 16], faces: { down: { cullface: 'down' }, up: {}, north: {} } },
      { from: [4, 2.5, 4], to: [12, 12, 12], rotation: { axis: 'y', angle: 22.5 } },
    ],
  },
]);
// Its stone is one of four models, by chance.
registry.useBlockSet(
  new MinecraftBlocks({
    names: [],
    tile: () => undefined,
    defaultsOf: () => ({}),
    piecesOf: () => null,
    partsOf: () => [
      [3, 5, 7, 9].map((weight) => ({
        weight,
        baked: bake({ elements: [{ from: [1, 0, 1], to: [15, weight, 15] }] }),
      })),
    ],
  }),
);

export const voxel = (name: string) => registry.voxels[registry.id(name)];

const CUBES = ['stone', 'dirt', 'lava', 'oak_leaves', 'water', 'oil', 'glass', 'glass_red'];
const SHAPES = [
  'tall_grass',
  'planks_slab',
  'planks_stairs',
  'planks_fence',
  'glass_pane',
  'lectern',
  'minecraft:stone',
];
const WET = [
  'water[level=1]',
  'water[level=6]',
  'lava[level=3]',
  'planks_stairs[waterlogged=true]',
  'fern[waterlogged=true]',
];
/** Air comes in four shades. */
const PALETTE = [0, 0, 1 << LAYER_SHIFT, 3 << LAYER_SHIFT, ...[...CUBES, ...SHAPES, ...WET].map(voxel)];

export function volumeOf(at: (x: number, y: number, z: number) => number): Volume {
  const volume = new Int32Array(PADDED_VOLUME);
  for (let y = -1; y <= CHUNK; y++)
    for (let z = -1; z <= CHUNK; z++)
      for (let x = -1; x <= CHUNK; x++) volume[volumeIndex(x, y, z)] = at(x, y, z);
  return volume;
}

export const checkerboard = () => volumeOf((x, y, z) => ((x + y + z) & 1 ? 0 : voxel('stone')));

export function fullChunk(apron = 0) {
  const stone = voxel('stone');
  return volumeOf((...cell) => (cell.every((at) => at >= 0 && at < CHUNK) ? stone : apron));
}

const coordinate = fc.oneof(fc.integer({ min: -1, max: CHUNK }), fc.constantFrom(-1, 0, CHUNK - 1, CHUNK));
const span = fc.tuple(coordinate, coordinate).map((ends) => ends.sort((a, b) => a - b));
const box = fc.record({
  spans: fc.tuple(span, span, span),
  voxel: fc.constantFrom(...PALETTE),
  /** It fills one cell in this many. */
  rarity: fc.constantFrom(1, 1, 1, 2, 30),
  salt: fc.nat(),
});

/** Boxes laid over each other, solid or speckled, which often end at the chunk's border. */
export const randomVolume = fc.array(box, { minLength: 6, maxLength: 16, size: 'max' }).map((boxes) => {
  const volume = new Int32Array(PADDED_VOLUME);
  for (const { spans, voxel, rarity, salt } of boxes) {
    let random = salt;
    for (let x = spans[0][0]; x <= spans[0][1]; x++)
      for (let y = spans[1][0]; y <= spans[1][1]; y++)
        for (let z = spans[2][0]; z <= spans[2][1]; z++) {
          random = Math.imul(random, 1664525) + 1013904223;
          if ((random >>> 16) % rarity === 0) volume[volumeIndex(x, y, z)] = voxel;
        }
  }
  return volume;
});

export const unpackCell = (bits: number): Cell => [bits & 31, (bits >> 5) & 31, (bits >> 10) & 31];

/** The axes of u and v, for faces across each axis. */
export const PLANE_AXES = [
  [2, 1],
  [0, 2],
  [0, 1],
];

export function unpackQuad(low: number, high: number) {
  return {
    cell: unpackCell(low),
    width: ((low >> 15) & 31) + 1,
    height: ((low >> 20) & 31) + 1,
    template: quadTemplate(low, high),
    slot: quadSlot(high),
    heights: quadHeights(low, high),
    shade: low >>> 30,
    id: high & 0xffff,
    occlusion: (high >>> 16) & 255,
  };
}

export function pagesOf({ pages, quads }: Mesh) {
  return Array.from({ length: pages.length / 2 }, (_, page) => ({
    group: pages[2 * page] & 31,
    low: unpackCell(pages[2 * page + 1]),
    high: unpackCell(pages[2 * page + 1] >> 15),
    quads: Array.from({ length: pages[2 * page] >> 5 }, (_, i) =>
      unpackQuad(quads[2 * (page * PAGE_QUADS + i)], quads[2 * (page * PAGE_QUADS + i) + 1]),
    ),
  }));
}
