import type { Action } from '../bindings.ts';
import { MAX_BRUSH_RADIUS, SLOTS } from '../player.ts';
import type { Player } from '../types.ts';

const RADII = [0, 1, 2, 3, 4, 6, 8, 12, 16, 24, MAX_BRUSH_RADIUS];

/** Carries out the actions that choose a slot or a brush, and ignores the rest. */
export function chooseTool(player: Player, action: Action): void {
  const { shape, radius } = player.brush;
  if (/^slot[1-9]$/.test(action)) player.selected = Number(action.slice(4)) - 1;
  else if (action === 'nextSlot') player.selected = (player.selected + 1) % SLOTS;
  else if (action === 'previousSlot') player.selected = (player.selected + SLOTS - 1) % SLOTS;
  else if (action === 'brushLarger')
    player.brush = { shape, radius: RADII.find((r) => r > radius) ?? radius };
  else if (action === 'brushSmaller')
    player.brush = { shape, radius: RADII.filter((r) => r < radius).at(-1) ?? 0 };
  else if (action === 'brush') {
    // In turn: one block, a box, a sphere.
    if (radius === 0) player.brush = { shape: 'box', radius: 2 };
    else player.brush = shape === 'box' ? { shape: 'sphere', radius } : { shape: 'box', radius: 0 };
  }
}
