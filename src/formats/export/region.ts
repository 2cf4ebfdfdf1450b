// Reads the box of a world that is to be exported.
import type { Block, BlockRegistry } from '../../blocks/registry.ts';
import type { Vec3 } from '../../common/check.ts';
import { innerOf } from '../../common/handle.ts';
import type { World } from '../../world/types.ts';
import type { VoxelWorld } from '../../world/world.ts';
import { fail } from '../errors.ts';
import type { Task } from '../jobs/task.ts';
import { checkLimit, MAX_EXPORT_CELLS } from '../limits.ts';
import type { Region } from '../types.ts';

/** A copy of a box. */
export interface Snapshot {
  size: Vec3;
  /** Block ids, x running fastest, then z, then y. */
  ids: Uint16Array;
  /** The blocks that occur, without air, the commonest first. */
  blocks: Block[];
  registry: BlockRegistry;
}

export type Writer = (snapshot: Snapshot, task: Task) => Promise<Uint8Array<ArrayBuffer>>;

/** The share of an export's progress that the snapshot takes. */
export const COPIED = 0.5;
const CELLS_A_TURN = 2 ** 18;

export async function takeSnapshot(world: World, { min, max }: Region<Vec3>, task: Task): Promise<Snapshot> {
  const size: Vec3 = [max[0] - min[0] + 1, max[1] - min[1] + 1, max[2] - min[2] + 1];
  checkLimit(size[0] * size[1] * size[2], MAX_EXPORT_CELLS, 'cells, air included', 'Export a smaller box.');
  const ids = new Uint16Array(size[0] * size[1] * size[2]);
  /** Until all are known, a name's id is its place in the order of finding. */
  const found = new Map<string, number>([['air', 0]]);
  const idAt = (x: number, y: number, z: number): number => {
    const name = world.getBlock(x, y, z) ?? 'air';
    if (!found.has(name)) found.set(name, found.size);
    return found.get(name)!;
  };
  // Chunk by chunk, since the world keeps only so many generated or supplied ones.
  const copyChunk = (x0: number, y0: number, z0: number): void => {
    for (let y = y0; y <= Math.min(y0 | 31, max[1]); y++) {
      for (let z = z0; z <= Math.min(z0 | 31, max[2]); z++) {
        const row = ((y - min[1]) * size[2] + z - min[2]) * size[0] - min[0];
        for (let x = x0; x <= Math.min(x0 | 31, max[0]); x++) ids[row + x] = idAt(x, y, z);
      }
    }
  };
  for (let z = min[2]; z <= max[2]; z = (z | 31) + 1) {
    for (let x = min[0]; x <= max[0]; x = (x | 31) + 1) {
      for (let y = min[1]; y <= max[1]; y = (y | 31) + 1) {
        await world.load([x, y, z], [x, y, z]);
        copyChunk(x, y, z);
        await task.pace((COPIED * (z - min[2])) / size[2]);
      }
    }
  }
  // Made last, so that it knows the blocks that were added meanwhile.
  const registry = innerOf<VoxelWorld>(world).registry.fork();
  const blockIds = Uint16Array.from(found.keys(), (name) => registry.id(name, 'block', false));
  const counts = new Uint32Array(65536);
  for (let start = 0; start < ids.length; start += CELLS_A_TURN) {
    for (let i = start; i < Math.min(start + CELLS_A_TURN, ids.length); i++) {
      ids[i] = blockIds[ids[i]];
      counts[ids[i]]++;
    }
    await task.pace(COPIED);
  }
  const blocks = registry.blocks
    .filter(({ id }) => id > 0 && counts[id] > 0)
    .sort((a, b) => counts[b.id] - counts[a.id]);
  return blocks.length > 0 ? { size, ids, blocks, registry } : fail('It holds nothing but air.');
}
