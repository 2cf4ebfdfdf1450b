import type { Vec3 } from '../../../common/check.ts';
import type { Task } from '../../jobs/task.ts';
import { overlaps, READ_SHARE, type ModelBuilder } from '../../model/builder.ts';
import type { NextIndex } from '../nbt/indices.ts';
import { asInteger, missing, type Compound } from '../nbt/tags.ts';
import { NO_BLOCK, type BlockPalette } from '../states/palette.ts';

/** What a reader adds a file's blocks to. */
export interface Build {
  builder: ModelBuilder;
  palette: BlockPalette;
  task: Task;
}

const PACE_CELLS = 2 ** 16;

/** `next` gives the cells in Minecraft's order: x runs fastest, then z, then y. */
async function scanBox(
  low: Vec3,
  size: Vec3,
  next: NextIndex,
  target: Pick<ModelBuilder, 'region' | 'add'>,
  pace: (share: number) => Promise<void>,
): Promise<void> {
  const [x0, y0, z0] = low;
  const [x1, , z1] = low.map((at, axis) => at + size[axis] - 1);
  const volume = size[0] * size[1] * size[2];
  let [x, y, z] = low;
  const addCells = (count: number): void => {
    for (; count > 0; count--) {
      const index = next();
      if (index !== NO_BLOCK) target.add(x, y, z, index);
      if (x++ < x1) continue;
      x = x0;
      if (z++ < z1) continue;
      z = z0;
      y++;
    }
  };
  for (let done = 0; done < volume && y <= target.region.max[1]; done += PACE_CELLS) {
    addCells(Math.min(PACE_CELLS, volume - done));
    await pace((y - y0) / size[1]);
  }
}

/** Adds a box, which is the part of the file from `from` to `to`. Each call of `cells` starts at its first cell. */
export async function addBox(
  { builder, task }: Build,
  low: Vec3,
  size: Vec3,
  cells: () => NextIndex,
  [from, to] = [0, 1],
): Promise<void> {
  const volume = size[0] * size[1] * size[2];
  const high: Vec3 = [low[0] + size[0] - 1, low[1] + size[1] - 1, low[2] + size[2] - 1];
  if (volume === 0 || !overlaps(builder.region, low, high)) return;
  const pace = (share: number): Promise<void> => task.pace(READ_SHARE * (from + (to - from) * share));
  // A box that might pass the limit is counted first, so that it is refused before it takes memory.
  if (volume > builder.room) await scanBox(low, size, cells(), builder.counter(), () => pace(0));
  await scanBox(low, size, cells(), builder, pace);
}

/** Sizes are unsigned, though their tags are signed shorts. */
export function schematicSize(root: Compound): Vec3 {
  const [x, y, z] = ['Width', 'Height', 'Length'].map(
    (name) => (asInteger(root[name]) ?? missing(name)) & 0xffff,
  );
  return [x, y, z];
}
