import { refuse } from '../common/check.ts';
import type { Engine } from '../engine/types.ts';
import { CSS } from './style.ts';

/** A piece of interface over an engine's canvas. */
export interface HudPart {
  readonly element: HTMLElement;
  visible: boolean;
  /** Removes its elements and listeners. */
  dispose(): void;
}

/** The shorter side of the canvas holds at least this many pixels of the font, unless it is small. */
const PIXELS_ACROSS = 480;
const MIN_PIXEL = 2;

export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className = '',
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}

/** A box over the canvas that all of its parts share. It brings the styles, and goes with the last part. */
class HudRoot {
  readonly element = make('div', 'vx-layer');
  /** CSS pixels for one pixel of the font: a whole number of the display's, which keeps the font crisp. */
  pixel = MIN_PIXEL;
  users = 0;
  private readonly sheet = new CSSStyleSheet();
  private readonly root: Document | ShadowRoot;
  private readonly observer = new ResizeObserver(() => this.fit());

  constructor(private readonly canvas: HTMLCanvasElement) {
    this.root = canvas.getRootNode() as Document | ShadowRoot;
    this.sheet.replaceSync(CSS);
    this.root.adoptedStyleSheets = [...this.root.adoptedStyleSheets, this.sheet];
    // Browsers send no click for a finger that taps while another is down, as on the stick.
    this.element.onpointerup = ({ pointerType, isPrimary, target }) => {
      if (pointerType === 'touch' && !isPrimary) (target as Element).closest('button')?.click();
    };
    canvas.after(this.element);
    this.observer.observe(canvas);
    // A canvas of a fixed size moves when the page around it is laid out anew.
    this.observer.observe(canvas.ownerDocument.documentElement);
    this.fit();
  }

  dispose(): void {
    this.observer.disconnect();
    this.element.remove();
    this.root.adoptedStyleSheets = this.root.adoptedStyleSheets.filter((sheet) => sheet !== this.sheet);
  }

  private fit(): void {
    const { style } = this.element;
    const { left, top, width, height } = this.canvas.getBoundingClientRect();
    style.left = style.top = '0';
    const origin = this.element.getBoundingClientRect();
    Object.assign(style, {
      left: `${left - origin.left}px`,
      top: `${top - origin.top}px`,
      width: `${width}px`,
      height: `${height}px`,
    });
    const wanted = Math.max(MIN_PIXEL, Math.floor(Math.min(width, height) / PIXELS_ACROSS));
    this.pixel = Math.max(1, Math.round(wanted * devicePixelRatio)) / devicePixelRatio;
    style.setProperty('--vx-px', `${this.pixel}px`);
  }
}

/** What a user gets of a part: its public members, and those of `more`. */
export function publish<Root extends HTMLElement, More extends object>(
  part: Part<Root>,
  more?: More,
): HudPart & { readonly element: Root } & More {
  return Object.freeze({
    ...(more as More),
    element: part.element,
    get visible() {
      return part.visible;
    },
    set visible(value) {
      part.visible = value;
    },
    dispose: () => part.dispose(),
  });
}

const layers = new WeakMap<HTMLCanvasElement, HudRoot>();

export class Part<Root extends HTMLElement = HTMLElement> implements HudPart {
  private readonly lifetime = new AbortController();
  private readonly layer: HudRoot;

  constructor(
    readonly engine: Engine,
    readonly element: Root,
  ) {
    if (!engine?.canvas?.isConnected) refuse('engine', 'an Engine whose canvas is in the document', engine);
    const { canvas } = engine;
    this.layer = layers.get(canvas) ?? new HudRoot(canvas);
    layers.set(canvas, this.layer);
    this.layer.users++;
    this.layer.element.append(element);
    this.own(() => {
      element.remove();
      if (--this.layer.users > 0) return;
      this.layer.dispose();
      layers.delete(canvas);
    });
  }

  get visible(): boolean {
    return !this.element.hidden;
  }

  set visible(value: boolean) {
    this.element.hidden = !value;
  }

  /** For `addEventListener` on whatever outlives the part. */
  get signal(): AbortSignal {
    return this.lifetime.signal;
  }

  /** The canvas's width in pixels of the font. */
  get columns(): number {
    return this.engine.canvas.clientWidth / this.layer.pixel;
  }

  /** Calls `undo` when the part is disposed. */
  own(undo: () => void): void {
    this.signal.addEventListener('abort', undo);
  }

  /** Keeps the part out of sight unless the controls drive a player. */
  showWhilePlaying(): void {
    const { engine, element } = this;
    const update = (): unknown =>
      element.classList.toggle('vx-idle', engine.controls !== 'walk' && engine.controls !== 'fly');
    this.own(engine.on('controls', update));
    update();
  }

  /** Calls `run` for a physical key pressed on the canvas, with no modifier. */
  onKey(code: string, run: () => void): void {
    const listener = (event: KeyboardEvent): void => {
      if (event.code !== code || event.ctrlKey || event.metaKey || event.altKey) return;
      event.preventDefault();
      if (!event.repeat) run();
    };
    this.engine.canvas.addEventListener('keydown', listener, { signal: this.signal });
  }

  dispose(): void {
    this.lifetime.abort();
  }
}
