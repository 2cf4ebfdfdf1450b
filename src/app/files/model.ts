import { readModel } from '../../formats/index.ts';
import { createWorld, type Vec3, type World } from '../../index.ts';
import { button, formatCount, hint } from '../dom.ts';
import type { Page } from '../page.ts';
import { along, orbit } from '../viewpoint.ts';
import { formatSize, Warnings } from './details.ts';
import { breathe, type Job } from './job.ts';
import { namesForFiles, useBlocks } from './packs.ts';
import { enter, lendEffects, showFileCard, showWorld } from './preview.ts';
import { startStamp } from './stamp.ts';

const MIN_SHADOW_REACH = 96;
const MAX_SHADOW_REACH = 2048;

/** The corners of the model that a world was made to show. */
export const boxOnShow = new WeakMap<World, [Vec3, Vec3]>();

/** Shows a model on level ground, in a world of its own. */
export async function showModel(page: Page, file: File, job: Job): Promise<void> {
  const model = await readModel(file, file.name, { ...job, names: namesForFiles() });
  const world = await createWorld({ preset: 'flat' });
  const isMinecraft = model.palette.some((entry) => typeof entry === 'string' && entry.includes(':'));
  if (isMinecraft) await useBlocks(world, job);
  await breathe(job);
  const [width, , depth] = model.size;
  const min: Vec3 = [-(width >> 1), 0, -(depth >> 1)];
  const max = along(along(min, model.size, 1), [1, 1, 1], -1);
  world.group(() => world.place(model, min), { undoable: false });
  boxOnShow.set(world, [min, max]);

  showWorld(page, world, () => orbit(page.engine, min, max));
  const stepBack = 3 + Math.min(Math.max(...model.size) >> 2, 24);
  const signal = showFileCard(
    page,
    file,
    [
      hint(
        `${formatSize(model.size)}, ${formatCount(model.count)} blocks. Drag to turn, scroll or pinch to zoom.`,
      ),
      new Warnings(model.warnings).element,
    ],
    [
      button(
        'Walk in it',
        () => enter(page, file, { feet: [0.5, 0, max[2] + stepBack + 0.5], heading: [0, 0.15, -1] }),
        'primary',
      ),
      button('Stamp into my world', async () => {
        if (isMinecraft) await useBlocks(page.session.world);
        if (!signal.aborted) startStamp(page, model, file.name);
      }),
    ],
  );
  // A large model is framed from beyond the reach of the usual shadows.
  const reach = Math.hypot(...page.engine.camera.position) + Math.hypot(...model.size);
  const distance = Math.min(Math.max(reach, MIN_SHADOW_REACH), MAX_SHADOW_REACH);
  lendEffects(page.engine, { shadows: { distance }, cloudShadows: false }, signal);
}
