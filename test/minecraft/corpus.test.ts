// The game's own list of blocks, real builds and a real pack. They are not ours, so they are read from VOXELITH_CORPUS.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { CATALOGUE } from '../../src/blocks/minecraft/catalogue.ts';
import { exportRegion, readModel } from '../../src/formats/index.ts';
import { materialIn, worldWith } from './support.ts';

const corpus = process.env.VOXELITH_CORPUS;
const load = (...path: string[]) => readFileSync(join(corpus!, ...path));
const builds = corpus ? Object.keys(JSON.parse(load('minecraft', 'expected.json').toString()).files) : [];

/** Their boxes are off by more than two sixteenths in some state. */
const ROUGH = ['piston_head', 'turtle_egg', 'sea_pickle', 'bamboo', 'scaffolding', 'pointed_dripstone'];

const sorted = (properties: object) =>
  Object.fromEntries(Object.entries(properties).map(([key, values]) => [key, [...values].sort()]));
const hull = (boxes: number[][]) =>
  [0, 1, 2, 3, 4, 5].map((i) => Math[i < 3 ? 'min' : 'max'](...boxes.map((box) => box[i])));

if (!corpus) {
  console.warn("VOXELITH_CORPUS is not set, so Minecraft's blocks are not held against the game's.");
  test.skip('the corpus, which needs VOXELITH_CORPUS');
}

describe.runIf(corpus)('the corpus', () => {
  test('has our blocks, with the same properties, defaults, light and boxes', async () => {
    const { blocks, shapes } = JSON.parse(load('minecraft', 'blocks-26.1.json').toString());
    const { world } = await worldWith();
    expect([...CATALOGUE.keys()].sort()).toEqual(Object.keys(blocks).sort());
    const rough = new Set<string>();
    for (const [name, { properties, defaultState, light, collision }] of Object.entries(blocks)) {
      let states = [{}];
      for (const [key, values] of Object.entries(properties))
        states = states.flatMap((state) => values.map((value) => ({ ...state, [key]: value })));
      expect(sorted(CATALOGUE.get(name)!), name).toEqual(sorted(properties));
      // A fence that joins by itself has no sides in its state.
      const { state: usual, emission } = world.blockInfo(`minecraft:${name}`);
      expect({ ...states[defaultState], light }, name).toMatchObject({ ...usual, light: emission });
      states.forEach((state, i) => {
        const { boxes } = world.blockInfo(
          `minecraft:${name}[${Object.entries(state).map((pair) => pair.join('='))}]`,
        );
        const [ours, theirs] = [hull(boxes), hull(shapes[collision[i] ?? collision])];
        if (ours.some((at, side) => at !== theirs[side] && Math.abs(at - theirs[side]) > 0.13))
          rough.add(name);
      });
    }
    expect([...rough]).toEqual(ROUGH);
  }, 120000);

  test.each(builds.filter((name) => !name.endsWith('.mca')))('%s comes back from a .schem', async (name) => {
    const { world } = await worldWith();
    const model = await readModel(load('minecraft', name), name, { names: 'minecraft' });
    expect(model.warnings).toEqual([]);
    world.place(model, [0, 0, 0]);
    const file = await exportRegion(
      world,
      [0, 0, 0],
      model.size.map((size) => size - 1),
      'schem',
    );
    const again = await readModel(file, 'again.schem', { names: 'minecraft' });
    expect([again.count, new Set(again.palette)]).toEqual([model.count, new Set(model.palette)]);
  });

  test('has a pack that retextures our shapes', async () => {
    const { world } = await worldWith(new File([load('packs', 'pixel-perfection-ce.zip')], 'pack.zip'));
    const plain = (await worldWith()).world;
    const names = ['stone', 'oak_stairs', 'rail', 'wheat', 'furnace', 'glass_pane', 'water'];
    for (const name of names.map((bare) => `minecraft:${bare}`))
      expect(materialIn(world, name).tile, name).not.toEqual(materialIn(plain, name).tile);
  });
});
