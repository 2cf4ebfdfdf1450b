import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createModel } from '../../src/entities/create-model.ts';
import { Entities } from '../../src/entities/entities.ts';
import { VERTEX_WORDS } from '../../src/entities/models/shape.ts';
import { createVoxelWorld } from '../../src/world/create.ts';

const CUBE = createModel([1, 1, 1], () => 'stone');

async function stage() {
  const world = await createVoxelWorld({ preset: 'flat' });
  const entities = new Entities({ world, time: 0 });
  const run = (steps: number) => world.step(steps / 60);
  return { world, entities, run };
}

describe('voxel models', () => {
  it('have the area of their open faces, and enclose the volume of their cells', async () => {
    const { entities } = await stage();
    const grids = fc.array(fc.constantFrom(null, '#ff0000', 'grass'), { minLength: 60, maxLength: 60 });
    const property = fc.property(grids, (cells) => {
      const at = (x, y, z) =>
        x < 0 || y < 0 || z < 0 || x > 2 || y > 3 || z > 4 ? null : cells[x + 3 * y + 12 * z];
      let faces = 0;
      const model = createModel([3, 4, 5], (x, y, z) => {
        for (const d of at(x, y, z) ? [-1, 1] : [])
          faces += [at(x + d, y, z), at(x, y + d, z), at(x, y, z + d)].filter((cell) => !cell).length;
        return at(x, y, z);
      });
      const floats = new Float32Array(entities.shapeOf(model).parts[0]?.vertices.buffer ?? []);
      let [area, volume] = [0, 0];
      for (let first = 0; first < floats.length; first += 3 * VERTEX_WORDS) {
        const [a, b, c] = [0, 1, 2].map((i) =>
          [0, 1, 2].map((k) => Math.round(floats[first + i * VERTEX_WORDS + k])),
        );
        const [u, v] = [b, c].map((corner) => corner.map((part, k) => part - a[k]));
        const normal = [u[1] * v[2] - u[2] * v[1], u[2] * v[0] - u[0] * v[2], u[0] * v[1] - u[1] * v[0]];
        area += Math.hypot(...normal);
        volume += a[0] * normal[0] + a[1] * normal[1] + a[2] * normal[2];
      }
      expect([area, volume]).toEqual([2 * faces, 6 * model.count]);
    });
    fc.assert(property, { seed: 1, numRuns: 60 });
  });

  it('merge a plain box into twelve triangles, and are cropped', async () => {
    const model = createModel([9, 9, 9], (x, y) => (x > 2 && y < 4 ? '#ffffff' : null));
    expect(model.size).toEqual([6, 4, 9]);
    expect((await stage()).entities.shapeOf(model).parts[0].vertices.length).toBe(36 * VERTEX_WORDS);
  });
});

describe('bodies', () => {
  it('fall, stop at a wall by their own width, and pass a gap by their own height', async () => {
    const { world, entities, run } = await stage();
    world.fill([5, 1, -9], [5, 4, 9], 'stone');
    const [large, small] = [2, 0.5].map((size) =>
      entities.add({ model: CUBE, position: [0, 6, 0], body: { width: size, height: size } }),
    );
    run(60);
    expect([large.position, large.body!.mode]).toEqual([[0, 0, 0], 'standing']);
    expect(large.body!.touches(small.body!)).toBe(true);
    large.body!.targetVelocity = small.body!.targetVelocity = [4, 0, 0];
    run(180);
    expect(large.position).toEqual([4, 0, 0]);
    expect(small.position[0]).toBeGreaterThan(10);
    expect(large.body!.touches(small.body!)).toBe(false);
  });

  it('jump once, and rest after they are removed', async () => {
    const { entities, run } = await stage();
    const entity = entities.add({ model: CUBE, body: { width: 1, height: 1 } });
    entity.body!.jump();
    run(17);
    expect(entity.position[1]).toBeGreaterThan(1);
    run(30);
    expect(entity.position[1]).toBe(0);
    entity.position = [0, 5, 0];
    entity.remove();
    run(10);
    expect([entity.position[1], entities.groups.size]).toEqual([5, 0]);
  });
});

it.each([
  [{ model: CUBE, postion: [0, 0, 0] }, /"postion".*Did you mean "position"/],
  [{ model: 'cube' }, /entity.model must be a voxel model, or a mesh/],
  [{ model: CUBE, scale: [1, 0, 1] }, /entity.scale\[1\]/],
  [{ model: CUBE, position: [0, NaN, 0] }, /entity.position\[1\]/],
  [{ model: CUBE, body: { width: 1 } }, /entity.body.height/],
  [{ model: createModel([1, 1, 1], () => 'stoen') }, /Did you mean "stone"/],
  [
    { model: { positions: [0, 0, 0], indices: [0, 0, 1] } },
    /indices\[2\] must be a whole number from 0 to 0/,
  ],
  [
    { model: { positions: new Float32Array(9), colors: [1, 1, 1] } },
    /length of entity.model.colors must be 9/,
  ],
  [
    { model: { positions: new Float32Array(9), texture: { width: 1, height: 1, data: [0, 0, 0, 0] } } },
    /entity.model.uvs must be/,
  ],
  [
    { model: { positions: [], uvs: [], texture: { width: 2, height: 1, data: [0] } } },
    /length of entity.model.texture.data must be 8/,
  ],
  [{ model: { block: 'stoen' } }, /Did you mean "stone"/],
  [{ model: CUBE, opacity: 2 }, /entity.opacity/],
  [{ model: CUBE, parent: {} }, /entity.parent must be an entity/],
  [{ model: CUBE, joint: 'hand' }, /Unknown joint.*There are none/],
])('a wrong entity is refused, and not added: %#', async (options, message) => {
  const { entities } = await stage();
  expect(() => entities.add(options)).toThrow(message);
  expect(entities.groups.size).toBe(0);
});
