import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readModel } from '../../src/formats/index.ts';
import { cellsOf, refusal } from './support/models.ts';
import { chunk, dict, group, ints, model, shape, text, transform, voxFile } from './support/vox-files.ts';

const dot = (color: number) => model([1, 1, 1], [[0, 0, 0, color]]);
const read = (...chunks: Uint8Array[]) => readModel(voxFile(chunks));
const colorsOf = (...indices: number[]) =>
  model(
    [256, 1, 1],
    indices.map((index, x) => [x, 0, 0, index]),
  );

describe('placing', () => {
  test.each([150, 200])(
    'version %i turns z up into y up without a mirror, and skips unknown chunks',
    async (version) => {
      const axes = model(
        [4, 4, 4],
        [
          [0, 0, 0, 1],
          [1, 0, 0, 2],
          [0, 2, 0, 3],
          [0, 0, 3, 4],
        ],
      );
      const result = await readModel(voxFile([chunk('wxyz', text('XYZI')), axes], version));
      const cells: number[][] = [];
      result.forEach((x, y, z, index) => (cells[index] = [x, y, z]));
      expect(cells).toEqual([
        [0, 0, 2],
        [1, 0, 2],
        [0, 0, 0],
        [0, 3, 2],
      ]);
      expect(result).toMatchObject({ size: [2, 4, 3], count: 4, warnings: [] });
    },
  );

  test('nested rotations and mirrors move cell centres, and later instances win', () => {
    const rotations = Array.from({ length: 128 }, (_, r) => r).filter(
      (r) => (r & 3) < 3 && ((r >> 2) & 3) < 3 && (r & 3) !== ((r >> 2) & 3),
    );
    const triple = (min: number, max: number) =>
      fc.array(fc.integer({ min, max }), { minLength: 3, maxLength: 3 });
    const move = fc.record({ r: fc.constantFrom(...rotations), t: triple(-6, 6) });
    const apply = ({ r, t }: { r: number; t: number[] }, point: number[]) =>
      [r & 3, (r >> 2) & 3, 3 - (r & 3) - ((r >> 2) & 3)].map(
        (axis, i) => (r & (16 << i) ? -1 : 1) * point[axis] + t[i],
      );
    const frame = ({ r, t }: { r: number; t: number[] }) => ({ _r: String(r), _t: t.join(' ') });
    const points = fc.array(triple(0, 4), { minLength: 1, maxLength: 80, size: 'max' });
    return fc.assert(
      fc.asyncProperty(
        triple(5, 8),
        points,
        move,
        fc.array(move, { minLength: 1 }),
        async (size, voxels, outer, inners) => {
          const expected: Record<string, string> = {};
          for (const inner of inners) {
            voxels.forEach((voxel, i) => {
              const [x, y, z] = apply(
                outer,
                apply(
                  inner,
                  voxel.map((v, axis) => v + 0.5 - (size[axis] >> 1)),
                ),
              ).map(Math.floor);
              expected[`${x} ${z} ${-y}`] = String(1 + (i % 3));
            });
          }
          const result = await read(
            model(
              size,
              voxels.map((voxel, i) => [...voxel, 1 + (i % 3)]),
            ),
            transform(0, 1, frame(outer)),
            group(
              1,
              inners.map((_, i) => 3 + i),
            ),
            shape(2, 0),
            ...inners.map((inner, i) => transform(3 + i, 2, frame(inner))),
          );
          expect(cellsOf(result)).toEqual(expected);
        },
      ),
      { seed: 1, numRuns: 60 },
    );
  });

  test('a node is hidden by itself, an ancestor or a layer, and layer -1 is no layer', async () => {
    const hidden = { attributes: { _hidden: '1' } };
    const result = await read(
      dot(1),
      transform(0, 1),
      group(1, [3, 4, 5, 8, 9]),
      shape(2, 0),
      transform(3, 2, { _t: '1 0 0' }, hidden),
      transform(4, 2, { _t: '2 0 0' }, { layer: 1 }),
      transform(5, 6, {}, hidden),
      group(6, [7]),
      transform(7, 2, { _t: '3 0 0' }),
      transform(8, 2, { _t: '4 0 0' }, { layer: -1 }),
      transform(9, 2, { _t: '5 0 0' }, { layer: 0 }),
      chunk('LAYR', ints(1), dict({ _hidden: '1' }), ints(-1)),
    );
    expect(Object.keys(cellsOf(result))).toEqual(['4 0 0', '5 0 0']);
    expect(result.warnings).toEqual(['Hidden objects are left out: 3.']);
  });

  test.each([
    ['under a shape', [dot(1), dot(2), transform(0, 1), shape(1, 1, 0)], '2'],
    ['in a PACK', [chunk('PACK', ints(2)), dot(1), dot(2)], '1'],
  ])('of animation frames %s the first is shown', async (_, chunks, color) => {
    expect(await read(...chunks)).toMatchObject({
      sourceNames: [color],
      warnings: [expect.stringMatching(/animated/)],
    });
  });

  test('a scene can be huge and sparse, and have empty models', async () => {
    const scene = [
      dot(1),
      model([0, 0, 0], []),
      transform(0, 1),
      group(1, [2, 4, 5]),
      transform(2, 3),
      shape(3, 0),
    ];
    const file = voxFile([
      ...scene,
      transform(4, 3, { _t: '1000000 2000000 3000000' }),
      transform(5, 6),
      shape(6, 1),
    ]);
    expect(await readModel(file)).toMatchObject({ count: 2, size: [1000001, 3000001, 2000001] });
    expect(cellsOf(await readModel(file, 'a', { region: { min: [-5, -5, -5], max: [0, 0, 0] } }))).toEqual({
      '0 0 0': '1',
    });
    expect(await readModel(file, 'a', { region: { min: [1, 1, 1], max: [2, 2, 2] } })).toMatchObject({
      count: 0,
      size: [0, 0, 0],
    });
  });

  test('many instances in one place leave the last', async () => {
    const stripes = (first: number) =>
      model(
        [16, 16, 4],
        Array.from({ length: 1024 }, (_, i) => [i & 15, (i >> 4) & 15, i >> 8, first + (i & 1)]),
      );
    const result = await read(
      stripes(1),
      stripes(3),
      transform(0, 1),
      group(1, [...Array(80).fill(2), 3]),
      shape(2, 0),
      shape(3, 1),
    );
    expect(result).toMatchObject({ count: 1024, sourceNames: ['3', '4'] });
  });
});

