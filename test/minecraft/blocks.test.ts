// Minecraft's blocks with no pack, and the files that name them.
import { gunzipSync } from 'fflate';
import { Int8, read as readNbt } from 'nbtify';
import { describe, expect, it } from 'vitest';
import { CATALOGUE } from '../../src/blocks/minecraft/catalogue.ts';
import { pictureOf } from '../../src/blocks/art/pictures.ts';
import { facesOf } from '../../src/blocks/shapes/faces.ts';
import { everyState } from '../../src/blocks/shapes/shapes.ts';
import { exportRegion, readModel } from '../../src/formats/index.ts';
import { createVoxelWorld } from '../../src/world/create.ts';
import { boundsOf } from '../blocks/support.ts';
import { modernChunk, nbt, regionFile, sized, spongeRow } from '../formats/support/minecraft-files.ts';
import { fileOf, gameOf } from '../storage/support.ts';
import { facesIn, worldWith } from './support.ts';

const read = (bytes: Uint8Array, name = 'a.schem') => readModel(bytes, name, { names: 'minecraft' });
const { world } = await worldWith();

it('draws every state of every block that can be seen', () => {
  const unseen = new Set<string>();
  let count = 0;
  for (const [name, properties] of CATALOGUE) {
    for (const state of everyState(properties)) {
      const given = `minecraft:${name}[${Object.entries(state).map((pair) => pair.join('='))}]`;
      if (facesIn(world, given).length === 0 && !/_wall$/.test(name)) unseen.add(name);
      count++;
    }
  }
  expect(count).toBe(29873);
  expect([...unseen].sort()).toEqual([
    'air',
    'barrier',
    'cave_air',
    'light',
    'moving_piston',
    'structure_void',
    'void_air',
  ]);
}, 60000);

it('gives few blocks the look of another', () => {
  const lookOf = (name: string) => {
    const block = world.registry.describe(name);
    const faces = facesOf(block);
    const paints = [...new Set(faces.map(({ slot }) => block.materials[slot]))].map((material) => [
      material.color,
      pictureOf(material, new Map(), 4).data.join(),
    ]);
    return [faces.map(({ geometry }) => geometry.corners), paints];
  };
  // The game itself draws waxed and infested blocks like the plain ones. Seedlings and stalks differ when grown.
  const names = world.blockNames.filter((name) => /^minecraft:(?!waxed_|infested_)/.test(name));
  const looks = names.map((name) => {
    const last = Object.entries(world.blockInfo(name).states).map(
      ([key, values]) => `${key}=${values.at(-1)}`,
    );
    return JSON.stringify([name, `${name}[${last}]`].map(lookOf));
  });
  expect(1 - new Set(looks).size / names.length).toBeLessThan(0.03);
}, 60000);

describe('names', () => {
  it.each([
    ['grass', 'short_grass'],
    ['grass_path', 'dirt_path'],
    ['chain[axis=x]', 'iron_chain[axis=x,waterlogged=false]'],
    ['wool[color=silver]', 'light_gray_wool'],
    ['lit_furnace[facing=west]', 'furnace[facing=west,lit=true]'],
    ['cauldron[level=2]', 'water_cauldron[level=2]'],
    ['stone[variant=granite]', 'granite'],
  ])('take %s forward to %s', async (old, now) =>
    expect((await read(await spongeRow([old]))).palette).toEqual([`minecraft:${now}`]),
  );

  it('take numeric ids forward, with the corners that stairs make', async () => {
    const [Blocks, Data] = [Int8Array.of(53, 53, 35, 66), Int8Array.of(0, 3, 14, 6)];
    expect((await read(await nbt({ ...sized([4, 1, 1]), Blocks, Data }), 'a.schematic')).palette).toEqual([
      'minecraft:oak_stairs[facing=east,half=bottom,shape=outer_left,waterlogged=false]',
      'minecraft:oak_stairs[facing=north,half=bottom,shape=straight,waterlogged=false]',
      'minecraft:red_wool',
      'minecraft:rail[shape=south_east,waterlogged=false]',
    ]);
  });

  it('are checked when a program gives them', async () => {
    expect(() => world.setBlock(0, 0, 0, 'minecraft:oak_stair')).toThrow(
      /Did you mean "(minecraft:)?oak_stairs"/,
    );
    expect(() => world.setBlock(0, 0, 0, 'minecraft:oak_stairs[half=up]')).toThrow(/"up".*top/);
    const plain = await createVoxelWorld({ preset: 'empty' });
    expect(() => plain.setBlock(0, 0, 0, 'minecraft:stone')).toThrow('useMinecraftBlocks');
  });

  it.each([
    ['demo:lavender', { solid: false, layer: 'cutout' }],
    ['demo:tall_reeds', { solid: false }],
    ['demo:blue_grass_block', { opaque: true }],
    ['demo:cable', { opaque: false }],
    ['demo:amber_glass', { layer: 'transparent' }],
    ['demo:fir_slab[type=top,waterlogged=true]', { boxes: [[0, 0.5, 0, 1, 1, 1]], waterlogged: true }],
  ])('of a mod tell what %s is like', async (name, facts) => {
    expect(world.blockInfo(name)).toMatchObject(facts);
    expect((await read(await spongeRow([name]))).warnings).toEqual([
      expect.stringContaining(name.split('[')[0]),
    ]);
  });
});

