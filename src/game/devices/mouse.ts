import type { Lock } from '../input.ts';
import { hasFocus, WHEEL_PIXELS, ZOOM_PER_PIXEL } from './canvas.ts';
import { SpikeFilter } from './spike-filter.ts';
import type { DeviceTarget } from './target.ts';

const LOCKED_DEGREES_PER_PIXEL = 0.13;
const DRAG_DEGREES_PER_PIXEL = 0.25;
/** A press that travels less is a click. */
const CLICK_PIXELS = 5;
/** A touchpad sends many small steps, which add up to a notch. */
const NOTCH_PIXELS = 50;

/** A click locks the pointer. Until then, or if that is refused, dragging turns the view. */
export class Mouse implements Lock {
  private readonly spikes = new SpikeFilter();
  private drag: { button: number; x: number; y: number; travel: number; acts: boolean } | null = null;
  private wasLocked = false;
  /** Browsers refuse for a moment after Escape, so a refusal is final only if no lock has ever worked. */
  private support: 'unknown' | 'works' | 'refused' = 'unknown';
  private wheel = 0;

  constructor(private readonly target: DeviceTarget) {
    const { canvas, signal } = target;
    const { ownerDocument } = canvas;
    canvas.addEventListener('mousedown', (event) => this.onDown(event), { signal });
    canvas.addEventListener('wheel', (event) => this.onWheel(event), { signal, passive: false });
    canvas.addEventListener('contextmenu', (event) => event.preventDefault(), { signal });
    ownerDocument.addEventListener('mousemove', (event) => this.onMove(event), { signal });
    ownerDocument.addEventListener('mouseup', (event) => this.onUp(event), { signal });
    ownerDocument.addEventListener('pointerlockchange', () => this.onLockChange(), { signal });
    ownerDocument.addEventListener('pointerlockerror', () => this.onRefusal(), { signal });
  }

  get isLocked(): boolean {
    const { canvas } = this.target;
    return (canvas.getRootNode() as Partial<DocumentOrShadowRoot>).pointerLockElement === canvas;
  }

  lock(): void {
    const { canvas, orbit } = this.target;
    canvas.focus({ preventScroll: true });
    if (orbit || this.isLocked) return;
    // Some browsers return no promise, and phones have no such method.
    const request = async (): Promise<void> => canvas.requestPointerLock();
    request().catch(() => this.onRefusal());
  }

  unlock(): void {
    if (this.isLocked) this.target.canvas.ownerDocument.exitPointerLock();
  }

  private onDown(event: MouseEvent): void {
    const { input } = this.target;
    if (!input.enabled) return;
    event.preventDefault();
    if (this.isLocked) input.setCode(`Mouse${event.button}`, true);
    else {
      const { button, clientX: x, clientY: y } = event;
      this.drag = { button, x, y, travel: 0, acts: this.support === 'refused' };
    }
    this.lock();
  }

  private onMove(event: MouseEvent): void {
    const { drag } = this;
    const { input, orbit, canvas } = this.target;
    if (this.isLocked) {
      const { movementX: dx, movementY: dy } = event;
      if (this.spikes.accepts(dx, dy, event.timeStamp))
        input.look(dx * LOCKED_DEGREES_PER_PIXEL, -dy * LOCKED_DEGREES_PER_PIXEL);
      return;
    }
    if (!drag || !input.enabled) return;
    const [dx, dy] = [event.clientX - drag.x, event.clientY - drag.y];
    [drag.x, drag.y] = [event.clientX, event.clientY];
    drag.travel += Math.hypot(dx, dy);
    if (orbit && (drag.button !== 0 || event.shiftKey))
      orbit.pan(dx / canvas.clientHeight, -dy / canvas.clientHeight);
    else input.look(dx * DRAG_DEGREES_PER_PIXEL, -dy * DRAG_DEGREES_PER_PIXEL);
  }

  private onUp({ button }: MouseEvent): void {
    const { drag } = this;
    const { input } = this.target;
    input.setCode(`Mouse${button}`, false);
    if (drag?.button !== button) return;
    this.drag = null;
    if (drag.acts && drag.travel < CLICK_PIXELS) input.tapCode(`Mouse${button}`);
  }

  private onWheel(event: WheelEvent): void {
    const { input, orbit, canvas } = this.target;
    if (!input.enabled || !hasFocus(canvas) || (event.ctrlKey && !orbit)) return;
    event.preventDefault();
    // Holding shift, as in a sprint, turns the wheel sideways on some systems.
    const pixels = (event.deltaY || (event.shiftKey ? event.deltaX : 0)) * WHEEL_PIXELS[event.deltaMode];
    if (orbit) return orbit.move(0, 0, Math.exp(pixels * ZOOM_PER_PIXEL));
    this.wheel = (this.wheel * pixels < 0 ? 0 : this.wheel) + pixels;
    if (Math.abs(this.wheel) < NOTCH_PIXELS) return;
    input.tapCode(this.wheel > 0 ? 'WheelDown' : 'WheelUp');
    this.wheel = 0;
  }

  private onLockChange(): void {
    const { isLocked, target } = this;
    if (isLocked === this.wasLocked) return;
    this.wasLocked = isLocked;
    this.support = 'works';
    this.drag = null;
    if (!isLocked) target.input.releaseDevices();
    target.onLock(isLocked, false);
  }

  private onRefusal(): void {
    if (this.support !== 'unknown' || this.target.signal.aborted) return;
    this.support = 'refused';
    this.target.onLock(false, true);
  }
}
