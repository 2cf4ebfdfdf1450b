import { el, formatCount } from '../ui/dom.ts';

const MAX_LISTED = 200;

export function stemOf(fileName: string): string {
  return fileName.replace(/(?<=.)(\.[a-z][a-z0-9]{0,9})+$/i, '');
}

/** The first bytes as text. A folder has none, which the reader that it goes to next will explain. */
export function startOf(file: File): Promise<string> {
  return file
    .slice(0, 256)
    .text()
    .catch(() => '');
}

export function formatSize(size: readonly number[]): string {
  return size.map(formatCount).join(' × ');
}

/** What a reader left out or replaced, folded away. Hidden while there is nothing to tell. */
export class Warnings {
  private readonly summary = el('summary');
  private readonly list = el('ul');
  readonly element = el('details', { className: 'warnings', hidden: true }, this.summary, this.list);
  private readonly known = new Set<string>();

  constructor(warnings: readonly string[] = []) {
    this.add(warnings);
  }

  add(warnings: readonly string[]): void {
    const { known } = this;
    for (const warning of warnings) {
      if (known.has(warning) || known.size === MAX_LISTED) continue;
      known.add(warning);
      this.list.append(el('li', {}, warning));
    }
    this.element.hidden = known.size === 0;
    this.summary.textContent = `Replaced or left out (${known.size})`;
  }
}
