import { expect, it } from 'vitest';
import { createWorld } from '../../src/index.ts';
import * as T from '../../src/terrain/index.ts';

const { x, y, z, select } = T;
const again = (
  count: number,
  first: T.TerrainNode,
  next: (node: T.TerrainNode, i: number) => T.TerrainNode,
) => Array.from({ length: count }).reduce<T.TerrainNode>((node, _, i) => next(node, i), first);
const loop = { op: 'neg', args: [] as unknown[] };
loop.args.push(loop);

it.each<[unknown, RegExp]>([
  [x.mul(z).named('saddle').sub(y), /^world\.terrain\.density\[2\] \(mul "saddle"\) could overflow/],
  [again(4, x, (sum) => sum.add(sum)), /\(add\) could overflow/],
  [y.add(1e30), /\(add\)\.args\[1\] must be a number from/],
  [y.mul(NaN), /\(mul\) must be .* finite number.* but is NaN/],
  [y.div(0), /\(div\)\.args\[1\] must be a number other than 0/],
  [again(300, y, (sum) => sum.add(1)), /\(add\) lies too deep/],
  [again(100_000, y, (sum) => sum.add(1)), /\(add\) is one node too many/],
  [
    again(40, T.noise2({ wavelength: 9 }), (node) => node.move(1, 0, 0).max(node.move(0, 0, node))),
    /\(\w+\) makes the graph too large/,
  ],
  [
    again(17, y, (sum, seed) => sum.add(T.noise3({ wavelength: 9, seed }))),
    /\(noise3\) makes the graph too large/,
  ],
  [
    again(30, y, (sum, seed) => sum.add(T.noise2({ wavelength: 9999, seed, octaves: 12 }))),
    /\(noise2\) .* 256 octaves/,
  ],
  [loop, /\(neg\) is made from itself/],
  [[{ op: 'noise4' }], /Unknown node at world\.terrain\.density\[0\].*Did you mean "noise2"/],
  [[{ op: 'constructor' }], /Unknown node/],
  [[{ op: 'neg', args: [{ node: 0 }] }], /\(neg\)\.args\[0\]\.node must be/],
  [T.noise2({ wavelength: 0 }), /\(noise2\)\.args\[0\]\.wavelength must be a number from 2/],
  [T.noise3({ wavelength: [4, 4] }), /wavelength must be a list of 3/],
  [
    y.spline([
      [1, 0],
      [1, 2],
    ]),
    /\(spline\).* must be above the point before it/,
  ],
  [y.add('stone' as never), /\(add\)\.args\[1\] must be a node or a number/],
  [select(y, 'stone', 'air'), /density must be a number, but is a block/],
  [select(y, 'stone', 1 as never), /\(select\) must choose between two numbers or two blocks/],
  [y.sub(T.slope).neg(), /\(sub\) takes depth or slope/],
  [T.heightmap(), /\(heightmap\) needs world\.heightmap/],
  [(_: number) => 1, /density must be a node.* but is a function/],
  [undefined, /density must be a node/],
])('refuses a density by the name of its node: %#', async (density, message) => {
  await expect(createWorld({ terrain: { density } as never })).rejects.toThrow(message);
});

it.each<[object, RegExp]>([
  [
    { block: select(y, 'stone', 'stonne') },
    /world\.terrain\.block\[1\] \(select\).*"stonne".*Did you mean "stone"/,
  ],
  [{ block: T.bands(y, [['slat', 1]]) }, /\(bands\).*"slat"/],
  [{ plants: [{ block: 'fern', chance: 1, on: ['gras'] }] }, /plants\[0\]\.on "gras"/],
  [{ trees: [{ species: 'ash', chance: 1 }] }, /trees\[0\]\.species "ash"/],
  [{ structures: [{ model: { key: {}, layers: [['#']] }, chance: 1 }] }, /letter in .*layers\[0\]\[0\] "#"/],
  [
    { structures: [{ model: { size: [65, 1, 1], palette: ['stone'], forEach() {} }, chance: 1 }] },
    /size\[0\].* to 64/,
  ],
  [{ densty: 1 }, /Did you mean "density"/],
])('refuses the rest of a terrain by its place: %#', async (rest, message) => {
  await expect(createWorld({ terrain: { density: y.neg(), ...rest } })).rejects.toThrow(message);
});

it('keeps its terrain when a new one is refused, and takes no other land beside it', async () => {
  const world = await createWorld({ terrain: { density: y.neg() } });
  await expect(world.setConfig({ terrain: { density: x.mul(x) } })).rejects.toThrow('overflow');
  await expect(world.setConfig({ preset: 'hills', terrain: { density: 1 } })).rejects.toThrow(
    'cannot be combined with world.height',
  );
  await expect(world.setConfig({ preset: 'wilds', terrain: null })).rejects.toThrow('world.terrain must be');
  expect(() => (world.source = { read: () => 'air' })).toThrow('chunk source');
  expect(world.surfaceAt(0, 0)).toBe(-1);
});
