import { changeOf, compareTable, formatChange, mismatch, type Change } from './compare.ts';
import { RATIO_NAMES, RATIO_TITLES, type RatioName, type Report, type Table, type Unit } from './types.ts';

export const BACKEND_TITLES = { webgpu: 'WebGPU', webgl2: 'WebGL2' };

/** Three significant digits, but whole numbers stay whole. */
function digits(value: number): string {
  const size = Math.abs(value);
  const decimals = size >= 100 || size === 0 ? 0 : size >= 10 ? 1 : 2;
  return value.toLocaleString('en-US', { minimumFractionDigits: decimals, maximumFractionDigits: decimals });
}

export function formatValue(value: number | null, unit: Unit): string {
  if (value === null) return '–';
  switch (unit) {
    case 'ms':
      return `${digits(value)} ms`;
    case 'perSecond':
      return `${digits(value)}/s`;
    case 'count':
      return Math.round(value).toLocaleString('en-US');
    case 'number':
      return digits(value);
    case 'bytes':
      return value >= 1e6 ? `${digits(value / 1e6)} MB` : `${digits(value / 1e3)} kB`;
    case 'times':
      return `${digits(value)}×`;
    case 'share':
      return `${(100 * value).toFixed(1)}%`;
  }
}

/** Where and how the figures were taken, as a sentence. */
export function describeRun({ mode, backend, adapter, browser, cores }: Report): string {
  return `A ${mode} run on ${BACKEND_TITLES[backend]}, adapter "${adapter}", ${browser}, ${cores} cores.`;
}

/** Columns padded to one width each: the first to the left, and figures to the right. */
function padded(cells: string[][]): string[][] {
  const widths = cells[0].map((_, i) => Math.max(3, ...cells.map((row) => row[i].length)));
  return cells.map((row) =>
    row.map((cell, i) => (i === 0 ? cell.padEnd(widths[i]) : cell.padStart(widths[i]))),
  );
}

function cellsOf({ columns, rows }: Table, changes: (Change | null)[][] = []): string[][] {
  const cell = (row: number, column: number): string => {
    const change = changes[row]?.[column];
    const figure = formatValue(rows[row].values[column], columns[column].unit);
    return change ? `${figure} (${formatChange(change)})` : figure;
  };
  return padded([
    ['', ...columns.map(({ title }) => title)],
    ...rows.map(({ label }, row) => [label, ...columns.map((_, column) => cell(row, column))]),
  ]);
}

function measuredRatios({ ratios }: Report): RatioName[] {
  return RATIO_NAMES.filter((name) => typeof ratios[name] === 'number');
}

/** One table, or none if no ratio was measured. */
function ratioTables(report: Report): Table[] {
  const rows = measuredRatios(report).map((name) => ({
    label: `${name}: ${RATIO_TITLES[name]}`,
    values: [report.ratios[name], ...(report.spreads[name] ?? [null, null])],
  }));
  const note =
    "Each is the peer's time over ours, from this one run, with the least and the greatest within a round of samples.";
  const columns: Table['columns'] = ['Ratio', 'Least', 'Greatest'].map((title) => ({ title, unit: 'times' }));
  return rows.length > 0 ? [{ title: 'Ratios', note, columns, chart: 0, rows }] : [];
}

function textOf(table: Table, changes: (Change | null)[][]): string {
  return [table.title, table.note, ...cellsOf(table, changes).map((row) => `  ${row.join('   ')}`)].join(
    '\n',
  );
}

export function tableToText(table: Table, earlier: Report | null): string {
  return textOf(table, compareTable(table, earlier));
}

/** All but the report's own tables, which the terminal has shown as they came. */
export function summaryToText(report: Report, earlier: Report | null): string {
  const changes = measuredRatios(report).map((name) => [
    changeOf(report.ratios[name], earlier?.ratios[name], 1),
  ]);
  const warnings = [...report.warnings, earlier && mismatch(report, earlier)].filter(Boolean);
  const lines = [
    `${describeRun(report)} It took ${Math.round(report.seconds)} s.`,
    ...warnings.map((warning) => `Warning: ${warning}`),
    ...report.errors.map((error) => `Error: ${error}`),
  ];
  return [...ratioTables(report).map((table) => textOf(table, changes)), lines.join('\n')].join('\n\n');
}

function tableToMarkdown(table: Table): string {
  const [head, ...body] = cellsOf(table);
  const rule = head.map(({ length }, i) => (i === 0 ? '-'.repeat(length) : `${'-'.repeat(length - 1)}:`));
  const lines = [head, rule, ...body].map((row) => `| ${row.join(' | ')} |`);
  return [`### ${table.title}`, table.note, lines.join('\n')].join('\n\n');
}

/** The manual's page of figures. */
export function reportsToMarkdown(reports: Report[]): string {
  const runs = reports.flatMap((report) => [
    `## ${describeRun(report).slice(0, -1)}`,
    [...report.warnings, ...report.errors].join(' '),
    ...[...ratioTables(report), ...report.tables].map(tableToMarkdown),
  ]);
  const source = '`npm run bench -- --markdown` writes this page. [The bench](site/bench.md) has the method.';
  return `${['# Figures', source, ...runs].filter(Boolean).join('\n\n')}\n`;
}
