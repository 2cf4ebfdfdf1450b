import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { crc32 } from '../../src/common/crc.ts';
import { createWorld, VoxelithError, type World } from '../../src/index.ts';
import { encodePatch } from '../../src/world/patches/codec.ts';
import { blocksOf, modelOf, plainTile } from './support.ts';

const flat = () => createWorld({ preset: 'flat' });
const NAMES = ['air', 'stone', 'planks_stairs[facing=east]', 'planks_stairs', '#ff8800', 'water[level=3]'];
const place = fc.tuple(
  fc.integer({ min: -3, max: 2 }),
  fc.integer({ min: -2, max: 1 }),
  fc.integer({ min: 30, max: 33 }),
);
const block = fc.constantFrom(...NAMES);
const simple = fc.oneof(
  fc.tuple(place, block).map(
    ([at, name]) =>
      (world: World) =>
        world.setBlock(...at, name),
  ),
  fc.tuple(place, place, block).map(
    ([a, b, name]) =>
      (world: World) =>
        world.fill(a, b, name),
  ),
  fc.tuple(place, fc.option(fc.nat(9))).map(
    ([at, data]) =>
      (world: World) =>
        world.setData(...at, data),
  ),
  fc.tuple(place, block).map(
    ([at, name]) =>
      (world: World) =>
        world.place(
          modelOf(
            [name, 'bricks'],
            [
              [0, 0, 0, 0],
              [1, 1, 0, 1],
            ],
          ),
          at,
        ),
  ),
);
const action = fc.oneof(
  simple,
  simple,
  fc
    .array(simple, { maxLength: 3 })
    .map((all) => (world: World) => world.group(() => all.forEach((act) => act(world)))),
  fc.constantFrom(
    (world: World) => world.undo(),
    (world: World) => world.redo(),
  ),
);
const contentOf = (world: World) =>
  Array.from(blocksOf([-3, -2, 30], [3, 2, 33]), (at) => [world.getBlock(...at), world.getData(...at)]);

function lastPatch(world: World, edit: () => unknown) {
  let last;
  const stop = world.on('change', ({ patch }) => (last = patch));
  edit();
  stop();
  return last as Uint8Array;
}

describe('worlds that are fed the same patches', () => {
  it('are equal, whoever edits and undoes, and so are one that joins late and one that is mended', () =>
    fc.assert(
      fc.asyncProperty(
        fc.array(fc.tuple(fc.nat(1), action), { maxLength: 25, size: 'max' }),
        action,
        async (script, stray) => {
          const [first, second, late, astray] = await Promise.all([flat(), flat(), flat(), flat()]);
          first.on('change', ({ patch, origin }) => origin === 'local' && second.apply(patch));
          second.on('change', ({ patch, origin }) => origin === 'local' && first.apply(patch));
          for (const [who, act] of script) act([first, second][who]);
          late.apply(first.exportEdits());
          stray(astray);
          astray.apply(first.exportEdits([-3, -2, 30], [3, 2, 33]));
          for (const other of [second, late, astray]) {
            expect(contentOf(other)).toEqual(contentOf(first));
            expect(other.exportEdits()).toEqual(first.exportEdits());
          }
        },
      ),
      { seed: 23, numRuns: 40 },
    ));

  it('agree with a server whose echoes come late', () =>
    fc.assert(
      fc.asyncProperty(
        fc.array(fc.tuple(fc.nat(1), action, fc.nat(3)), { maxLength: 20, size: 'max' }),
        async (script) => {
          const [server, ...clients] = await Promise.all([flat(), flat(), flat()]);
          const [up, down] = [[], []] as (() => void)[][];
          server.on('change', ({ patch, origin }) =>
            clients.forEach((client, i) => down.push(() => client.apply(patch, { echo: origin === i }))),
          );
          clients.forEach((client, i) =>
            client.on(
              'change',
              ({ patch, origin }) => origin === 'local' && up.push(() => server.apply(patch, { origin: i })),
            ),
          );
          for (const [who, act, delivered] of script) {
            act(clients[who]);
            for (const deliver of [...up.splice(0, delivered), ...down.splice(0, delivered)]) deliver();
          }
          for (const queue of [up, down]) for (const deliver of queue) deliver();
          for (const client of clients) expect(contentOf(client)).toEqual(contentOf(server));
        },
      ),
      { seed: 24, numRuns: 50 },
    ));

  it('share own blocks and tiles, and hear an edit that a listener makes after its cause', async () => {
    const [world, copy, late] = await Promise.all([flat(), flat(), flat()]);
    world.on('change', ({ min }) => world.getBlock(...min) === 'ruby' && world.setBlock(...min, 'ruby_slab'));
    world.on('change', ({ patch }) => copy.apply(patch));
    world.addBlocks(
      [
        { name: 'ruby', tiles: 'red' },
        { name: 'ruby_slab', tiles: 'red', shape: 'slab' },
      ],
      { red: plainTile(200, 0, 0) },
    );
    expect(copy.blockNames).toContain('ruby');
    world.setBlock(1, 2, 3, 'ruby');
    late.apply(world.exportEdits().buffer);
    for (const other of [copy, late])
      expect([other.getBlock(1, 2, 3), other.config]).toEqual(['ruby_slab', world.config]);
  });
});

