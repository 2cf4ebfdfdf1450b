import { readFileSync } from 'node:fs';
import { decode } from 'fast-png';
import { describe, expect, it } from 'vitest';
import { drawAtlas, TILES_PER_ROW } from '../../scripts/atlas/atlas.ts';
import { eachTexel, SIZE } from '../../scripts/atlas/tile.ts';

const assets = new URL('../../assets/', import.meta.url);
const image = decode(readFileSync(new URL('atlas.png', assets)));
const names = JSON.parse(readFileSync(new URL('atlas.json', assets), 'utf8')) as string[];

const LEAVES = ['oak_leaves', 'birch_leaves', 'pine_leaves'];
const BILLBOARDS = [
  'tall_grass',
  'fern',
  'flower_red',
  'flower_yellow',
  'flower_blue',
  'flower_white',
  'mushroom_red',
  'mushroom_brown',
  'torch',
];
const JOINERY = ['door_upper', 'ladder'];
/** The alphas of each translucent tile, the commonest first. */
const TRANSLUCENT: Record<string, number[]> = {
  water: [150],
  glass: [16, 170],
  glass_red: [70, 230],
  glass_green: [70, 230],
  glass_blue: [70, 230],
  glass_yellow: [70, 230],
  stained_glass: [70, 230],
  frosted_glass: [90, 120],
  portal: [190],
};
const OPAQUE = names.filter(
  (name) => ![...LEAVES, ...BILLBOARDS, ...JOINERY, ...Object.keys(TRANSLUCENT)].includes(name),
);

/** The alpha of each texel of a committed tile, in reading order. */
function alphasOf(name: string): number[] {
  const slot = names.indexOf(name);
  expect(slot).toBeGreaterThanOrEqual(0);
  const left = (slot % TILES_PER_ROW) * SIZE;
  const top = Math.floor(slot / TILES_PER_ROW) * SIZE;
  const alphas: number[] = [];
  eachTexel((x, y) => alphas.push(image.data[((top + y) * image.width + left + x) * 4 + 3]));
  return alphas;
}

function share(alphas: number[], value: number): number {
  return alphas.filter((alpha) => alpha === value).length / alphas.length;
}

describe('the block atlas', () => {
  // Texels are compared, not file bytes, which depend on the compressor's version.
  it('is what scripts/atlas/make.ts draws', () => {
    const drawn = drawAtlas();
    expect(names).toEqual(drawn.names);
    expect([image.width, image.height, image.depth, image.channels]).toEqual([
      drawn.width,
      drawn.height,
      8,
      4,
    ]);
    expect(drawn.data.findIndex((byte, i) => byte !== image.data[i])).toBe(-1);
  });

  it.each(OPAQUE)('%s is opaque', (name) => {
    expect(share(alphasOf(name), 255)).toBe(1);
  });

  it.each(LEAVES)('%s is cut out and mostly covered', (name) => {
    const alphas = alphasOf(name);
    expect(new Set(alphas)).toEqual(new Set([0, 255]));
    expect(share(alphas, 255)).toBeGreaterThanOrEqual(0.75);
    expect(share(alphas, 255)).toBeLessThanOrEqual(0.8);
  });

  it.each(BILLBOARDS)('%s is cut out and rooted', (name) => {
    const alphas = alphasOf(name);
    expect(new Set(alphas)).toEqual(new Set([0, 255]));
    expect(alphas.slice(-SIZE)).toContain(255);
  });

  it('keeps the torch to columns 7 and 8, rows 6 to 15', () => {
    const expected: number[] = [];
    eachTexel((x, y) => expected.push((x === 7 || x === 8) && y >= 6 ? 255 : 0));
    expect(alphasOf('torch')).toEqual(expected);
  });

  it.each(Object.entries(TRANSLUCENT))('%s is translucent', (name, levels) => {
    const alphas = alphasOf(name);
    expect(new Set(alphas)).toEqual(new Set(levels));
    expect(share(alphas, levels[0])).toBeGreaterThan(0.5);
  });
});
