import type { Heightmap } from '../config/land.ts';
import { RELIEF_TILE } from '../table/layout.ts';

/** A seamless square of `RELIEF_TILE`² heights, in any unit. */
export type ReliefTile = Int16Array | Float32Array;

/** Samples beyond a tile's edge, which fade into its opposite edge. */
const OVERLAP = 48;

/** The mean over a square `width` samples wide around a point, or a blend where that is less than a sample. */
function resample(
  { width: columns, height: rows, heights }: Heightmap,
  x: number,
  z: number,
  width: number,
): number {
  const taps = Math.ceil(width);
  let sum = 0;
  for (let i = 0; i < taps * taps; i++) {
    const u = Math.min(x + ((i % taps) * width) / taps, columns - 1);
    const v = Math.min(z + (Math.floor(i / taps) * width) / taps, rows - 1);
    const [column, row] = [Math.min(Math.floor(u), columns - 2), Math.min(Math.floor(v), rows - 2)];
    const at = column + row * columns;
    const near = heights[at] + (heights[at + 1] - heights[at]) * (u - column);
    const far = heights[at + columns] + (heights[at + columns + 1] - heights[at + columns]) * (u - column);
    sum += near + (far - near) * (v - row);
  }
  return sum / (taps * taps);
}

/** A tile from the largest square in the middle of a heightmap. */
export function seamlessTile(map: Heightmap): ReliefTile {
  const side = Math.min(map.width, map.height) - 1;
  const step = side / (RELIEF_TILE + OVERLAP);
  const [west, north] = [(map.width - 1 - side) / 2, (map.height - 1 - side) / 2];
  const faded = (position: number, read: (position: number) => number): number => {
    if (position >= OVERLAP) return read(position);
    const t = position / OVERLAP;
    const share = t * t * (3 - 2 * t);
    return read(position) * share + read(position + RELIEF_TILE) * (1 - share);
  };
  return Float32Array.from({ length: RELIEF_TILE * RELIEF_TILE }, (_, i) =>
    faded(Math.floor(i / RELIEF_TILE), (z) =>
      faded(i % RELIEF_TILE, (x) => resample(map, west + x * step, north + z * step, step)),
    ),
  );
}
