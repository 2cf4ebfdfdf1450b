import { expect, test } from 'vitest';
import { drawIcon, ICON_SIZE } from '../../src/hud/blocks/icon-pixels.ts';
import { iconModelOf } from '../../src/hud/blocks/icon-model.ts';
import { createWorld } from '../../src/index.ts';

const world = await createWorld({ preset: 'empty' });
const iconOf = (name: string) => drawIcon(iconModelOf(world, name)!);
const coverage = (name: string) => iconOf(name).filter((alpha, i) => i % 4 === 3 && alpha > 0).length;
const pixel = (name: string, x: number, y: number) => [
  ...iconOf(name)
    .slice(4 * (y * ICON_SIZE + x))
    .slice(0, 4),
];

test('every built-in block has an icon', () => {
  const names = new Set(world.blockNames.map((name) => name.split('[')[0]));
  expect([...names].filter((name) => name !== 'air' && coverage(name) < 40)).toEqual([]);
});

test('an icon follows the shape', () => {
  expect(coverage('stone_slab')).toBeLessThan(coverage('stone_stairs'));
  expect(coverage('stone_stairs')).toBeLessThan(coverage('stone'));
});

test('colours and tiles of the world’s own show, lit from above', () => {
  expect(pixel('#ff8000', 32, 12)).toEqual([255, 128, 0, 255]);
  expect(pixel('#ff8000', 48, 40)[0]).toBeLessThan(pixel('#ff8000', 16, 40)[0]);
  const blue = Uint8Array.from({ length: 1024 }, (_, i) => (i % 4 < 2 ? 0 : 255));
  world.addBlocks([{ name: 'mine', tiles: 'blue' }], { blue });
  expect(pixel('mine', 32, 12)).toEqual([0, 0, 255, 255]);
  expect(iconModelOf(world, 'from_elsewhere')).toBeNull();
});
