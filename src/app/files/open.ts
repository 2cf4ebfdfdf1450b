import { identify } from '../../formats/index.ts';
import { notify } from '../notices.ts';
import type { Page } from '../page.ts';
import { addOwnBlocks, isJson } from './blocks.ts';
import { startOf } from './details.ts';
import { showHeightmap } from './heightmap.ts';
import { runJob } from './job.ts';
import { showModel } from './model.ts';
import { showWorldFile } from './world-file.ts';

const OPENERS = { model: showModel, world: showWorldFile, heightmap: showHeightmap };

async function isSave(file: File): Promise<boolean> {
  return (await startOf(file)).startsWith('VOXELITH') || /\.voxelith$/i.test(file.name);
}

/** Opens whatever the visitor has dropped or picked. Until a file has been read, nothing on the page changes. */
export async function openFiles(page: Page, files: File[]): Promise<void> {
  if ((await Promise.all(files.map(isJson))).includes(true)) return addOwnBlocks(page, files);
  const [file] = files;
  if (files.length > 1) notify(`One file opens at a time, and this is ${file.name}.`);
  if (await isSave(file)) await runJob(`Importing ${file.name}`, () => page.session.import(file));
  else {
    await runJob(`Reading ${file.name}`, async (job) => {
      const kind = await identify(file, file.name, { signal: job.signal });
      await OPENERS[kind](page, file, job);
    });
  }
}
