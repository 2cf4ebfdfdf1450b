// The page's way into the diorama, and the buttons that turn it, zoom it and cut it open.
import type { Engine, Vec3 } from '../index.ts';
import { button, el, iconButton } from './ui/dom.ts';
import { dismissNotice, notify } from './ui/notices.ts';
import { isFinger } from './ui/pointer.ts';
import { along } from './places/viewpoint.ts';

/** In blocks: how far the ground is looked for, and the height from which what is looked at counts instead. */
const [REACH, ALOFT] = [2048, 24];
/** In blocks above the center: the first cut leaves a ground floor, as the key does. */
const FIRST_CUT = 2;
/** In blocks: what is lower than this over the ground is a roof or a tree, and the center goes under it. */
const TALLEST = 40;
const [MIN_SPAN, USUAL_SPAN, MAX_SPAN] = [8, 45, 160];

const withinSpans = (span: number): number => Math.min(Math.max(span, MIN_SPAN), MAX_SPAN);

/** The ground under the player, or from high above it, the ground in the middle of the picture. */
function placeOfInterest({ camera: { position, direction }, world }: Engine): Vec3 {
  const below = world.raycast(position, [0, -1, 0], REACH);
  const ahead = (below?.distance ?? REACH) > ALOFT && world.raycast(position, direction, REACH);
  if (!ahead) return [position[0], below ? below.position[1] + 1 : position[1], position[2]];
  const [x, y, z] = ahead.position;
  const ground = world.map ? Math.max(world.map.heightAt(x, z), world.map.seaLevel) : y + 1;
  return [x, Math.abs(y - ground) < TALLEST ? ground : y + 1, z];
}

/** What an orbit has in its picture, or else a few houses across. */
function firstSpan({ camera, canvas, controls, diorama }: Engine): number {
  const distance = Math.hypot(...along(camera.position, diorama.center, -1));
  const span =
    controls === 'orbit'
      ? 2 * distance * Math.tan((camera.fov * Math.PI) / 360)
      : USUAL_SPAN * Math.max((0.75 * canvas.clientHeight) / canvas.clientWidth || 1, 1);
  return withinSpans(span);
}

/** A cut is at a fixed height, so at another place it might leave nothing. */
export function moveDiorama({ diorama }: Engine, center: Vec3): void {
  diorama.center = center;
  diorama.cut = null;
}

export class DioramaSwitch {
  /** The buttons. */
  readonly element: HTMLElement;
  onToggle = (): void => {};
  private hasExplained = false;

  constructor(private readonly engine: Engine) {
    const { diorama } = engine;
    const firstCut = (): number => Math.floor(diorama.center[1]) + FIRST_CUT;
    const cut = button('Cut away', () => (diorama.cut = diorama.cut === null ? firstCut() : null));
    const levels = el(
      'div',
      { className: 'levels' },
      iconButton('▼', 'Lower the cut', () => (diorama.cut! -= 1)),
      iconButton('▲', 'Raise the cut', () => (diorama.cut! += 1)),
    );
    const zoom = (factor: number): number => (diorama.span = withinSpans(diorama.span / factor));
    const update = (): void => {
      const isWhole = diorama.cut === null;
      if (levels.hidden === isWhole) return;
      levels.hidden = isWhole;
      cut.ariaPressed = String(!isWhole);
    };
    this.element = el(
      'div',
      { id: 'diorama', className: 'bar', role: 'toolbar', ariaLabel: 'Diorama', onclick: update },
      iconButton('↺', 'Turn left', () => diorama.turns--),
      iconButton('↻', 'Turn right', () => diorama.turns++),
      iconButton('−', 'Zoom out', () => zoom(Math.SQRT1_2)),
      iconButton('+', 'Zoom in', () => zoom(Math.SQRT2)),
      cut,
      levels,
    );
    // The canvas keeps the focus, and with it the keys.
    this.element.onmousedown = (event) => event.preventDefault();
    update();
    engine.on('frame', update);
    // Its center was a place in the other world.
    engine.on('world', () => this.show(false));
  }

  get isShown(): boolean {
    return this.engine.view === 'diorama';
  }

  show(isShown: boolean): void {
    const { engine } = this;
    if (isShown === this.isShown) return;
    engine.view = isShown ? 'diorama' : 'perspective';
    if (isShown) {
      // An orbit has a center already.
      moveDiorama(engine, engine.controls === 'orbit' ? engine.diorama.center : placeOfInterest(engine));
      engine.diorama.span = firstSpan(engine);
      this.explain();
    } else dismissNotice('diorama');
    this.onToggle();
  }

  private explain(): void {
    if (this.hasExplained) return;
    this.hasExplained = true;
    notify(
      isFinger()
        ? 'Drag to pan, and pinch to zoom. Diorama goes back.'
        : 'Drag to pan, and scroll to zoom. Q and R turn, C cuts away, and V goes back.',
      { key: 'diorama' },
    );
  }
}
