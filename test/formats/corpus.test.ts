// Real files against values from other readers. They are not ours, so they are read from VOXELITH_CORPUS.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readHeightmap, readModel, type FileModel, type ModelColor } from '../../src/formats/index.ts';
import { refusal } from './support/models.ts';

const corpus = process.env.VOXELITH_CORPUS;
const load = (...path: string[]) => readFileSync(join(corpus!, ...path));
const listed = (folder: string, file: string, key = 'files') =>
  // eslint-disable-next-line @typescript-eslint/no-explicit-any
  corpus ? Object.entries<any>(JSON.parse(load(folder, file).toString())[key]) : [];

function tally(model: FileModel) {
  const sums = [0, 0, 0];
  const counts = model.palette.map(() => 0);
  model.forEach((x, y, z, index) => {
    sums[0] += x;
    sums[1] += y;
    sums[2] += z;
    counts[index]++;
  });
  const byName = new Map<string, number>();
  model.sourceNames.forEach((name, index) => byName.set(name, counts[index] + (byName.get(name) ?? 0)));
  return { sums, top5: [...byName].sort((a, b) => b[1] - a[1] || (a[0] < b[0] ? -1 : 1)).slice(0, 5) };
}

if (!corpus) {
  console.warn('VOXELITH_CORPUS is not set, so the readers are not tried on real files.');
  test.skip('the corpus, which needs VOXELITH_CORPUS');
}

describe.runIf(corpus)('the corpus', () => {
  test.each(listed('vox', 'expected.json'))('%s', async (name, expected) => {
    if (expected.expect === 'reject')
      return expect(await refusal(readModel(load('vox', name)))).toMatch(/SLAB6/);
    const model = await readModel(load('vox', name));
    const { cells, size, min, coordSum } = expected;
    expect(model.count).toBe(cells);
    expect(model.size).toEqual([size[0], size[2], size[1]]);
    expect(model.origin).toEqual([min[0], min[2], 1 - min[1] - size[1]]);
    expect(tally(model).sums).toEqual([coordSum[0], coordSum[2], cells * (size[1] - 1) - coordSum[1]]);
    const colors = new Set(model.palette.map((entry) => (entry as ModelColor).color)).size;
    if (cells === expected.voxelsBeforeOverlap) expect(colors).toBe(expected.colours);
    else expect(colors).toBeLessThanOrEqual(expected.colours);
  });

  test.each(listed('minecraft', 'expected.json'))('%s', async (name, all) => {
    const expected = all.finishedOnly ?? all;
    const model = await readModel(load('minecraft', name));
    expect(model.count).toBe(expected.nonAir);
    expect(model.size).toEqual(expected.occupiedSize);
    if (expected.occupiedMin) expect(model.origin).toEqual(expected.occupiedMin);
    expect(tally(model)).toEqual({ sums: expected.coordSum, top5: expected.top5 });
  });

  test.each(listed('dem', 'meta.json'))('%s', async (name, { width, height, sumOfValues }) => {
    const map = await readHeightmap(load('dem', name));
    expect(map).toMatchObject({ width, height, inMeters: false });
    expect(map.heights.reduce((sum, value) => sum + value, 0)).toBe(sumOfValues);
  });

  test.each(listed('dem', 'meta.json', 'native'))('%s', async (name, expected) => {
    const map = await readHeightmap(load('dem', name), name);
    expect(map).toMatchObject({ width: expected.width, height: expected.height, inMeters: true });
    expect(map.min).toBeCloseTo(expected.minMetres, 2);
    expect(map.max).toBeCloseTo(expected.maxMetres, 2);
    expect(map.heights[0]).toBeCloseTo(expected.topLeftMetres, 2);
    expect(map.heights.reduce((sum, value) => sum + value, 0) / map.heights.length).toBeCloseTo(
      expected.meanMetres,
      2,
    );
  });
});
