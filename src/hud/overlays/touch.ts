import type { Engine } from '../../engine/types.ts';
import { CREATIVE_ACTIONS, type Action } from '../../game/bindings.ts';
import type { Input } from '../../game/types.ts';
import { Label } from '../text/label.ts';
import { make, Part, publish, type HudPart } from '../part.ts';

/** In radii of the stick: where it gives full speed, and where sprinting begins. */
const FULL_SPEED = 0.6;
const SPRINT = 1.25;

/** Row by row, with its label when walking and when flying. */
const BUTTONS: [Action, string, string][] = [
  ['undo', 'Undo', 'Undo'],
  ['fly', 'Fly', 'Walk'],
  ['break', 'Break', 'Break'],
  ['jump', 'Jump', 'Up'],
  ['place', 'Place', 'Place'],
  ['crouch', 'Crouch', 'Down'],
];

/** Follows one finger from when it lands on the element until it lifts, wherever it goes. */
function track(
  part: Part,
  element: HTMLElement,
  onMove: (event: PointerEvent) => void,
  onEnd: () => void,
): void {
  let finger: number | null = null;
  const end = (): void => {
    if (finger === null) return;
    finger = null;
    element.classList.remove('vx-held');
    onEnd();
  };
  element.onpointerdown = (event) => {
    if (finger !== null) return;
    event.preventDefault();
    finger = event.pointerId;
    element.setPointerCapture(finger);
    element.classList.add('vx-held');
    onMove(event);
  };
  element.onpointermove = (event) => void (event.pointerId === finger && onMove(event));
  for (const type of ['pointerup', 'pointercancel', 'lostpointercapture'] as const)
    element.addEventListener(type, ({ pointerId }) => pointerId === finger && end());
  addEventListener('blur', end, { signal: part.signal });
  part.own(end);
}

function hold(input: Input, action: Action): (isHeld: boolean) => void {
  let wasHeld = false;
  return (isHeld) => {
    if (isHeld !== wasHeld) input[isHeld ? 'press' : 'release'](action);
    wasHeld = isHeld;
  };
}

function createStick(part: Part): HTMLElement {
  const { input } = part.engine;
  const knob = make('div');
  const stick = make('div', 'vx-stick', knob);
  Object.assign(stick, { role: 'application', ariaLabel: 'Move' });
  const sprint = hold(input, 'sprint');
  const push = (x: number, y: number): void => {
    const length = Math.hypot(x, y);
    const full = Math.max(length, FULL_SPEED);
    input.move(x / full, -y / full);
    sprint(length > SPRINT);
    knob.style.translate = `${(70 * x) / full}% ${(70 * y) / full}%`;
  };
  const onMove = ({ clientX, clientY }: PointerEvent): void => {
    const { left, top, width } = stick.getBoundingClientRect();
    push((2 * (clientX - left)) / width - 1, (2 * (clientY - top)) / width - 1);
  };
  track(part, stick, onMove, () => push(0, 0));
  return stick;
}

function createButton(part: Part, [action, walking, flying]: (typeof BUTTONS)[number]): HTMLElement {
  const { engine } = part;
  const label = new Label();
  const button = make('button', 'vx-key', label.element);
  Object.assign(button, { type: 'button', tabIndex: -1 });
  const setHeld = hold(engine.input, action);
  track(
    part,
    button,
    () => setHeld(true),
    () => setHeld(false),
  );
  const update = (): void => {
    label.set(engine.controls === 'fly' ? flying : walking);
    // It keeps its place, so the others stay under the thumb.
    button.style.visibility = engine.player.creative || !CREATIVE_ACTIONS.includes(action) ? '' : 'hidden';
  };
  part.own(engine.on('controls', update));
  part.own(engine.on('hotbar', update));
  update();
  return button;
}

/**
 * A stick and buttons, under `'walk'` and `'fly'` controls. They appear where the main pointer is a finger or
 * once one touches the canvas, and go when a mouse is used. Dragging on the canvas turns the view.
 */
export function createTouchControls(engine: Engine): HudPart {
  const part = new Part(engine, make('div'));
  const buttons = make('div', 'vx-keys', ...BUTTONS.map((button) => createButton(part, button)));
  const controls = make('div', 'vx-touch', createStick(part), buttons);
  controls.hidden = !matchMedia('(pointer: coarse)').matches;
  controls.oncontextmenu = (event) => event.preventDefault();
  part.element.append(controls);
  const onPointer = ({ pointerType }: PointerEvent): void => void (controls.hidden = pointerType === 'mouse');
  engine.canvas.addEventListener('pointerdown', onPointer, { signal: part.signal });
  part.showWhilePlaying();
  return publish(part);
}
