import type { Vec3 } from '../../src/common/check.ts';
import { createVoxelWorld } from '../../src/world/create.ts';
import type { Model, PaletteEntry } from '../../src/world/model.ts';

export const emptyWorld = () => createVoxelWorld({ preset: 'empty' });

/** Each cell is `[x, y, z, paletteIndex]`. */
export function modelOf(palette: PaletteEntry[], cells: number[][]): Model {
  const size = [0, 1, 2].map((axis) => cells.reduce((most, cell) => Math.max(most, cell[axis] + 1), 0));
  return {
    size: size as unknown as Vec3,
    count: cells.length,
    palette,
    warnings: [],
    forEach: (visit) => cells.forEach(([x, y, z, index]) => visit(x, y, z, index)),
  };
}

export function* blocksOf(a: Vec3, b: Vec3): Generator<[number, number, number]> {
  for (let y = Math.min(a[1], b[1]); y <= Math.max(a[1], b[1]); y++) {
    for (let z = Math.min(a[2], b[2]); z <= Math.max(a[2], b[2]); z++) {
      for (let x = Math.min(a[0], b[0]); x <= Math.max(a[0], b[0]); x++) yield [x, y, z];
    }
  }
}

export const colorName = (value: number) => `#${value.toString(16).padStart(6, '0')}`;

/** A model of `count` different colours, starting at the colour `first`. */
export function rainbow(first: number, count: number): Model {
  return modelOf(
    Array.from({ length: count }, (_, i) => ({ color: colorName(first + i) })),
    Array.from({ length: count }, (_, i) => [i & 255, 0, i >> 8, i]),
  );
}

export const plainTile = (...rgb: number[]) => Uint8Array.from({ length: 1024 }, (_, i) => rgb[i & 3] ?? 255);
