import { checkRecord } from '../../common/check.ts';
import type { Engine } from '../../engine/types.ts';
import type { Player } from '../../game/types.ts';
import { Label } from '../text/label.ts';
import { make, Part, publish, type HudPart } from '../part.ts';
import { SlotRow, titleOf } from './slot.ts';

const CAPTION_MS = 2500;

export interface HotbarOptions {
  /** Adds a tenth button that calls this, as a rule to open the block picker. */
  onMore?(): void;
}

function captionOf({ hotbar, selected, brush }: Player): string {
  const name = hotbar[selected];
  const title = name ? titleOf(name) : 'Empty';
  return brush.radius > 0 ? `${title}, ${brush.shape} of ${2 * brush.radius + 1}` : title;
}

/** The player's nine slots, under `'walk'` and `'fly'` controls. A click or a tap selects one. */
export function createHotbar(engine: Engine, options: HotbarOptions = {}): HudPart {
  checkRecord('options', options, ['onMore']);
  const { onMore } = options;
  const part = new Part(engine, make('div', 'vx-hotbar'));
  const caption = new Label();
  const slots = new SlotRow(engine);
  part.element.append(caption.element, slots.element);
  if (onMore) {
    const more = make('button', 'vx-slot vx-more', new Label('…').element);
    Object.assign(more, { type: 'button', ariaLabel: 'All blocks', title: 'All blocks', onclick: onMore });
    slots.element.append(more);
  }
  // The canvas keeps the focus, and with it the keys.
  slots.element.onmousedown = (event) => event.preventDefault();
  for (const button of slots.element.querySelectorAll('button')) button.tabIndex = -1;

  let fading: Animation | undefined;
  const onHotbar = (): void => {
    slots.update();
    caption.set(captionOf(engine.player));
    fading?.cancel();
    // A brush changes many blocks at once, so it stays announced.
    if (engine.player.brush.radius > 0) return;
    fading = caption.element.animate({ opacity: 0 }, { delay: CAPTION_MS, duration: 300, fill: 'forwards' });
  };
  part.own(engine.on('hotbar', onHotbar));
  part.own(engine.on('frame', () => slots.isStale && slots.update()));
  part.showWhilePlaying();
  onHotbar();
  return publish(part);
}
