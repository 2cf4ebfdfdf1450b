// Runs in the page before its own scripts. It notes in `window.marks` when start-up passes each mark, in ms from
// navigation. It uses only what every release has.
/* global window, GPUCanvasContext, WebGL2RenderingContext */
const marks = (window.marks = {});

/** The marks that the next frame will show. */
const reached = [];

/** `method` is called for each frame that goes to the canvas. `finish` resolves once the GPU has done all so far. */
function watchFrames(prototype, method, finish) {
  const original = prototype[method];
  prototype[method] = function (...args) {
    for (const name of reached.splice(0))
      setTimeout(() => finish(this).then(() => (marks[name] = performance.now())));
    return original.apply(this, args);
  };
}

watchFrames(GPUCanvasContext.prototype, 'getCurrentTexture', (context) =>
  context.getConfiguration().device.queue.onSubmittedWorkDone(),
);

watchFrames(WebGL2RenderingContext.prototype, 'blitFramebuffer', async (gl) => {
  const fence = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
  gl.flush();
  while (gl.getSyncParameter(fence, gl.SYNC_STATUS) !== gl.SIGNALED)
    await new Promise((resolve) => setTimeout(resolve, 4));
});

Object.defineProperty(window, 'engine', {
  set(engine) {
    marks.engine = performance.now();
    window.backend = engine.backend;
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