it.each([
  ['oak_trapdoor[half=bottom]', [0, 0, 0, 16, 3, 16]],
  ['snow[layers=7]', [0, 0, 0, 16, 14, 16]],
  ['stone_slab[type=top]', [0, 8, 0, 16, 16, 16]],
  ['oak_door[facing=north,open=false]', [0, 0, 13, 16, 16, 16]],
])('%s fills %j', (name, bounds) => expect(boundsOf(facesIn(world, `minecraft:${name}`))).toEqual(bounds));

it.each([
  ['oak_fence_gate[open=true]', { solid: false }],
  ['oak_fence', { boxes: [[0.375, 0, 0.375, 0.625, 1.5, 0.625]] }],
  ['kelp_plant', { waterlogged: true, solid: false }],
  ['vine[north=true]', { climbable: true }],
  ['furnace[lit=true]', { emission: 13 }],
  ['redstone_torch[lit=false]', { emission: 0 }],
  ['campfire[lit=false]', { emission: 0 }],
  ['water[level=3]', { fluidHeight: 0.6 }],
  ['ice', { friction: expect.closeTo(0.1, 1) }],
])('%s behaves as in the game', (name, facts) =>
  expect(world.blockInfo(`minecraft:${name}`)).toMatchObject(facts),
);

describe('a build', () => {
  const STATES = [
    'minecraft:oak_stairs[facing=north,half=top,shape=inner_right,waterlogged=true]',
    'minecraft:redstone_wire[east=up,north=side,power=7,south=none,west=none]',
    'minecraft:oak_sign[rotation=3,waterlogged=false]',
    'minecraft:barrier[waterlogged=false]',
    'demo:shaft[axis=x,speed=4]',
  ];
  const placed = async (options = {}) => {
    const { world } = await worldWith();
    world.place(await read(await spongeRow(STATES)), [0, 0, 0], options);
    return world;
  };

  it('is exported with the states that came in', async () => {
    const file = await exportRegion(await placed(), [0, 0, 0], [4, 0, 0], 'schem');
    const { Palette } = (await readNbt(gunzipSync(file))).data;
    expect(Object.keys(Palette)).toEqual(expect.arrayContaining(STATES));
    expect((await read(file)).palette).toEqual(STATES);
  });

  it('turns with all that points somewhere', async () => {
    const turned = await placed({ turns: 1 });
    expect([0, 1, 2, 4].map((z) => turned.getBlock(0, 0, z))).toEqual([
      'minecraft:oak_stairs[facing=east,half=top,shape=inner_right,waterlogged=true]',
      'minecraft:redstone_wire[east=side,north=none,power=7,south=up,west=none]',
      'minecraft:oak_sign[rotation=7,waterlogged=false]',
      'demo:shaft[axis=z,speed=4]',
    ]);
  });

  it('is saved with its states and its biomes', async () => {
    const home = await placed();
    const root = modernChunk(0, 0, 'grass_block', 1);
    root.sections.push({ Y: new Int8(2), block_states: { palette: [{ Name: 'minecraft:air' }] } });
    root.sections[0].biomes = { palette: ['minecraft:swamp'] };
    home.place(await read(await regionFile([{ x: 0, z: 0, root }]), 'r.0.0.mca'), [0, 16, 0]);
    const { worlds } = await gameOf(await fileOf({ worlds: { home }, state: {} }));
    expect(STATES.map((_, x) => worlds.home.getBlock(x, 0, 0))).toEqual(STATES);
    expect([worlds.home.biomes.at(0, 0), worlds.home.biomes.at(40, 0)]).toEqual(['swamp', undefined]);
  });
});
