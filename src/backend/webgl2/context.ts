// Getting a WebGL2 context, waiting for a lost one, and giving one back.

/** A simulated loss lasts until someone undoes it, so after this long we try to. */
const RESTORE_AFTER_MS = 500;

/** A lost context has no extensions, so the way to restore each is kept from when it was whole. */
const switches = new WeakMap<WebGL2RenderingContext, WEBGL_lose_context | null>();

function restored(gl: WebGL2RenderingContext, signal: AbortSignal): Promise<void> {
  return new Promise((resolve, reject) => {
    const timer = setInterval(() => switches.get(gl)?.restoreContext(), RESTORE_AFTER_MS);
    const finish = (): void => {
      clearInterval(timer);
      gl.canvas.removeEventListener('webglcontextrestored', finish);
      signal.removeEventListener('abort', finish);
      if (signal.aborted) reject(new Error('the context is lost'));
      else resolve();
    };
    gl.canvas.addEventListener('webglcontextrestored', finish);
    signal.addEventListener('abort', finish);
    if (signal.aborted) finish();
  });
}

export async function acquireContext(
  canvas: HTMLCanvasElement,
  signal: AbortSignal,
): Promise<WebGL2RenderingContext> {
  const gl = canvas.getContext('webgl2', {
    antialias: false,
    depth: false,
    powerPreference: 'high-performance',
  });
  if (!gl) throw new Error('the browser gives no context, or the canvas already has another kind');
  if (gl.isContextLost()) await restored(gl, signal);
  switches.set(gl, gl.getExtension('WEBGL_lose_context'));
  return gl;
}

/**
 * Browsers allow only about 16 contexts, and kill the oldest for a new one even if it is in use. So a context
 * that we have finished with is lost on purpose, in a way that lets a later engine restore it.
 */
export function releaseContext(gl: WebGL2RenderingContext): void {
  const lose = switches.get(gl);
  if (!lose || gl.isContextLost()) return;
  gl.canvas.addEventListener('webglcontextlost', (event) => event.preventDefault(), { once: true });
  lose.loseContext();
}

export function rendererName(gl: WebGL2RenderingContext): string {
  const name = String(gl.getParameter(gl.RENDERER));
  // Firefox gives the real name above, and warns about the extension.
  const unmasked = /^WebKit/.test(name) ? gl.getExtension('WEBGL_debug_renderer_info') : null;
  return unmasked ? String(gl.getParameter(unmasked.UNMASKED_RENDERER_WEBGL)) : name;
}
