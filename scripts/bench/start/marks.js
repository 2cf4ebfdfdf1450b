// Runs in the page before its own scripts. It notes in `window.marks` when start-up passes each mark, in ms from
// navigation. It uses only what every release has.
/* global window, HTMLCanvasElement, WebGL2RenderingContext */
const marks = (window.marks = {});

/** Resolves once the GPU has done all that it has been given so far. */
let whenDrawn;

function watch(prototype, method, onResult) {
  const original = prototype[method];
  prototype[method] = function (...args) {
    const result = original.apply(this, args);
    onResult(result);
    return result;
  };
}

watch(HTMLCanvasElement.prototype, 'getContext', (gl) => {
  if (gl instanceof WebGL2RenderingContext) {
    whenDrawn = async () => {
      const fence = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
      gl.flush();
      while (gl.getSyncParameter(fence, gl.SYNC_STATUS) !== gl.SIGNALED)
        await new Promise((resolve) => setTimeout(resolve, 4));
    };
  } else if (gl?.getConfiguration) whenDrawn = () => gl.getConfiguration().device.queue.onSubmittedWorkDone();
});

/** An event comes before its frame is drawn, so this waits for the frame's task to end. */
function markWhenDrawn(name) {
  setTimeout(() => whenDrawn().then(() => (marks[name] = performance.now())));
}

Object.defineProperty(window, 'engine', {
  set(engine) {
    marks.engine = performance.now();
    window.backend = engine.backend;
    let hasLand = false;
    const stop = engine.on('progress', ({ done, settled }) => {
      if (!hasLand && done > 0 && engine.stats().quadsResident > 0) {
        hasLand = true;
        markWhenDrawn('land');
      }
      if (!settled) return;
      stop();
      markWhenDrawn('whole');
    });
  },
});
