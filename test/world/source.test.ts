import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { ID_MASK, PADDED_VOLUME } from '../../src/constants.ts';
import { volumeIndex } from '../../src/voxel/chunk.ts';
import { createVoxelWorld } from '../../src/world/create.ts';
import { CACHE_BYTES } from '../../src/world/source/cache.ts';
import { Feed } from '../../src/world/source/feed.ts';
import type { ChunkData, ChunkRequest, ChunkSource } from '../../src/world/source/types.ts';
import { blocksOf, emptyWorld, modelOf } from './support.ts';

const PALETTE = ['air', 'stone', '#ff8800'];
const pattern = (x: number, y: number, z: number) => (((x * 7 + y * 5 + z * 11) % 3) + 3) % 3;

function patterned({ min }: ChunkRequest): ChunkData {
  const blocks = new Uint8Array(32768);
  for (let i = 0; i < 32768; i++)
    blocks[i] = pattern(min[0] + (i & 31), min[1] + (i >> 10), min[2] + ((i >> 5) & 31));
  return { palette: PALETTE, blocks };
}

async function worldOf(source: ChunkSource) {
  const world = await emptyWorld();
  const errors: string[] = [];
  world.on('error', ({ message }) => errors.push(message));
  world.source = source;
  return { world, errors };
}

/** A source that answers when the test says so. */
async function byHand(options: Partial<ChunkSource> = {}) {
  const asked: (ChunkRequest & { answer(data: ChunkData): void })[] = [];
  const read = (request: ChunkRequest) =>
    new Promise<ChunkData>((answer) => asked.push({ ...request, answer }));
  return { asked, ...(await worldOf({ read, ...options })) };
}

it('gives the blocks of a source that answers at once, in getBlock and in volumes with their aprons', async () => {
  const { world } = await worldOf({ read: patterned });
  expect(world.getBlock(-100, 7, 1e6)).toBe(PALETTE[pattern(-100, 7, 1e6)]);
  await world.load([-33, -1, -1], [0, 32, 32]);
  const volume = world.readVolume({ level: 0, x: -1, y: 0, z: 0 }, [], new Int32Array(PADDED_VOLUME));
  const wrong = [...blocksOf([-1, -1, -1], [32, 32, 32])].find(
    ([x, y, z]) =>
      world.registry.blocks[volume[volumeIndex(x, y, z)] & ID_MASK].name !== PALETTE[pattern(x - 32, y, z)],
  );
  expect(wrong).toBeUndefined();
});

it('takes a model at its origin, and has air outside its bounds', async () => {
  const read = vi.fn(() => ({
    ...modelOf(
      ['sand'],
      [
        [0, 0, 0, 0],
        [5, 0, 0, 0],
      ],
    ),
    origin: [30, 4, 2] as const,
  }));
  const { world } = await worldOf({ read, bounds: { min: [0, 0, 0], max: [31, 31, 31] } });
  await world.load([-9999, -9999, -9999], [9999, 9999, 9999]);
  expect([30, 3, 35].map((x) => world.getBlock(x, 4, 2))).toEqual(['sand', 'air', 'air']);
  expect([world.surfaceAt(30, 2), read.mock.calls.length]).toEqual([4, 1]);
});

it('makes coarse levels from what it has seen, keeping the surface block', async () => {
  const ground = {
    palette: ['stone', 'grass', 'air'],
    blocks: Uint8Array.from({ length: 32768 }, (_, i) => Math.sign((i >> 10) - 15) + 1),
  };
  const { world } = await worldOf({ read: () => ground });
  await world.load([-32, 0, 0], [-1, 31, 31]);
  const volume = world.readVolume({ level: 3, x: -1, y: 0, z: 0 }, [], new Int32Array(PADDED_VOLUME));
  const name = (x: number, y: number) => world.registry.blocks[volume[volumeIndex(x, y, 3)] & ID_MASK].name;
  expect([name(28, 0), name(28, 1), name(28, 2), name(27, 0)]).toEqual(['stone', 'grass', 'air', 'air']);
});

