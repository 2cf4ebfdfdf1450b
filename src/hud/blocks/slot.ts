import type { Engine } from '../../engine/types.ts';
import { drawIcon, ICON_SIZE } from './icon-pixels.ts';
import { Label } from '../text/label.ts';
import { make } from '../part.ts';
import { iconModelOf } from './icon-model.ts';

const SLOTS = 9;

/** `stone_bricks` becomes `Stone bricks`, and `minecraft:stone` becomes `Minecraft: stone`. */
export function titleOf(name: string): string {
  return name[0].toUpperCase() + name.slice(1).replaceAll('_', ' ').replace(':', ': ');
}

/** A button that shows a block. */
export class Slot {
  private readonly icon = make('canvas', 'vx-icon');
  readonly element = make('button', 'vx-slot', this.icon);

  constructor(onClick: () => void) {
    this.element.type = 'button';
    this.element.onclick = onClick;
    this.icon.width = this.icon.height = ICON_SIZE;
  }

  draw(engine: Engine, name: string | null): void {
    const look = name === null ? null : iconModelOf(engine.world, name);
    const image = look ? new ImageData(drawIcon(look), ICON_SIZE) : new ImageData(ICON_SIZE, ICON_SIZE);
    this.icon.getContext('2d', { willReadFrequently: true })!.putImageData(image, 0, 0);
  }
}

/** The nine slots of the player's hotbar. `update` brings them up to date. */
export class SlotRow {
  readonly element = make('div', 'vx-slots');
  private readonly slots: Slot[];
  private drawn: readonly (string | null)[] = [];
  private definitions: unknown;

  constructor(private readonly engine: Engine) {
    this.slots = Array.from({ length: SLOTS }, (_, i) => {
      const slot = new Slot(() => (engine.player.selected = i));
      slot.element.append(new Label(String(i + 1), 'vx-number').element);
      return slot;
    });
    this.element.append(...this.slots.map(({ element }) => element));
    Object.assign(this.element, { role: 'group', ariaLabel: 'Hotbar' });
  }

  /** Another world, or blocks added to this one, can give a name another look. */
  get isStale(): boolean {
    return this.definitions !== this.engine.world.config.blocks;
  }

  update(): void {
    const redraw = this.isStale;
    this.definitions = this.engine.world.config.blocks;
    const { hotbar, selected } = this.engine.player;
    this.slots.forEach((slot, i) => {
      const name = hotbar[i];
      if (redraw || name !== this.drawn[i]) slot.draw(this.engine, name);
      slot.element.ariaLabel = `Slot ${i + 1}: ${name ? titleOf(name) : 'empty'}`;
      slot.element.ariaPressed = String(i === selected);
    });
    this.drawn = hotbar;
  }
}
