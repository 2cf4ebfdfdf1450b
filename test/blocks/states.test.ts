import { describe, expect, it } from 'vitest';
import { SHAPES } from '../../src/blocks/shapes/shapes.ts';
import { ID_MASK, OPAQUE } from '../../src/constants.ts';
import { coarseVoxel } from '../../src/voxel/coarse.ts';
import { createVoxelWorld } from '../../src/world/create.ts';
import { fileOf, gameOf } from '../storage/support.ts';
import { modelOf } from '../world/support.ts';
import { imageOf, RED } from './support.ts';

const oven = {
  name: 'oven',
  tiles: { side: 'stone', north: 'bricks' },
  states: { facing: ['north', 'east', 'south', 'west'], lit: [false, true] },
  variants: { 'lit=true': { tiles: { side: 'stone', north: 'lava' }, emission: [13, 9, 4] } },
};
const crop = {
  name: 'crop',
  tiles: 'fern',
  layer: 'cutout',
  shape: 'cross',
  states: { age: [0, 1, 2] },
  variants: { 'age=1|2': { tiles: 'tall_grass' }, 'age=2': { color: '#ffee00' } },
};
const makeWorld = (more = {}) => createVoxelWorld({ preset: 'empty', blocks: [oven, crop], ...more });

describe("a block's own states", () => {
  it.each([
    ['oven', 'oven[facing=north,lit=false]'],
    ['oven[ lit=true , facing=east ]', 'oven[facing=east,lit=true]'],
    ['crop[waterlogged=true,age=1]', 'crop[age=1,waterlogged=true]'],
    ['stone_slab[waterlogged=false]', 'stone_slab'],
    ['water[level=0]', 'water'],
    ['stone_stairs[shape=straight]', 'stone_stairs[facing=north]'],
  ])('%s comes back as %s', async (given, name) => {
    const world = await makeWorld();
    world.setBlock(0, 0, 0, given);
    expect(world.getBlock(0, 0, 0)).toBe(name);
  });

  it.each([
    ['oven[lit=yes]', /lit of oven "yes".*false, true/],
    ['oven[lt=true]', /Did you mean "lit"/],
    ['oven[waterlogged=true]', /"waterlogged"/],
    ['water[level=8]', /level of water "8"/],
  ])('%s is refused', async (name, message) => {
    const world = await makeWorld();
    expect(() => world.setBlock(0, 0, 0, name)).toThrow(message);
  });

  it.each([
    [{ variants: { 'lit=maybe': {} } }, /"maybe"/],
    [{ variants: { 'lit=true': { tiles: 'brcks' } } }, /"brcks".*Did you mean "bricks"/],
    [{ shape: 'stairs' }, /cannot have "facing"/],
    [{ friction: 0 }, /friction must be/],
    [{ boxes: [[0, 0, 0, 16, 25, 16]] }, /boxes\[0\]/],
    [{ model: [{ from: [0, 0, 0], to: [40, 1, 1] }] }, /to\[0\] must be a number from -16 to 32/],
    [{ tint: { colors: ['green'] } }, /tint.colors\[0\]/],
  ])('a definition with %j is refused', async (fault, message) => {
    const world = await createVoxelWorld({ preset: 'empty' });
    expect(() => world.addBlocks([{ ...oven, ...fault }])).toThrow(message);
  });

  it('lay every variant that matches over the definition, in order', async () => {
    const { registry } = await makeWorld();
    const looks = [0, 1, 2].map((age) => registry.describe(`crop[age=${age}]`).materials[0]);
    expect(looks.map(({ tile, color }) => [tile, color])).toEqual([
      ['fern', undefined],
      ['tall_grass', undefined],
      ['tall_grass', '#ffee00'],
    ]);
  });

  it('turn the front of a cube with `facing`, and it stays a cube', async () => {
    const { registry } = await makeWorld();
    const fronts = ['east', 'west', 'south', 'north'].map((facing) => {
      const { shape, materials } = registry.describe(`oven[facing=${facing}]`);
      expect(shape).toBe(SHAPES.cube);
      return materials.findIndex(({ tile }) => tile === 'bricks');
    });
    expect(fronts).toEqual([0, 1, 4, 5]);
  });

  it('turn with a model that is placed', async () => {
    const world = await makeWorld();
    world.place(modelOf(['oven[lit=true]'], [[0, 0, 0, 0]]), [0, 0, 0], { turns: 1 });
    expect(world.getBlock(0, 0, 0)).toBe('oven[facing=east,lit=true]');
  });

  it('take no id until they are in the world, and none is listed', async () => {
    const world = await makeWorld();
    const free = world.registry.freeCount;
    world.blockInfo('oven[lit=true]');
    expect(world.registry.freeCount).toBe(free);
    world.setBlock(0, 0, 0, 'oven[lit=true]');
    expect(world.registry.freeCount).toBe(free - 1);
    expect(world.blockNames.filter((name) => name.startsWith('oven'))).toHaveLength(1);
  });

  it('need no new meshes when one is added', async () => {
    const world = await makeWorld();
    const { meshRevision } = world.registry;
    world.addBlocks([{ name: 'stool', tiles: 'planks', model: [{ from: [3, 0, 3], to: [13, 7, 13] }] }]);
    world.setBlock(0, 0, 0, 'stool[waterlogged=true]');
    expect(world.registry.meshRevision).toBe(meshRevision);
  });
});

