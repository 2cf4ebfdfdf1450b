import { readGltf } from '../../formats/index.ts';
import { createWorld } from '../../index.ts';
import { formatCount, hint } from '../ui/dom.ts';
import { select } from '../ui/fields.ts';
import type { Page } from '../page.ts';
import { orbit } from '../places/viewpoint.ts';
import { startOf, Warnings } from './details.ts';
import type { Job } from './job.ts';
import { showFileCard } from './preview.ts';

/** In blocks: its longest side, whatever its file's units. */
const SHOWN_SIZE = 4;

export async function isGltf(file: File): Promise<boolean> {
  return (await startOf(file)).startsWith('glTF') || /\.gl(tf|b)$/i.test(file.name);
}

/** Shows a glTF model on a floor, with a choice of its animations. `beside` may hold its textures. */
export async function showCharacter(page: Page, file: File, beside: File[], job: Job): Promise<void> {
  const { engine, card, session, diorama } = page;
  const missing = (error: Error): never => {
    throw new Error(error.message.replace(/Pass (\w+) in options\.files\./, 'Open $1 together with it.'), {
      cause: error,
    });
  };
  const model = await readGltf(file, file.name, { ...job, files: beside }).catch((error: Error) =>
    error.name === 'AbortError' ? Promise.reject(error) : missing(error),
  );
  const world = await createWorld({ preset: 'flat', soil: [{ block: 'plaster', thickness: 1 }] });
  job.signal.throwIfAborted();
  const { min, max } = model.bounds;
  const scale = Math.min(
    Math.max(SHOWN_SIZE / Math.max(...max.map((high, axis) => high - min[axis])), 1e-4),
    1e4,
  );
  const entity = engine.addEntity({
    model,
    scale,
    pivot: [(min[0] + max[0]) / 2, min[1], (min[2] + max[2]) / 2],
  });
  card.hide();
  diorama.show(false);
  session.preview(world);
  engine.hour = 10;
  orbit(engine, [-1, 0, -1], [0, Math.max((max[1] - min[1]) * scale - 1, 0), 0], [-0.5, -0.3, -1]);

  // The first choice is the rest pose.
  const names = [null, ...model.animations.map(({ name }) => name)];
  const first = matchMedia('(prefers-reduced-motion: reduce)').matches ? 0 : Math.min(names.length - 1, 1);
  const choices = Object.fromEntries(names.map((name, i) => [i, name ?? 'At rest']));
  const chooser = select(choices, String(first), (i) => entity.play(names[Number(i)], { fade: 0.3 }));
  chooser.ariaLabel = 'Animation';
  entity.play(names[first]);
  const triangles = model.meshes.reduce((sum, { indices }) => sum + indices!.length / 3, 0);
  const body = [
    hint(`${formatCount(triangles)} triangles. Drag to turn, scroll or pinch to zoom.`),
    new Warnings(model.warnings).element,
  ];
  showFileCard(page, file.name, body, names.length > 1 ? [chooser] : []).addEventListener('abort', () =>
    engine.freeModel(model),
  );
}
