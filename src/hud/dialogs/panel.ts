import { checkRecord, checkText } from '../../common/check.ts';
import type { Engine } from '../../engine/types.ts';
import { Label } from '../text/label.ts';
import { make, Part, publish, type HudPart } from '../part.ts';
import { followGamepad } from './pad-focus.ts';

/** A modal dialog, closed until `visible` is set. While it is open the engine hears no input. */
export interface Panel extends HudPart {
  readonly element: HTMLDialogElement;
  /** Where your content goes. */
  readonly body: HTMLElement;
}

export interface PanelOptions {
  title: string;
  /** A physical key, such as `'KeyI'`, that opens and closes it. */
  key?: string;
  /** Called each time, once it is shown. */
  onOpen?(): void;
  onClose?(): void;
}

export class PanelPart extends Part<HTMLDialogElement> implements Panel {
  readonly body = make('div', 'vx-body');
  private paused: { wasLocked: boolean; wasEnabled: boolean } | null = null;

  constructor(
    engine: Engine,
    private readonly options: PanelOptions,
  ) {
    const title = checkText('options.title', options.title);
    super(engine, make('dialog', 'vx-panel'));
    const { element } = this;
    const close = make('button', '', '×');
    Object.assign(close, { type: 'button', ariaLabel: 'Close', onclick: () => this.close(true) });
    element.append(make('div', 'vx-title', new Label(title).element, close), this.body);
    element.ariaLabel = title;
    // So that arrow keys scroll it, unless `onOpen` moves the focus on.
    Object.assign(this.body, { tabIndex: -1, autofocus: true });
    Object.assign(element.style, { pointerEvents: 'auto', userSelect: 'text' });

    // Browsers refuse pointer lock in answer to Escape.
    element.oncancel = (event) => event.target === element && this.close(false);
    element.onclose = () => element.open || this.close(false);
    // Only the backdrop belongs to the dialog itself. A drag that ends on it does not count.
    let isOnBackdrop = false;
    element.onpointerdown = ({ target }) => void (isOnBackdrop = target === element);
    element.onclick = ({ target }) => void (isOnBackdrop && target === element && this.close(true));
    element.onkeydown = (event) => {
      const isTyping = (event.target as Element).matches('input, select, textarea');
      if (event.code === options.key && !isTyping && !event.repeat && !event.ctrlKey && !event.metaKey)
        this.close(true);
    };
    if (options.key) this.onKey(options.key, () => this.open());
    this.own(() => this.close(false));
  }

  override get visible(): boolean {
    return this.element.open;
  }

  override set visible(value: boolean) {
    if (value) this.open();
    else this.close(true);
  }

  private open(): void {
    if (this.element.open) return;
    // A dialog that was closed from outside says so only with the next frame.
    this.close(false);
    const { input } = this.engine;
    this.paused = { wasLocked: input.locked, wasEnabled: input.enabled };
    input.enabled = false;
    input.unlock();
    this.element.showModal();
    followGamepad(this.element, () => this.close(false));
    this.options.onOpen?.();
  }

  private close(mayLock: boolean): void {
    const { paused, engine } = this;
    if (!paused) return;
    this.paused = null;
    this.element.close();
    engine.input.enabled = paused.wasEnabled;
    engine.canvas.focus({ preventScroll: true });
    if (mayLock && paused.wasLocked) engine.input.lock();
    this.options.onClose?.();
  }
}

/** A dialog for your own menus, which mouse, touch, keyboard and gamepad can all work and close. */
export function createPanel(engine: Engine, options: PanelOptions): Panel {
  checkRecord('options', options, ['title', 'key', 'onOpen', 'onClose']);
  const panel = new PanelPart(engine, options);
  return publish(panel, { body: panel.body });
}
