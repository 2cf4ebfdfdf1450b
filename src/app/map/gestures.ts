/** All in CSS pixels. Points are measured from the middle of the surface. */
export interface Gestures {
  pan(right: number, down: number): void;
  zoom(factor: number, x: number, y: number): void;
  click(x: number, y: number): void;
}

type Point = [x: number, y: number];

/** Pixels that the pointer may move before a click becomes a drag. */
const DRAG_THRESHOLD = 5;

/** Tells clicks, drags, pinches and the wheel apart. */
export function listenForGestures(surface: HTMLElement, { pan, zoom, click }: Gestures): void {
  const pointers = new Map<number, Point>();
  let isClick = false;
  const pointOf = ({ offsetX, offsetY }: MouseEvent): Point => [
    offsetX - surface.clientWidth / 2,
    offsetY - surface.clientHeight / 2,
  ];

  surface.onpointerdown = (event) => {
    if (event.button !== 0) return;
    isClick = pointers.set(event.pointerId, pointOf(event)).size === 1;
    surface.setPointerCapture(event.pointerId);
  };
  surface.onpointermove = (event) => {
    const last = pointers.get(event.pointerId);
    const [x, y] = pointOf(event);
    if (!last || (isClick && Math.hypot(x - last[0], y - last[1]) < DRAG_THRESHOLD)) return;
    isClick = false;
    pointers.set(event.pointerId, [x, y]);
    const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
    pan((last[0] - x) / pointers.size, (last[1] - y) / pointers.size);
    if (!other) return;
    const spread = ([x, y]: Point): number => Math.hypot(x - other[0], y - other[1]) + 1;
    zoom(spread([x, y]) / spread(last), (x + other[0]) / 2, (y + other[1]) / 2);
  };
  surface.onpointercancel = ({ pointerId }) => void pointers.delete(pointerId);
  surface.onpointerup = (event) => {
    if (pointers.delete(event.pointerId) && isClick) click(...pointOf(event));
  };
  surface.onwheel = (event) => {
    event.preventDefault();
    zoom(event.deltaY < 0 ? 1.25 : 0.8, ...pointOf(event));
  };
}
