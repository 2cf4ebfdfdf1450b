import type { Model } from '../../formats/index.ts';
import type { Engine, Vec3 } from '../../index.ts';
import { button, hint, iconButton, row } from '../dom.ts';
import { notify } from '../notices.ts';
import type { Page } from '../page.ts';
import { isFinger } from '../pointer.ts';
import { along, goTo, orbit, rayThrough, viewpointOf } from '../viewpoint.ts';

const AIM_REACH = 2048;
const FIRST_AIM_REACH = 256;
/** A pointer that has moved farther than this, in CSS pixels, has turned the view and not clicked. */
const CLICK_SLACK = 6;

/** The cell for the middle of the model's underside: where the player aims, but not on top of them. */
function firstSpot({ camera, world }: Engine, model: Model): Vec3 {
  const { position, direction } = camera;
  const clearance = Math.hypot(model.size[0], model.size[2]) / 2 + 3;
  const hit = world.raycast(position, direction, FIRST_AIM_REACH);
  if (hit && hit.distance > clearance) return along(hit.position, hit.normal, 1);
  const level = Math.hypot(direction[0], direction[2]);
  const [x, y, z] = along(position, [direction[0], 0, direction[2]], clearance / level).map(Math.floor);
  // From the eyes down, so that under a roof it stays there. Where that starts in a hill, on the hill.
  const below = world.raycast([x + 0.5, y + 0.5, z + 0.5], [0, -1, 0], AIM_REACH);
  const ground = below?.distance === 0 ? world.surfaceAt(x, z) : below?.position[1];
  return [x, (ground ?? y - 2) + 1, z];
}

/**
 * Puts the model into the player's world as one step of its history. Each adjustment undoes that step and
 * makes it again, so what is on screen is always what will stay.
 */
export function startStamp({ engine, card, session }: Page, model: Model, title: string): void {
  session.endPreview();
  card.hide();
  const { world, canvas } = engine;
  const viewpoint = viewpointOf(engine);
  let spot = firstSpot(engine, model);
  let turns = 0;
  let isPlaced = false;
  let isKept = false;

  function lift(): void {
    if (isPlaced) world.undo();
    isPlaced = false;
  }

  function place(): [Vec3, Vec3] {
    lift();
    const [width, height, depth] = turns % 2 === 0 ? model.size : model.size.toReversed();
    const min = along(spot, [width >> 1, 0, depth >> 1], -1);
    world.place(model, min, { turns });
    isPlaced = world.canUndo;
    return [min, along(min, [width - 1, height - 1, depth - 1], 1)];
  }

  function turn(): void {
    turns = (turns + 1) % 4;
    place();
  }

  /** By blocks to the right, up and away, along the axes nearest to the view. */
  function nudge(right: number, up: number, away: number): void {
    const [dx, , dz] = engine.camera.direction;
    const [x, z] = Math.abs(dx) > Math.abs(dz) ? [Math.sign(dx), 0] : [0, Math.sign(dz)];
    spot = along(spot, [x * away - z * right, up, z * away + x * right], 1);
    place();
  }

  function moveTo({ clientX, clientY }: PointerEvent): void {
    lift();
    const hit = world.raycast(engine.camera.position, rayThrough(engine, clientX, clientY), AIM_REACH);
    if (hit) spot = along(hit.position, hit.normal, 1);
    place();
  }

  function keep(): void {
    isKept = true;
    card.hide();
    notify(`Stamped ${title}. Undo takes it back.`, { key: 'stamp' });
  }

  const [min, max] = place();
  if (!isPlaced) return notify(`Stamped ${title}. It is too large to move or undo.`, { problem: true });
  const [dx, , dz] = engine.camera.direction;
  const margin = 4 + (Math.max(...model.size) >> 2);
  orbit(engine, along(min, [1, 0, 1], -margin), along(max, [1, 0, 1], margin), [
    dx,
    -0.8 * Math.hypot(dx, dz),
    dz,
  ]);

  const arrows: [string, string, Vec3][] = [
    ['←', 'Left', [-1, 0, 0]],
    ['↑', 'Away', [0, 0, 1]],
    ['↓', 'Nearer', [0, 0, -1]],
    ['→', 'Right', [1, 0, 0]],
  ];
  const keepButton = button('Keep', keep, 'primary');
  const signal = card.show(
    `Stamp ${title}`,
    [hint('Drag to look from another side.')],
    hint(`${isFinger() ? 'Tap' : 'Click'} the ground to move it there.`),
    row(
      ...arrows.map(([sign, name, step]) => iconButton(sign, name, () => nudge(...step))),
      button('Raise', () => nudge(0, 1, 0)),
      button('Lower', () => nudge(0, -1, 0)),
    ),
    row(
      keepButton,
      button('Turn', turn),
      button('Cancel', () => card.hide()),
    ),
  );
  keepButton.focus();

  let pressed: PointerEvent | null = null;
  canvas.addEventListener('pointerdown', (event) => (pressed = event.isPrimary ? event : null), { signal });
  const onRelease = (event: PointerEvent): void => {
    if (pressed && Math.hypot(event.x - pressed.x, event.y - pressed.y) <= CLICK_SLACK) moveTo(event);
    pressed = null;
  };
  canvas.addEventListener('pointerup', onRelease, { signal });
  signal.addEventListener('abort', () => {
    if (!isKept) lift();
    goTo(engine, viewpoint);
  });
}