it('keeps the surface block of a slope, whose top is rounded away in places', async () => {
  const blocks = new Uint8Array(32768).map(
    (_, i) => Math.sign((i >> 10) - ((62 - (i & 31) - ((i >> 5) & 31)) >> 1)) + 1,
  );
  const { world } = await worldOf({ read: () => ({ palette: ['stone', 'grass', 'air'], blocks }) });
  await world.load([0, 0, 0], [0, 0, 0]);
  const volume = world.readVolume({ level: 1, x: 0, y: 0, z: 0 }, [], new Int32Array(PADDED_VOLUME));
  const tops = [...blocksOf([0, 0, 0], [14, 0, 14])].map(([x, , z]) => {
    const column = Array.from({ length: 16 }, (_, y) => volume[volumeIndex(x, y, z)] & ID_MASK);
    return world.registry.blocks[column.findLast((id) => id !== 0)!].name;
  });
  expect(new Set(tops)).toEqual(new Set(['grass']));
});

it('bounds its cache, and keeps the last box that was loaded', async () => {
  const read = vi.fn(() => 'air');
  const { world } = await worldOf({ read });
  await world.load([0, -32, 0], [0, -32, 0]);
  for (const [x, y, z] of blocksOf([0, 0, 0], [47, 47, 47])) world.getBlock(32 * x, 32 * y, 32 * z);
  expect(world.supply!.cache.bytes).toBeLessThanOrEqual(CACHE_BYTES);
  read.mockClear();
  world.getBlock(0, -32, 0);
  expect(read).not.toHaveBeenCalled();
  world.getBlock(0, 0, 0);
  expect(read).toHaveBeenCalledOnce();
});

it('refuses a wrong source, preset or box', async () => {
  const { world } = await worldOf({ read: () => 'air' });
  expect(() => (world.source = {} as never)).toThrow('read function');
  expect(() => (world.source = { read: () => 'air', maxLevel: 12 })).toThrow(/maxLevel.*0 to 11.*12/);
  await expect(world.load([0, 0, 0], [999, 999, 999])).rejects.toThrow('at most 4096');
  const flat = await createVoxelWorld({ preset: 'flat' });
  expect(() => (flat.source = world.source)).toThrow(/"empty".*"flat"/);
});

