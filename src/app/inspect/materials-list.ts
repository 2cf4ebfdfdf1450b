import type { PaletteEntry, Section } from '../../index.ts';
import { button, el, formatCount, hint, messageOf, row } from '../ui/dom.ts';
import { download } from '../ui/download.ts';
import { csvOf, type Material } from './materials.ts';

/** The file has them all. */
const MAX_ROWS = 200;
/** A slider that is being dragged is not followed at every step. */
const DELAY_MS = 120;

export interface MaterialSource {
  /** Of the file, for the export. */
  stem: string;
  /** Within the box, which is in the world's coordinates. `note` says if that is not all of it. */
  count(box: Section): Promise<{ materials: Material[]; note?: string }>;
}

/** The materials of what is shown. A click on one shows it alone. It counts only while it is unfolded. */
export class MaterialsList {
  readonly element: HTMLDetailsElement;
  private readonly list = el('div', { className: 'materials' });
  private readonly note = hint();
  private materials: Material[] = [];
  private chosen: Material | null = null;
  private counts = 0;

  constructor(
    private readonly source: MaterialSource,
    private box: Section,
    private readonly onChoice: (only: PaletteEntry[] | undefined) => void,
  ) {
    const save = (): void =>
      download(new Blob([csvOf(this.materials)], { type: 'text/csv' }), source.stem, 'csv');
    const body = el('div', { className: 'stack' }, this.note, this.list, row(button('Save as CSV', save)));
    this.list.onkeydown = (event) => this.step(event);
    this.element = el('details', { ontoggle: () => void this.count() }, el('summary', {}, 'Materials'), body);
  }

  follow(box: Section): void {
    this.box = box;
    void this.count();
  }

  /** The list is one stop for Tab, and the arrows move through it. */
  private step(event: KeyboardEvent): void {
    const { previousElementSibling: above, nextElementSibling: below } = event.target as HTMLElement;
    const next = { ArrowUp: above, ArrowDown: below }[event.key];
    if (!(next instanceof HTMLElement)) return;
    event.preventDefault();
    next.focus();
  }

  private makeTabStop(stop: Element | null): void {
    for (const choice of this.list.querySelectorAll('button')) choice.tabIndex = choice === stop ? 0 : -1;
  }

  private async count(): Promise<void> {
    const count = ++this.counts;
    await new Promise((resolve) => setTimeout(resolve, DELAY_MS));
    if (!this.element.open || !this.element.isConnected || count !== this.counts) return;
    const { materials, note } = await this.source
      .count(this.box)
      .catch((error) => ({ materials: [], note: messageOf(error) }));
    if (count !== this.counts) return;
    const total = materials.reduce((sum, material) => sum + material.count, 0);
    this.materials = materials;
    this.note.textContent = `${formatCount(total)} blocks. ${note ?? ''} Choose a kind to see it alone.`;
    // The chosen kind stays in the list, as the way back to all.
    const kept = this.chosen && !materials.slice(0, MAX_ROWS).some(({ name }) => name === this.chosen!.name);
    const listed = [...(kept ? [{ ...this.chosen!, count: 0 }] : []), ...materials.slice(0, MAX_ROWS)];
    this.list.replaceChildren(...listed.map((material) => this.rowOf(material)));
    this.makeTabStop(this.list.firstElementChild);
  }

  private rowOf(material: Material): HTMLElement {
    const { name, count } = material;
    const swatch = /^#[0-9a-f]{6}$/i.test(name) && el('i');
    if (swatch) swatch.style.background = name;
    const choice = button(el('span', {}, swatch, name), () => {
      this.chosen = this.chosen?.name === name ? null : material;
      for (const other of this.list.children)
        other.ariaPressed = String(other === choice && this.chosen !== null);
      this.onChoice(this.chosen?.entries);
    });
    choice.onfocus = () => this.makeTabStop(choice);
    choice.append(el('span', {}, formatCount(count)));
    choice.ariaPressed = String(this.chosen?.name === name);
    return choice;
  }
}
