import { openWorld, type WorldFile } from '../../../formats/index.ts';
import type { Engine, Section, Vec3 } from '../../../index.ts';
import { createScene, type FileScene } from '../../../viewer/index.ts';
import { button, el, formatCount, hint } from '../../ui/dom.ts';
import { field, select } from '../../ui/fields.ts';
import { inspect } from '../../inspect/inspector.ts';
import type { MaterialSource } from '../../inspect/materials-list.ts';
import { countMaterials } from '../../inspect/materials.ts';
import type { Page } from '../../page.ts';
import { along } from '../../places/viewpoint.ts';
import { formatSize, stemOf, Warnings } from '../details.ts';
import { runJob, type Job } from '../job.ts';
import { currentPacks, namesForFiles } from '../blocks/packs.ts';
import { enter, lendSettings, showFileCard, showScene } from '../preview.ts';
import { holdWorldFile } from './world-source.ts';
import { findWorldStart } from './world-start.ts';

const TITLES: Record<string, string> = { overworld: 'Overworld', nether: 'The Nether', end: 'The End' };
/** In blocks: materials are counted this far along each side at most. */
const COUNTED = 256;

/** Those of the box, or of as much of it as is quick to read around the middle of the picture. */
async function countAround(
  engine: Engine,
  file: WorldFile,
  { ground }: FileScene,
  box: Section,
): ReturnType<MaterialSource['count']> {
  const { position, direction } = engine.camera;
  const middle =
    direction[1] < 0 ? along(position, direction, (ground![1] - position[1]) / direction[1]) : position;
  const [x, z] = [0, 2].map((axis) =>
    Math.max(Math.min(Math.floor(middle[axis]) - COUNTED / 2, box.max[axis] - COUNTED + 1), box.min[axis]),
  );
  const min: Vec3 = [x, box.min[1], z];
  const max: Vec3 = [
    Math.min(x + COUNTED - 1, box.max[0]),
    box.max[1],
    Math.min(z + COUNTED - 1, box.max[2]),
  ];
  const isPart = [0, 2].some((axis) => box.max[axis] - box.min[axis] >= COUNTED);
  const note = isPart ? `They are those from x ${x}, z ${z} to x ${max[0]}, z ${max[2]}.` : undefined;
  return { materials: countMaterials(await file.read(min, max)), note };
}

function overviewProgress(file: WorldFile): HTMLElement {
  const bar = el('progress', { max: 1, hidden: true, ariaLabel: 'Reading regions' });
  file.on('progress', ({ done, pending }) =>
    Object.assign(bar, { value: done / (done + pending || 1), hidden: pending === 0 }),
  );
  return bar;
}

/** Shows a Minecraft world or region whole. `data` is a file, or the files of a folder. */
export async function showWorldFile(
  page: Page,
  data: File | File[],
  job: Job,
  dimension?: string,
): Promise<void> {
  const { engine } = page;
  const name = Array.isArray(data)
    ? (/^[^/]+(?=\/)/.exec(data[0].webkitRelativePath || data[0].name)?.[0] ?? 'Regions')
    : data.name;
  const names = namesForFiles();
  const file = await openWorld(data, name, { ...job, names, dimension });
  const packs = names === 'minecraft' ? await currentPacks() : undefined;
  const scene = await createScene(file, { ...job, packs }).catch((error: unknown) => {
    file.close();
    throw error;
  });
  holdWorldFile(scene.world, file);
  const hasChooser = file.dimensions.length > 1;
  const warnings = new Warnings(
    file.warnings.filter((warning) => !hasChooser || !warning.startsWith('The regions in')),
  );
  file.on('warning', (warning) => warnings.add([warning]));

  showScene(page, scene);
  const titles = Object.fromEntries(
    file.dimensions.map((one) => [one, Object.hasOwn(TITLES, one) ? TITLES[one] : one]),
  );
  const chooser = select(titles, file.dimension, async (chosen) => {
    if (await runJob(`Reading ${name}`, (next) => showWorldFile(page, data, next, chosen)))
      page.card.returnTo('Dimension');
    else chooser.value = file.dimension;
  });
  const walk = (): unknown =>
    runJob('Finding a place to stand', async (next) => {
      const start = await findWorldStart(scene, file, next);
      if (scene.section)
        await scene.world.setConfig({ ...scene.world.config, sky: 'cavern', skyColors: undefined });
      if (!signal.aborted) await enter(page, name, start);
    });
  const { min, max } = file.bounds;
  const size = formatSize([max[0] - min[0] + 1, max[1] - min[1] + 1]);
  const tools = el('div', { className: 'stack' });
  const body = [
    hint(
      `${size} blocks, ${file.columnCount === 1 ? 'one chunk' : `${formatCount(file.columnCount)} chunks`}. Double-click a place to come nearer.`,
    ),
    overviewProgress(file),
    warnings.element,
    hasChooser && field('Dimension', chooser),
    tools,
  ];
  const signal = showFileCard(page, name, body, [button('Walk in it', walk, 'primary')]);
  lendSettings(engine, scene, signal);
  tools.append(
    ...inspect(
      engine,
      scene,
      { stem: stemOf(name), count: (box) => countAround(engine, file, scene, box) },
      signal,
    ),
  );
}
