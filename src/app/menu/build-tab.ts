// What keys do while building, for those who have none.
import type { Engine } from '../../index.ts';
import { button, hint, row, type Child } from '../dom.ts';
import { field, section, select, slider } from '../fields.ts';

export function buildTab({ player, world }: Engine, close: () => void): Child[] {
  const undo = button('Undo', () => (world.undo(), update()));
  const redo = button('Redo', () => (world.redo(), update()));
  function update(): void {
    undo.disabled = !world.canUndo;
    redo.disabled = !world.canRedo;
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
    section('Edits', row(undo, redo)),
    section('Lost or stuck', row(button('Back to the start', () => (player.respawn(), close())))),
  ];
}
