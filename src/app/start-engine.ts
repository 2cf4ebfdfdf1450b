import { createEngine, type Engine, type EngineOptions } from '../index.ts';
import { messageOf } from './dom.ts';
import { notify } from './notices.ts';

/** Starts on the page's canvas. If a back end that a link names is missing, the other one runs. */
export async function startEngine(options: Omit<EngineOptions, 'canvas'>): Promise<Engine> {
  const canvas = document.querySelector<HTMLCanvasElement>('#view')!;
  try {
    return await createEngine({ ...options, canvas });
  } catch (error) {
    if ((options.backend ?? 'auto') === 'auto') throw error;
    // A canvas keeps the first kind of context that it is asked for.
    canvas.replaceWith(canvas.cloneNode());
    const engine = await startEngine({ ...options, backend: 'auto' });
    notify(`The link's backend=${options.backend} was ignored. ${messageOf(error)}`, { problem: true });
    return engine;
  }
}
