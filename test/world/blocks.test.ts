import { describe, expect, it } from 'vitest';
import { MAX_BLOCKS } from '../../src/blocks/registry.ts';
import { MAX_OWN_TILES } from '../../src/blocks/art/tiles.ts';
import { createVoxelWorld } from '../../src/world/create.ts';
import { colorName, emptyWorld, modelOf, plainTile, rainbow } from './support.ts';

describe('errors name the value and what is allowed', () => {
  it.each([
    [Promise.resolve({ preset: 'flat' }), /world must be an object.*but is a Promise/],
    [new Blob(['{}']), /world must be an object.*but is a Blob/],
    ['hills', /such as \{ preset: "hills" \}/],
    [{ preset: 'hils' }, /world.preset "hils".*Did you mean "hills".*flat/],
    [{ preset: 'flat', sead: 1 }, /"sead".*Did you mean "seed"/],
    [{ preset: 'flat', seed: NaN }, /world.seed must be a finite number or text, but is NaN/],
    [{ preset: 'flat', skyColors: { sky: 'red' } }, /world.skyColors.sky must be "#rrggbb"/],
    [{ preset: 'flat', skyColors: { son: '#ffffff' } }, /Did you mean "sun"/],
    [{ preset: 'flat', generatorVersion: 99 }, /generatorVersion is 99/],
    [{ preset: 'flat', sea: { level: 3, block: 'watr' } }, /"watr".*Did you mean "water"/],
    [{ preset: 'flat', blocks: [{ name: 'a', color: 'red' }] }, /blocks\[0\].color must be "#rrggbb".*"red"/],
    [{ preset: 'flat', blocks: [{ name: 'a', tiles: 'stoen' }] }, /"stoen".*Did you mean "stone"/],
    [{ preset: 'flat', blocks: [{ name: 'air', tiles: 'stone' }] }, /"air" is taken/],
    [{ preset: 'flat', tiles: { a: new Uint8Array(3) } }, /world.tiles.a.length must be 1024.*3/],
  ])('in the config %j', async (config, message) => {
    await expect(createVoxelWorld(config as never)).rejects.toThrow(message);
  });

  it('in calls', async () => {
    const world = await emptyWorld();
    expect(() => world.setBlock(0, 0, 0, 'grss')).toThrow(
      /"grss".*Did you mean "grass".*Allowed: air, stone/,
    );
    expect(() => world.setBlock(0, 0, 0, '#12345')).toThrow(/A colour must be "#rrggbb".*"#12345"/);
    expect(() => world.setBlock(0, 0, 0, undefined as never)).toThrow(/must be a name.*undefined/);
    expect(() => world.setBlock(0, 0, 0, 'stone_stairs[facing=up]')).toThrow(/"up".*north/);
    expect(() => world.getBlock(0, 2 ** 26 + 1, 0)).toThrow(/y must be .* to 67108864, but is 67108865/);
    expect(() => world.fill([0, 0, 0], [2000, 2000, 2000], 'stone')).toThrow(/250047 chunks.*at most 32768/);
    expect(() => world.raycast([0, 0, 0], [0, 0, 0], 1)).toThrow('longer than zero');
    expect(() => world.place(modelOf([{ color: 'red' }], []), [0, 0, 0])).toThrow(
      /palette\[0\].color.*"red"/,
    );
    expect(() => world.place(null as never, [0, 0, 0])).toThrow('must be a model');
    expect(world.canUndo).toBe(false);
  });
});

