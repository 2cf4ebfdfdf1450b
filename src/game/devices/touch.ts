import type { DeviceTarget } from './target.ts';

const DEGREES_PER_PIXEL = 0.3;

/** A finger on the canvas turns the view. In an orbit, two fingers pinch and pan. */
export function listenToTouch({ canvas, input, orbit, signal }: DeviceTarget): void {
  const fingers = new Map<number, { x: number; y: number }>();
  const onDown = (event: PointerEvent): void => {
    if (event.pointerType === 'mouse' || !input.enabled) return;
    // Otherwise a tap would come again as a click of the mouse.
    event.preventDefault();
    canvas.focus({ preventScroll: true });
    fingers.set(event.pointerId, { x: event.clientX, y: event.clientY });
  };
  const onMove = ({ pointerId, clientX: x, clientY: y }: PointerEvent): void => {
    const last = fingers.get(pointerId);
    if (!last || !input.enabled) return;
    fingers.set(pointerId, { x, y });
    const [dx, dy] = [x - last.x, y - last.y];
    if (!orbit || fingers.size === 1) return input.look(dx * DEGREES_PER_PIXEL, -dy * DEGREES_PER_PIXEL);
    const [, other] = [...fingers].find(([id]) => id !== pointerId)!;
    const spread = (fromX: number, fromY: number): number => Math.hypot(fromX - other.x, fromY - other.y) + 1;
    orbit.move(0, 0, spread(last.x, last.y) / spread(x, y));
    orbit.pan(dx / 2 / canvas.clientHeight, -dy / 2 / canvas.clientHeight);
  };
  const onUp = ({ pointerId }: PointerEvent): void => void fingers.delete(pointerId);
  const { ownerDocument } = canvas;
  canvas.addEventListener('pointerdown', onDown, { signal });
  ownerDocument.addEventListener('pointermove', onMove, { signal });
  ownerDocument.addEventListener('pointerup', onUp, { signal });
  ownerDocument.addEventListener('pointercancel', onUp, { signal });
}
