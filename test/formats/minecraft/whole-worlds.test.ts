// A Minecraft world as a chunk source: folders, dimensions, heights and coarse levels.
import { zipSync } from 'fflate';
import { describe, expect, onTestFinished, test } from 'vitest';
import { identify, openWorld, readModel, type WorldFile } from '../../../src/formats/index.ts';
import { createWorld } from '../../../src/index.ts';
import { modernChunk, modernRegion, regionFile } from '../support/minecraft-files.ts';
import { cellsOf, refusal, seeded } from '../support/models.ts';
import { filledChunk, folderOf, nether, plain } from '../support/worlds.ts';

async function open(...args: Parameters<typeof openWorld>) {
  const file = await openWorld(...args);
  onTestFinished(() => file.close());
  return file;
}

/** The blocks of a column of a coarse chunk from y = 0 up, without the air on top. */
async function columnAt({ source }: WorldFile, level: number, x: number, z: number) {
  const [u, w] = [x >> level, z >> level];
  const request = { level, x: u >> 5, y: 0, z: w >> 5, signal: new AbortController().signal };
  const answer = (await source.read(request as never)) as { palette: string[]; blocks: Uint16Array } | 'air';
  if (answer === 'air') return [];
  const names = Array.from(
    { length: 32 },
    (_, v) => answer.palette[answer.blocks[(u & 31) + 32 * (w & 31) + 1024 * v]],
  );
  return names.slice(0, names.findLastIndex((name) => name !== 'air') + 1);
}

test('a world that is loaded has the blocks that reading it gives', async () => {
  const random = seeded(5);
  const names = ['air', 'stone', 'dirt', 'sand', 'oak_planks'];
  const chunks = [-3, -2, -1].map((x) =>
    filledChunk(x, 1, [-1, 0, 2], () => names[Math.floor(random() * 5)]),
  );
  const file = await open(await regionFile(chunks));
  const { min, max } = file.source.bounds;
  const world = await createWorld({ preset: 'empty' });
  world.source = file.source;
  await world.load(min, max);
  const cells = cellsOf(await file.read(min, max), 'palette');
  const wrong: string[] = [];
  for (let x = -48; x < 0; x++)
    for (let y = -32; y < 64; y++)
      for (let z = 16; z < 32; z++)
        if (world.getBlock(x, y, z) !== (cells[`${x} ${y} ${z}`] ?? 'air')) wrong.push(`${x} ${y} ${z}`);
  expect([Object.keys(cells).length > 25000, wrong.slice(0, 3)]).toEqual([true, []]);
});

describe('coarse levels', async () => {
  const files = {
    'w/region/r.0.0.mca': await plain(0, 0, 8),
    'w/region/r.-3.2.mca': await plain(-96, 64, 8, 'sand'),
  };
  test.each([
    ['a folder', () => folderOf(files)],
    ['a zip', () => zipSync(files)],
  ])('of %s keep the height and the surface of the ground', async (_, data) => {
    const file = await open(data());
    for (const level of [1, 2, 3, 4, 5, 6]) {
      const [grass, sand] = [await columnAt(file, level, 40, 40), await columnAt(file, level, -1500, 1060)];
      expect([grass.length << level, grass.at(-1), sand.at(-1)], `level ${level}`).toEqual([
        64,
        'grass',
        'sand',
      ]);
      expect(await columnAt(file, level, 400, 400)).toEqual([]);
    }
  });

  test('report their progress, and end with the file', async () => {
    const file = await open(folderOf(files));
    const pending: number[] = [];
    file.on('progress', (event) => pending.push(event.pending));
    await Promise.all([columnAt(file, 7, 0, 0), columnAt(file, 7, -1500, 1060)]);
    expect(pending).toEqual([1, 0]);
    file.close();
    await expect(columnAt(file, 5, 0, 0)).rejects.toMatchObject({ name: 'AbortError' });
  });

  test('show what is under a roof', async () => {
    expect(await columnAt(await open(await nether()), 3, 4, 4)).toHaveLength(4);
  });
});

describe('a world', () => {
  test('can be a folder of many regions', async () => {
    const regions = await Promise.all(Array.from({ length: 70 }, (_, x) => modernRegion([32 * x, 0])));
    const file = await open(
      folderOf(Object.fromEntries(regions.map((bytes, x) => [`region/r.${x}.0.mca`, bytes]))),
    );
    expect((await file.read([0, 0, 0], [512 * 70, 0, 0])).count).toBe(70);
  });

  test('has all its dimensions, each at its own heights', async () => {
    const tall = await regionFile([filledChunk(0, 0, [-20, 60], () => 'sand')]);
    const folder = folderOf({
      'w/region/r.0.0.mca': await modernRegion([0, 0]),
      'w/entities/r.5.5.mca': await modernRegion([160, 160]),
      'w/DIM-1/region/r.0.0.mca': await nether(),
      'w/dimensions/demo/sky/region/r.0.0.mca': tall,
    });
    expect(await open(folder)).toMatchObject({
      dimension: 'overworld',
      dimensions: ['overworld', 'nether', 'demo:sky'],
      columnCount: 1,
    });
    const { source } = await open(folder, 'w', { dimension: 'demo:sky' });
    expect([source.bounds.min[1], source.bounds.max[1]]).toEqual([-320, 975]);
    expect((await open(source.file)).dimension).toBe('demo:sky');
    expect(await refusal(openWorld(folder, 'w', { dimension: 'end' }))).toMatch(/no end dimension.*demo:sky/);
  });

  test('keeps the chunks that an upgrade to 1.18 has not deepened yet', async () => {
    const upgraded = {
      ...modernChunk(1, 0, 'dirt', 0, 'empty'),
      below_zero_retrogen: { target_status: 'heightmaps' },
    };
    const roots = [modernChunk(0, 0), upgraded, modernChunk(2, 0, 'sand', 0, 'minecraft:carvers')];
    const model = await readModel(await regionFile(roots.map((root, x) => ({ x, z: 0, root }))));
    expect(cellsOf(model)).toEqual({ '0 0 0': 'stone', '16 0 0': 'dirt' });
  });

  test('is refused by name if it is Bedrock, an empty region or no world', async () => {
    const some = new Uint8Array(9);
    expect(await refusal(openWorld(folderOf({ 'w/level.dat': some, 'w/db/CURRENT': some })))).toMatch(
      /Bedrock.*\.mcstructure/,
    );
    expect(await refusal(identify(new Uint8Array(8192), 'r.0.0.mca'))).toMatch(/is empty/);
    expect(await refusal(openWorld(folderOf({ 'holiday/a.png': some })))).toMatch(/no Minecraft world/);
  });
});
