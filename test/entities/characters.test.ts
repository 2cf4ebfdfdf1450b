import { describe, expect, it } from 'vitest';
import { Entities } from '../../src/entities/entities.ts';
import { createModel } from '../../src/index.ts';
import { createVoxelWorld } from '../../src/world/create.ts';
import { readFigure } from '../support/figure.ts';

const figure = await readFigure();
const CUBE = createModel([1, 1, 1], () => 'stone');
const near = (point: number[]) => point.map((at) => expect.closeTo(at, 2));

async function stage() {
  const scene = { world: await createVoxelWorld({ preset: 'flat' }), time: 0 };
  return { scene, entities: new Entities(scene) };
}

describe('attached entities', () => {
  it('move, turn, scale and hide with their parent, and go with it', async () => {
    const { entities } = await stage();
    const parent = entities.add({ model: CUBE, position: [2 ** 25, 0, 0], rotation: [0, 90, 0], scale: 2 });
    const child = entities.add({ model: CUBE, parent, position: [0, 1, 3] });
    const grandchild = entities.add({ model: CUBE, parent: child, position: [1, 0, 0] });
    expect(grandchild.worldPosition).toEqual(near([2 ** 25 + 6, 2, -2]));
    expect(() => (parent.parent = grandchild)).toThrow('circle');
    parent.position = [0, 0, 0];
    expect(entities.raycast([6, 9, -2], [0, -1, 0], 20)).toMatchObject({ distance: expect.closeTo(5, 1) });
    parent.visible = false;
    expect(entities.raycast([6, 9, -2], [0, -1, 0], 20)).toBe(null);
    parent.remove();
    expect(entities.groups.size).toBe(0);
  });

  it('follow a joint through a cross-fade, which can be turned back with no jump', async () => {
    const { scene, entities } = await stage();
    const parent = entities.add({ model: figure });
    const held = entities.add({ model: CUBE, parent, joint: 'hand.right' });
    const handAt = (degrees: number) =>
      near(
        [-5.5, 19 - 7.5 * Math.cos((degrees * Math.PI) / 180), 7.5 * Math.sin((degrees * Math.PI) / 180)].map(
          (at) => at / 16,
        ),
      );
    expect(held.worldPosition).toEqual(handAt(0));
    parent.play('swing', { fade: 0.4 });
    scene.time = 0.2;
    // Half-way between rest and 85°, the arm is as long as ever.
    expect(held.worldPosition).toEqual(handAt(42.5));
    parent.play(null, { fade: 0.4 });
    expect(held.worldPosition).toEqual(handAt(42.5));
    scene.time = 0.4;
    expect([held.worldPosition, parent.animation]).toEqual([handAt(0), null]);

    parent.play('swing', { speed: 0.5 });
    scene.time = 0.6;
    parent.play('swing', { speed: 0.5 });
    expect([held.worldPosition, parent.animation]).toEqual([handAt(130), 'swing']);
    parent.play('swing', { loop: false });
    scene.time = 5;
    expect([held.worldPosition, parent.animation]).toEqual([handAt(85), null]);
    expect(() => parent.play('wlak')).toThrow('Did you mean "walk"');
    expect(() => (held.joint = 'hand.rigth')).toThrow('Did you mean "hand.right"');
  });

  it('count as changing only while they move', async () => {
    const { scene, entities } = await stage();
    const parent = entities.add({ model: figure });
    entities.add({ model: CUBE, parent, joint: 'head' });
    const changesAt = (time: number) => {
      const { revision } = entities;
      scene.time = time;
      entities.update();
      return entities.revision !== revision;
    };
    parent.play('swing', { loop: false });
    expect([0.1, 0.1, 1, 2].map(changesAt)).toEqual([true, false, true, false]);
  });
});

it("a ray meets a block's true shape, and a character as it is posed", async () => {
  const { entities } = await stage();
  const stairs = entities.add({
    model: { block: 'planks_stairs' },
    position: [0.5, 0, 0.5],
    userData: 'stairs',
  });
  entities.add({ model: { block: 'planks_stairs' }, position: [9, 0, 0] });
  expect(entities.groups.size).toBe(1);
  const down = (x: number, z: number, meets?) => entities.raycast([x, 3, z], [0, -2, 0], 3, meets);
  expect([down(0.5, 0.2)?.distance, down(0.5, 0.8)?.distance, down(1.1, 0.5)]).toEqual([2, 2.5, null]);
  expect(down(0.5, 0.2)).toMatchObject({
    entity: { userData: 'stairs' },
    block: null,
    position: [0.5, 1, 0.2],
    normal: [0, 1, 0],
  });
  expect(down(0.5, 0.2, ({ userData }) => userData !== stairs.userData)).toBe(null);

  const guard = entities.add({ model: figure, position: [20, 0, 0] });
  expect(down(20 - 5.5 / 16, 0.45)).toBe(null);
  guard.play('swing');
  expect(down(20 - 5.5 / 16, 0.45)?.position[1]).toBeCloseTo(1.24, 1);
});

it('a mesh is read again on request, stays as it was if it is then wrong, and takes its entities with it when freed', async () => {
  const { entities } = await stage();
  const model = { positions: [-1, 1, -1, 0, 1, 1, 1, 1, -1] };
  entities.add({ model });
  const height = () => entities.raycast([0, 5, 0], [0, -1, 0], 9)?.position[1];
  model.positions = model.positions.map((at, i) => (i % 3 === 1 ? 2 : at));
  expect(height()).toBe(1);
  entities.updateModel(model);
  expect(height()).toBe(2);
  model.positions[0] = NaN;
  expect(() => entities.updateModel(model)).toThrow('positions[0]');
  expect(height()).toBe(2);
  entities.freeModel(model);
  expect(height()).toBe(undefined);
});
