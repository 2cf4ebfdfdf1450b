import { exportRegion, type ExportFormat } from '../../formats/index.ts';
import type { Engine, Vec3 } from '../../index.ts';
import { button, el, hint, row, type Child } from '../ui/dom.ts';
import { download } from '../ui/download.ts';
import { numberInput, section } from '../ui/fields.ts';
import { addOwnBlocks } from '../files/blocks/blocks.ts';
import { runJob } from '../files/job.ts';
import { boxOnShow } from '../files/model.ts';
import { openFiles } from '../files/open.ts';
import { pickFiles } from '../files/pick.ts';
import type { Page } from '../page.ts';
import { along } from '../places/viewpoint.ts';
import { packsSection } from './packs-section.ts';

const FORMATS: ExportFormat[] = ['vox', 'schem', 'glb'];
const HALF_BOX = 24;
const AIM_REACH = 512;
const COORDINATE = { required: true, min: `${-(2 ** 26)}`, max: `${2 ** 26}` };

/** The visitor closes the menu to aim at the second corner, so a box that has been set outlasts it. */
const chosenBoxes = new WeakMap<object, Vec3[]>();

function aimedBlock({ camera, world }: Engine): Vec3 {
  const [x, y, z] = world.raycast(camera.position, camera.direction, AIM_REACH)?.position ?? camera.position;
  return [Math.floor(x), Math.floor(y), Math.floor(z)];
}

function exportSection({ engine }: Page): HTMLElement {
  const { world } = engine;
  const around = [-HALF_BOX, HALF_BOX - 1].map((reach) => along(aimedBlock(engine), [1, 1, 1], reach));
  const box = chosenBoxes.get(world) ?? [...(boxOnShow.get(world) ?? around)];

  const corners = ['From', 'To'].map((label, i) => {
    const read = (): void => {
      box[i] = [inputs[0].valueAsNumber, inputs[1].valueAsNumber, inputs[2].valueAsNumber];
      chosenBoxes.set(world, box);
    };
    const inputs = box[i].map((at, axis) =>
      numberInput(at, { ariaLabel: `${label} ${'xyz'[axis]}`, ...COORDINATE, oninput: read }),
    );
    const aim = (): void => {
      aimedBlock(engine).forEach((at, axis) => (inputs[axis].valueAsNumber = at));
      read();
    };
    return el('div', { className: 'corner' }, el('span', {}, label), ...inputs, button('Aim', aim));
  });

  const form = el('form', { className: 'stack' }, ...corners);
  const write = (format: ExportFormat): unknown =>
    form.reportValidity() &&
    runJob(`Writing .${format}`, async (job) => {
      const bytes = await exportRegion(world, box[0], box[1], format, job);
      download(new Blob([bytes as Uint8Array<ArrayBuffer>]), engine.saves.name ?? 'region', format);
    });
  return section(
    'Export a region',
    hint('Two opposite corners, as x, y and z. Aim takes the block in the middle of the picture.'),
    form,
    row(...FORMATS.map((format) => button(`Save .${format}`, () => write(format)))),
  );
}

export function filesTab(page: Page, close: () => void): Child[] {
  const pickFor =
    (open: (page: Page, files: File[]) => Promise<unknown>, isFolder = false) =>
    async () => {
      const files = await pickFiles(true, isFolder);
      if (files.length === 0) return;
      close();
      await open(page, files);
    };
  return [
    section(
      'Open',
      hint(
        'MagicaVoxel models; Minecraft schematics, structures, regions, worlds and resource packs; heightmaps as PNG, JPEG, ' +
          'GeoTIFF, .asc, .hgt or RAW. You can also drop a file or a folder on the page. Nothing is uploaded.',
      ),
      row(
        button('Open a file…', pickFor(openFiles), 'primary'),
        button("Open a world's folder…", pickFor(openFiles, true)),
      ),
    ),
    section(
      'Your own blocks',
      hint('A PNG of square tiles, a JSON file of block definitions, or both together.'),
      row(button('Add blocks…', pickFor(addOwnBlocks))),
    ),
    packsSection(page),
    exportSection(page),
  ];
}
