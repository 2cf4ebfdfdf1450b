import { expect, test } from 'vitest';
import { TEMPERATE_TREES, TURF } from '../../src/terrain/classic/config/preset-life.ts';
import { findTree, TreeSite } from '../../src/terrain/classic/features/trees.ts';
import { createVoxelWorld } from '../../src/world/create.ts';

const REACH = 7;

function orchard(rules, chance: number) {
  const trees = { own: { ...rules, biomes: { lawn: chance } } };
  return createVoxelWorld({ preset: 'flat', biomes: [{ name: 'lawn', soil: TURF }], trees });
}

/** The blocks of each of the first few trees that stand alone, as a map from "x,y,z" about the foot to a name. */
function loneTrees(world, count: number): Map<string, string>[] {
  const hasTree = (x: number, z: number) => findTree(world.ground.table, x, z, new TreeSite()).species !== 0;
  const trees = [];
  for (let cell = 0; trees.length < count; cell++) {
    if (!hasTree(cell, 0)) continue;
    const around = Array.from({ length: 25 }, (_, i) => hasTree(cell + (i % 5) - 2, Math.floor(i / 5) - 2));
    if (around.filter(Boolean).length > 1) continue;
    const tree = new Map();
    for (let x = -REACH; x < 8 + REACH; x++) {
      for (let z = -REACH; z < 8 + REACH; z++) {
        for (let y = world.ground.ceiling(8 * cell + x, z) - 1; y >= 0; y--) {
          const block = world.getBlock(8 * cell + x, y, z);
          if (block !== 'air') tree.set(`${x},${y},${z}`, block);
        }
      }
    }
    trees.push(tree);
  }
  return trees;
}

test.each(Object.entries(TEMPERATE_TREES))(
  'every %s is different, and all of it hangs together',
  async (_, rules) => {
    const trees = loneTrees(await orchard(rules, 0.02), 5);
    for (const tree of trees) {
      expect(new Set(tree.values())).toEqual(new Set([rules.wood, rules.leaves]));
      const afloat = new Set(tree.keys());
      for (const open = [...afloat].filter((key) => key.includes(',0,')); open.length > 0;) {
        const key = open.pop()!;
        if (!afloat.delete(key)) continue;
        const at = key.split(',').map(Number);
        for (const axis of [0, 1, 2])
          for (const step of [-1, 1]) open.push(at.with(axis, at[axis] + step).join());
      }
      expect([...afloat]).toEqual([]);
    }
    expect(new Set(trees.map((tree) => tree.size)).size).toBeGreaterThan(3);
  },
);

test("a user's own species grows from its own blocks", async () => {
  const [tree] = loneTrees(
    await orchard({ ...TEMPERATE_TREES.birch, wood: 'basalt', leaves: '#ff88cc' }, 0.02),
    1,
  );
  expect(new Set(tree.values())).toEqual(new Set(['basalt', '#ff88cc']));
});

test('on slopes, every trunk stands on the ground', async () => {
  const world = await createVoxelWorld({ preset: 'lakes' });
  let trunks = 0;
  for (let cell = 0; cell < 3000; cell++) {
    const [cellX, cellZ] = [cell % 60, Math.floor(cell / 60)];
    const { species, height } = findTree(world.ground.table, cellX, cellZ, new TreeSite());
    if (species === 0 || cell % 5 !== 0) continue;
    const y = (height + 8) >> 4;
    const feet = Array.from({ length: 49 }, (_, i) => [8 * cellX + (i % 7), 8 * cellZ + Math.floor(i / 7)]);
    expect(
      feet.some(([x, z]) => /_log/.test(world.getBlock(x, y, z)) && world.getBlock(x, y - 1, z) === 'grass'),
    ).toBe(true);
    trunks++;
  }
  expect(trunks).toBeGreaterThan(30);
});
