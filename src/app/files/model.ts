import { readFrames } from '../../formats/index.ts';
import type { Vec3, World } from '../../index.ts';
import { createScene, type FileScene } from '../../viewer/index.ts';
import { button, el, formatCount, hint } from '../ui/dom.ts';
import { inspect } from '../inspect/inspector.ts';
import type { MaterialSource } from '../inspect/materials-list.ts';
import { countMaterials } from '../inspect/materials.ts';
import type { Page } from '../page.ts';
import { along } from '../places/viewpoint.ts';
import { formatSize, stemOf, Warnings } from './details.ts';
import { breathe, type Job } from './job.ts';
import { currentPacks, namesForFiles, useBlocks } from './blocks/packs.ts';
import { enter, lendSettings, showFileCard, showScene } from './preview.ts';
import { startStamp } from './stamp.ts';

const FRAME_MS = 125;

/** The corners of the model that a world was made to show. */
export const boxOnShow = new WeakMap<World, [Vec3, Vec3]>();

/** Plays until `signal` aborts, and returns the button that pauses it. */
function play(
  { engine }: Page,
  scene: FileScene,
  onFrame: (frame: number) => void,
  signal: AbortSignal,
): HTMLElement {
  let [frame, isWhole] = [0, false];
  void engine.settled().then(() => (isWhole = true));
  let isPlaying = !matchMedia('(prefers-reduced-motion: reduce)').matches;
  const toggle = button(isPlaying ? 'Pause' : 'Play', () => {
    isPlaying = !isPlaying;
    toggle.textContent = isPlaying ? 'Pause' : 'Play';
  });
  const timer = setInterval(() => {
    if (!isPlaying || !isWhole || document.hidden) return;
    scene.showFrame!(++frame);
    onFrame(frame);
  }, FRAME_MS);
  signal.addEventListener('abort', () => clearInterval(timer));
  return toggle;
}

/** Shows a model in a studio, in a world of its own. */
export async function showModel(page: Page, file: File, job: Job): Promise<void> {
  const frames = await readFrames(file, file.name, { ...job, names: namesForFiles() });
  let [model] = frames;
  const isMinecraft = model.palette.some((entry) => typeof entry === 'string' && entry.includes(':'));
  await breathe(job);
  const scene = await createScene(frames, { ...job, packs: isMinecraft ? await currentPacks() : undefined });
  const { min, max } = scene.bounds;
  job.signal.throwIfAborted();
  boxOnShow.set(scene.world, [min, max]);

  showScene(page, scene);
  const stepBack = 3 + Math.min(Math.max(...model.size) >> 2, 24);
  const tools = el('div', { className: 'stack' });
  const actions = [
    button(
      'Walk in it',
      () => enter(page, file.name, { feet: [0.5, 0, max[2] + stepBack + 0.5], heading: [0, 0.15, -1] }),
      'primary',
    ),
    button('Stamp into my world', async () => {
      if (isMinecraft) await useBlocks(page.session.world);
      if (!signal.aborted) startStamp(page, model, file.name);
    }),
  ];
  const facts = `${formatSize(model.size)}, ${formatCount(model.count)} blocks${frames.length > 1 ? `, ${frames.length} frames` : ''}`;
  const body = [
    hint(`${facts}. Drag to turn, scroll or pinch to zoom.`),
    new Warnings(model.warnings).element,
    tools,
  ];
  const signal = showFileCard(page, file.name, body, actions);
  lendSettings(page.engine, scene, signal);
  const materials: MaterialSource = {
    stem: stemOf(file.name),
    count: async (box) => ({
      materials: countMaterials(model, {
        min: along(box.min, scene.offset, 1),
        max: along(box.max, scene.offset, 1),
      }),
    }),
  };
  tools.append(...inspect(page.engine, scene, materials, signal));
  if (scene.showFrame)
    tools.lastElementChild!.append(
      play(page, scene, (frame) => (model = frames[frame % frames.length]), signal),
    );
}
