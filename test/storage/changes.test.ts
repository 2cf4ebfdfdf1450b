import { expect, it } from 'vitest';
import { createModel } from '../../src/entities/create-model.ts';
import { recordGame } from '../../src/storage/autosave/tracker.ts';
import { applyChange, changeOf } from '../../src/storage/format/changes.ts';
import { buildWorld } from '../../src/storage/format/record.ts';
import { createVoxelWorld } from '../../src/world/create.ts';

const recordOf = async (home) => (await recordGame('Test', { worlds: { home }, state: {} }, {})).worlds[0];
const stoneIn = (biome: string) => ({
  ...createModel([4, 1, 4], () => 'stone'),
  forEachBiome: (visit) => visit(0, 0, biome),
});

it('brings the biomes that another tab has placed, so that the next write keeps them', async () => {
  const theirs = await createVoxelWorld({ preset: 'empty' });
  theirs.place(stoneIn('swamp'), [0, 0, 0]);
  const before = await recordOf(theirs);
  const ours = await buildWorld(before);
  theirs.place(stoneIn('desert'), [-4, 0, 1020]);

  const { revision } = ours.biomes;
  await applyChange(ours, changeOf(before, await recordOf(theirs)));
  const [x0, z0, x1, z1] = ours.biomes.changedSince(revision);
  expect([x0 <= -4, z0 <= 1020, x1 >= -1, z1 >= 1023]).not.toContain(false);
  const reopened = await buildWorld(await recordOf(ours));
  expect(reopened.getBlock(-4, 0, 1020)).toBe('stone');
  expect([reopened.biomes.at(0, 0), reopened.biomes.at(-1, 1023)]).toEqual(['swamp', 'desert']);
});
