import { checkChoice, refuse, type Vec3 } from '../common/check.ts';
import { checkBox } from '../world/box.ts';
import type { World } from '../world/types.ts';
import { takeSnapshot } from './export/region.ts';
import { runJob } from './jobs/job.ts';
import { Task } from './jobs/task.ts';
import { checkOptions } from './options.ts';
import type { ExportFormat, JobOptions } from './types.ts';

const WRITERS = {
  vox: () => import('./export/vox.ts'),
  schem: () => import('./export/schem.ts'),
  glb: () => import('./export/glb.ts'),
};

/** Writes a box of a world, both corners included, as a file. It shares the caller's thread in short turns. */
export async function exportRegion(
  world: World,
  corner: Vec3,
  opposite: Vec3,
  format: ExportFormat,
  options: JobOptions = {},
): Promise<Uint8Array> {
  if (typeof world?.getBlock !== 'function') refuse('world', 'a World', world);
  const region = checkBox(corner, opposite);
  checkChoice('format', format, Object.keys(WRITERS));
  return runJob('Cannot export the box.', checkOptions(options), async (job) => {
    const task = new Task(job);
    const snapshot = await takeSnapshot(world, region, task);
    return (await WRITERS[format]()).write(snapshot, task);
  });
}