describe('ids', () => {
  it('go up to 65,535 blocks, and no further', async () => {
    const world = await emptyWorld();
    const { freeCount } = world.registry;
    world.addBlocks(Array.from({ length: freeCount }, (_, i) => ({ name: `b${i}`, color: colorName(i) })));
    expect(world.blockNames).toHaveLength(MAX_BLOCKS);
    world.setBlock(0, 0, 0, `b${freeCount - 1}`);
    expect(world.getBlock(0, 0, 0)).toBe(`b${freeCount - 1}`);
    expect(() => world.addBlocks([{ name: 'more', color: '#000000' }])).toThrow(/"more".*65535/);
    expect(() => world.setBlock(0, 0, 0, '#123456')).toThrow(/"#123456".*65535/);
  });

  it('of colours come back once nothing holds them', async () => {
    const world = await emptyWorld();
    world.setBlock(0, 9, 0, '#abcdef');
    world.setBlock(0, 9, 0, '#fedcba');
    for (let file = 0; file < 30; file++) {
      world.place(rainbow(file * 256, 256), [0, 0, 0]);
      expect(world.getBlock(200, 0, 0)).toBe(colorName(file * 256 + 200));
      world.undo();
    }
    expect(world.registry.blocks.length).toBeLessThan(world.blockNames.length + 2000);
    expect(world.getBlock(0, 9, 0)).toBe('#fedcba');
    world.undo();
    expect(world.getBlock(0, 9, 0)).toBe('#abcdef');
  });

  it('are taken from the history when none is left', async () => {
    const world = await emptyWorld();
    for (let file = 0; file < 3; file++) world.place(rainbow(file * 25000, 25000), [0, 0, 0]);
    expect(world.getBlock(7, 0, 1)).toBe(colorName(50000 + 263));
    world.undo();
    expect([world.getBlock(7, 0, 1), world.canUndo]).toEqual([colorName(25000 + 263), false]);
  });
});

describe('addBlocks', () => {
  it('adds every orientation, and keeps only the tiles that are shown', async () => {
    const world = await emptyWorld();
    const tiles = { a: plainTile(1), unused: plainTile(2), stone: plainTile(3) };
    world.addBlocks([{ name: 'mine', tiles: 'a', shape: 'stairs' }], tiles);
    world.setBlock(0, 0, 0, 'mine[facing=west]');
    expect(world.blockNames).toContain(world.getBlock(0, 0, 0));
    expect([...world.registry.tiles.keys()]).toEqual(['a', 'stone']);
  });

  it('replaces a block under its id, and has meshes made again only if they would differ', async () => {
    const world = await emptyWorld();
    world.addBlocks([{ name: 'mine', color: '#000000' }]);
    const [id, epoch] = [world.registry.id('mine'), world.epoch];
    world.addBlocks([{ name: 'mine', color: '#ffffff' }]);
    expect(world.epoch).toBe(epoch);
    world.addBlocks([{ name: 'mine', color: '#ffffff80', layer: 'transparent' }]);
    expect(world.epoch).toBeGreaterThan(epoch);
    expect(world.registry.id('mine')).toBe(id);
  });

  it('changes a shape only while the block is unused', async () => {
    const world = await emptyWorld();
    world.addBlocks([{ name: 'mine', color: '#000000', shape: 'stairs' }]);
    world.addBlocks([{ name: 'mine', color: '#000000' }]);
    expect(world.blockNames.filter((name) => name.startsWith('mine'))).toEqual(['mine']);
    world.setBlock(0, 0, 0, 'mine');
    expect(() => world.addBlocks([{ name: 'mine', color: '#000000', shape: 'slab' }])).toThrow('in use');
  });

  it("keeps the voxels of the generator's blocks, and adds nothing if one block is refused", async () => {
    const world = await createVoxelWorld({ preset: 'flat' });
    const first = { name: 'first', color: '#000000' };
    expect(() => world.addBlocks([first, { name: 'grass', tiles: 'glass', layer: 'cutout' }])).toThrow(
      'terrain',
    );
    const many = Array.from({ length: MAX_OWN_TILES + 1 }, (_, i) => ({ name: `t${i}`, tiles: `t${i}` }));
    const tiles = Object.fromEntries(many.map(({ name }) => [name, plainTile()]));
    expect(() => world.addBlocks([first, ...many], tiles)).toThrow('at most 16384');
    expect(world.blockNames).not.toContain('first');
    world.addBlocks([{ name: 'grass', tiles: 'sand' }]);
    expect(world.getBlock(0, -1, 0)).toBe('grass');
  });
});
