import { describe, expect, it } from 'vitest';
import { createWorld, type World } from '../../src/index.ts';

const column = (world: World) => Array.from({ length: 160 }, (_, y) => world.getBlock(9, y, -4));

describe('swapping the terrain', () => {
  it('gives the blocks of a new world, under the edits and their history', async () => {
    const world = await createWorld({ preset: 'flat' });
    world.addBlocks([{ name: 'marble', color: '#eeeeee' }]);
    world.setBlock(0, 200, 0, '#112233');
    world.setBlock(0, 201, 0, 'marble');
    const config = {
      preset: 'hills',
      seed: 3,
      blocks: [{ name: 'rust', color: '#aa5533' }],
      soil: [
        { block: '#445566', thickness: 1 },
        { block: 'rust', thickness: 2 },
      ],
    };
    await world.setConfig(config);
    expect(column(world)).toEqual(column(await createWorld(config)));
    expect(column(world)).toEqual(expect.arrayContaining(['#445566', 'rust']));
    expect([world.getBlock(0, 200, 0), world.getBlock(0, 201, 0)]).toEqual(['#112233', 'marble']);
    world.undo();
    expect(world.getBlock(0, 201, 0)).toBe('air');
  });

  it('keeps the old terrain if the new is refused, and the last of two calls wins', async () => {
    const world = await createWorld({ preset: 'flat' });
    await expect(
      world.setConfig({ preset: 'flat', soil: [{ block: 'gras', thickness: 1 }] }),
    ).rejects.toThrow(/Did you mean "grass"/);
    expect(world.getBlock(0, -1, 0)).toBe('grass');
    await Promise.all([world.setConfig({ preset: 'hills' }), world.setConfig({ preset: 'empty' })]);
    expect([world.config.preset, world.getBlock(0, -1, 0)]).toEqual(['empty', 'air']);
  });

  it('refuses terrain for a world that was given a chunk source while it was planned', async () => {
    const world = await createWorld({ preset: 'empty' });
    const swapping = world.setConfig({ preset: 'flat' });
    world.source = { read: () => 'sand' };
    await expect(swapping).rejects.toThrow('with a chunk source must be "empty"');
    expect(world.config.preset).toBe('empty');
  });
});

it("a world's config lists its blocks as they are now, so passing it back repaints nothing", async () => {
  const tile = (shade: number) => ({ mine: new Uint8Array(1024).fill(shade) });
  const world = await createWorld({
    preset: 'flat',
    blocks: [{ name: 'mine', tiles: 'mine' }],
    tiles: tile(1),
  });
  world.addBlocks([{ name: 'later', color: '#112233' }], tile(2));
  await world.setConfig({ ...world.config, seed: 7 });
  await Promise.all([world.setConfig('{ "preset": "hills" }'), world.setConfig({ preset: 'empty' })]);
  const { preset, blocks, tiles } = world.config;
  expect([preset, blocks.map(({ name }) => name), tiles]).toEqual(['empty', ['mine', 'later'], tile(2)]);
});

describe('a config as text', () => {
  const config = { preset: 'hills', seed: 'a // b, }', sea: { level: 70, block: 'water' } } as const;
  const text = JSON.stringify(config, null, 2);

  it.each(
    Object.entries({
      'a byte-order mark': `\ufeff${text}`,
      CRLF: text.replaceAll('\n', '\r\n'),
      'keys in another order': '{"sea":{"block":"water","level":70},"seed":"a // b, }","preset":"hills"}',
      'comments and last commas': `// mine\r${text.replace('"water"', '"water", /* or "lava" */')}`,
      'no-break spaces': text.replaceAll('  ', '\u00a0'),
    }),
  )('loads the same with %s', async (_, typed) => {
    expect((await createWorld(typed)).config).toEqual((await createWorld(config)).config);
  });

  it('takes a seed with its accents spelt either way', async () => {
    const [one, other] = await Promise.all(
      ['\u00cele', 'I\u0302le'].map((seed) => createWorld(JSON.stringify({ preset: 'hills', seed }))),
    );
    expect(other.config).toEqual(one.config);
  });

  it.each([
    [text.replace('level', 'levle'), /"levle".*Did you mean "level"/],
    [text.replace('"hills"', '“hills”'), /line 2 has "“hills”/],
    [text.slice(0, -1), /world is text, but not JSON/],
  ])('names what is wrong: %#', (typed, message) => expect(createWorld(typed)).rejects.toThrow(message));
});
