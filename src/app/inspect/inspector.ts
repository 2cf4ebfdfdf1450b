// What a builder does with a file on show: looks at it, cuts it open, reads its blocks and counts them.
import type { Engine, PaletteEntry, Section, Vec3 } from '../../index.ts';
import type { FileScene } from '../../viewer/index.ts';
import { button, row } from '../dom.ts';
import { askForPhoto } from '../photo.ts';
import { cutFields } from './cut-fields.ts';
import { MaterialsList, type MaterialSource } from './materials-list.ts';
import { pointedBlock } from './pointing.ts';
import { Views } from './views.ts';

const FAR = 2 ** 26;

/** A side that cuts nothing is open, so the ground around a model stays. */
function sectionOf(
  { min, max }: Section,
  { bounds }: FileScene,
  only: PaletteEntry[] | undefined,
): Section | null {
  if (only) return { min, max, only };
  const opened = (corner: Vec3, whole: Vec3, far: number): Vec3 =>
    corner.map((at, axis) => (at === whole[axis] ? far : at)) as unknown as Vec3;
  const section = { min: opened(min, bounds.min, -FAR), max: opened(max, bounds.max, FAR) };
  return [...section.min, ...section.max].every((at) => Math.abs(at) === FAR) ? null : section;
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
