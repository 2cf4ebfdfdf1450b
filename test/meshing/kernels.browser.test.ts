import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { CHUNK, PADDED_VOLUME } from '../../src/constants.ts';
import { meshVolume } from '../../src/meshing/mesh.ts';
import type { Volume } from '../../src/voxel/chunk.ts';
import { useDevice, hills, makePool, pageTexts, type Order } from './gpu-pool.ts';
import { checkerboard, fullChunk, randomVolume, registry, volumeOf, voxel } from './volumes.ts';

useDevice();

async function expectCpuMeshes(orders: Order[], shapeTable = registry.shapeTable) {
  const { submit, inspect } = makePool(32e6, shapeTable);
  const reports = await submit(orders);
  const { textsOf } = await inspect();
  for (const [i, { slot, volume, key, walls = false }] of orders.entries()) {
    const voxels = volume ?? hills.readVolume(key!, [], new Int32Array(PADDED_VOLUME));
    const mesh = meshVolume(voxels, shapeTable, key?.level ?? 0, walls);
    expect(reports[i]).toEqual({ status: 'done', pages: mesh.pages.length / 2, quads: mesh.quadCount });
    expect(textsOf(slot)).toEqual(pageTexts(mesh));
  }
  return reports;
}

describe("the compute mesher makes the CPU mesher's pages", () => {
  it('of random volumes', async () => {
    const orders = fc.sample(randomVolume, { seed: 4, numRuns: 24 }).map((volume, slot) => ({
      slot,
      volume,
      key: { level: slot % 4 === 3 ? 2 : 0, x: 0, y: 0, z: 0 },
      walls: slot % 3 !== 0,
    }));
    await expectCpuMeshes(orders);
  });

  it('of generated hills, in all eight octants and at coarser levels', async () => {
    const keys = [-1, 0, -31251, 31250].flatMap((x) =>
      [-1, 0].flatMap((z) => {
        const surface = Math.floor(hills.surfaceAt(x * CHUNK + 16, z * CHUNK + 16)! / CHUNK);
        return [-1, 0, surface].map((y) => ({ level: 0, x, y, z }));
      }),
    );
    keys.push({ level: 1, x: -1, y: 0, z: 0 }, { level: 5, x: 0, y: 0, z: -1 });
    const orders = keys.map((key, slot) => ({ slot, key, walls: true }));
    for (const { quads } of await expectCpuMeshes(orders, hills.registry.shapeTable))
      expect(quads).toBeGreaterThan(0);
  });

  it('of a checkerboard, a full chunk, a buried one and an empty one', async () => {
    const volumes = [checkerboard(), fullChunk(), fullChunk(voxel('dirt')), new Int32Array(PADDED_VOLUME)];
    const reports = await expectCpuMeshes(volumes.map((volume, slot) => ({ slot, volume, walls: true })));
    expect(reports.map(({ quads }) => quads)).toEqual([3 * CHUNK ** 3, 6, 6, 0]);
  });
});

describe('the page pool', () => {
  /** Single cubes up to a height, in 12 pages for each two voxels of it. */
  const studs = (height: number, block = 'stone') => {
    const stud = voxel(block);
    return volumeOf((x, y, z) => (y >= 0 && y < height && (x & 3) === 0 && ((y | z) & 1) === 0 ? stud : 0));
  };
  const textsFor = (volume: Volume) => pageTexts(meshVolume(volume, registry.shapeTable, 0, false));

  it('gives a job all of its pages or none, keeps the old mesh when full, and recovers', async () => {
    const { geometry, submit, inspect } = makePool(1e6);
    const [small, large] = [studs(2), studs(32)];
    const fitting = Math.floor((geometry.pageCapacity - 12) / 192);
    await submit([{ slot: 0, volume: small }]);
    const slots = Array.from({ length: fitting + 3 }, (_, i) => i + 1);
    const reports = await submit(slots.map((slot) => ({ slot, volume: large })));
    expect(reports.filter(({ status }) => status === 'done').length).toBe(fitting);
    expect(await submit([{ slot: 0, volume: large }])).toMatchObject([{ status: 'full', pages: 192 }]);

    const full = await inspect();
    expect(full.free).toBe(geometry.pageCapacity - 12 - 192 * fitting);
    expect(full.textsOf(0)).toEqual(textsFor(small));
    reports.forEach(({ status }, i) =>
      expect(full.textsOf(i + 1)).toEqual(status === 'done' ? textsFor(large) : []),
    );

    for (const slot of slots) geometry.release(slot);
    expect(await submit([{ slot: 0, volume: large }])).toMatchObject([{ status: 'done' }]);
    expect((await inspect()).textsOf(0)).toEqual(textsFor(large));
    geometry.release(0);
    expect((await inspect()).free).toBe(geometry.pageCapacity);
  });

  it('leaves as many pages free as a job asks', async () => {
    const { geometry, submit } = makePool(1e6);
    const order = { slot: 0, volume: studs(2) };
    const keepFree = geometry.pageCapacity - 12;
    expect(await submit([{ ...order, keepFree: keepFree + 1 }])).toMatchObject([{ status: 'full' }]);
    expect(await submit([{ ...order, keepFree }])).toMatchObject([{ status: 'done' }]);
  });

  it('never gives a page two owners, whatever is replaced or released while batches run', async () => {
    const { geometry, submit, inspect } = makePool(1e6);
    const volumes = [0, 2, 6, 12, 20, 32].map((height) => studs(height));
    const texts = volumes.map(textsFor);
    const slots = [0, 1, 2, 3, 4, 5];
    const step = fc.record({
      meshed: fc.subarray(slots, { minLength: 2 }),
      released: fc.subarray(slots, { maxLength: 2 }),
      first: fc.nat(5),
    });
    const held = slots.map((): string[] => []);
    const statuses = new Set<string>();
    for (const steps of fc.sample(fc.tuple(step, step), { seed: 5, numRuns: 8 })) {
      const batches = steps.map(({ meshed, released, first }) => {
        const reports = submit(meshed.map((slot) => ({ slot, volume: volumes[(first + slot) % 6] })));
        for (const slot of released) geometry.release(slot);
        return reports;
      });
      for (const [i, { meshed, released, first }] of steps.entries()) {
        (await batches[i]).forEach(({ status }, job) => {
          statuses.add(status);
          if (status === 'done') held[meshed[job]] = texts[(first + meshed[job]) % 6];
        });
        for (const slot of released) held[slot] = [];
      }
      expect(slots.map((await inspect()).textsOf)).toEqual(held);
    }
    expect([...statuses].sort()).toEqual(['done', 'full']);
  });

  it('knows whether anything transparent can be drawn', async () => {
    const { geometry, submit } = makePool(1e6);
    const [stone, glass] = [studs(2), studs(2, 'glass')].map((volume) => [
      { slot: 0, volume, mayTurnTransparent: true },
    ]);
    await submit(stone);
    geometry.show(0, { level: 0, x: 0, y: 0, z: 0 }, 0);
    expect(geometry.hasTransparent).toBe(false);
    const edit = submit(glass);
    expect(geometry.hasTransparent).toBe(true);
    await edit;
    expect(geometry.hasTransparent).toBe(true);
    const stale = submit(glass);
    geometry.release(0);
    await stale;
    expect(geometry.hasTransparent).toBe(false);
  });
});
