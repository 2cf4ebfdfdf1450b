// Labelled form controls.
import { el, type Child } from './dom.ts';

export function field(label: string, ...controls: Child[]): HTMLLabelElement {
  return el('label', { className: 'field' }, el('span', {}, label), ...controls);
}

export function section(title: string, ...children: Child[]): HTMLElement {
  return el('section', {}, el('h3', {}, title), ...children);
}

/** `choices` maps each value to its label. */
export function select<Value extends string>(
  choices: Record<Value, string>,
  value: Value,
  onChange?: (value: Value) => void,
): HTMLSelectElement {
  const options = Object.entries<string>(choices).map(([key, label]) => new Option(label, key));
  const element = el('select', { onchange: () => onChange?.(element.value as Value) }, ...options);
  element.value = value;
  return element;
}

export interface SliderOptions {
  min: number;
  max: number;
  step: number;
  value: number;
  format(value: number): string;
  onInput(value: number): void;
}

export function slider(
  label: string,
  { min, max, step, value, format, onInput }: SliderOptions,
): HTMLElement {
  const input = el('input', {
    type: 'range',
    min: `${min}`,
    max: `${max}`,
    step: `${step}`,
    ariaLabel: label,
  });
  const shown = el('span', { className: 'value', ariaHidden: 'true' });
  const show = (at: number): void => void (input.ariaValueText = shown.textContent = format(at));
  input.valueAsNumber = value;
  input.oninput = () => {
    show(input.valueAsNumber);
    onInput(input.valueAsNumber);
  };
  show(value);
  return field(label, input, shown);
}

export function checkbox(label: string, checked: boolean, onChange: (checked: boolean) => void): HTMLElement {
  const input = el('input', { type: 'checkbox', checked, onchange: () => onChange(input.checked) });
  return field(label, input);
}

/** An empty field reads as `NaN`. */
export function numberInput(
  value: number | null,
  properties: Partial<HTMLInputElement> = {},
): HTMLInputElement {
  return el('input', { type: 'number', step: 'any', value: String(value ?? ''), ...properties });
}
