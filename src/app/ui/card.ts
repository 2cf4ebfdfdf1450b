// The one card at the foot of the picture: the welcome, or what can be done with an opened file.
import type { Engine } from '../../index.ts';
import { el, type Child } from './dom.ts';

const SMALL_SCREEN = '(max-width: 28rem), (max-height: 28rem)';

export class Card {
  readonly element = el('section', { id: 'card', hidden: true });
  /** Called when it appears or goes. */
  onToggle = (): void => {};
  private lifetime: AbortController | null = null;

  constructor(private readonly engine: Engine) {
    this.guardAgainstRepeats();
  }

  get isShown(): boolean {
    return this.lifetime !== null;
  }

  /**
   * Replaces what it shows. The `details` fold away under the title, and on a phone they start so. The signal
   * aborts when this, too, is replaced or hidden.
   */
  show(title: string, details: Child[], ...rest: HTMLElement[]): AbortSignal {
    this.hide();
    const lifetime = (this.lifetime = new AbortController());
    this.element.ariaLabel = title;
    const summary = el('summary', {}, el('h2', {}, title));
    const open = !matchMedia(SMALL_SCREEN).matches;
    this.element.replaceChildren(
      el('details', { open }, summary, el('div', { className: 'stack' }, ...details)),
      ...rest,
    );
    this.element.hidden = false;
    this.onToggle();
    return lifetime.signal;
  }

  unfold(): void {
    this.element.querySelector('details')!.open = true;
  }

  /** After a field has made the card anew, unfolds it and gives that field the focus again. */
  returnTo(label: string): void {
    const fields = [...this.element.querySelectorAll('label')];
    const field = fields.find(({ firstChild }) => firstChild?.textContent === label);
    if (!field) return;
    this.unfold();
    field.control?.focus();
  }

  hide(): void {
    const { lifetime, element } = this;
    if (!lifetime) return;
    this.lifetime = null;
    if (element.contains(document.activeElement)) this.engine.canvas.focus();
    element.hidden = true;
    element.replaceChildren();
    lifetime.abort();
    this.onToggle();
  }

  /**
   * A button that replaces or hides the card puts something else under the pointer, and under the focus. The rest of
   * a double click, or of a held Enter, is not meant for that.
   */
  private guardAgainstRepeats(): void {
    let pressed: Element | null = null;
    const onMouse = (event: MouseEvent): void => {
      const target = event.target as Element;
      if (event.detail <= 1) {
        if (event.type === 'mousedown') pressed = this.element.contains(target) ? target : null;
      } else if (pressed && !pressed.isConnected) {
        event.preventDefault();
        event.stopPropagation();
      }
    };
    for (const type of ['mousedown', 'click'] as const) addEventListener(type, onMouse, { capture: true });
    this.element.onkeydown = (event) => {
      if (event.repeat && event.key === 'Enter' && (event.target as Element).matches('.primary'))
        event.preventDefault();
    };
  }
}
