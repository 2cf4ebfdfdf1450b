import { fetchFile, identify } from '../../formats/index.ts';
import type { Page } from '../page.ts';
import { isGltf, showCharacter } from './character.ts';
import { runJob } from './job.ts';
import { OPENERS } from './open.ts';

/** Shows the file that a link names. Saves, packs and blocks would stay on the device, so a link cannot bring those. */
export function openLinkedFile(page: Page, address: string): Promise<boolean> {
  return runJob('Fetching the file', async (job) => {
    const file = await fetchFile(address, job);
    if (await isGltf(file)) return showCharacter(page, file, [], job);
    const kind = await identify(file, file.name, { signal: job.signal });
    if (kind === 'pack')
      throw new Error(`${file.name} is a resource pack. Download it, and drop it here to use it.`);
    await OPENERS[kind](page, file, job);
  });
}
