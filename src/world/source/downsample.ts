// Makes the levels that a source does not supply from the chunks that it has.
import { AIR } from '../../blocks/registry.ts';
import { CHUNK } from '../../constants.ts';
import { coarseVoxel } from '../../voxel/coarse.ts';
import type { Box } from '../box.ts';
import { cellIndex, Cells } from '../edits/cells.ts';
import { TOP_LEVEL } from './answer.ts';
import type { CachedChunk, ChunkCache } from './cache.ts';

/** Steps in a cell's index: to the four columns of a merged voxel, and one layer up. */
const COLUMNS = [0, 1, 32, 33];
const UP = 1024;

function cubeAt(cells: Cells, cell: number, voxels: Int32Array): number {
  const id = cells.get(cell);
  return coarseVoxel(voxels[id]) === AIR ? AIR : id;
}

/**
 * Solid if half of its eight parts are cubes. It takes a block that lies on a different one, if there is such,
 * so that ground keeps its surface where the voxel above is rounded away.
 */
function mergeParts(cells: Cells, first: number, voxels: Int32Array): number {
  let count = 0;
  let best = AIR;
  let bestRank = 0;
  for (const column of COLUMNS) {
    const lower = cubeAt(cells, first + column, voxels);
    const upper = cubeAt(cells, first + column + UP, voxels);
    count += Number(lower !== AIR) + Number(upper !== AIR);
    const rank = upper === lower ? Number(upper !== AIR) : upper === AIR ? 2 : 3;
    if (rank <= bestRank) continue;
    best = upper || lower;
    bestRank = rank;
  }
  return count >= 4 ? best : AIR;
}

/** Brings every coarser level in line with the chunk, and tells `changed` the blocks that differ in each. */
export function downsample(
  cache: ChunkCache,
  chunk: CachedChunk,
  voxels: Int32Array,
  changed: (level: number, box: Box) => void,
): void {
  let { cells } = chunk;
  let [x0, y0, z0, size] = [chunk.x * CHUNK, chunk.y * CHUNK, chunk.z * CHUNK, CHUNK];
  for (let level = chunk.level + 1; level <= TOP_LEVEL; level++) {
    [x0, y0, z0, size] = [x0 >> 1, y0 >> 1, z0 >> 1, size >> 1 || 1];
    const key = { level, x: x0 >> 5, y: y0 >> 5, z: z0 >> 5 };
    const parent = cache.get(level, key.x, key.y, key.z)?.cells ?? new Cells(AIR);
    if (cells.uniform === AIR && parent.uniform === AIR) return;
    let hasChanged = false;
    for (let y = y0; y < y0 + size; y++) {
      for (let z = z0; z < z0 + size; z++) {
        for (let x = x0; x < x0 + size; x++) {
          const id = mergeParts(cells, cellIndex(2 * x, 2 * y, 2 * z), voxels);
          if (id === parent.get(cellIndex(x, y, z))) continue;
          parent.setRun(cellIndex(x, y, z), 1, id);
          hasChanged = true;
        }
      }
    }
    if (!hasChanged) return;
    cache.set(key, (cells = parent));
    const last = (size << level) - 1;
    const min: Box['min'] = [x0 << level, y0 << level, z0 << level];
    changed(level, { min, max: [min[0] + last, min[1] + last, min[2] + last] });
  }
}
