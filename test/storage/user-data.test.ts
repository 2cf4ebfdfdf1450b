import { expect, test } from 'vitest';
import { UserData } from '../../src/storage/autosave/user-data.ts';

function store(...versions: Record<string, unknown>[]) {
  const errors: string[] = [];
  const userData = new UserData(({ message }) => errors.push(message));
  return { stored: versions.map((data) => userData.storable(data)).at(-1), errors };
}

test.each([
  [{ bag: new Map([['a', 1]]) }, 'saves.data.bag is of the type Map'],
  [{ a: { seen: [new Set([1])] } }, 'saves.data.a.seen[0] is of the type Set'],
  [{ score: NaN }, 'saves.data.score is NaN'],
  [{ best: [1, Infinity] }, 'saves.data.best[1] is Infinity'],
  [{ cells: new Uint8Array(2) }, 'saves.data.cells is of the type Uint8Array'],
  [{ use() {} }, 'saves.data.use is of the type Function'],
])('what JSON cannot hold is named once, and the rest is stored: %#', (data, message) => {
  const { stored, errors } = store(data, { ...data, coins: 2 });
  expect(errors).toEqual([expect.stringContaining(message)]);
  expect(stored).toMatchObject({ coins: 2 });
});

test('JSON, and what has a JSON form of its own, is no error', () => {
  const data = { a: [null, -0.5, 'x', { b: true }], none: undefined, at: new Date(0) };
  expect(store(data)).toEqual({ stored: JSON.parse(JSON.stringify(data)), errors: [] });
});
