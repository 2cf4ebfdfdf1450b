import { gzipSync, zipSync, zlibSync } from 'fflate';
import { Int8 } from 'nbtify';
import { describe, expect, test } from 'vitest';
import { identify, openWorld, readModel } from '../../../src/formats/index.ts';
import {
  int,
  modernChunk,
  modernRegion,
  named,
  nbt,
  pack,
  regionFile,
  sectionOf,
} from '../support/minecraft-files.ts';
import { cellsOf, refusal } from '../support/models.ts';
import { join, text } from '../support/vox-files.ts';

const lone = async (root: object, compression?: number) =>
  readModel(await regionFile([{ x: 0, z: 0, root, compression }]));
const level = (x: number, version: number, tags: object) => ({
  DataVersion: int(version),
  Level: { xPos: int(x), zPos: int(0), ...tags },
});

describe('a region', () => {
  test('mixes chunks of every age', async () => {
    const Palette = named('air', ...Array.from({ length: 20 }, (_, i) => `b${i + 1}`));
    const indices = sectionOf({ 12: 19, 4095: 20 });
    const paletted = (padded: boolean) => [
      { Y: new Int8(0), Palette, BlockStates: pack(indices, 5, padded) },
    ];
    const nibbles = (byte: number) => Int8Array.from({ length: 2048 }, (_, i) => (i === 0 ? byte : 0));
    const numeric = {
      Y: new Int8(1),
      Blocks: Int8Array.from(sectionOf({ 0: 1, 1: 251 })),
      Data: nibbles(0xe0),
      Add: nibbles(0x01),
    };
    const tall = Int8Array.from({ length: 32768 }, (_, i) => (i === 2048 + 2 * 128 + 3 ? 3 : 0));
    const roots = [
      level(0, 1343, { Sections: [numeric] }),
      level(1, 1631, { Status: 'postprocessed', Sections: paletted(false) }),
      level(2, 2529, { Status: 'full', Sections: [{ Y: new Int8(-1) }, ...paletted(true)] }),
      modernChunk(3, 0, 'dirt', -4),
      level(4, 0, { Blocks: tall }),
    ];
    expect(cellsOf(await readModel(await regionFile(roots.map((root, x) => ({ x, z: 0, root })))))).toEqual({
      '0 16 0': 'id 257',
      '1 16 0': 'red_concrete',
      '28 0 0': 'b19',
      '31 15 15': 'b20',
      '44 0 0': 'b19',
      '47 15 15': 'b20',
      '48 -64 0': 'dirt',
      '65 3 2': 'dirt',
    });
  });

  test.each([
    ['plain text', ['minecraft:stone']],
    ['an empty key', [{ '': 'minecraft:stone' }]],
    ['id and properties', [{ id: 'minecraft:stone', properties: { a: 'b' } }]],
    ['Name', named('stone')],
  ])('reads a palette of one entry, as %s, with no data', async (_, palette) => {
    const model = await lone({
      ...modernChunk(0, 0),
      sections: [{ Y: new Int8(2), block_states: { palette } }],
    });
    expect(model).toMatchObject({ count: 4096, origin: [0, 32, 0], palette: ['stone'] });
  });

  test('shows only finished chunks', async () => {
    const statuses = [
      'full',
      'minecraft:full',
      'fullchunk',
      'postprocessed',
      'minecraft:carvers',
      'empty',
      'decorated',
    ];
    const model = await readModel(
      await regionFile(
        statuses.map((status, x) => ({ x, z: 0, root: modernChunk(x, 0, 'stone', 0, status) })),
      ),
    );
    expect(model).toMatchObject({
      count: 4,
      size: [49, 1, 1],
      warnings: [expect.stringMatching(/^3 of 7 chunks/)],
    });
    expect(await refusal(lone(modernChunk(0, 0, 'stone', 0, 'empty')))).toMatch(
      /None of its chunks was finished/,
    );
  });

  test.each([1, 2, 3, 4])('reads compression %i', async (compression) => {
    expect(cellsOf(await lone(modernChunk(0, 0), compression))).toEqual({ '0 0 0': 'stone' });
  });

  test('lies where its chunks say, whatever its name', async () => {
    expect(cellsOf(await readModel(await modernRegion([-1, 33]), 'r.5.5.mca'))).toEqual({
      '-16 0 528': 'stone',
    });
  });

  test('reports a damaged chunk and reads the others', async () => {
    const file = await modernRegion([0, 0], [1, 0]);
    file.fill(255, 8200, 8220);
    expect(await readModel(file)).toMatchObject({
      count: 1,
      warnings: [expect.stringMatching(/^Chunk 0, 0 could not be read/)],
    });
  });

  test('is refused when cut short, of another kind or compressed in an unknown way', async () => {
    expect(await refusal(readModel((await modernRegion([0, 0], [1, 0])).subarray(0, 12000)))).toMatch(
      /cut short/,
    );
    expect(await refusal(lone({ Entities: [], Position: new Int32Array(2) }))).toMatch(/entities or poi/);
    expect(await refusal(lone({}, 127))).toMatch(/compression 127/);
    expect(await refusal(lone({}, 130))).toMatch(/\.mcc/);
  });
});