describe('a source that takes its time', () => {
  beforeEach(() => void vi.useFakeTimers());
  afterEach(() => void vi.useRealTimers());

  it('is unknown until it answers, in any order: rays stop and edits wait', async () => {
    const { world, asked } = await byHand();
    const loaded = vi.fn();
    void world.load([0, 0, 0], [63, 0, 0]).then(loaded);
    world.setBlock(1, 0, 0, 'sand');
    asked[1].answer('stone');
    await vi.advanceTimersByTimeAsync(1);
    expect([1, 40].map((x) => world.getBlock(x, 0, 0))).toEqual([null, 'stone']);
    expect(world.raycast([5.5, 0.5, 0.5], [1, 0, 0], 99)).toBeNull();
    expect(loaded).not.toHaveBeenCalled();
    asked[0].answer('air');
    await vi.advanceTimersByTimeAsync(1);
    expect(world.getBlock(1, 0, 0)).toBe('sand');
    expect(world.raycast([5.5, 0.5, 0.5], [1, 0, 0], 99)?.position).toEqual([32, 0, 0]);
    expect([loaded.mock.calls.length, asked.length]).toEqual([1, 2]);
  });

  it('is asked again after an invalidation, and its earlier answer is dropped', async () => {
    const { world, asked } = await byHand();
    const loading = world.load([0, 0, 0], [0, 0, 0]);
    world.invalidate([5, 5, 5], [5, 5, 5]);
    asked[0].answer('sand');
    await vi.advanceTimersByTimeAsync(1);
    asked[1].answer('stone');
    await loading;
    expect([asked[0].signal.aborted, world.getBlock(0, 0, 0)]).toEqual([true, 'stone']);
  });

  it('is aborted when it is replaced, and a load goes on with the new one', async () => {
    const { world, asked } = await byHand();
    const loading = world.load([0, 0, 0], [0, 0, 0]);
    world.source = { read: async () => 'sand' };
    await loading;
    expect([asked[0].signal.aborted, world.getBlock(0, 0, 0)]).toEqual([true, 'sand']);
  });

  it.each<[string, () => unknown, string]>([
    ['throws', () => JSON.parse('{'), 'JSON'],
    ['rejects', () => Promise.reject(new Error('Offline')), 'Offline'],
    ['gives the wrong length', async () => ({ palette: ['air'], blocks: [0] }), 'must be 32768, but is 1'],
    [
      'gives a wrong index',
      () => ({ palette: ['air'], blocks: new Uint8Array(32768).fill(3, 9) }),
      'blocks[9]',
    ],
    ['gives an unknown block', () => 'stoen', 'Did you mean "stone"'],
    ['gives nothing', () => undefined, 'the answer must be'],
    ['never answers', () => new Promise(() => {}), 'no answer within 15000 ms'],
  ])('is reported and tried again if it %s', async (_, bad, message) => {
    let failures = 1;
    const { world, errors } = await worldOf({
      read: ({ x }) => (x === 0 && failures-- > 0 ? (bad() as never) : 'sand'),
    });
    const loading = world.load([0, 0, 0], [32, 0, 0]);
    await vi.advanceTimersByTimeAsync(1);
    expect([0, 32].map((x) => world.getBlock(x, 0, 0))).toEqual([null, 'sand']);
    await vi.runAllTimersAsync();
    await loading;
    expect(errors).toEqual([expect.stringContaining(message)]);
    expect(errors[0]).toContain('chunk (0, 0, 0)');
    expect(world.getBlock(0, 0, 0)).toBe('sand');

    failures = Infinity;
    world.invalidate([0, 0, 0], [0, 0, 0]);
    const refusal = expect(world.load([0, 0, 0], [0, 0, 0])).rejects.toThrow(message);
    await vi.runAllTimersAsync();
    await refusal;
  });

  it('is given up on within about its timeout if it is dead, and drawn again when it comes back', async () => {
    const { world, asked, errors } = await byHand({ timeoutMs: 3000 });
    const invalidate = vi.fn();
    const feed = new Feed(world.supply!, world.registry, { invalidate, wake() {} });
    const keys = Array.from({ length: 2000 }, (_, x) => ({ level: 0, x, y: 0, z: 0 }));
    const isWaiting = () => keys.filter((key) => !feed.prepare(key, false)).length + feed.pending > 0;
    const refused = vi.fn();
    world.load([0, 0, 0], [999, 99, 99]).catch(refused);
    feed.follow([0, 0, 0], 1024);
    await vi.advanceTimersByTimeAsync(2900);
    expect([isWaiting(), refused.mock.calls.length]).toEqual([true, 0]);
    await vi.advanceTimersByTimeAsync(700);
    expect(isWaiting()).toBe(false);
    expect([refused.mock.calls[0][0].message, errors[0]]).toEqual(
      Array(2).fill(expect.stringContaining('within 3000 ms')),
    );

    asked.at(-1)!.answer('stone');
    await vi.advanceTimersByTimeAsync(1);
    expect(invalidate).toHaveBeenCalledWith(0, world.supply!.settings.bounds);
    expect(isWaiting()).toBe(true);
    feed.dispose();
  });

  it('does not let silent chunks hold up the others, and meshes again when they come', async () => {
    const { world, asked } = await byHand();
    const invalidate = vi.fn();
    const feed = new Feed(world.supply!, world.registry, { invalidate, wake() {} });
    const key = { level: 0, x: 0, y: 0, z: 0 };
    expect(feed.prepare(key, false)).toBe(false);
    asked[0].answer('stone');
    await vi.advanceTimersByTimeAsync(1);
    expect([feed.prepare(key, false), asked.length]).toEqual([false, 17]);
    await vi.advanceTimersByTimeAsync(2100);
    expect([feed.prepare(key, false), asked.length, feed.mayHaveFaces(key)]).toEqual([true, 27, true]);
    asked[1].answer('stone');
    await vi.advanceTimersByTimeAsync(1);
    expect(invalidate.mock.calls).toEqual([[0, { min: asked[1].min, max: asked[1].max }]]);
    feed.dispose();
    expect(asked.slice(2).every(({ signal }) => signal.aborted)).toBe(true);
  });
});

it('lets a source cast rays while a ray waits for its answer', async () => {
  const world = await emptyWorld();
  world.source = {
    read({ x }) {
      if (x === 1) world.raycast([0.5, 0.5, 0.5], [0, 1, 0], 4);
      return x === 1 ? 'stone' : 'air';
    },
  };
  expect(world.raycast([0.5, 0.5, 0.5], [1, 0, 0], 40)).toMatchObject({
    position: [32, 0, 0],
    distance: 31.5,
  });
});
