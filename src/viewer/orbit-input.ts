// The pointers, the wheel and the keys that move an element's camera.
import type { Orbit } from './orbit.ts';

/** In radians: a drag over the element's height, and a press of a key. */
const [DRAG_TURN, KEY_TURN] = [3.2, 0.2];
const KEY_ZOOM = 1.2;

/** False for a key that means nothing here. */
function press(orbit: Orbit, { key, shiftKey }: KeyboardEvent): boolean {
  const right = Number(key === 'ArrowLeft') - Number(key === 'ArrowRight');
  const down = Number(key === 'ArrowUp') - Number(key === 'ArrowDown');
  if ((right || down) && shiftKey) orbit.pan(right / 16, down / 16);
  else if (right || down) orbit.turn(right * KEY_TURN, down * KEY_TURN);
  else if (/^[-+=]$/.test(key)) orbit.scale(key === '-' ? KEY_ZOOM : 1 / KEY_ZOOM);
  else if (key === 'Home' || key === '0') orbit.reset();
  else return false;
  return true;
}

/** The wheel zooms only with the focus or with Ctrl, so a page full of these can still be scrolled. */
export function listenForOrbit(
  surface: HTMLElement,
  orbitOf: () => Orbit | undefined,
  onMoved: () => void,
): void {
  const pointers = new Map<number, [number, number]>();
  surface.onpointerdown = ({ pointerId, clientX, clientY }) => {
    pointers.set(pointerId, [clientX, clientY]);
    surface.setPointerCapture(pointerId);
  };
  surface.onpointerup = surface.onpointercancel = ({ pointerId }) => void pointers.delete(pointerId);
  surface.onpointermove = ({ pointerId, clientX: x, clientY: y, buttons, shiftKey }) => {
    const [orbit, last] = [orbitOf(), pointers.get(pointerId)];
    if (!orbit || !last) return;
    pointers.set(pointerId, [x, y]);
    const [right, down] = [x - last[0], y - last[1]].map(
      (pixels) => pixels / surface.clientHeight / pointers.size,
    );
    const other = [...pointers].find(([id]) => id !== pointerId)?.[1];
    if (other)
      orbit.scale(
        (Math.hypot(last[0] - other[0], last[1] - other[1]) + 1) /
          (Math.hypot(x - other[0], y - other[1]) + 1),
      );
    if (other || shiftKey || buttons > 1) orbit.pan(right, down);
    else orbit.turn(right * DRAG_TURN, down * DRAG_TURN);
    onMoved();
  };
  surface.oncontextmenu = (event) => orbitOf() && event.preventDefault();
  surface.onwheel = (event) => {
    if (!orbitOf() || !(event.ctrlKey || surface.matches(':focus'))) return;
    event.preventDefault();
    orbitOf()!.scale(KEY_ZOOM ** Math.max(Math.min(event.deltaY / (event.deltaMode ? 3 : 60), 1), -1));
    onMoved();
  };
  surface.onkeydown = (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || !orbitOf() || !press(orbitOf()!, event)) return;
    event.preventDefault();
    onMoved();
  };
}
