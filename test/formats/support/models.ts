import { expect } from 'vitest';
import { VoxelithError, type FileModel } from '../../../src/formats/index.ts';

/** Each cell as "x y z" in the file's coordinates, with its name in the file or its palette entry. */
export function cellsOf(model: FileModel, by: 'sourceNames' | 'palette' = 'sourceNames') {
  const cells: Record<string, unknown> = {};
  const [x0, y0, z0] = model.origin;
  model.forEach((x, y, z, index) => (cells[`${x0 + x} ${y0 + y} ${z0 + z}`] = model[by][index]));
  expect(Object.keys(cells).length).toBe(model.count);
  return cells;
}

export async function refusal(promise: Promise<unknown>) {
  const error = await promise.then(
    () => 'no error',
    (thrown) => thrown,
  );
  expect(error).toBeInstanceOf(VoxelithError);
  return error.message as string;
}

/** Numbers from 0 up to 1, the same for the same seed. */
export function seeded(seed: number) {
  return () => {
    seed = (seed + 0x9e3779b9) | 0;
    let bits = Math.imul(seed ^ (seed >>> 16), 0x21f0aaad);
    bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
    return ((bits ^ (bits >>> 15)) >>> 0) / 2 ** 32;
  };
}
