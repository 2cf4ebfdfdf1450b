// Files that a release has written. If one of these fails, mend the code: visitors have such files too.
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { TILE_NAMES } from '../../src/blocks/definition.ts';
import type { Vec3 } from '../../src/common/check.ts';
import { captureGame, restoreGame } from '../../src/engine/saved-state.ts';
import { decodeFile } from '../../src/storage/format/file.ts';
import { buildGame } from '../../src/storage/format/record.ts';
import { PRESET_NAMES } from '../../src/world/config.ts';
import { createVoxelWorld } from '../../src/world/create.ts';
import { makeGame } from '../game/game.ts';
import expected from './fixtures/expected.json' with { type: 'json' };
import { hashBlocks, hashPlan } from './support.ts';

const recordOf = (name: string) =>
  decodeFile(new Blob([readFileSync(new URL(`fixtures/${name}`, import.meta.url))]));

/** A save holds no plan. Its towns, roads and trees are planned again, and must come out the same. */
const PLANS: Record<string, object> = {
  'v1-continent.voxelith': {
    map: '27e8bd37',
    towns: 'e23206b9',
    docks: '12d4492a',
    roads: '64487e23',
    wilds: 'd99e60d8',
  },
  'v1-game.voxelith': {
    map: 'a8b075ef',
    towns: 'a13d5e0b',
    docks: '77eb1dc',
    roads: 'e55778e7',
    wilds: '430689e3',
  },
};

/** A saved block of a world's own may show any of these. */
const TILES = `
  stone granite limestone slate basalt bedrock sandstone_top sandstone_side obsidian cinder dirt grass_top
  grass_side sand gravel clay snow snow_side coal_ore iron_ore copper_ore gold_ore crystal_ore cobblestone
  mossy_cobblestone stone_bricks bricks plaster roof_tiles oak_log_side oak_log_top birch_log_side
  birch_log_top pine_log_side pine_log_top planks dark_planks glow_crystal lava lamp lamp_red lamp_green
  lamp_blue lantern window oak_leaves birch_leaves pine_leaves tall_grass fern flower_red flower_yellow
  flower_blue flower_white mushroom_red mushroom_brown torch water glass glass_red glass_green glass_blue
  glass_yellow frosted_glass portal stained_glass ice wool concrete terracotta`;

it('has every tile that a release has had', () => {
  expect(TILE_NAMES).toEqual(expect.arrayContaining(TILES.trim().split(/\s+/)));
});

it('has a file of every preset', () => {
  expect(PRESET_NAMES.filter((preset) => !(`v1-${preset}.voxelith` in expected))).toEqual([]);
});

it.each(Object.entries(expected))(
  '%s opens with the blocks that it had',
  async (name, { position, boxes }) => {
    const record = await recordOf(name);
    expect(record.worlds[0].recipe!.config.generatorVersion).toBe(1);
    const { worlds, state } = await buildGame(record);
    expect(state.position).toEqual(position);
    expect(worlds.home.config.sky).toBe(name === 'v1-caverns.voxelith' ? 'cavern' : 'open');
    const hashes = boxes.map(({ min, max }) =>
      hashBlocks(worlds.home, min as never as Vec3, max as never as Vec3),
    );
    expect(hashes).toEqual(boxes.map(({ hash }) => hash));
    if (worlds.home.map) expect(hashPlan(worlds.home)).toEqual(PLANS[name]);
  },
);

it('opens a whole game: own relief, trees, primitives and blocks, two worlds, and the player', async () => {
  const record = await recordOf('v1-game.voxelith');
  const game = await buildGame(record);
  const { home, portal } = game.worlds;
  expect(hashPlan(home)).toEqual(PLANS['v1-game.voxelith']);
  expect({
    everyBlockInEveryOrientation: hashBlocks(home, [0, 1500, 0], [31, 1500, 31]),
    primitives: hashBlocks(home, [-18, 1197, -22], [18, 1217, 16]),
    shingles: hashBlocks(home, [-46, 1239, -2], [46, 1261, 2]),
    homePortal: hashBlocks(home, [-6595, 59, 2208], [-6579, 75, 2224]),
    farPortal: hashBlocks(portal, [-200, 26, -8], [-184, 42, 8]),
  }).toEqual({
    everyBlockInEveryOrientation: 'd59e8250',
    primitives: '386dbcc5',
    shingles: '25eda228',
    homePortal: 'c7d62935',
    farPortal: '8bff02fb',
  });
  expect([record.name, record.data]).toEqual(['A whole game', { coins: 12, bag: ['épée'] }]);

  // A field that is no longer understood would take its default without a word.
  const { play } = await makeGame();
  restoreGame(play, game);
  expect({ ...captureGame(play).state, hour: 21 }).toMatchObject(record.state);
});

