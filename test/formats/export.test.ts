import { WebIO } from '@gltf-transform/core';
import { validateBytes } from 'gltf-validator';
import { decode } from 'fast-png';
import { gunzipSync } from 'fflate';
import { read as readNbt, write as writeNbt } from 'nbtify';
import { describe, expect, test } from 'vitest';
import { exportRegion, readAtlas, readModel, type ModelColor } from '../../src/formats/index.ts';
import { createWorld } from '../../src/index.ts';
import type { World } from '../../src/world/types.ts';
import { int } from './support/minecraft-files.ts';
import { cellsOf, refusal } from './support/models.ts';
import { png } from './support/raster-files.ts';
import { SMALL_VOX } from './support/vox-files.ts';

type Point = [number, number, number];

/** Every built-in block on its own, in a box that starts below zero and crosses chunks. */
const gallery = await createWorld({ preset: 'empty' });
gallery.blockNames.forEach((name, i) =>
  gallery.setBlock(2 * (i % 20) - 5, 2 * Math.floor(i / 400) - 1, 2 * (Math.floor(i / 20) % 20) - 7, name),
);
const GALLERY_BOX: [Point, Point] = [
  [-5, -1, -7],
  [35, 20, 33],
];

/** The blocks of a box, by their place from the lowest occupied corner. */
function blocksOf(world: World, [low, high]: [Point, Point]) {
  const found: [number[], string][] = [];
  for (let x = low[0]; x <= high[0]; x++) {
    for (let y = low[1]; y <= high[1]; y++) {
      for (let z = low[2]; z <= high[2]; z++)
        if (world.getBlock(x, y, z) !== 'air') found.push([[x, y, z], world.getBlock(x, y, z)!]);
    }
  }
  const min = [0, 1, 2].map((axis) => found.reduce((least, [at]) => Math.min(least, at[axis]), Infinity));
  return Object.fromEntries(
    found.map(([at, name]) => [at.map((value, axis) => value - min[axis]).join(' '), name]),
  );
}

async function readBack(file: Uint8Array) {
  const model = await readModel(file);
  return cellsOf({ ...model, origin: [0, 0, 0] }, 'palette');
}

describe.each(['vox', 'schem'] as const)('.%s', (format) => {
  test('gives back generated ground', async () => {
    const world = await createWorld({ preset: 'hills', seed: 3 });
    const top = world.surfaceAt(0, 0)!;
    const box: [Point, Point] = [
      [-9, top - 12, -7],
      [10, top + 8, 8],
    ];
    expect(await readBack(await exportRegion(world, box[1], box[0], format))).toEqual(blocksOf(world, box));
  });

  test('gives back every built-in block', async () => {
    const world = await createWorld({ preset: 'empty' });
    // A .vox has 255 colours.
    for (let first = 1; first < world.blockNames.length; first += 255) {
      const names = world.blockNames.slice(first, first + 255);
      names.forEach((name, i) => world.setBlock(i, first, 0, name));
      const box: [Point, Point] = [
        [0, first, 0],
        [254, first, 0],
      ];
      expect(await readBack(await exportRegion(world, ...box, format))).toEqual(blocksOf(world, box));
    }
  });

  test('gives back colours exactly, across more than 256 blocks', async () => {
    const blocks = [
      { name: 'paint', color: '#123456' },
      { name: 'pane', color: '#ff000080', layer: 'transparent' as const },
      { name: 'glow', color: '#fedcba', emission: 7 },
    ];
    const world = await createWorld({ preset: 'empty', blocks });
    world.setBlock(0, 0, 0, 'paint');
    world.setBlock(300, 1, 0, 'pane');
    world.setBlock(3, 2, 270, 'glow');
    expect(await readBack(await exportRegion(world, [0, 0, 0], [300, 2, 270], format))).toEqual({
      '0 0 0': { color: '#123456' },
      '300 1 0': { color: '#ff0000', alpha: 0.502 },
      '3 2 270': { color: '#fedcba', emission: 7 },
    });
  });
});

test('a .vox gives the rarest of more than 255 colours their nearest', async () => {
  const blocks = Array.from({ length: 256 }, (_, i) => ({
    name: `c${i}`,
    color: `#0000${i.toString(16).padStart(2, '0')}`,
  }));
  const world = await createWorld({ preset: 'empty', blocks });
  blocks.forEach(({ name }, x) => world.fill([x, 0, 0], [x, x === 0 ? 0 : 1, 0], name));
  const cells = await readBack(await exportRegion(world, [0, 0, 0], [255, 1, 0], 'vox'));
  expect([0, 1, 255].map((x) => (cells[`${x} 0 0`] as ModelColor).color)).toEqual([
    '#000001',
    '#000001',
    '#0000ff',
  ]);
});