/** Counts the bytes that are read from it and from its slices. */
function watchedBlob(bytes: Uint8Array<ArrayBuffer>) {
  const watch = { bytes: 0 };
  const wrap = (blob: Blob): Blob =>
    Object.assign(blob, {
      slice: (start: number, end: number) => wrap(Blob.prototype.slice.call(blob, start, end)),
      arrayBuffer: () => ((watch.bytes += blob.size), Blob.prototype.arrayBuffer.call(blob)),
    });
  return { blob: wrap(new Blob([bytes])), watch };
}

describe('a zipped world', () => {
  test.each(['', 'My World/', 'saves\\w\\', 'w/dimensions/minecraft/overworld/'])(
    'is found under "%s"',
    async (top) => {
      const zip = zipSync({
        [`${top}entities/r.0.0.mca`]: await modernRegion([1, 1]),
        [`${top}poi/r.0.0.mca`]: await modernRegion([2, 2]),
        [`${top}region/r.0.0.mca`]: await modernRegion([0, 0]),
        [`${top}region/R.-1.2.MCA`]: await modernRegion([-1, 64, 'dirt']),
        [`${top}region/r.1.0.mca`]: new Uint8Array(0),
        [`${top}region/r.2.0.mca`]: new Uint8Array(8192),
        [`__MACOSX/${top}region/._r.0.0.mca`]: text('fork'),
      });
      expect(await identify(zip)).toBe('world');
      const model = await readModel(zip);
      expect(cellsOf(model)).toEqual({ '0 0 0': 'stone', '-16 0 1024': 'dirt' });
      expect(model.warnings).toEqual([]);
    },
  );

  test('gives the overworld unless another dimension is asked for', async () => {
    const zip = zipSync({
      'w/DIM-1/region/r.0.0.mca': await modernRegion([0, 0, 'lava']),
      'w/region/r.0.0.mca': await modernRegion([0, 0]),
    });
    expect(await readModel(zip)).toMatchObject({
      palette: ['stone'],
      warnings: [expect.stringMatching(/DIM-1/)],
    });
    expect(await readModel(zip, 'w.zip', { dimension: 'nether' })).toMatchObject({ palette: ['lava'] });
    expect(await refusal(readModel(zip, 'w.zip', { dimension: 'end' }))).toMatch(/no end dimension/);
  });

  test('has oversized chunks in files of their own', async () => {
    const region = await regionFile([{ x: 1, z: 2, root: {}, compression: 130 }]);
    const zip = zipSync({
      'region/r.0.0.mca': region,
      'region/c.1.2.mcc': zlibSync(await nbt(modernChunk(1, 2))),
    });
    expect(cellsOf(await readModel(zip))).toEqual({ '16 0 32': 'stone' });
  });

  test('too large for one model is refused before any chunk is read', async () => {
    const table = new Uint8Array(8192).fill(1);
    const zip = zipSync(Object.fromEntries([0, 1, 2, 3, 4].map((x) => [`region/r.${x}.0.mca`, table])));
    expect(await refusal(readModel(zip))).toMatch(/4,096 chunks.*openWorld/);
  });

  test.each([0, 1] as const)('at level %i is opened from its Blob and read box by box', async (level) => {
    const filler = crypto.getRandomValues(new Uint8Array(65536));
    const padded = async (x: number) =>
      join(await modernRegion([32 * x, -1], [32 * x + 1, -1, 'dirt']), ...Array(8).fill(filler));
    const files = {
      'w/level.dat': gzipSync(await nbt({ Data: { SpawnX: int(1), SpawnY: int(70), SpawnZ: int(-3) } })),
    };
    for (let x = -2; x < 4; x++) Object.assign(files, { [`w/region/r.${x}.-1.mca`]: await padded(x) });
    const { blob, watch } = watchedBlob(zipSync(files, { level }));

    const world = await openWorld(blob);
    // The tables, and a chunk for the world's heights. A deflated region is read whole for that.
    expect(watch.bytes).toBeLessThan(blob.size / (level ? 5 : 10));
    expect(world).toMatchObject({
      columnCount: 12,
      spawn: [1, 70, -3],
      bounds: { min: [-1024, -16], max: [1567, -1] },
    });
    const columns: number[][] = [];
    world.forEachColumn((x, z) => columns.push([x, z]));
    expect(columns.slice(0, 3)).toEqual([
      [-64, -1],
      [-63, -1],
      [-32, -1],
    ]);

    watch.bytes = 0;
    const [one, other, none] = await Promise.all([
      world.read([512, -64, -16], [527, 319, -1]),
      world.read([528, 0, -16], [528, 0, -16]),
      world.read([0, 1, -16], [99, 99, 99]),
    ]);
    expect([cellsOf(one), cellsOf(other), none.count]).toEqual([
      { '512 0 -16': 'stone' },
      { '528 0 -16': 'dirt' },
      0,
    ]);
    expect(watch.bytes).toBeLessThan(level === 0 ? 50_000 : 0.35 * blob.size);

    const underWay = world.read([0, 0, -16], [0, 0, -16]);
    world.close();
    expect(await refusal(underWay)).toMatch(/closed/);
    expect(await refusal(world.read([0, 0, 0], [0, 0, 0]))).toMatch(/closed/);
  });
});
