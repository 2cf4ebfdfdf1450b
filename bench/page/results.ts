// A report as elements: the ratios, and a card with a bar chart for each table.
import type { Picture } from '../harness/bench.ts';
import { changeOf, compareTable, formatChange, type Change } from '../report/compare.ts';
import { formatValue } from '../report/format.ts';
import { RATIO_NAMES, RATIO_TITLES, type Report, type Table, type Unit } from '../report/types.ts';
import { element } from './dom.ts';

function changeLine(change: Change | null, unit: Unit): HTMLElement | null {
  if (!change) return null;
  const line = element('small', change.verdict, formatChange(change));
  line.title = `Earlier: ${formatValue(change.before, unit)}`;
  return line;
}

function tile(
  title: string,
  value: number | null,
  before: number | null | undefined,
  unit: Unit,
  spread?: [number, number],
): HTMLElement[] {
  if (value === null) return [];
  const figure = element(
    'strong',
    unit === 'times' ? (value >= 1 ? 'better' : 'worse') : '',
    formatValue(value, unit),
  );
  return [
    element(
      'div',
      'ratio',
      figure,
      element('p', 'note', title),
      spread ? element('p', 'note', spread.map((end) => formatValue(end, unit)).join(' to ')) : null,
      changeLine(changeOf(value, before, 1), unit),
    ),
  ];
}

export function headline(report: Report, earlier: Report | null): HTMLElement[] {
  const ratios = RATIO_NAMES.flatMap((name) =>
    tile(RATIO_TITLES[name], report.ratios[name], earlier?.ratios[name], 'times', report.spreads[name]),
  );
  const chunks = tile(
    'Chunks generated and meshed',
    report.chunksPerSecond,
    earlier?.chunksPerSecond,
    'perSecond',
  );
  const legend = element(
    'p',
    'note',
    "A ratio is the peer's time over ours, so above 1 Voxelith is faster. The range is that of its rounds of samples.",
  );
  return [element('div', 'ratios', ...chunks, ...ratios), ...(ratios.length > 0 ? [legend] : [])];
}

function bar(kind: string, value: number | null | undefined, longest: number): HTMLElement | null {
  if (value == null) return null;
  const made = element('div', `bar ${kind}`);
  made.style.width = `${longest > 0 ? (100 * Math.max(value, 0)) / longest : 0}%`;
  return made;
}

function figure({ caption, image }: Picture): HTMLElement {
  const canvas = Object.assign(element('canvas', ''), { width: image.width, height: image.height });
  canvas.getContext('2d')!.putImageData(new ImageData(image.data, image.width), 0, 0);
  return element('figure', '', canvas, element('figcaption', '', caption));
}

export function card(table: Table, earlier: Report | null, pictures: readonly Picture[]): HTMLElement {
  const { columns, chart, rows } = table;
  const changes = compareTable(table, earlier);
  const longest = Math.max(
    ...rows.flatMap(({ values }, i) => [values[chart] ?? 0, changes[i][chart]?.before ?? 0]),
  );
  const hint =
    { ms: ', shorter is faster', perSecond: ', longer is faster' }[columns[chart].unit as string] ?? '';
  const head = element(
    'tr',
    '',
    element('td', ''),
    element('th', 'chart', columns[chart].title + hint),
    ...columns.map(({ title }) => element('th', '', title)),
  );
  const body = rows.map(({ label, values, peer }, i) =>
    element(
      'tr',
      '',
      element('th', '', label),
      element(
        'td',
        'chart',
        bar(peer ? 'peer' : '', values[chart], longest),
        bar('earlier', changes[i][chart]?.before, longest),
      ),
      ...columns.map(({ unit }, at) =>
        element(
          'td',
          at === chart ? 'charted' : '',
          formatValue(values[at], unit),
          changeLine(changes[i][at], unit),
        ),
      ),
    ),
  );
  return element(
    'section',
    '',
    element('h2', '', table.title),
    element('p', 'note', table.note),
    element('div', 'scroll', element('table', '', element('thead', '', head), element('tbody', '', ...body))),
    pictures.length > 0 ? element('div', 'pictures', ...pictures.map(figure)) : null,
  );
}
