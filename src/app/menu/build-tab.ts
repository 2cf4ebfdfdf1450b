// What keys do while building, for those who have none.
import { button, hint, row, type Child } from '../dom.ts';
import { field, section, select, slider } from '../fields.ts';
import { stamping } from '../files/stamp.ts';
import type { Page } from '../page.ts';
import { PORTAL_NOTE } from '../tips.ts';

export function buildTab({ engine, card, session, diorama }: Page, close: () => void): Child[] {
  const { player, world } = engine;
  const undo = button('Undo', () => (world.undo(), update()));
  const redo = button('Redo', () => (world.redo(), update()));
  function update(): void {
    undo.disabled = !world.canUndo;
    redo.disabled = !world.canRedo;
  }
  function respawn(): void {
    // Whatever has the camera lets go of it first.
    card.hide();
    session.endPreview();
    diorama.show(false);
    player.respawn();
    close();
  }
  update();
  return [
    section(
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
    ),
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
