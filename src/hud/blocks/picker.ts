import { checkRecord } from '../../common/check.ts';
import type { Engine } from '../../engine/types.ts';
import { Label } from '../text/label.ts';
import { make, publish, type HudPart } from '../part.ts';
import { PanelPart } from '../dialogs/panel.ts';
import { searchNames } from './search.ts';
import { Slot, SlotRow, titleOf } from './slot.ts';

/** A world can have tens of thousands of blocks. The search finds the rest. */
const MAX_LISTED = 600;

/** One name for each block, whatever its orientations. */
function pickableNames({ world }: Engine): string[] {
  return [...new Set(world.blockNames.map((name) => name.split('[')[0]))].filter((name) => name !== 'air');
}

/** A key that types something. Space presses a button. */
function isLetter({ key, ctrlKey, metaKey }: KeyboardEvent): boolean {
  return /^\S$/u.test(key) && !ctrlKey && !metaKey;
}

/** Arrow keys move through the grid, which is a single stop for Tab. */
function moveFocus(grid: HTMLElement, event: KeyboardEvent): void {
  const cells = [...grid.children] as HTMLElement[];
  const across = cells.filter(({ offsetTop }) => offsetTop === cells[0].offsetTop).length;
  const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -across, ArrowDown: across }[event.key];
  const next = step && cells[cells.indexOf(event.target as HTMLElement) + step];
  if (!next) return;
  event.preventDefault();
  (event.target as HTMLElement).tabIndex = -1;
  next.tabIndex = 0;
  next.focus({ focusVisible: true } as FocusOptions);
}

/** A dialog of all blocks, opened by `key` or the `picker` action. The one chosen goes into the slot in hand. */
export function createBlockPicker(engine: Engine, options: { key?: string } = {}): HudPart {
  checkRecord('options', options, ['key']);
  const { key = 'KeyE' } = options;
  const search = make('input', 'vx-search');
  Object.assign(search, { type: 'search', placeholder: 'Type to search', ariaLabel: 'Search blocks' });
  const grid = make('div', 'vx-blocks');
  const caption = new Label('', 'vx-caption');
  const slots = new SlotRow(engine);
  const first = (): HTMLElement | null => grid.querySelector('button');

  // Icons are drawn as they scroll into view, so that opening takes no longer than a frame or two.
  const undrawn = new Map<Element, () => void>();
  const watcher = new IntersectionObserver((entries) => {
    for (const { target, isIntersecting } of entries) {
      if (!isIntersecting) continue;
      undrawn.get(target)?.();
      undrawn.delete(target);
    }
  });

  function cellOf(name: string, index: number): HTMLElement {
    const { player } = engine;
    const slot = new Slot(() => {
      player.hotbar = player.hotbar.with(player.selected, name);
      panel.visible = false;
    });
    const { element } = slot;
    element.ariaLabel = titleOf(name);
    element.tabIndex = index === 0 ? 0 : -1;
    element.onfocus = element.onpointerenter = () => caption.set(titleOf(name));
    undrawn.set(element, () => slot.draw(engine, name));
    watcher.observe(element);
    return element;
  }

  function list(names: string[]): void {
    watcher.disconnect();
    undrawn.clear();
    grid.replaceChildren(...names.slice(0, MAX_LISTED).map(cellOf));
    const cut = names.length > MAX_LISTED ? `First ${MAX_LISTED} of ` : '';
    caption.set(names.length === 1 ? titleOf(names[0]) : `${cut}${names.length} blocks`);
  }

  const panel = new PanelPart(engine, {
    title: 'Blocks',
    onOpen() {
      search.value = '';
      list(pickableNames(engine));
      slots.update();
      first()?.focus();
    },
    onClose: () => list([]),
  });
  panel.onKey(key, () => (panel.visible = true));
  panel.body.append(search, grid, caption.element, slots.element);

  /** The picker's own key closes it, unless it may be a letter of a name. */
  const continuesSearch = (event: KeyboardEvent): boolean =>
    isLetter(event) &&
    (search.value !== '' || pickableNames(engine).some((name) => name.startsWith(event.key.toLowerCase())));

  search.oninput = () => list(searchNames(pickableNames(engine), search.value));
  search.onkeydown = (event) => {
    if (event.isComposing) return;
    if (event.key === 'Enter') first()?.click();
    else if (event.key === 'ArrowDown') first()?.focus({ focusVisible: true } as FocusOptions);
    // A browser would spend the first Escape on emptying the field.
    else if (event.key === 'Escape') panel.element.close();
    else return;
    event.preventDefault();
  };
  grid.onkeydown = (event) => moveFocus(grid, event);
  panel.element.onkeydown = (event) => {
    if (event.target === search) return;
    const digit = /^Digit([1-9])$/.exec(event.code);
    if (digit) engine.player.selected = Number(digit[1]) - 1;
    else if (event.repeat) return;
    else if (event.code === key && !continuesSearch(event)) panel.visible = false;
    // What the key types goes to the field that has the focus after this.
    else if (isLetter(event) || event.key === 'Backspace') search.focus();
  };
  panel.own(engine.on('hotbar', () => panel.visible && slots.update()));
  panel.own(
    engine.on('action', ({ action, pressed }) => action === 'picker' && pressed && (panel.visible = true)),
  );
  return publish(panel);
}
