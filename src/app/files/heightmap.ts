import { readHeightmap, type HeightmapGuess, type HeightmapOptions } from '../../formats/index.ts';
import type { Vec3 } from '../../index.ts';
import { createScene, type FileScene, type Scales } from '../../viewer/index.ts';
import { button, el, formatCount, hint, iconButton, messageOf, row } from '../ui/dom.ts';
import { field, numberInput, select } from '../ui/fields.ts';
import { dismissNotice, showNotice } from '../ui/notices.ts';
import type { Page } from '../page.ts';
import { askForPhoto } from '../photo.ts';
import { findStart, startOnTop } from '../places/places.ts';
import { addOwnBlocks } from './blocks/blocks.ts';
import { formatSize, startOf, stemOf, Warnings } from './details.ts';
import { breathe, JOB_ERROR, runJob, type Job } from './job.ts';
import { enter, frameScene, lendSettings, showFileCard, showScene } from './preview.ts';

const MIDDLE: Vec3 = [0, 0, 0];
/** The most samples along a side that a world takes. */
const MAX_SIDE = 4097;
const GUESS_TITLES = { encoding: 'Read as', unit: 'Heights in', voids: 'Missing areas' };
const CHOICE_TITLES: Record<string, string> = {
  gray: 'Brightness',
  terrarium: 'Terrarium',
  'terrain-rgb': 'Terrain-RGB',
  centimeters: 'Centimetres (GSI)',
  srtm: 'SRTM',
  raw: 'RAW, little-endian',
  'raw-big-endian': 'RAW, big-endian',
  meters: 'Metres',
  feet: 'Feet',
  sea: 'Sea',
  fill: 'Land, from their edges',
};

type Reading = Pick<HeightmapOptions, HeightmapGuess['option']>;

/** What the file leaves open, and a way to read it otherwise. */
function guessField(
  page: Page,
  file: File,
  reading: Reading,
  { option, value, choices }: HeightmapGuess,
): HTMLElement {
  const titles = Object.fromEntries(choices.map((choice) => [choice, CHOICE_TITLES[choice]]));
  const chooser = select(titles, value, async (choice) => {
    const read = (job: Job): Promise<void> =>
      showHeightmap(page, file, job, { ...reading, [option]: choice });
    if (await runJob(`Reading ${file.name}`, read)) page.card.returnTo(GUESS_TITLES[option]);
    else chooser.value = value;
  });
  return field(GUESS_TITLES[option], chooser);
}

/** A colour picture may be meant as textures or as heights, so the visitor is asked. */
function askAboutColors(page: Page, file: File, cause: string): void {
  const choice = (label: string, run: () => unknown): HTMLElement =>
    button(label, () => (dismissNotice(JOB_ERROR), run()));
  const asHeights = (): unknown =>
    runJob(`Reading ${file.name}`, (job) => showHeightmap(page, file, job, { encoding: 'gray' }));
  const choices = row(
    choice('Use as textures', () => addOwnBlocks(page, [file])),
    choice('Use its brightness as heights', asHeights),
  );
  const question = el('div', { className: 'stack' }, el('span', {}, cause), choices);
  const dismiss = iconButton('×', 'Dismiss', () => dismissNotice(JOB_ERROR), 'plain');
  showNotice(JOB_ERROR, el('div', { className: 'notice problem', role: 'alert' }, question, dismiss));
  choices.querySelector('button')!.focus();
}

/** Shows a heightmap as a landscape, with fields that make it anew at another scale. */
export async function showHeightmap(page: Page, file: File, job: Job, reading: Reading = {}): Promise<void> {
  const { engine, session } = page;
  const map = await readHeightmap(file, file.name, { ...job, ...reading }).catch((error: unknown) => {
    if (!messageOf(error).includes('It is a colour picture')) throw error;
    askAboutColors(page, file, messageOf(error));
  });
  if (!map) return;
  const isPicture = (await startOf(file)).startsWith('PNG', 1);
  let scales: Scales;

  async function build(wanted: Scales | undefined, job: Job): Promise<FileScene> {
    const scene = await createScene(map!, { scales: wanted });
    await breathe(job);
    scales = scene.scales!;
    return scene;
  }

  const first = await build(undefined, job);
  scales = first.scales!;
  showScene(page, first);

  const samples = Math.min(map.width, MAX_SIDE);
  const limits = { min: `${Math.ceil(samples / 16)}`, max: `${samples * 4096}`, required: true };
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
      const scene = await build(typed(), job);
      if (signal.aborted) return;
      session.preview(scene.world);
      frameScene(engine, scene);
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
    await enter(page, file.name, findStart(world, MIDDLE, scales.width / 2) ?? startOnTop(world, MIDDLE));
  }
  const signal = showFileCard(
    page,
    file.name,
    [
      hint(`${formatSize([map.width, map.height])} samples, heights from ${range}.`),
      new Warnings(map.warnings).element,
      ...map.guesses.map((guess) => guessField(page, file, reading, guess)),
      form,
    ],
    [
      button('Walk in it', walk, 'primary'),
      button('Photo…', () => askForPhoto(engine, stemOf(file.name))),
      ...(isPicture ? [button('Use as textures', () => addOwnBlocks(page, [file]))] : []),
    ],
  );
  lendSettings(engine, first, signal);
}
