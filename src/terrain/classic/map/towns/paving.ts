// Writes streets, roads and docks into the terrain table, as straight pieces.
import type { Vec3 } from '../../../../common/check.ts';
import * as L from '../../table/layout.ts';
import { packRecord } from '../../table/record.ts';
import type { GridEntry, TableWriter } from '../../table/writer.ts';

/** The blocks of each kind, in the order of the `PAVING_` constants. */
const KINDS = {
  road: [
    'gravel',
    'cobblestone',
    'cobblestone_slab',
    'planks',
    'planks_slab',
    'planks_fence',
    'stone_bricks',
  ],
  street: [
    'cobblestone',
    'mossy_cobblestone',
    'cobblestone_slab',
    'planks',
    'planks_slab',
    'planks_fence',
    'stone_bricks',
  ],
  square: ['stone_bricks', 'cobblestone', 'cobblestone_slab', 'planks', 'planks_slab', 'air', 'oak_log'],
  dock: ['planks', 'planks', 'planks_slab', 'planks', 'planks_slab', 'air', 'oak_log'],
};

export interface Paving {
  kind: keyof typeof KINDS;
  /** Blocks from the middle line to the edge of the paving, and to the edge of the levelled ground. */
  paved: number;
  levelled: number;
}

/** Its ends are on its middle line, at the height of its surface, and at most 64 blocks apart. */
export interface Piece extends Paving {
  from: Vec3;
  to: Vec3;
}

export function writePaving(writer: TableWriter, pieces: Piece[]): void {
  if (pieces.length === 0) return;
  const entries = pieces.map(({ from, to, kind, paved, levelled }): GridEntry => {
    const [[x, y, z], [endX, endY, endZ]] = [from, to].map((end) => end.map((part) => Math.round(16 * part)));
    const [dx, dz] = [endX - x, endZ - z];
    const length = Math.sqrt(dx * dx + dz * dz);
    const direction = length === 0 ? [4096, 0] : [(4096 * dx) / length, (4096 * dz) / length];
    const words = packRecord({
      [L.ROAD_X]: x,
      [L.ROAD_Z]: z,
      [L.ROAD_Y]: y,
      [L.ROAD_DIRECTION_X]: direction[0],
      [L.ROAD_DIRECTION_Z]: direction[1],
      [L.ROAD_LENGTH]: Math.max(length, 1),
      [L.ROAD_RISE]: endY - y,
      [L.ROAD_PAVED]: 16 * paved,
      [L.ROAD_LEVELLED]: 16 * levelled,
      [L.ROAD_KIND]: Object.keys(KINDS).indexOf(kind),
    });
    // The generator's distances run up to a tenth short.
    const reach = Math.ceil(1.1 * (16 * levelled + L.ROAD_BANK));
    return {
      at: writer.append(words.map(Math.round)),
      west: Math.min(x, endX) - reach,
      north: Math.min(z, endZ) - reach,
      east: Math.max(x, endX) + reach,
      south: Math.max(z, endZ) + reach,
    };
  });
  writer.append(
    Object.values(KINDS).flatMap((blocks) => blocks.map((block) => writer.voxel(block, 'towns'))),
  );
  writer.linkGrid(L.T_ROAD_GRID, entries);
}