describe('colours', () => {
  test('index i is entry i - 1, whatever IMAP says', async () => {
    const rgba = chunk(
      'RGBA',
      Uint8Array.from({ length: 1024 }, (_, i) => i),
    );
    const { palette } = await read(colorsOf(1, 2, 255), rgba, chunk('IMAP', new Uint8Array(256).fill(9)));
    expect(palette).toEqual([{ color: '#000102' }, { color: '#040506' }, { color: '#f8f9fa' }]);
  });

  test('with no RGBA the default palette applies', async () => {
    const { palette } = await read(colorsOf(1, 2, 7, 37, 215, 216, 226, 236, 246, 255));
    const colors = 'ffffff ffffcc ffccff ccffff 000033 ee0000 00ee00 0000ee eeeeee 111111'.split(' ');
    expect(palette).toEqual(colors.map((color) => ({ color: `#${color}` })));
  });

  test.each([
    [{ _type: '_glass', _trans: '0.75', _weight: '1' }, { alpha: 0.25 }],
    [{ _type: '_glass', _alpha: '0.4' }, { alpha: 0.6 }],
    [{ _type: '_glass', _weight: '1' }, { alpha: 0.05 }],
    [{ _type: '_emit', _emit: '0.2', _flux: '1' }, { emission: 6 }],
    [{ _type: '_emit', _weight: '1' }, { emission: 15 }],
    [{ _type: '_blend', _trans: '0.5' }, { alpha: 0.5 }],
    [{ _type: '_metal', _trans: '0.5', _emit: '1' }, {}],
  ])('MATL %o gives %o', async (material, expected) => {
    const { palette } = await read(dot(1), chunk('MATL', ints(1), dict(material)));
    expect(palette).toEqual([{ color: '#ffffff', ...expected }]);
  });

  test('old files use MATT', async () => {
    const matt = (index: number, type: number) =>
      chunk('MATT', ints(index, type), new Uint8Array(Float32Array.of(0.4).buffer), ints(0));
    const { palette } = await read(colorsOf(1, 2), matt(1, 2), matt(2, 3));
    expect(palette).toEqual([
      { color: '#ffffff', alpha: 0.6 },
      { color: '#ffffcc', emission: 6 },
    ]);
  });
});

describe('refusals', () => {
  const doubling = (levels: number) => [
    ...Array.from({ length: levels }, (_, i) => group(i, [i + 1, i + 1])),
    shape(levels, 0),
  ];
  const chain = Array.from({ length: 600 }, (_, i) => group(i, [i + 1]));

  test.each([
    [/Teardown/, [chunk('SIZE', ints(1, 1, 1)), chunk('TDCZ', ints(1, 1, 1))]],
    [/holds no voxels/, [model([1, 1, 1], [])]],
    [/voxels are hidden/, [dot(1), transform(0, 1, {}, { attributes: { _hidden: '1' } }), shape(1, 0)]],
    [/contains itself/, [dot(1), transform(0, 1), group(1, [0])]],
    [/no model 3/, [dot(1), shape(0, 3)]],
    [/"0" is not a rotation/, [dot(1), transform(0, 1, { _r: '0' }), shape(1, 0)]],
    [/farther than/, [dot(1), transform(0, 1, { _t: '1e12 0 0' }), shape(1, 0)]],
    [/512 levels of nesting/, chain],
    [/1,048,576 scene nodes/, [dot(1), ...doubling(60)]],
    [/134,217,728 blocks/, [model([1, 1, 1], Array(5000).fill([0, 0, 0, 1])), ...doubling(15)]],
  ])('%s', async (cause, chunks) => expect(await refusal(read(...chunks))).toMatch(cause));

  test('SLAB6 is named', async () => {
    const file = new Uint8Array(12 + 8 + 768).fill(255);
    file.set(ints(2, 2, 2));
    expect(await refusal(readModel(file, 'a.vox'))).toMatch(/^Cannot read "a.vox". It is a SLAB6 model/);
  });
});

test('warns of bytes after the end, unless they are padding', async () => {
  const warningsOf = async (...rest: number[]) =>
    (await readModel(Uint8Array.of(...voxFile([dot(1)]), ...rest))).warnings;
  expect([await warningsOf(0, 0), await warningsOf(13)]).toEqual([
    [],
    [expect.stringContaining('may be damaged')],
  ]);
});
