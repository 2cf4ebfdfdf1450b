// The fields that step through layers and cut by a box. They count as the file does.
import type { Section, Vec3 } from '../../index.ts';
import type { FileScene } from '../../viewer/index.ts';
import { button, el, iconButton, row } from '../ui/dom.ts';
import { checkbox, numberInput } from '../ui/fields.ts';

const vec3 = ([x, y, z]: number[]): Vec3 => [x, y, z];

/** `onChange` gets the box in the world's coordinates. */
export function cutFields(
  { bounds, offset, section }: FileScene,
  onChange: (box: Section) => void,
): HTMLElement[] {
  const corners = [[...(section ?? bounds).min], [...(section ?? bounds).max]];
  let isOneLayer = false;
  const limits = (axis: number): Partial<HTMLInputElement> => ({
    min: `${bounds.min[axis] + offset[axis]}`,
    max: `${bounds.max[axis] + offset[axis]}`,
    step: '1',
  });
  const layer = el('input', { type: 'range', ariaLabel: 'Top layer', ...limits(1) });
  const layerText = el('span', { className: 'value', ariaHidden: 'true' });
  const inputs = ['From', 'To'].map((label) =>
    [0, 1, 2].map((axis) =>
      numberInput(null, { ariaLabel: `Cut ${label.toLowerCase()} ${'xyz'[axis]}`, ...limits(axis) }),
    ),
  );

  function show(): void {
    inputs.forEach((fields, side) =>
      fields.forEach((input, axis) => (input.valueAsNumber = corners[side][axis] + offset[axis])),
    );
    layer.valueAsNumber = corners[1][1] + offset[1];
    layerText.textContent = `y ${layer.value}`;
  }
  function update(): void {
    show();
    onChange({ min: vec3(corners[0].with(1, corners[isOneLayer ? 1 : 0][1])), max: vec3(corners[1]) });
  }
  /** The opposite side gives way. */
  function move(side: number, axis: number, to: number): void {
    const at = Math.min(Math.max(Math.round(to), bounds.min[axis]), bounds.max[axis]);
    if (!Number.isNaN(at)) corners[side][axis] = at;
    if (corners[0][axis] > corners[1][axis]) corners[1 - side][axis] = at;
    update();
  }
  function reset(): void {
    corners.splice(0, 2, [...bounds.min], [...bounds.max]);
    update();
  }

  layer.oninput = () => move(1, 1, layer.valueAsNumber - offset[1]);
  inputs.forEach((fields, side) =>
    fields.forEach(
      (input, axis) => (input.onchange = () => move(side, axis, input.valueAsNumber - offset[axis])),
    ),
  );
  show();
  const step = (sign: string, name: string, by: number): HTMLElement =>
    iconButton(sign, name, () => move(1, 1, corners[1][1] + by));
  const box = el(
    'div',
    { className: 'stack' },
    checkbox('One layer at a time', false, (isOn) => ((isOneLayer = isOn), update())),
    ...['From', 'To'].map((label, side) =>
      el('div', { className: 'corner' }, el('span', {}, label), ...inputs[side]),
    ),
    row(button('Show all', reset)),
  );
  return [
    el(
      'div',
      { className: 'layers' },
      step('−', 'Layer down', -1),
      layer,
      step('+', 'Layer up', 1),
      layerText,
    ),
    el('details', {}, el('summary', {}, 'Cut'), box),
  ];
}
