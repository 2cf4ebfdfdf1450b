// Runs in the page before its own scripts. It notes in `window.marks` when start-up passes each mark, in ms from
// navigation. It uses only what every release has.
import type { Engine } from '../../../src/index.ts';

const marks: Record<string, number> = {};
Object.assign(window, { marks });

/** The marks that the next frame will show. */
const reached: string[] = [];

/** `method` is called for each frame that goes to the canvas. `finish` resolves once the GPU has done all so far. */
function watchFrames<T>(prototype: T, method: keyof T, finish: (context: T) => Promise<unknown>): void {
  const original = prototype[method] as (...args: unknown[]) => unknown;
  prototype[method] = function (this: T, ...args: unknown[]): unknown {
    for (const name of reached.splice(0))
      setTimeout(() => void finish(this).then(() => (marks[name] = performance.now())));
    return original.apply(this, args);
  } as T[keyof T];
}

watchFrames(GPUCanvasContext.prototype, 'getCurrentTexture', (context) =>
  context.getConfiguration()!.device.queue.onSubmittedWorkDone(),
);

watchFrames(WebGL2RenderingContext.prototype, 'blitFramebuffer', async (gl) => {
  const fence = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0)!;
  gl.flush();
  while (gl.getSyncParameter(fence, gl.SYNC_STATUS) !== gl.SIGNALED)
    await new Promise((resolve) => setTimeout(resolve, 4));
});

Object.defineProperty(window, 'engine', {
  set(engine: Engine): void {
    marks.engine = performance.now();
    Object.assign(window, { backend: engine.backend });
    let hasLand = false;
    const stop = engine.on('progress', ({ done, settled }) => {
      if (!hasLand && done > 0 && engine.stats().quadsResident > 0) {
        hasLand = true;
        reached.push('land');
      }
      if (!settled) return;
      stop();
      reached.push('whole');
    });
  },
});
