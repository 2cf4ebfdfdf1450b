// What keys do while building, for those who have none.
import { button, hint, row, type Child } from '../ui/dom.ts';
import { checkbox, field, section, select, slider } from '../ui/fields.ts';
import { stamping } from '../files/stamp.ts';
import { setSurvival } from '../game/survival.ts';
import { report } from '../ui/notices.ts';
import type { Page } from '../page.ts';
import { PORTAL_NOTE } from '../ui/tips.ts';

export function buildTab({ engine, card, session, diorama, thirdPerson }: Page, close: () => void): Child[] {
  const { player, world } = engine;
  const undo: HTMLButtonElement = button(
    'Undo',
    () => (world.undo(), update(), undo.disabled && redo.focus()),
  );
  const redo: HTMLButtonElement = button(
    'Redo',
    () => (world.redo(), update(), redo.disabled && undo.focus()),
  );
  function update(): void {
    undo.disabled = !world.canUndo || !player.creative;
    redo.disabled = !world.canRedo || !player.creative;
    brush.hidden = !player.creative;
  }
  function respawn(): void {
    // Whatever has the camera lets go of it first.
    card.hide();
    session.endPreview();
    diorama.show(false);
    player.respawn();
    close();
  }
  const brush = section(
    'Brush',
    hint('How wide a piece Break and Place change, in blocks.'),
    slider('Size', {
      min: 0,
      max: 32,
      step: 1,
      value: player.brush.radius,
      format: (radius) => String(2 * radius + 1),
      onInput: (radius) => (player.brush = { ...player.brush, radius }),
    }),
    field(
      'Shape',
      select(
        { box: 'Box', sphere: 'Sphere' },
        player.brush.shape,
        (shape) => (player.brush = { ...player.brush, shape }),
      ),
    ),
  );
  update();
  return [
    section(
      'Play',
      checkbox('Survival', !player.creative, (isOn) => (setSurvival(engine, isOn), update())),
      hint('Blocks take time to break, and there is no flying, brush, undo or portal.'),
      checkbox('See yourself', thirdPerson.isOn, (isOn) => (thirdPerson.isOn = isOn)),
      checkbox('Water flows, sand falls', world.config.simulation?.fluids === true, (isOn) =>
        world.setConfig({ ...world.config, simulation: { fluids: isOn, falling: isOn } }).catch(report),
      ),
    ),
    brush,
    section(
      'Edits',
      stamping.has(world) &&
        hint('The stamp is no edit until you keep it. These act on what you built before it.'),
      row(undo, redo),
    ),
    section('Portals', hint(PORTAL_NOTE)),
    section('Lost or stuck', row(button('Back to the start', respawn))),
  ];
}
