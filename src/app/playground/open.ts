import { runJob } from '../files/job.ts';
import type { Page } from '../page.ts';
import type { Visit } from './playground.ts';

/** The playground, and its parser with it, is fetched when it is first opened. */
export async function openPlayground(page: Page, visit: Visit = {}): Promise<void> {
  await runJob('Opening the playground', async () =>
    (await import('./playground.ts')).showPlayground(page, visit),
  );
}
