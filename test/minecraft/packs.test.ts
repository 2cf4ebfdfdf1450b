import fc from 'fast-check';
import { strToU8, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { VoxelithError } from '../../src/common/check.ts';
import { useMinecraftBlocks } from '../../src/minecraft/index.ts';
import { BLUE, boundsOf, GREEN, RED } from '../blocks/support.ts';
import { boxModel, facesIn, materialIn, packOf, png, showing, texelIn, worldWith } from './support.ts';

const STONE = 'textures/block/stone.png';
const solid = (color: number[], side = 16) => png(side, side, color);
const COG = {
  'demo:blockstates/cog.json': showing('demo:block/cog'),
  'demo:models/block/cog.json': boxModel('demo:block/cog', [16, 5, 16]),
  'demo:textures/block/cog.png': solid(GREEN),
};

describe('a pack', () => {
  it('with no jar retextures our shapes', async () => {
    const { world, warnings } = await worldWith(packOf({ [STONE]: solid(RED, 32) }));
    expect(warnings).toEqual([]);
    for (const name of ['stone', 'stone_stairs', 'stone_button'])
      expect(texelIn(world, `minecraft:${name}`), name).toEqual(RED);
    expect(materialIn(world, 'minecraft:stone').tile).toMatchObject({ width: 32 });
    expect(texelIn(world, 'minecraft:dirt')).toEqual(texelIn((await worldWith()).world, 'minecraft:dirt'));
  });

  it('wins over those before it, file by file', async () => {
    const under = packOf({ ...COG, [STONE]: solid(RED) });
    const { world } = await worldWith(under, packOf({ 'demo:textures/block/cog.png': solid(BLUE) }));
    expect([texelIn(world, 'minecraft:stone'), texelIn(world, 'demo:cog')]).toEqual([RED, BLUE]);
    expect(boundsOf(facesIn(world, 'demo:cog'))).toEqual([0, 0, 0, 16, 5, 16]);
    expect(world.blockNames).toContain('demo:cog');
  });

  it('changes the blocks that are in the world', async () => {
    const { world } = await worldWith();
    world.setBlock(0, 0, 0, 'minecraft:stone');
    const files = { 'blockstates/stone.json': showing('demo:block/cog'), ...COG };
    await useMinecraftBlocks(world, { packs: [packOf(files)] });
    expect(world.raycast([0.5, 2, 0.5], [0, -1, 0], 9)!.distance).toBe(2 - 5 / 16);
    await useMinecraftBlocks(world);
    expect(world.raycast([0.5, 2, 0.5], [0, -1, 0], 9)!.distance).toBe(1);
  });

  it('as people save it gives what a clean one does', async () => {
    const model = `\ufeff// A cog.\r\n${JSON.stringify(COG['demo:models/block/cog.json']).replace(/}$/, ',}')}`;
    const { world, warnings } = await worldWith(
      packOf({ ...COG, 'demo:models/block/cog.json': model }, 'a.zip', 'My Pack/'),
    );
    expect(warnings).toEqual([]);
    expect(facesIn(world, 'demo:cog')).toEqual(facesIn((await worldWith(packOf(COG))).world, 'demo:cog'));
  });
});

describe("a pack's states", () => {
  const heights = (...all: number[]) =>
    Object.fromEntries(all.map((y) => [`demo:models/h${y}.json`, boxModel('block/stone', [16, y, 8])]));

  it('choose variants, turn them, and inherit from parents', async () => {
    const variants = { 'on=false': { model: 'demo:h2' }, 'on=true': { model: 'demo:child', y: 90 } };
    const child = { parent: 'demo:h9', textures: { all: 'demo:block/cog' } };
    const { world } = await worldWith(
      packOf({
        ...COG,
        ...heights(2, 9),
        'demo:models/child.json': child,
        'demo:blockstates/cog.json': { variants },
      }),
    );
    expect(boundsOf(facesIn(world, 'demo:cog'))).toEqual([0, 0, 0, 16, 2, 8]);
    expect(boundsOf(facesIn(world, 'demo:cog[on=true]'))).toEqual([8, 0, 0, 16, 9, 16]);
    expect(texelIn(world, 'demo:cog[on=true]')).toEqual(GREEN);
  });

  it('add the parts whose conditions hold', async () => {
    const multipart = [
      { apply: { model: 'demo:h2' } },
      { when: { OR: [{ a: '1|2' }, { b: true }] }, apply: { model: 'demo:h5' } },
      { when: { AND: [{ a: '!1' }, { b: 'true' }] }, apply: { model: 'demo:h9' } },
    ];
    const { world } = await worldWith(
      packOf({ ...heights(2, 5, 9), 'demo:blockstates/cog.json': { multipart } }),
    );
    const tops = ['a=0,b=false', 'a=2,b=false', 'a=1,b=true', 'a=0,b=true'].map(
      (state) => boundsOf(facesIn(world, `demo:cog[${state}]`))[4],
    );
    expect(tops).toEqual([2, 5, 5, 9]);
  });

  it('share places out by weight', async () => {
    const variants = { '': [{ model: 'demo:h2', weight: 3 }, { model: 'demo:h5' }] };
    const { world } = await worldWith(
      packOf({ ...heights(2, 5), 'demo:blockstates/cog.json': { variants } }),
    );
    const chances = world.registry.describe('demo:cog').shape.faces.map(({ chance }) => String(chance));
    expect([...new Set(chances)]).toEqual(['0,191', '192,255']);
  });
});

describe("a pack's textures", () => {
  it('are animated as their .mcmeta says', async () => {
    const animation = { frametime: 2, interpolate: true, frames: [1, { index: 0, time: 4 }, 2] };
    const files = {
      [STONE]: png(8, 24, (_, y) => [RED, GREEN, BLUE][y >> 3]),
      [`${STONE}.mcmeta`]: { animation },
    };
    const { world } = await worldWith(packOf(files));
    const expected = { height: 8, frames: 3, fps: 10, order: [1, 0, 0, 2], interpolate: true };
    expect(materialIn(world, 'minecraft:stone').tile).toMatchObject(expected);
  });

  it('take the LabPBR maps of their own pack, and not those of one below', async () => {
    const maps = {
      'textures/block/stone_n.png': solid([200, 128, 255], 8),
      'textures/block/stone_s.png': solid([250, 240, 0]),
    };
    const shiny = packOf({ [STONE]: solid(RED), ...maps });
    const { normal, specular } = materialIn((await worldWith(shiny)).world, 'minecraft:stone').tile;
    expect([normal.length, normal[0], specular[0]]).toEqual([1024, 200, 250]);
    const { world } = await worldWith(shiny, packOf({ [STONE]: solid(BLUE) }));
    expect(materialIn(world, 'minecraft:stone').tile.normal).toBeUndefined();
  });

  it('colour grass by biome from their colour map', async () => {
    const hotOrCold = png(256, 256, (x) => (x < 128 ? RED : BLUE));
    const { world } = await worldWith(packOf({ 'textures/colormap/grass.png': hotOrCold }));
    const { biomes } = materialIn(world, 'minecraft:short_grass').tint!;
    expect([biomes!.desert, biomes!.snowy_plains]).toEqual(['#ff0000', '#0000ff']);
  });

  it.each([
    ['chest', 'chest/normal', 64],
    ['red_bed', 'bed/red', 64],
    ['oak_sign', 'signs/oak', 32],
    ['skeleton_skull', 'skeleton/skeleton', 32],
    ['shulker_box', 'shulker/shulker', 64],
    ['white_banner', 'banner/banner_base', 64],
  ])('clothe a %s in its sheet', async (block, sheet, height) => {
    const sheets = [sheet, 'banner/base'].map((name) => [
      `textures/entity/${name}.png`,
      png(64, height, GREEN),
    ]);
    const { world } = await worldWith(packOf(Object.fromEntries(sheets)));
    expect(materialIn(world, `minecraft:${block}`).tile).toMatchObject({ width: 64, height });
  });
});

describe('a fault', () => {
  const [MODEL, STATES] = ['demo:models/block/bad.json', 'demo:blockstates/bad.json'];
  const chain = Array.from({ length: 70 }, (_, i) => [
    `demo:models/p${i}.json`,
    { parent: `demo:p${i + 1}` },
  ]);
  const huge = solid(RED);
  new DataView(huge.buffer, huge.byteOffset).setUint32(16, 2 ** 21);

  it.each([
    [
      'a missing parent',
      { [MODEL]: { parent: 'demo:gone' } },
      /block\/bad.json" in "pack.zip".*"demo:gone" is in none/,
    ],
    [
      'a circle',
      { [MODEL]: { parent: 'demo:b' }, 'demo:models/b.json': { parent: 'demo:block/bad' } },
      /b.json".*circle/,
    ],
    [
      'too many parents',
      { [MODEL]: { parent: 'demo:p0' }, ...Object.fromEntries(chain) },
      /p\d+.json".*more than 64/,
    ],
    ['a missing model', { [STATES]: showing('demo:gone') }, /blockstates\/bad.json".*"demo:gone"/],
    ['a missing texture', { [MODEL]: boxModel('demo:gone') }, /block\/bad.json".*texture "demo:gone"/],
    ['broken JSON', { [MODEL]: '{ "elements": [' }, /block\/bad.json" in "pack.zip" is left out/],
    [
      'a box too large',
      { [MODEL]: boxModel('block/stone', [16, 99, 16]) },
      /bad.json".*elements\[0\].to\[1\]/,
    ],
    ["a mod's loader", { [MODEL]: { loader: 'demo:obj' } }, /bad.json".*mod's own code/],
    ['a PNG cut short', { [STONE]: solid(RED).slice(0, 50) }, /stone.png" in "pack.zip" is left out/],
    [
      'a JPEG called .png',
      { [STONE]: Uint8Array.of(255, 216, 255, 224) },
      /stone.png" in "pack.zip" is left out/,
    ],
    ['too many pixels', { [STONE]: huge }, /stone.png" in "pack.zip" is left out/],
    ['too many bytes', { [MODEL]: new Uint8Array(2 ** 25 + 1) }, /bad.json".*inflates to/],
  ])('such as %s is named, and the rest shows', async (_, files, message) => {
    const sound = { ...COG, [STATES]: showing('demo:block/bad'), [MODEL]: boxModel('demo:block/cog') };
    const { world, warnings } = await worldWith(packOf({ ...sound, ...files }));
    expect(warnings).toContainEqual(expect.stringMatching(message));
    expect(texelIn(world, 'demo:cog')).toEqual(GREEN);
    for (const name of ['demo:bad', 'minecraft:stone']) expect(facesIn(world, name)).toHaveLength(6);
  });

  it('lets the file of the pack below show', async () => {
    const { world } = await worldWith(packOf({ [STONE]: solid(RED) }), packOf({ [STONE]: 'no picture' }));
    expect(texelIn(world, 'minecraft:stone')).toEqual(RED);
  });

  it.each([
    [strToU8('hello'), 'not a zip'],
    [zipSync({ 'manifest.json': strToU8('{}') }), 'Bedrock'],
    [zipSync({ 'data/a.json': strToU8('{}') }), 'no block textures'],
  ])('in a whole pack is a refusal, or a warning beside a sound one (%#)', async (bytes, cause) => {
    const bad = new File([bytes], 'bad.zip');
    const message = new RegExp(`"bad.zip" is left out.*${cause}`);
    await expect(worldWith(bad)).rejects.toThrow(message);
    expect((await worldWith(packOf(COG), bad)).warnings).toEqual([expect.stringMatching(message)]);
  });

  it('of any kind in a file of states or a model throws nothing', async () => {
    const junk = fc.jsonValue({ maxDepth: 2 });
    const some = (...keys: string[]) => fc.oneof(junk, fc.dictionary(fc.constantFrom(...keys), junk));
    const placement = some('x', 'y', 'weight', 'uvlock').map((more) => ({
      model: 'demo:block/cog',
      ...Object(more),
    }));
    const states = fc.oneof(
      some('variants', 'multipart'),
      fc.record({ variants: fc.dictionary(fc.constantFrom('', 'a=b', '__proto__=1'), placement) }),
      fc.record({ multipart: fc.array(fc.record({ when: some('OR', 'AND', 'a'), apply: placement })) }),
    );
    const element = some('rotation', 'faces', 'shade').map((more) => ({
      from: [0, 0, 0],
      to: [4, 4, 4],
      ...Object(more),
    }));
    const model = fc.oneof(
      some('parent', 'textures', 'elements'),
      fc.record({ elements: fc.array(element) }),
    );
    const { world } = await worldWith();
    const property = fc.asyncProperty(states, model, async (file, json) => {
      const files = { ...COG, 'demo:blockstates/cog.json': file, 'demo:models/block/cog.json': json };
      const { warnings } = await useMinecraftBlocks(world, { packs: [packOf(files)] });
      expect(facesIn(world, 'demo:cog[a=b]').length).toBeGreaterThan(0);
      expect(warnings.join()).not.toMatch(/is not a function|Cannot (read|convert)|not iterable/);
    });
    await fc.assert(property, { seed: 1, numRuns: 300 });
  });

  it('in the call is refused', async () => {
    const { world } = await worldWith();
    await expect(useMinecraftBlocks({}, {})).rejects.toThrow('must be a World');
    await expect(useMinecraftBlocks(world, { pack: [] })).rejects.toThrow('Did you mean "packs"');
    await expect(useMinecraftBlocks(world, { packs: ['a.zip'] })).rejects.toThrow(VoxelithError);
    await expect(useMinecraftBlocks(world, { packs: Array(257).fill(packOf(COG)) })).rejects.toThrow(
      '0 to 256',
    );
    await expect(useMinecraftBlocks(world, { signal: AbortSignal.abort() })).rejects.toThrow();
  });
});
