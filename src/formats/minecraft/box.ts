import type { Vec3 } from '../../common/check.ts';
import type { Task } from '../jobs/task.ts';
import { overlaps, READ_SHARE, type ModelBuilder } from '../model/builder.ts';
import { NO_BLOCK, type BlockPalette } from './palette.ts';

/** What a reader adds a file's blocks to. */
export interface Build {
  builder: ModelBuilder;
  palette: BlockPalette;
  task: Task;
}

const PACE_CELLS = 2 ** 16;

/**
 * Adds a box whose cells `next` gives in Minecraft's order: x runs fastest, then z, then y. The box is the part
 * of the file from `from` to `to`.
 */
export async function addBox(
  { builder, task }: Build,
  low: Vec3,
  size: Vec3,
  next: () => number,
  [from, to] = [0, 1],
): Promise<void> {
  const [x0, y0, z0] = low;
  const [x1, y1, z1] = low.map((at, axis) => at + size[axis] - 1);
  const volume = size[0] * size[1] * size[2];
  if (volume === 0 || !overlaps(builder.region, low, [x1, y1, z1])) return;
  let [x, y, z] = low;
  const addCells = (count: number): void => {
    for (; count > 0; count--) {
      const index = next();
      if (index !== NO_BLOCK) builder.add(x, y, z, index);
      if (x++ < x1) continue;
      x = x0;
      if (z++ < z1) continue;
      z = z0;
      y++;
    }
  };
  for (let done = 0; done < volume && y <= builder.region.max[1]; done += PACE_CELLS) {
    addCells(Math.min(PACE_CELLS, volume - done));
    await task.pace(READ_SHARE * (from + ((to - from) * (y - y0)) / size[1]));
  }
}