describe('blockInfo', () => {
  it('tells all of a state', async () => {
    expect((await makeWorld()).blockInfo('oven[lit=true]')).toEqual({
      name: 'oven[facing=north,lit=true]',
      state: { facing: 'north', lit: 'true' },
      states: { facing: ['north', 'east', 'south', 'west'], lit: ['false', 'true'] },
      solid: true,
      boxes: [[0, 0, 0, 1, 1, 1]],
      opaque: true,
      layer: 'opaque',
      fluid: false,
      waterlogged: false,
      fluidHeight: 0,
      emission: 13,
      light: [13, 9, 4],
      climbable: false,
      friction: 1,
    });
  });

  it.each([
    ['air', { solid: false, opaque: false }],
    ['water[level=3]', { solid: false, fluid: true, fluidHeight: 0.6 }],
    ['stone_slab[waterlogged=true]', { boxes: [[0, 0, 0, 1, 0.5, 1]], waterlogged: true, fluidHeight: 1 }],
    ['ladder', { climbable: true }],
    ['planks_gate', { solid: true }],
    ['planks_gate[open=true]', { solid: false }],
    ['planks_trapdoor', { boxes: [[0, 0, 0, 1, 3 / 16, 1]] }],
    ['snow_layer[layers=7]', { boxes: [[0, 0, 0, 1, 14 / 16, 1]] }],
    ['#ff000080', { layer: 'transparent', solid: true }],
  ])('of %s', async (name, facts) => expect((await makeWorld()).blockInfo(name)).toMatchObject(facts));
});

it('makes far cubes of bulky shapes, water of what stands in it, and air of the rest', async () => {
  const { registry } = await makeWorld();
  const far = (name: string) => coarseVoxel(registry.voxels[registry.id(name)]);
  expect(far('stone_stairs') & (ID_MASK | OPAQUE)).toBe(registry.id('stone_stairs') | OPAQUE);
  expect([far('crop'), far('planks_fence')]).toEqual([0, 0]);
  for (const name of ['planks_fence[waterlogged=true]', 'water[level=4]'])
    expect(far(name) & ~ID_MASK, name).toBe(far('water') & ~ID_MASK & ~(1 << 29));
});

it('saves states, models and tiles of any size', async () => {
  const tiles = {
    ember: { ...imageOf(32, 64, RED), frames: 2, fps: 4, normal: imageOf(32, 32, [128, 128, 255]) },
  };
  const brazier = {
    name: 'brazier',
    tint: { colors: ['#ffffff', '#ff8000'] },
    model: {
      textures: { 0: 'ember' },
      elements: [{ from: [1.5, 0, 1.5], to: [14.5, 5, 14.5], faces: { up: { texture: '#0' } } }],
    },
  };
  const home = await makeWorld({ blocks: [oven, crop, brazier], tiles, skyColors: { fog: '#e0b890' } });
  const names = ['oven[facing=west,lit=true]', 'crop[age=2,waterlogged=true]', 'brazier', 'lava[level=5]'];
  names.forEach((name, x) => home.setBlock(x, 0, 0, name));
  const { worlds } = await gameOf(await fileOf({ worlds: { home }, state: {} }));
  expect(names.map((_, x) => worlds.home.getBlock(x, 0, 0))).toEqual(names);
  expect(worlds.home.config).toEqual(home.config);
  expect(worlds.home.config.tiles.ember).toMatchObject({ width: 32, height: 32, frames: 2, fps: 4 });
});
