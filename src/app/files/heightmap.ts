import { readHeightmap } from '../../formats/index.ts';
import { createWorld, type Vec3, type World } from '../../index.ts';
import { button, el, formatCount, hint, iconButton, messageOf, row } from '../dom.ts';
import { field, numberInput } from '../fields.ts';
import { dismissNotice, showNotice } from '../notices.ts';
import type { Page } from '../page.ts';
import { findStart, startOnTop } from '../places.ts';
import { goTo } from '../viewpoint.ts';
import { addOwnBlocks } from './blocks.ts';
import { formatSize, startOf, Warnings } from './details.ts';
import { breathe, JOB_ERROR, runJob, type Job } from './job.ts';
import { firstScales, landscapeConfig, squareCells, type Scales } from './landscape.ts';
import { enter, lendEffects, showFileCard, showWorld } from './preview.ts';

/** A low sun from the side brings out the relief. */
const RAKING_HOUR = 16;
const MIDDLE: Vec3 = [0, 0, 0];
const THIN_HAZE = 0.2;
const FINE_PIXELS_PER_VOXEL = 3;

/** A colour picture may be meant as textures or as heights, so the visitor is asked. */
function askAboutColors(page: Page, file: File, cause: string): void {
  const choice = (label: string, run: () => unknown): HTMLElement =>
    button(label, () => (dismissNotice(JOB_ERROR), run()));
  const asHeights = (): unknown =>
    runJob(`Reading ${file.name}`, (job) => showHeightmap(page, file, job, 'gray'));
  const choices = row(
    choice('Use as textures', () => addOwnBlocks(page, [file])),
    choice('Use its brightness as heights', asHeights),
  );
  const question = el('div', { className: 'stack' }, el('span', {}, cause), choices);
  const dismiss = iconButton('×', 'Dismiss', () => dismissNotice(JOB_ERROR), 'plain');
  showNotice(JOB_ERROR, el('div', { className: 'notice problem', role: 'alert' }, question, dismiss));
}

/** Shows a heightmap as a landscape, with fields that make it anew at another scale. */
export async function showHeightmap(page: Page, file: File, job: Job, encoding?: 'gray'): Promise<void> {
  const { engine, session } = page;
  const source = await readHeightmap(file, file.name, { ...job, encoding }).catch((error: unknown) => {
    if (!messageOf(error).includes('It is a colour picture')) throw error;
    askAboutColors(page, file, messageOf(error));
  });
  if (!source) return;
  const isPicture = (await startOf(file)).startsWith('PNG', 1);
  const map = squareCells(source);
  let scales = firstScales(map);

  async function build(wanted: Scales, job: Job): Promise<World> {
    const world = await createWorld(landscapeConfig(map, wanted));
    await breathe(job);
    scales = wanted;
    return world;
  }

  function frame(): void {
    // From the south, high enough to look into the valleys, and near enough that the far side lies within sight.
    const distance = Math.min(scales.width * 0.55, engine.stats().viewDistance * 0.4);
    const position: Vec3 = [0, scales.relief + distance * 0.55, distance];
    engine.hour = RAKING_HOUR;
    goTo(engine, { position, target: [0, scales.relief * 0.4, 0], controls: 'orbit' });
  }

  const world = await build(scales, job);
  showWorld(page, world, frame);

  const limits = { min: `${Math.ceil(map.width / 16)}`, max: `${map.width * 4096}`, required: true };
  const width = numberInput(scales.width, limits);
  const relief = numberInput(scales.relief, { min: '1', max: '8000', required: true });
  const sea = numberInput(scales.seaLevel, {
    placeholder: 'No sea',
    min: `${Math.floor(2 * map.min - map.max)}`,
    max: `${Math.ceil(map.max)}`,
  });
  const typed = (): Scales => ({
    width: width.valueAsNumber,
    relief: relief.valueAsNumber,
    seaLevel: sea.value === '' ? null : sea.valueAsNumber,
  });
  const isOnShow = (): boolean => JSON.stringify(typed()) === JSON.stringify(scales);
  function isValid(): boolean {
    // A browser can point only at a field that is in sight.
    if (!form.checkValidity()) form.closest('details')!.open = true;
    return form.reportValidity();
  }
  let scaling: Promise<unknown> = Promise.resolve();
  const onchange = (): void => {
    if (!isValid()) return;
    scaling = runJob('Scaling the landscape', async (job) => {
      const world = await build(typed(), job);
      if (signal.aborted) return;
      session.preview(world);
      frame();
    });
  };
  const unit = map.inMeters ? '\u00a0m' : '';
  const form: HTMLFormElement = el(
    'form',
    { className: 'scales', onchange, onsubmit: (event) => event.preventDefault() },
    field('Width, blocks', width),
    field('Height, blocks', relief),
    field(map.inMeters ? 'Sea level, m' : 'Sea level', sea),
  );
  const range = `${formatCount(map.min)} to ${formatCount(map.max)}${unit}`;
  async function walk(): Promise<void> {
    // The click that leaves a field has only just set off its change.
    await scaling;
    if (signal.aborted || !isValid()) return;
    // The last scaling was refused or cancelled.
    if (!isOnShow()) onchange();
    await scaling;
    if (signal.aborted || !isOnShow()) return;
    const { world } = engine;
    await enter(page, file, findStart(world, MIDDLE, scales.width / 2) ?? startOnTop(world, MIDDLE));
  }
  const signal = showFileCard(
    page,
    file,
    [
      hint(`${formatSize([source.width, source.height])} samples, heights from ${range}.`),
      new Warnings(map.warnings).element,
      form,
    ],
    [
      button('Walk in it', walk, 'primary'),
      ...(isPicture ? [button('Use as textures', () => addOwnBlocks(page, [file]))] : []),
    ],
  );
  // All of it is far away, where the usual haze and coarse voxels would hide its shape.
  lendEffects(engine, { fog: { density: THIN_HAZE }, farShadows: true, clouds: false }, signal);
  engine.configure({ lod: { pixelsPerVoxel: FINE_PIXELS_PER_VOXEL } });
  signal.addEventListener('abort', () => engine.configure({ lod: undefined }));
}
