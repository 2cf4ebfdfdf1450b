import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Cells, CHUNK_CELLS, UNEDITED } from '../../src/world/edits/cells.ts';

function unpack(cells: Cells) {
  const flat = new Uint16Array(CHUNK_CELLS);
  let [end, last] = [0, -1];
  cells.forEachRun((start, length, id) => {
    if (start !== end || id === last) throw new Error(`The run at ${start} does not follow the last one.`);
    flat.fill(id, start, (end = start + length));
    last = id;
  });
  return flat;
}

it('holds what a plain array does, at every width of index', () => {
  const run = fc.tuple(fc.nat(CHUNK_CELLS - 1), fc.oneof(fc.nat(40), fc.nat(3000)), fc.nat(60000));
  const runs = fc.array(run, { maxLength: 500, size: 'max' });
  const property = fc.property(fc.constantFrom(1, 3, 12, 200, 60000), runs, (kinds, writes) => {
    const cells = new Cells();
    const plain = new Uint16Array(CHUNK_CELLS).fill(UNEDITED);
    for (const [start, extra, id] of writes) {
      const length = Math.min(1 + (kinds > 200 ? extra % 40 : extra), CHUNK_CELLS - start);
      cells.setRun(start, length, id % kinds);
      plain.fill(id % kinds, start, start + length);
    }
    expect(plain.findIndex((id, cell) => cells.get(cell) !== id)).toBe(-1);
    cells.compact();
    expect(unpack(cells).findIndex((id, cell) => plain[cell] !== id)).toBe(-1);
    expect(new Set(cells.ids)).toEqual(new Set(plain));
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
});

it('does not grow while one cell keeps changing, and shrinks back to one value', () => {
  const cells = new Cells(7);
  for (let id = 100; id < 2000; id++) cells.setRun(5, 1, id);
  expect(cells.bytes).toBeLessThan(9000);
  cells.setRun(5, 1, 7);
  cells.compact();
  expect([cells.uniform, cells.bytes]).toEqual([7, 4]);
});
