import { openWorld } from '../../formats/index.ts';
import { createWorld, type Vec3 } from '../../index.ts';
import { button, formatCount, hint } from '../dom.ts';
import type { Page } from '../page.ts';
import { along, orbit } from '../viewpoint.ts';
import { formatSize, Warnings } from './details.ts';
import type { Job } from './job.ts';
import { namesForFiles, useBlocks } from './packs.ts';
import { enter, showFileCard, showWorld } from './preview.ts';
import { holdWorldFile, sourceOf } from './world-source.ts';
import { findWorldStart } from './world-start.ts';

/** Blocks to each side of the start that the first view takes in. */
const FRAMED = 48;

/** A read counts only what is in its own box, which means nothing to the visitor. */
function withoutCounts(warning: string): string {
  return warning.replace(/ \(\d+ blocks?\)\.$/, '.').replace(/^\d+ of \d+ chunks/, 'Some chunks');
}

/** Shows a Minecraft world or region. Its chunks are read as the camera comes near them. */
export async function showWorldFile(page: Page, file: File, job: Job): Promise<void> {
  const world = await createWorld({ preset: 'empty' });
  const names = namesForFiles();
  if (names === 'minecraft') await useBlocks(world, job);
  const worldFile = await openWorld(file, file.name, { ...job, names });
  const warnings = new Warnings(worldFile.warnings);
  world.source = sourceOf(worldFile, file, (more) => warnings.add(more.map(withoutCounts)));
  const start = await findWorldStart(world, worldFile, job).catch((error: unknown) => {
    world.source = null;
    worldFile.close();
    throw error;
  });
  holdWorldFile(world, worldFile);

  const reach: Vec3 = [FRAMED, FRAMED / 3, FRAMED];
  showWorld(page, world, () => orbit(page.engine, along(start.feet, reach, -1), along(start.feet, reach, 1)));
  const { min, max } = worldFile.bounds;
  const size = formatSize([max[0] - min[0] + 1, max[1] - min[1] + 1]);
  showFileCard(
    page,
    file,
    [
      hint(`${size} blocks, ${formatCount(worldFile.columnCount)} chunks, read as you come near them.`),
      warnings.element,
    ],
    [button('Walk in it', () => enter(page, file, start), 'primary')],
  );
}