describe('undo', () => {
  it('leaves what someone else has written since, even the same block, and the chest that they have filled', async () => {
    const [mine, theirs] = await Promise.all([flat(), flat()]);
    const row = () => [0, 1, 2, 3].map((x) => mine.getBlock(x, 0, 0));
    mine.apply(
      lastPatch(mine, () => mine.fill([0, 0, 0], [3, 0, 0], 'planks')),
      { echo: true },
    );
    mine.setBlock(0, 0, 0, 'glass');
    theirs.on('change', ({ patch }) => mine.apply(patch, { origin: 'them' }));
    theirs.setBlock(0, 0, 0, 'bricks');
    theirs.setBlock(1, 0, 0, 'planks');
    theirs.setData(2, 0, 0, ['gold']);
    expect([mine.undo(), row(), mine.getData(2, 0, 0), mine.canUndo]).toEqual([
      true,
      ['bricks', 'planks', 'planks', 'air'],
      ['gold'],
      false,
    ]);
    theirs.setBlock(3, 0, 0, 'stone');
    expect([mine.redo(), row()[3]]).toEqual([false, 'stone']);
  });
});

it('a large fill, its undo and its export are small patches', async () => {
  const [world, copy] = await Promise.all([flat(), flat()]);
  const filled = lastPatch(world, () => world.fill([-201, -5, -199], [203, 150, 77], 'stone'));
  const exported = world.exportEdits();
  expect(copy.readPatch(filled)).toEqual({
    min: [-201, -5, -199],
    max: [203, 150, 77],
    count: 405 * 156 * 277,
    blocks: ['stone'],
    hasMore: false,
  });
  copy.apply(filled);
  expect([copy.getBlock(203, 150, 77), copy.getBlock(204, 150, 77), copy.canUndo]).toEqual([
    'stone',
    'air',
    false,
  ]);
  const undone = lastPatch(world, world.undo);
  copy.apply(undone);
  expect([copy.getBlock(0, -1, 0), copy.readPatch(undone).blocks]).toEqual(['grass', [null]]);
  expect(Math.max(filled.length, exported.length, undone.length)).toBeLessThan(48);
});

describe('a patch is refused whole', () => {
  async function sample() {
    const [world, other] = await Promise.all([flat(), flat()]);
    const patch = lastPatch(world, () =>
      world.group(() => {
        world.addBlocks([{ name: 'ruby', color: '#ff0000' }]);
        world.fill([0, 0, 0], [40, 1, 1], 'ruby');
        world.setBlock(1, 5, 1, 'glass');
        world.setData(1, 5, 1, { a: 1 });
      }),
    );
    const before = other.exportEdits();
    const expectRefused = (bytes: unknown, message: RegExp) => {
      expect(() => other.apply(bytes)).toThrow(message);
      expect(other.exportEdits()).toEqual(before);
    };
    return { patch, expectRefused };
  }

  it('if any byte is wrong, or it is cut short or too large', async () => {
    const { patch, expectRefused } = await sample();
    for (let at = 0; at < patch.length; at++) {
      expectRefused(patch.with(at, patch[at] ^ (1 << (at % 8))), /damaged|not a patch/);
      expectRefused(patch.subarray(0, at), /damaged|not a patch/);
    }
    expectRefused([...patch], /must be a Uint8Array/);
    expectRefused(new Uint8Array(2 ** 28 + 1), /too large/);
    const boxes = [{ min: [0, 0, 0], max: [1e6, 1e6, 1e6], index: 1 }];
    expectRefused(encodePatch({ names: ['stone'], boxes, chunks: [] }), /too large/);
    const small = [1, 2].map((index) => ({ min: [index, 0, 0], max: [index, 0, 0], index }));
    const blocks = [{ name: 'ruby', color: '#ff0000' }];
    expectRefused(encodePatch({ names: ['ruby', 'stoen'], boxes: small, chunks: [], blocks }), /stoen/);
  });

  it('or else applied, whatever lies under a right checksum', async () => {
    const { patch } = await sample();
    const property = fc.asyncProperty(
      fc.integer({ min: 4, max: patch.length - 5 }),
      fc.nat(255),
      async (at, byte) => {
        const bytes = patch.with(at, byte);
        new DataView(bytes.buffer).setUint32(bytes.length - 4, crc32(bytes.subarray(0, -4)), true);
        const world = await flat();
        const before = world.exportEdits();
        try {
          world.apply(bytes);
        } catch (error) {
          expect(error).toBeInstanceOf(VoxelithError);
          expect(world.exportEdits()).toEqual(before);
        }
      },
    );
    await fc.assert(property, { seed: 25, numRuns: 120 });
  });
});
