import { checkPaletteEntry } from '../blocks/color.ts';
import { checkInteger, checkList, refuse } from '../common/check.ts';
import type { Model, PaletteEntry } from '../world/model.ts';

const MAX_SIDE = 256;

/**
 * Makes a voxel model. `voxel` gives the block name or the colour of each cell of a box of `size`, and `null`
 * or nothing for an empty one. Like every model, it is cropped to its occupied cells.
 */
export function createModel(
  size: readonly [number, number, number],
  voxel: (x: number, y: number, z: number) => PaletteEntry | null | undefined,
): Model {
  const [width, height, depth] = checkList('size', size, [3, 3], (name, side) =>
    checkInteger(name, side, 1, MAX_SIDE),
  );
  if (typeof voxel !== 'function') refuse('voxel', 'a function', voxel);
  const palette: PaletteEntry[] = [];
  const indices = new Map<string, number>();
  const cells = new Int32Array(width * height * depth);
  const [low, high] = [Infinity, -Infinity].map((start) => [start, start, start]);
  const scan = (visit: (x: number, y: number, z: number, cell: number) => void): void => {
    for (let y = 0, cell = 0; y < height; y++)
      for (let z = 0; z < depth; z++) for (let x = 0; x < width; x++) visit(x, y, z, cell++);
  };
  let count = 0;
  scan((x, y, z, cell) => {
    const entry = voxel(x, y, z) ?? 'air';
    if (entry === 'air') return;
    const name = typeof entry === 'string' ? entry : checkPaletteEntry(`voxel(${x}, ${y}, ${z})`, entry);
    if (!indices.has(name)) indices.set(name, palette.push(typeof entry === 'string' ? entry : { ...entry }));
    cells[cell] = indices.get(name)!;
    count++;
    [x, y, z].forEach((at, axis) => {
      low[axis] = Math.min(low[axis], at);
      high[axis] = Math.max(high[axis], at + 1);
    });
  });
  return {
    size: count > 0 ? [high[0] - low[0], high[1] - low[1], high[2] - low[2]] : [0, 0, 0],
    count,
    palette,
    warnings: [],
    forEach: (visit) =>
      scan((x, y, z, cell) => cells[cell] && visit(x - low[0], y - low[1], z - low[2], cells[cell] - 1)),
  };
}
