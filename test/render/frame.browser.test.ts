import { expect, it, vi } from 'vitest';
import { ShownSlots } from '../../src/backend/webgl2/geometry/slots.ts';
import { createVoxelWorld } from '../../src/world/create.ts';
import { aim, BACKENDS, countPixels, expectSamePicture, makeEngine, seededRandom } from '../support/index.ts';

async function lakeside() {
  const world = await createVoxelWorld({ preset: 'lakes', seed: 42 });
  const { position, target } = world.ground.firstView();
  const [x, y, z] = position.map(Math.floor);
  const from = [x, world.surfaceAt(x, z) + 4, z];
  ['glass_red', 'lantern', 'frosted_glass'].forEach((name, i) =>
    world.setBlock(x + 4, from[1] - 2, z + i - 1, name),
  );
  return { world, from, at: [target[0], Math.min(target[1], y) - 60, target[2]] };
}

it('gives identical frames of a still scene in any order of pages, and the same on both back ends', async () => {
  const { world, from, at } = await lakeside();
  const effects = { light: { distance: 32 }, shadows: { resolution: 512, cascades: 2, distance: 64 } };
  const pictures = [];
  for (const backend of BACKENDS) {
    const engine = await makeEngine({
      backend,
      world,
      quality: 'high',
      effects,
      viewDistance: 96,
      lod: { fullDetail: 32 },
    });
    aim(engine, from, at);
    await engine.settled();
    const first = await engine.capture();
    expect(countPixels(first, ([red, green, blue]) => green > red + 15 && green > blue + 15)).toBeGreaterThan(
      1000,
    );
    await expectSamePicture(await engine.capture(), first);

    // Loading again with its back turned puts every chunk in other pages, and so elsewhere in the list.
    const random = seededRandom(1);
    const { add } = ShownSlots.prototype;
    const shuffling = vi.spyOn(ShownSlots.prototype, 'add').mockImplementation(function (...args) {
      add.apply(this, args);
      this.all.sort(() => random() - 0.5).forEach((slot, index) => (slot.index = index));
    });
    engine.world = await createVoxelWorld({ preset: 'empty' });
    await engine.renderFrame();
    engine.world = world;
    aim(
      engine,
      from,
      at.map((part, axis) => 2 * from[axis] - part),
    );
    await engine.settled();
    shuffling.mockRestore();
    aim(engine, from, at);
    await expectSamePicture(await engine.capture(), first);
    pictures.push(first);
  }
  await expectSamePicture(pictures[0], pictures[1], { tolerance: 12, share: 0.02 });
});
