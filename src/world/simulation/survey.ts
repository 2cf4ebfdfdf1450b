// Finds what a large edit may have set moving, without a look at each of its blocks by the rules.
import type { Vec3 } from '../../common/check.ts';
import { ID_MASK, PADDED, PADDED_AREA, PADDED_VOLUME } from '../../constants.ts';
import { volumeIndex } from '../../voxel/chunk.ts';
import { placeOf } from '../edits/cells.ts';
import type { EditChunk } from '../edits/edit-chunk.ts';
import type { Runs } from '../edits/runs.ts';
import type { VoxelWorld } from '../world.ts';
import { levelOf } from './rule.ts';

const STRIDES = [1, -1, PADDED, -PADDED, PADDED_AREA, -PADDED_AREA];
const volume = new Int32Array(PADDED_VOLUME);

/** Wakes those of the written cells that flow, or where something that can move meets something else. */
export function survey(
  world: VoxelWorld,
  chunk: EditChunk,
  written: Runs,
  wake: (place: Vec3) => void,
): void {
  const { x, y, z } = chunk;
  const { blocks } = world.registry;
  const around = Array.from({ length: 27 }, (_, i) =>
    world.edits.chunkAt(x + (i % 3) - 1, y + (Math.floor(i / 3) % 3) - 1, z + Math.floor(i / 9) - 1),
  );
  world.readVolume(
    { level: 0, x, y, z },
    around.filter((other) => other !== null),
    volume,
  );
  const levels = Int8Array.from(blocks, levelOf);
  const moves = (id: number): boolean => levels[id] >= 0 || blocks[id].definition.falls === true;
  written.forEach((start, length) => {
    for (let cell = start; cell < start + length; cell++) {
      const at = volumeIndex(cell & 31, cell >> 10, (cell >> 5) & 31);
      const id = volume[at] & ID_MASK;
      let stirs = levels[id] > 0;
      for (let side = 0; side < 6 && !stirs; side++) {
        const other = volume[at + STRIDES[side]] & ID_MASK;
        stirs = other !== id && (moves(id) || moves(other));
      }
      if (stirs) wake(placeOf(chunk, cell));
    }
  });
}
