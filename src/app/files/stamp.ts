import type { Model } from '../../formats/index.ts';
import type { Engine, Vec3, World } from '../../index.ts';
import { button, hint, iconButton, row } from '../ui/dom.ts';
import { dismissNotice, notify } from '../ui/notices.ts';
import type { Page } from '../page.ts';
import { isFinger } from '../ui/pointer.ts';
import { along, goTo, orbit, rayThrough, viewpointToResume } from '../places/viewpoint.ts';
import { firstSpot, spotAlong, spotBelow } from './stamp-spot.ts';

/** A pointer that has moved farther than this, in CSS pixels, has turned the view and not clicked. */
const CLICK_SLACK = 6;
/** For each quarter turn of the diorama, the axis that runs up the picture and to the right. */
const DIORAMA_AWAY = [
  [0, -1],
  [-1, 0],
  [0, 1],
  [1, 0],
];
const ARROWS: [string, string, Vec3][] = [
  ['←', 'Left', [-1, 0, 0]],
  ['↑', 'Away', [0, 0, 1]],
  ['↓', 'Nearer', [0, 0, -1]],
  ['→', 'Right', [1, 0, 0]],
];

/** The worlds that show a stamp which is not kept yet. */
export const stamping = new WeakSet<World>();

/** The x and z of the axis that is nearest to the view. */
function awayOf({ camera, diorama, view }: Engine): number[] {
  if (view === 'diorama') return DIORAMA_AWAY[diorama.turns];
  const [dx, , dz] = camera.direction;
  return Math.abs(dx) > Math.abs(dz) ? [Math.sign(dx), 0] : [0, Math.sign(dz)];
}

async function spotUnder(
  engine: Engine,
  { clientX, clientY, offsetX, offsetY }: PointerEvent,
): Promise<Vec3 | null> {
  const { world, camera } = engine;
  if (engine.view !== 'diorama')
    return spotAlong(world, camera.position, rayThrough(engine, clientX, clientY));
  await engine.settled();
  const point = await engine.diorama.pick(offsetX, offsetY);
  return point && spotBelow(world, point);
}

function onClick(canvas: HTMLElement, listener: (event: PointerEvent) => unknown, signal: AbortSignal): void {
  let pressed: PointerEvent | null = null;
  canvas.addEventListener('pointerdown', (event) => (pressed = event.isPrimary ? event : null), { signal });
  canvas.addEventListener(
    'click',
    (event) =>
      pressed && Math.hypot(event.x - pressed.x, event.y - pressed.y) <= CLICK_SLACK && listener(event),
    { signal },
  );
}

/** Shows the model in the player's world as a preview, to be moved about. Only Keep makes an edit. */
export function startStamp(page: Page, model: Model, title: string): void {
  const { engine, card, session, diorama } = page;
  card.hide();
  session.endPreview();
  const { world, canvas, camera } = engine;
  const viewpoint = viewpointToResume(engine);
  let spot = firstSpot(world, camera.position, camera.direction, model.size);
  let turns = 0;
  let isDecided = false;

  function box(): [Vec3, Vec3] {
    const [width, height, depth] = turns % 2 === 0 ? model.size : model.size.toReversed();
    const min = along(spot, [width >> 1, 0, depth >> 1], -1);
    return [min, along(min, [width - 1, height - 1, depth - 1], 1)];
  }

  const show = (): void => world.preview(model, box()[0], { turns });

  function turn(): void {
    turns = (turns + 1) % 4;
    show();
  }

  /** By blocks to the right, up and away. */
  function nudge(right: number, up: number, away: number): void {
    const [x, z] = awayOf(engine);
    spot = along(spot, [x * away - z * right, up, z * away + x * right], 1);
    show();
  }

  async function moveTo(event: PointerEvent): Promise<void> {
    // It must not be put on top of itself.
    world.preview(null);
    try {
      spot = (await spotUnder(engine, event)) ?? spot;
    } finally {
      if (!signal.aborted) show();
    }
  }

  function end(): void {
    isDecided = true;
    card.hide();
  }

  function keep(): void {
    world.place(model, box()[0], { turns });
    end();
    const wayBack = world.canUndo ? 'Undo takes it back.' : 'It is too large to undo.';
    notify(`Stamped ${title}. ${wayBack}`, { key: 'stamp' });
  }

  show();
  stamping.add(world);
  dismissNotice('stamp');
  const [min, max] = box();
  const [dx, , dz] = camera.direction;
  const margin = 4 + (Math.max(...model.size) >> 2);
  orbit(engine, along(min, [1, 0, 1], -margin), along(max, [1, 0, 1], margin), [
    dx,
    -0.8 * Math.hypot(dx, dz),
    dz,
  ]);

  const keepButton = button('Keep', keep, 'primary');
  const signal = card.show(
    `Stamp ${title}`,
    [hint('Drag to look around. Nothing changes until you keep it.')],
    hint(`${isFinger() ? 'Tap' : 'Click'} the ground to move it there.`),
    row(
      ...ARROWS.map(([sign, name, step]) => iconButton(sign, name, () => nudge(...step))),
      button('Raise', () => nudge(0, 1, 0)),
      button('Lower', () => nudge(0, -1, 0)),
    ),
    row(keepButton, button('Turn', turn), button('Cancel', end)),
  );
  keepButton.focus();
  onClick(canvas, moveTo, signal);
  signal.addEventListener('abort', () => {
    world.preview(null);
    stamping.delete(world);
    // The diorama stays on the place, while the camera behind it goes back to the player.
    const { center } = engine.diorama;
    goTo(engine, viewpoint);
    if (diorama.isShown) engine.diorama.center = center;
    if (isDecided) return;
    const action = { label: 'Stamp again', run: () => startStamp(page, model, title) };
    notify(`The stamp of ${title} was not kept.`, { key: 'stamp', action });
  });
}
