// Pans, zooms, turns and cuts the diorama by mouse, touch and keys.
import { MAX_COORDINATE } from '../constants.ts';
import { MAX_SPAN, MIN_SPAN, type DioramaState } from '../render/diorama/state.ts';
import { borrowCanvas, WHEEL_PIXELS, ZOOM_PER_PIXEL } from './devices/canvas.ts';
import type { Input } from './types.ts';
import type { Projection } from '../render/diorama/projection.ts';

const PANS: Record<string, [number, number]> = {
  KeyW: [0, -1],
  ArrowUp: [0, -1],
  KeyS: [0, 1],
  ArrowDown: [0, 1],
  KeyA: [-1, 0],
  ArrowLeft: [-1, 0],
  KeyD: [1, 0],
  ArrowRight: [1, 0],
};
/** Of the picture's height. */
const PAN_A_SECOND = 0.8;
/** A twist of two fingers by this many radians, or a drag with another button by this many pixels, is a turn. */
const [TURN_RADIANS, TURN_PIXELS] = [0.7, 120];
/** In blocks above the centre: the first cut takes off all but a ground floor. */
const FIRST_CUT = 2;

/** Listens until it is disposed, and then leaves the canvas as it found it. */
export class DioramaControls {
  private readonly lifetime = new AbortController();
  private readonly pointers = new Map<number, { x: number; y: number }>();
  private readonly held = new Set<string>();
  /** In turns. */
  private twist = 0;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly input: Input,
    private readonly state: DioramaState,
    private readonly view: Projection,
  ) {
    const { signal } = this.lifetime;
    signal.addEventListener('abort', borrowCanvas(canvas));
    canvas.addEventListener('pointerdown', (event) => this.onDown(event), { signal });
    canvas.addEventListener('pointermove', (event) => this.onMove(event), { signal });
    for (const name of ['pointerup', 'pointercancel'] as const)
      canvas.addEventListener(name, ({ pointerId }) => this.pointers.delete(pointerId), { signal });
    canvas.addEventListener('wheel', (event) => this.onWheel(event), { signal, passive: false });
    canvas.addEventListener('contextmenu', (event) => event.preventDefault(), { signal });
    canvas.addEventListener('keydown', (event) => this.onKey(event), { signal });
    canvas.addEventListener('keyup', ({ code }) => this.held.delete(code), { signal });
    canvas.addEventListener('blur', () => this.held.clear(), { signal });
  }

  advance(seconds: number): void {
    const pixels = PAN_A_SECOND * seconds * this.canvas.clientHeight;
    for (const code of this.held) this.pan(PANS[code][0] * pixels, PANS[code][1] * pixels);
  }

  dispose(): void {
    this.lifetime.abort();
  }

  private onDown({ pointerId, clientX: x, clientY: y, isTrusted }: PointerEvent): void {
    if (!this.input.enabled) return;
    this.canvas.focus({ preventScroll: true });
    if (isTrusted) this.canvas.setPointerCapture(pointerId);
    this.pointers.set(pointerId, { x, y });
    this.twist = 0;
  }

  private onMove({ pointerId, clientX: x, clientY: y, buttons }: PointerEvent): void {
    const { pointers } = this;
    const last = pointers.get(pointerId);
    if (!last) return;
    pointers.set(pointerId, { x, y });
    if (buttons & 2) return this.turn((last.x - x) / TURN_PIXELS);
    this.pan((last.x - x) / pointers.size, (last.y - y) / pointers.size);
    const other = [...pointers].find(([id]) => id !== pointerId)?.[1];
    if (!other) return;
    const [ax, ay, bx, by] = [last.x - other.x, last.y - other.y, x - other.x, y - other.y];
    this.zoom((Math.hypot(ax, ay) + 1) / (Math.hypot(bx, by) + 1));
    this.turn(Math.atan2(ax * by - ay * bx, ax * bx + ay * by) / TURN_RADIANS);
  }

  private onWheel(event: WheelEvent): void {
    if (!this.input.enabled || !this.canvas.matches(':focus')) return;
    event.preventDefault();
    this.zoom(Math.exp(event.deltaY * WHEEL_PIXELS[event.deltaMode] * ZOOM_PER_PIXEL));
  }

  private onKey(event: KeyboardEvent): void {
    const { state } = this;
    const { code } = event;
    if (!this.input.enabled || event.ctrlKey || event.metaKey || event.altKey) return;
    const first = Math.floor(state.point[1]) + FIRST_CUT;
    if (Object.hasOwn(PANS, code)) this.held.add(code);
    else if (code === 'KeyQ' || code === 'KeyR') state.turns += code === 'KeyQ' ? -1 : 1;
    else if (code === 'Equal' || code === 'Minus') this.zoom(code === 'Equal' ? Math.SQRT1_2 : Math.SQRT2);
    else if (code === 'KeyC') state.cut = state.cut === null ? first : null;
    else if (code === 'BracketLeft') state.cut = state.cut === null ? first : state.cut - 1;
    else if (code === 'BracketRight') state.cut = state.cut === null ? null : state.cut + 1;
    else return;
    event.preventDefault();
  }

  /** Moves the view by CSS pixels. */
  private pan(across: number, down: number): void {
    const { point, span } = this.state;
    const blocks = span / (this.canvas.clientHeight || 1);
    this.view.slide(point, across * blocks, down * blocks);
    for (let axis = 0; axis < 3; axis += 2)
      point[axis] = Math.min(Math.max(point[axis], -MAX_COORDINATE), MAX_COORDINATE);
  }

  private zoom(factor: number): void {
    this.state.span = Math.min(Math.max(this.state.span * factor, MIN_SPAN), MAX_SPAN);
  }

  private turn(turns: number): void {
    this.twist += turns;
    if (Math.abs(this.twist) < 1) return;
    this.state.turns += Math.sign(this.twist);
    this.twist = 0;
  }
}
