import { checkRecord } from '../../common/check.ts';
import type { Engine } from '../../engine/types.ts';
import { CREATIVE_ACTIONS, type Action } from '../../game/bindings.ts';
import { keyName, watchLayout } from './key-names.ts';
import { make, publish, type HudPart } from '../part.ts';
import { PanelPart } from './panel.ts';

export interface HelpOptions {
  /** The physical key that opens it: `'KeyH'` by default. */
  key?: string;
  /** Keys of your own, as `{ Map: 'KeyM', Lean: ['KeyN', 'KeyP'] }`. */
  extraKeys?: Record<string, string | readonly string[]>;
  /** Paragraphs below the controls, by their titles. */
  notes?: Record<string, string>;
}

type Row = [what: string, keys: string[]];

const ACTION_ROWS: [string, ...Action[]][] = [
  ['Move', 'forward', 'left', 'back', 'right'],
  ['Jump, or rise', 'jump'],
  ['Crouch, or sink', 'crouch'],
  ['Sprint', 'sprint'],
  ['Fly, or walk', 'fly'],
  ['Break', 'break'],
  ['Place', 'place'],
  ['Copy a block', 'pick'],
  ['Next slot', 'nextSlot'],
  ['First to last slot', 'slot1', 'slot9'],
  ['Undo, redo', 'undo', 'redo'],
  ['Brush shape', 'brush'],
  ['Brush size', 'brushSmaller', 'brushLarger'],
  ['All blocks', 'picker'],
  ['Position, frame rate', 'overlay'],
  ['Menu', 'menu'],
];

const TOUCH_ROWS: Row[] = [
  ['Look', ['Drag the picture']],
  ['Move', ['Stick']],
  ['Sprint', ['Push past its rim']],
  ['Build at the cross', ['Break', 'Place']],
  ['Choose a block', ['Tap a slot']],
];
/** For a hotbar that has the tenth button. */
const MORE_ROW: Row = ['All blocks', ['Tap …']];

function section(title: string, rows: Row[]): HTMLElement[] {
  const items = rows
    .filter(([, keys]) => keys.length > 0)
    .map(([what, keys]) =>
      make('div', '', make('dt', '', what), make('dd', '', ...keys.map((key) => make('kbd', '', key)))),
    );
  return [make('strong', '', title), make('dl', 'vx-help', ...items)];
}

/** A dialog that lists the controls as they are bound, with the letters that the user's keyboard has there. */
export function createHelp(engine: Engine, options: HelpOptions = {}): HudPart {
  checkRecord('options', options, ['key', 'extraKeys', 'notes']);
  const { key = 'KeyH', extraKeys, notes = {} } = options;
  let letters: ReadonlyMap<string, string> = new Map();

  function boundRows(onPad: boolean): Row[] {
    const codeOf = (action: Action): string | string[] =>
      engine.input.bindings[action].find((code) => code.startsWith('Gamepad') === onPad) ?? [];
    const rows = ACTION_ROWS.filter(
      ([, action]) => engine.player.creative || !CREATIVE_ACTIONS.includes(action),
    );
    return rows.map(([what, ...actions]) => [
      what,
      actions.flatMap(codeOf).map((code) => keyName(code, letters)),
    ]);
  }

  function fill(): void {
    const own = Object.entries({ ...extraKeys, Help: key }).map(([what, codes]): Row => [
      what,
      [codes].flat().map((code) => keyName(code, letters)),
    ]);
    const hasPad = navigator.getGamepads?.().some(Boolean);
    const hasMore = panel.element.parentElement?.querySelector('.vx-more');
    const touchRows = hasMore ? [...TOUCH_ROWS, MORE_ROW] : TOUCH_ROWS;
    panel.body.replaceChildren(
      ...(matchMedia('(any-pointer: coarse)').matches ? section('Touch', touchRows) : []),
      ...section('Keyboard and mouse', [...boundRows(false), ...own]),
      ...(hasPad
        ? section('Gamepad', [['Move, look', ['Left stick', 'Right stick']], ...boundRows(true)])
        : []),
      ...Object.entries(notes).flatMap(([title, text]) => [make('strong', '', title), make('div', '', text)]),
    );
  }

  const panel = new PanelPart(engine, { title: 'Controls', key, onOpen: fill });
  // It holds no control, so Tab must come back to it for the keys to scroll it.
  panel.body.tabIndex = 0;
  watchLayout((known) => {
    letters = known;
    if (panel.visible) fill();
  }, panel.signal);
  return publish(panel);
}