describe('a .schem in other programs', () => {
  const edited = async (
    file: Uint8Array,
    edit: (root: Record<string, Record<string, unknown>>) => unknown,
  ) => {
    const nbt = await readNbt<Record<string, Record<string, unknown>>>(gunzipSync(file));
    edit(nbt.data);
    return readModel(await writeNbt(nbt));
  };

  test('has Minecraft blocks that we know, of the same orientation', async () => {
    const model = await edited(
      await exportRegion(gallery, ...GALLERY_BOX, 'schem'),
      (root) => delete root.Metadata,
    );
    // Some of our fences are written as the walls that the game has of their stone.
    expect(model.warnings.filter((text) => !/_wall" is shown as \w+_fence/.test(text))).toEqual([]);
    const [before, after] = [
      blocksOf(gallery, GALLERY_BOX),
      cellsOf({ ...model, origin: [0, 0, 0] }, 'palette'),
    ];
    const oriented = Object.keys(before).filter((at) => /_(stairs|slab|log)|^torch/.test(before[at]));
    const suffix = (name: unknown) => /(_stairs|_slab)?(\[.*)?$/.exec(name as string)![0];
    expect(oriented.map((at) => suffix(after[at]))).toEqual(oriented.map((at) => suffix(before[at])));
  });

  test('keeps what they changed', async () => {
    const world = await createWorld({ preset: 'empty' });
    world.setBlock(0, 0, 0, 'lamp_red');
    const model = await edited(
      await exportRegion(world, [0, 0, 0], [0, 0, 0], 'schem'),
      (root) => (root.Palette = { dirt: int(1) }),
    );
    expect(model.palette).toEqual(['dirt']);
  });
});

describe('.glb', () => {
  test('of every block passes the Khronos validator', async () => {
    const { issues, info } = await validateBytes(await exportRegion(gallery, ...GALLERY_BOX, 'glb'));
    expect(issues.messages).toEqual([]);
    expect(info.hasTextures).toBe(true);
    expect(info.totalTriangleCount).toBeGreaterThan(8 * gallery.blockNames.length);
  });

  test('is closed, merged, faces outward and repeats its tiles upright', async () => {
    const world = await createWorld({ preset: 'flat', blocks: [{ name: 'paint', color: '#80ff00' }] });
    world.setBlock(1, 0, 1, 'paint');
    const file = await exportRegion(world, [-3, -1, 0], [36, 0, 4], 'glb');
    expect((await validateBytes(file)).issues.messages).toEqual([]);
    const primitives = (await new WebIO().readBinary(file)).getRoot().listMeshes()[0].listPrimitives();

    let [volume, triangles] = [0, 0];
    for (const primitive of primitives) {
      const indices = primitive.getIndices()!.getArray()!;
      for (let i = 0; i < indices.length; i += 3, triangles++) {
        const [a, b, c] = [0, 1, 2].map((corner) =>
          primitive.getAttribute('POSITION')!.getElement(indices[i + corner], [] as number[]),
        );
        for (const k of [0, 1, 2])
          volume +=
            ((a[k] + 7) *
              ((b[(k + 1) % 3] - a[(k + 1) % 3]) * (c[(k + 2) % 3] - a[(k + 2) % 3]) -
                (b[(k + 2) % 3] - a[(k + 2) % 3]) * (c[(k + 1) % 3] - a[(k + 1) % 3]))) /
            6;
      }
    }
    expect(volume).toBeCloseTo(40 * 5 + 1);
    expect(triangles).toBeLessThan(50);

    const of = (name: string) => primitives.find((primitive) => primitive.getMaterial()!.getName() === name)!;
    expect(of('paint').getMaterial()!.getBaseColorFactor()).toEqual([expect.closeTo(0.2159, 3), 1, 0, 1]);
    const [positions, uvs] = ['POSITION', 'TEXCOORD_0'].map((name) => [
      ...of('grass_side').getAttribute(name)!.getArray()!,
    ]);
    expect(uvs.filter((_, i) => i % 2 === 1)).toEqual(
      positions.filter((_, i) => i % 3 === 1).map((y) => 1 - y),
    );
    expect(Math.max(...uvs)).toBe(32);
  });
});

test('an export is refused or cancelled with its cause', async () => {
  expect(await refusal(exportRegion(gallery, [0, 90, 0], [5, 95, 5], 'glb'))).toMatch(/nothing but air/);
  expect(await refusal(exportRegion(gallery, [0, 0, 0], [999, 999, 999], 'vox'))).toMatch(
    /134,217,728 cells/,
  );
  expect(await refusal(exportRegion(gallery, ...GALLERY_BOX, 'obj' as 'vox'))).toMatch(
    /Allowed: vox, schem, glb/,
  );
  expect(await refusal(exportRegion({} as World, ...GALLERY_BOX, 'vox'))).toMatch(/world must be a World/);
  const controller = new AbortController();
  const onProgress = (share: number) => share > 0 && controller.abort();
  const options = { signal: controller.signal, onProgress };
  expect(await refusal(exportRegion(gallery, [0, 0, 0], [500, 100, 500], 'vox', options))).toMatch(
    /cancelled/,
  );
});

test('a placed model, a supplied chunk and a tile of your own are exported', async () => {
  const model = await readModel(SMALL_VOX);
  const world = await createWorld({ preset: 'empty' });
  world.source = {
    read: async () => ({ ...model, origin: [0, 0, 0] }),
    bounds: { min: [0, 0, 0], max: [31, 31, 31] },
  };
  const box: [Point, Point] = [
    [0, 0, 0],
    [31, 31, 31],
  ];
  const colors = (cells: Record<string, unknown>) =>
    Object.entries(cells)
      .map(([at, entry]) => `${at} ${(entry as ModelColor).color}`)
      .sort();
  const expected = colors(cellsOf({ ...model, origin: [0, 0, 0] }, 'palette'));
  expect(colors(await readBack(await exportRegion(world, ...box, 'vox')))).toEqual(expected);

  world.source = null;
  world.place(model, [2, 3, 4]);
  expect(colors(await readBack(await exportRegion(world, ...box, 'schem')))).toEqual(expected);

  const { tiles } = await readAtlas(png(1, 4, [10, 20, 30, 255]), 'a.png', { tileSize: 1 });
  world.addBlocks([{ name: 'mine', tiles: 'portal' }], { portal: tiles[0] });
  world.fill(...box, 'mine');
  const [texture] = (await new WebIO().readBinary(await exportRegion(world, ...box, 'glb')))
    .getRoot()
    .listTextures();
  expect(decode(texture.getImage()!).data).toEqual(tiles[0]);
});
