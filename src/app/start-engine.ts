import { createEngine, type Engine, type EngineOptions } from '../index.ts';
import { isLinkToView, QUALITY_NAMES, type Address } from './places/address.ts';
import { bringGroundIntoView } from './places/arrival.ts';
import { messageOf } from './ui/dom.ts';
import { findLastSave } from './saving/last-played.ts';
import { notify } from './ui/notices.ts';
import { preferences, remember } from './preferences.ts';
import { SIMULATION } from './presets.ts';

/** The field of view is vertical, so the usual one would leave a phone held upright with a slit. */
const UPRIGHT_FOV = 90;

const isUpright = (): boolean => innerHeight > 1.3 * innerWidth;

type Options = Omit<EngineOptions, 'canvas'>;

/** Starts on the page's canvas. It gives up a named back end, and then the save, before it gives up. */
async function create(options: Options): Promise<Engine> {
  const canvas = document.querySelector<HTMLCanvasElement>('#view')!;
  try {
    return await createEngine({ ...options, canvas });
  } catch (error) {
    const cause = messageOf(error);
    const blamesBackend = /^Web(GPU|GL2) cannot start/.test(cause);
    if (!blamesBackend && (options.save === undefined || cause.startsWith('No renderer'))) throw error;
    // A canvas keeps the first kind of context that it is asked for.
    canvas.replaceWith(canvas.cloneNode());
    const engine = await create({
      ...options,
      ...(blamesBackend ? { backend: 'auto' } : { save: undefined }),
    });
    const outcome = blamesBackend
      ? `The link's backend=${options.backend} was ignored.`
      : 'It has been left as it is, and this is another world.';
    const action = blamesBackend ? undefined : { label: 'Try again', run: () => location.reload() };
    notify(`${cause} ${outcome}`, { problem: true, action });
    return engine;
  }
}

/** What the address gives wins over what the visitor has chosen before, and is not remembered. */
function applyPreferences(engine: Engine): void {
  const { settings, fov = isUpright() ? UPRIGHT_FOV : engine.camera.fov, sensitivity = 1 } = preferences;
  const { viewDistance = settings?.viewDistance } = engine.settings;
  try {
    engine.configure({ viewDistance, effects: settings?.effects });
    engine.camera.fov = fov;
    engine.input.sensitivity = sensitivity;
  } catch {
    // They are damaged, or from a release with other settings.
    remember({ settings: undefined, fov: undefined, sensitivity: undefined });
  }
}

/** Opens the view that a link names, unsaved, or else the save that was open last. */
export async function startEngine(address: Address): Promise<Engine> {
  const { backend, preset, seed, pos, at, hour, distance, quality, view } = address;
  const { name: save, isNew = true } = isLinkToView(address) ? {} : await findLastSave();
  const engine = await create({
    backend,
    world: { preset, seed, simulation: SIMULATION },
    save,
    // Set later, it would compile the shaders of two qualities.
    quality: quality ?? QUALITY_NAMES.find((name) => name === preferences.settings?.quality),
    viewDistance: distance,
    controls: 'fly',
  });
  applyPreferences(engine);
  // The first edit begins a save, and should not have to wait for the code and the connection.
  if (save === undefined) engine.saves.list().catch(() => {});
  if (isNew && !pos && !at) bringGroundIntoView(engine);
  if (pos) engine.camera.position = pos;
  if (at) engine.camera.lookAt(at);
  if (hour !== undefined) engine.hour = hour;
  if (view) engine.view = view;
  return engine;
}
