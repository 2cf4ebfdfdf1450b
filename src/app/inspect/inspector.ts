// What a builder does with a file on show: looks at it, cuts it open, reads its blocks and counts them.
import type { Engine, PaletteEntry, Section } from '../../index.ts';
import type { FileScene } from '../../viewer/index.ts';
import { button, row } from '../ui/dom.ts';
import { askForPhoto } from '../photo.ts';
import { cutFields } from './cut-fields.ts';
import { MaterialsList, type MaterialSource } from './materials-list.ts';
import { pointedBlock } from './pointing.ts';
import { Views } from './views.ts';

/** The ground that a model stands on stays. */
function sectionOf(
  { min, max }: Section,
  { bounds, ground }: FileScene,
  only?: PaletteEntry[],
): Section | null {
  const isWhole = !only && `${min} ${max}` === `${bounds.min} ${bounds.max}`;
  return isWhole ? null : { min, max, only, floor: ground ? undefined : bounds.min[1] - 1 };
}

/** The controls, for a card. All that they have changed is taken back when `signal` aborts. */
export function inspect(
  engine: Engine,
  scene: FileScene,
  source: MaterialSource,
  signal: AbortSignal,
): HTMLElement[] {
  let box: Section = scene.section ?? scene.bounds;
  let only: PaletteEntry[] | undefined;
  const cut = (): void => void (engine.section = sectionOf(box, scene, only));
  const materials = new MaterialsList(source, box, (chosen) => ((only = chosen), cut()));
  const fields = cutFields(scene, (next) => (materials.follow((box = next)), cut()));
  cut();
  signal.addEventListener('abort', () => (engine.section = null));
  const views = new Views(engine, scene, scene.ground !== undefined, signal);
  const photo = button('Photo…', () => askForPhoto(engine, source.stem, () => ({ ...box, only })));
  return [
    pointedBlock(engine, scene.offset, signal),
    ...fields,
    materials.element,
    row(...views.buttons, photo),
  ];
}
