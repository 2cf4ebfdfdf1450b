import { readHeightmap } from '../../formats/index.ts';
import { createWorld, type Vec3, type World } from '../../index.ts';
import { button, el, formatCount, hint } from '../dom.ts';
import { field, numberInput } from '../fields.ts';
import type { Page } from '../page.ts';
import { goTo } from '../viewpoint.ts';
import { addOwnBlocks } from './blocks.ts';
import { formatSize, startOf, Warnings } from './details.ts';
import { breathe, runJob, type Job } from './job.ts';
import { firstScales, landscapeConfig, squareCells, type Scales } from './landscape.ts';
import { enter, lendEffects, showFileCard, showWorld } from './preview.ts';

/** The samples along each side of the grid in which dry land is looked for. */
const SEARCH_SIDE = 17;
/** A low sun from the side brings out the relief. */
const RAKING_HOUR = 16;
const THIN_HAZE = 0.2;
const FINE_PIXELS_PER_VOXEL = 3;

/** Dry ground as near to the middle as there is any, or else the middle. */
function findLanding(world: World, width: number): Vec3 {
  const spots = Array.from({ length: SEARCH_SIDE ** 2 }, (_, i) =>
    [i % SEARCH_SIDE, Math.floor(i / SEARCH_SIDE)].map((n) =>
      Math.round((n / (SEARCH_SIDE - 1) - 0.5) * width),
    ),
  ).sort((a, b) => Math.hypot(...a) - Math.hypot(...b));
  const isDry = ([x, z]: number[]): boolean =>
    !/water|leaves/.test(world.getBlock(x, world.surfaceAt(x, z) ?? 0, z) ?? '');
  const [x, z] = spots.find(isDry) ?? spots[0];
  return [x + 0.5, (world.surfaceAt(x, z) ?? 0) + 1, z + 0.5];
}

/** Shows a heightmap as a landscape, with fields that make it anew at another scale. */
export async function showHeightmap(page: Page, file: File, job: Job): Promise<void> {
  const { engine, session } = page;
  const source = await readHeightmap(file, file.name, job);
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
  const sea = numberInput(scales.seaLevel, { placeholder: 'No sea' });
  let scaling = Promise.resolve(true);
  const onchange = (): void => {
    if (!form.reportValidity()) return;
    const seaLevel = sea.value === '' ? null : sea.valueAsNumber;
    scaling = runJob('Scaling the landscape', async (job) => {
      const world = await build({ width: width.valueAsNumber, relief: relief.valueAsNumber, seaLevel }, job);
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
    if (!signal.aborted) await enter(page, file, findLanding(engine.world, scales.width), [0, 0, -1]);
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
