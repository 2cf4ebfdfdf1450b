import { el } from '../ui/dom.ts';

/** A text area with line numbers, of which one can be marked. An unseen copy of its lines wraps alike, and holds them. */
export class CodeBox {
  readonly input = el('textarea', { ariaLabel: 'Terrain code', spellcheck: false, autocapitalize: 'off' });
  private readonly lines = el('div', { ariaHidden: 'true' });
  readonly element = el('div', { className: 'code' }, this.lines, this.input);
  private marked = 0;

  constructor(onInput: () => void) {
    this.input.oninput = () => {
      this.mark(this.marked);
      onInput();
    };
  }

  get text(): string {
    return this.input.value;
  }

  set text(text: string) {
    this.input.value = text;
    this.mark(0);
    this.element.scrollTop = 0;
  }

  /** 0 for none. */
  mark(line: number): void {
    this.marked = line;
    this.input.ariaInvalid = String(line > 0);
    const copies = this.text
      .split('\n')
      .map((text, i) => el('div', { className: i + 1 === line ? 'problem' : '' }, text || ' '));
    this.lines.replaceChildren(...copies);
  }
}
