// Twin of wgsl/meshing/mesh.wgsl. Both give the same quads in the same order.
import { CHUNK, SHAPED } from '../constants.ts';
import type { Volume } from '../voxel/chunk.ts';
import { busyRows, findBusyRows } from './busy.ts';
import { mergeSlice, OCCLUDED_FACES, PLAIN_FACES, WALL_FACES } from './merge.ts';
import { QuadList, type Allocator, type Mesh } from './quad-list.ts';
import { buildRows } from './rows.ts';
import { shapeSlice } from './shapes.ts';

const list = new QuadList();

/** Only level 0 has corner occlusion, which costs about half of the merging. `shapeTable` is the registry's. */
export function meshVolume(
  volume: Volume,
  shapeTable: Int32Array,
  level: number,
  walls: boolean,
  allocate?: Allocator,
): Mesh {
  const seen = buildRows(volume);
  findBusyRows();
  const kind = level === 0 ? OCCLUDED_FACES : PLAIN_FACES;
  for (let facing = 0; facing < 6; facing++) {
    for (let slice = 0; slice < CHUNK; slice++) {
      const busy = busyRows[facing * CHUNK + slice];
      if (busy !== 0) mergeSlice(volume, facing, slice, busy, kind, list);
    }
    if (walls) mergeSlice(volume, facing, facing & 1 ? 0 : CHUNK - 1, -1, WALL_FACES, list);
  }
  if (seen & SHAPED) for (let z = 0; z < CHUNK; z++) shapeSlice(volume, shapeTable, z, list);
  return list.take(allocate);
}