it("opens a chunk source's file, and the edits over the source", async () => {
  const { home } = (await buildGame(await recordOf('v1-source.voxelith'))).worlds;
  expect(await home.awaitedSource?.file?.text()).toBe('regions');
  await expect(home.load([0, 0, 0], [1, 1, 1])).rejects.toThrow('Assign world.source first');
  home.source = { read: () => 'sand' };
  expect([0, 1, 2].map((x) => home.getBlock(x, 0, 0))).toEqual(['lamp', 'air', 'sand']);
});

it('opens the data, the ticks and the flow of a save and of a patch, and they go on', async () => {
  const saved = (await buildGame(await recordOf('v1-farm.voxelith'))).worlds.home;
  const patched = await createVoxelWorld({ preset: 'flat', simulation: { fluids: true, falling: true } });
  patched.apply(readFileSync(new URL('fixtures/v1-farm.patch', import.meta.url)));
  for (const world of [saved, patched]) {
    const blocks = (...places: Vec3[]) => places.map((place) => world.getBlock(...place));
    expect([world.getData(20, 0, 20), world.getData(-70, -1, 5)]).toEqual([
      { age: 2, owner: 'Zoë' },
      [1, null],
    ]);
    expect(blocks([-40, 2, -4], [7, 0, 5], [8, 0, 5], [30, 13, 0])).toEqual([
      'planks',
      'water[level=2]',
      'air',
      'grit',
    ]);
    const ticks: string[] = [];
    world.on('blockTick', ({ block }) => ticks.push(block));
    world.step(29.9);
    expect([ticks.length, ...blocks([12, 0, 5], [30, 0, 0])]).toEqual([0, 'water[level=7]', 'grit']);
    world.step(0.1);
    expect(ticks).toEqual(['fern']);
  }
});

it("opens every built-in block, Minecraft's, biomes, and own states, models, tints and moving tiles", async () => {
  const { home } = (await buildGame(await recordOf('v1-workshop.voxelith'))).worlds;
  expect(hashBlocks(home, [0, 10, 0], [63, 40, 0])).toBe('6b6ac590');
  expect([0, 3, 4, 5].map((x) => home.getBlock(x, 0, 0))).toEqual([
    'oven[facing=east,lit=true]',
    'minecraft:oak_fence_gate[facing=west,in_wall=false,open=true,powered=false]',
    'minecraft:red_bed[facing=north,occupied=false,part=head]',
    'create:cogwheel',
  ]);
  expect([home.config.blockSet, home.biomes.at(600, -8)]).toEqual(['minecraft', 'swamp']);
  expect(home.blockInfo('oven[lit=true]').light).toEqual([13, 9, 4]);
  expect([...home.registry.own.values()]).toMatchObject([
    { name: 'oven', gloss: 0.5, metal: true },
    {
      boxes: [[6, 0, 6, 10, 24, 10]],
      climbable: true,
      friction: 0.5,
      rotate: { y: 90, uvlock: true },
      model: {
        elements: [{ from: [7, 0, 7] }, { from: [2, 10.5, 7.5], rotation: { axis: 'y', angle: 30 } }],
      },
    },
    {
      tint: { colors: ['#79c05a', '#bfb755'], wavelength: 96, biomes: { swamp: '#6a7039' }, faces: ['top'] },
    },
  ]);
  const ramp = (length: number, step: number) =>
    Uint8Array.from({ length }, (_, i) => (i % 4 === 3 ? 255 : (i * step) & 255));
  expect(Object.fromEntries(home.registry.tiles)).toMatchObject({
    marble: { width: 32, height: 32, data: ramp(4096, 3), normal: ramp(4096, 5), specular: ramp(4096, 7) },
    embers: { frames: 2, fps: 3, order: [0, 1, 1], interpolate: true, data: ramp(128, 11) },
  });
});
