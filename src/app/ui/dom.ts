import { forVisitor } from './messages.ts';

export type Child = Node | string | false | null | undefined;
type Tag = keyof HTMLElementTagNameMap;

/** Makes an element. Strings become text, never markup, so names from files and links are safe here. */
export function el<Name extends Tag>(
  tag: Name,
  properties: Partial<HTMLElementTagNameMap[Name]> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Name] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children.filter((child): child is Node | string => Boolean(child)));
  return element;
}

export function button(label: Child, onclick: () => unknown, className = ''): HTMLButtonElement {
  return el('button', { type: 'button', className, onclick: () => void onclick() }, label);
}

/** A button that shows a sign, and tells its name to a screen reader and under the mouse. */
export function iconButton(
  sign: string,
  name: string,
  onclick: () => unknown,
  className = 'icon',
): HTMLButtonElement {
  return Object.assign(button(sign, onclick, className), { ariaLabel: name, title: name });
}

export function row(...children: Child[]): HTMLElement {
  return el('div', { className: 'row' }, ...children);
}

export function hint(...children: Child[]): HTMLElement {
  return el('p', { className: 'hint' }, ...children);
}

export function messageOf(error: unknown): string {
  return forVisitor(error instanceof Error ? error.message : String(error));
}

export function formatCount(count: number): string {
  return Math.round(count).toLocaleString('en');
}
