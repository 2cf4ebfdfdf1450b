import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DYES } from '../../../src/blocks/minecraft/families.ts';
import { BlockRegistry } from '../../../src/blocks/registry.ts';
import { readModel } from '../../../src/formats/index.ts';
import { legacyState } from '../../../src/formats/minecraft/states/legacy-ids.ts';
import { mapBlock } from '../../../src/formats/minecraft/states/mapping.ts';
import { MATCHES, STAND_INS } from '../../../src/formats/minecraft/states/materials.ts';
import { parseState } from '../../../src/formats/minecraft/states/state.ts';
import { nbt, sized, spongeRow } from '../support/minecraft-files.ts';

const registry = new BlockRegistry();
/** Throws if there is no such block. */
const isCanonical = (name: string) => registry.canonicalName(name) === name;
const RULES = [...MATCHES, ...STAND_INS];

test.each([
  ['spruce_stairs[facing=east,half=top,shape=straight]', 'dark_planks_stairs[facing=east,half=top]'],
  ['stone_brick_stairs[half=bottom,facing=south]', 'stone_bricks_stairs[facing=south]'],
  ['smooth_quartz_slab[type=top]', 'plaster_slab[half=top]'],
  ['oak_slab[type=double]', 'planks'],
  ['birch_fence_gate', 'planks_gate[facing=north]'],
  ['mossy_cobblestone_wall[up=true]', 'mossy_cobblestone_wall'],
  ['light_blue_stained_glass_pane', 'glass_pane_light_blue'],
  ['spruce_log[axis=z]', 'pine_log[axis=z]'],
  ['wall_torch[facing=west]', 'torch[facing=west]'],
  [
    'oak_door[facing=north,half=upper,open=true,hinge=left]',
    'planks_door[facing=north,half=upper,open=true]',
  ],
  ['spruce_trapdoor[facing=west,half=top,open=false]', 'dark_planks_trapdoor[facing=west,half=top]'],
  ['grass_block[snowy=true]', 'snowy_grass'],
  ['deepslate_iron_ore', 'iron_ore'],
  ['cornflower', 'flower_blue'],
  ['oak_stairs[facing=north,shape=outer_left]', 'planks_stairs[facing=north,shape=outer_left]'],
  ['oak_fence[waterlogged=true]', 'planks_fence[waterlogged=true]'],
  ['snow[layers=7]', 'snow_layer[layers=7]'],
  ['water[level=3]', 'water[level=3]'],
])('%s matches %s', (state, block) =>
  expect(mapBlock(parseState(state))).toEqual({ block, fellBack: false }),
);

test('all 16 dyes keep their colour', () => {
  for (const dye of DYES) {
    const blocks = ['wool', 'carpet', 'concrete', 'terracotta', 'stained_glass'].map(
      (kind) => mapBlock(parseState(`${dye}_${kind}`)).block,
    );
    expect(blocks).toEqual(
      ['wool', 'carpet', 'concrete', 'terracotta', 'glass'].map((kind) => `${kind}_${dye}`),
    );
  }
});

test('every block that a rule can give exists, in every shape and orientation', () => {
  const value = fc.constantFrom(
    'north',
    'east',
    'up',
    'down',
    'top',
    'double',
    'x',
    'true',
    'right',
    'other',
  );
  const properties = fc.dictionary(fc.constantFrom('facing', 'half', 'type', 'axis', 'open', 'hinge'), value);
  const shapes = ['', '_stairs', '_slab', '_fence', '_fence_gate', '_wall', '_door', '_trapdoor'];
  for (const [pattern, block] of RULES) {
    if (!block.includes('$1')) registry.canonicalName(block);
    for (const [name, turn] of fc.sample(fc.tuple(fc.stringMatching(pattern), properties), {
      seed: 1,
      numRuns: block.includes('$1') ? 80 : 4,
    })) {
      const missing = shapes.filter(
        (shape) => !isCanonical(mapBlock({ name: name + shape, properties: turn }).block),
      );
      expect(missing, name).toEqual([]);
    }
  }
});

test('every numeric id has a name, and maps to a block that exists', () => {
  const states = Array.from({ length: 4096 }, (_, key) => legacyState(key >> 4, key & 15));
  expect([...new Set(states.map(({ name }) => name))].filter((name) => name.startsWith('id '))).toEqual([
    'id 253',
    'id 254',
  ]);
  expect(states.slice(16).filter((state) => !isCanonical(mapBlock(state).block))).toEqual([]);
});

test('numeric data gives orientation, and the top of a door takes it from the bottom', async () => {
  const Blocks = Int8Array.of(53, 44, 43, 17, 50, 64, 0, 0, 0, 0, 0, 64);
  const Data = Int8Array.of(6, 11, 4, 4, 3, 2, 0, 0, 0, 0, 0, 8);
  expect((await readModel(await nbt({ ...sized([6, 2, 1]), Blocks, Data }))).palette).toEqual([
    'planks_stairs[facing=south,half=top]',
    'cobblestone_slab[half=top]',
    'bricks',
    'oak_log[axis=x]',
    'torch[facing=south]',
    'planks_door[facing=west]',
    'planks_door[facing=west,half=upper]',
  ]);
});

test('names that fell back are reported as they are, the commonest first', async () => {
  const states = [
    'stone',
    'mod:<b>x</b>',
    'purpur_stairs[facing=east]',
    'purpur_stairs[facing=west]',
    'oak_button',
  ];
  expect((await readModel(await spongeRow(states))).warnings).toEqual([
    '"purpur_stairs" has no match and is shown as stone_bricks_stairs (2 blocks).',
    '"mod:<b>x</b>" has no match and is shown as stone (1 block).',
    '"oak_button" has no match and is not drawn (1 block).',
  ]);
});

test('a loss of shape or water is reported, and what is not drawn leaves its water', async () => {
  const states = ['lantern', 'oak_leaves[waterlogged=true]', 'chain[waterlogged=true]', 'kelp_plant'];
  const { palette, warnings } = await readModel(await spongeRow(states));
  expect(palette).toEqual(['lantern', 'oak_leaves', 'water', 'water']);
  expect(warnings).toEqual([
    '"lantern" is shown as lantern, without its shape (1 block).',
    '"oak_leaves" is shown as oak_leaves, without its water (1 block).',
    '"chain" has no match and is shown as water (1 block).',
    '"kelp_plant" has no match and is shown as water (1 block).',
  ]);
});
