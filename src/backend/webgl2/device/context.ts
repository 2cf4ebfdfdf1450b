// Getting a WebGL2 context, waiting for a lost one, and giving one back.
import type { Canvas } from '../../source.ts';

/** A simulated loss lasts until someone undoes it, so after this long we try to. */
const RESTORE_AFTER_MS = 500;

interface Lease {
  /** A lost context has no extensions, so the way to restore it is kept from when it was whole. */
  control: WEBGL_lose_context | null;
  /** Engines on the canvas: a framework may make the next before it disposes the last. */
  users: number;
  /** Resolves when a context that we lost on purpose can be restored. */
  released?: Promise<unknown>;
}

const leases = new WeakMap<WebGL2RenderingContext, Lease>();

function restored(gl: WebGL2RenderingContext, lease: Lease, signal: AbortSignal): Promise<void> {
  return new Promise((resolve, reject) => {
    const restore = (): void => lease.control?.restoreContext();
    const timer = setInterval(restore, RESTORE_AFTER_MS);
    void lease.released?.then(() => setTimeout(restore));
    lease.released = undefined;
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

export async function acquireContext(canvas: Canvas, signal: AbortSignal): Promise<WebGL2RenderingContext> {
  const gl = canvas.getContext('webgl2', {
    antialias: false,
    depth: false,
    powerPreference: 'high-performance',
  }) as WebGL2RenderingContext | null;
  if (!gl) throw new Error('the browser gives no context, or the canvas already has another kind');
  const lease = leases.get(gl) ?? { control: null, users: 0 };
  leases.set(gl, lease);
  if (gl.isContextLost()) await restored(gl, lease, signal);
  lease.control = gl.getExtension('WEBGL_lose_context');
  lease.users++;
  return gl;
}

/**
 * Browsers allow only about 16 contexts, and kill the oldest for a new one even if it is in use. So a context
 * that we have finished with is lost on purpose, in a way that lets a later engine restore it.
 */
export function releaseContext(gl: WebGL2RenderingContext): void {
  const lease = leases.get(gl)!;
  if (--lease.users > 0 || !lease.control || gl.isContextLost()) return;
  lease.released = new Promise((resolve) => {
    gl.canvas.addEventListener('webglcontextlost', (event) => resolve(event.preventDefault()), {
      once: true,
    });
  });
  lease.control.loseContext();
}

/** What the passes take for granted, where it differs from a new context. */
export function setDrawState(gl: WebGL2RenderingContext): void {
  // Workaround: provokingVertex.
  const provoking = gl.getExtension('WEBGL_provoking_vertex');
  provoking?.provokingVertexWEBGL(provoking.FIRST_VERTEX_CONVENTION_WEBGL);
  gl.frontFace(gl.CW);
  gl.disable(gl.DITHER);
}

export function rendererName(gl: WebGL2RenderingContext): string {
  const name = String(gl.getParameter(gl.RENDERER));
  // Firefox gives the real name above, and warns about the extension.
  const unmasked = /^WebKit/.test(name) ? gl.getExtension('WEBGL_debug_renderer_info') : null;
  return unmasked ? String(gl.getParameter(unmasked.UNMASKED_RENDERER_WEBGL)) : name;
}
