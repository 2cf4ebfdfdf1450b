import { checkList, checkRecord, refuse } from '../common/check.ts';

// Gamepad buttons are numbered as in the standard mapping: 0 to 3 are the face buttons (bottom, right, left,
// top), 4 to 7 the bumpers and triggers, 8 and 9 select and start, 10 and 11 the sticks, 12 to 15 the pad.
const DEFAULTS = {
  forward: ['KeyW', 'ArrowUp'],
  back: ['KeyS', 'ArrowDown'],
  left: ['KeyA', 'ArrowLeft'],
  right: ['KeyD', 'ArrowRight'],
  jump: ['Space', 'Gamepad0'],
  crouch: ['KeyC', 'Gamepad1'],
  sprint: ['ShiftLeft', 'ShiftRight', 'Gamepad10'],
  fly: ['KeyF', 'Gamepad3'],
  break: ['Mouse0', 'Gamepad7'],
  place: ['Mouse2', 'Gamepad6'],
  pick: ['Mouse1', 'KeyQ', 'Gamepad11'],
  undo: ['KeyZ', 'Gamepad14'],
  redo: ['KeyX', 'Gamepad15'],
  brush: ['KeyB'],
  brushLarger: ['BracketRight', 'Gamepad12'],
  brushSmaller: ['BracketLeft', 'Gamepad13'],
  nextSlot: ['WheelDown', 'Gamepad5'],
  previousSlot: ['WheelUp', 'Gamepad4'],
  slot1: ['Digit1'],
  slot2: ['Digit2'],
  slot3: ['Digit3'],
  slot4: ['Digit4'],
  slot5: ['Digit5'],
  slot6: ['Digit6'],
  slot7: ['Digit7'],
  slot8: ['Digit8'],
  slot9: ['Digit9'],
  picker: ['Gamepad2'],
  overlay: ['Gamepad8'],
  menu: ['Gamepad9'],
};

/** One of ours, or one from `addAction`. */
export type Action = keyof typeof DEFAULTS | (string & Record<never, never>);

/**
 * Physical keys as in `KeyboardEvent.code`, `Mouse0` to `Mouse4`, `WheelUp`, `WheelDown`, and `Gamepad0` to
 * `Gamepad16`.
 */
export type Bindings = Readonly<Record<Action, readonly string[]>>;

/** Those that `player.creative` turns off. */
export const CREATIVE_ACTIONS: readonly Action[] = [
  'fly',
  'pick',
  'undo',
  'redo',
  'brush',
  'brushLarger',
  'brushSmaller',
];

function checkCode(name: string, value: unknown): string {
  if (typeof value === 'string' && /^[A-Z][A-Za-z0-9]{1,31}$/.test(value)) return value;
  return refuse(name, 'a code such as "KeyW", "Space", "Mouse0", "WheelUp" or "Gamepad0"', value);
}

/** Returns a frozen copy of `base` with the changes made. */
export function mergeBindings(changes: unknown, base: Bindings = DEFAULTS): Bindings {
  const given = checkRecord('bindings', changes, Object.keys(base));
  const entries = Object.keys(base).map((action) => [
    action,
    Object.freeze(checkList(`bindings.${action}`, given[action] ?? base[action], [0, 16], checkCode)),
  ]);
  return Object.freeze(Object.fromEntries(entries)) as Bindings;
}
