// What all controls need of the canvas that they listen on.

/** By `WheelEvent.deltaMode`: pixels, lines and pages. */
export const WHEEL_PIXELS = [1, 33, 400];
export const ZOOM_PER_PIXEL = 0.0015;

/** How each canvas was found. A framework may start the next engine on it before it disposes the last. */
const borrowed = new WeakMap<
  HTMLCanvasElement,
  { users: number; hadTabIndex: boolean; touchAction: string }
>();

/** Makes a canvas take the focus and all touches. Returns a function that undoes it, if no one else needs it. */
export function borrowCanvas(canvas: HTMLCanvasElement): () => void {
  const found = borrowed.get(canvas) ?? {
    users: 0,
    hadTabIndex: canvas.hasAttribute('tabindex'),
    touchAction: canvas.style.touchAction,
  };
  borrowed.set(canvas, found);
  found.users++;
  if (!found.hadTabIndex) canvas.tabIndex = 0;
  canvas.style.touchAction = 'none';
  return () => {
    if (--found.users > 0) return;
    borrowed.delete(canvas);
    if (!found.hadTabIndex) canvas.removeAttribute('tabindex');
    canvas.style.touchAction = found.touchAction;
  };
}

/** It works inside a shadow root too. */
export function hasFocus(canvas: HTMLCanvasElement): boolean {
  return (canvas.getRootNode() as Partial<DocumentOrShadowRoot>).activeElement === canvas;
}
