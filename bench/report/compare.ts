// Reading an earlier report, and setting it beside a new one.
import { isRecord } from '../../src/common/check.ts';
import { REPORT_FORMAT, type Report, type Table, type Unit } from './types.ts';

const UNITS: unknown[] = ['ms', 'perSecond', 'count', 'number', 'bytes', 'times', 'share'] satisfies Unit[];

type Check = (value: unknown) => boolean;
const isText: Check = (value) => typeof value === 'string';
const isFigure: Check = (value) => value === null || Number.isFinite(value);
const listOf =
  (check: Check): Check =>
  (value) =>
    Array.isArray(value) && value.every(check);
const recordOf =
  (checks: Record<string, Check>): Check =>
  (value) =>
    Object.entries(checks).every(([key, check]) => check((value as Record<string, unknown> | null)?.[key]));

const hasTableFields = recordOf({
  title: isText,
  note: isText,
  columns: listOf(recordOf({ title: isText, unit: (unit) => UNITS.includes(unit) })),
  chart: Number.isInteger,
  rows: listOf(recordOf({ label: isText, values: listOf(isFigure) })),
});

function isTable(value: unknown): boolean {
  if (!hasTableFields(value)) return false;
  const { columns, chart, rows } = value as Table;
  return chart in columns && rows.every(({ values }) => values.length === columns.length);
}

const FIELDS: Record<string, Check> = {
  date: isText,
  mode: isText,
  backend: (name) => name === 'webgpu' || name === 'webgl2',
  adapter: isText,
  browser: isText,
  cores: Number.isFinite,
  chunksPerSecond: isFigure,
  // An older report may lack some.
  ratios: (value) => isRecord(value) && Object.values(value).every(isFigure),
  spreads: (value) => isRecord(value) && Object.values(value).every(listOf(isFigure)),
  tables: listOf(isTable),
  warnings: listOf(isText),
  errors: listOf(isText),
};

/** Throws, naming the file and what is wrong with it. */
export function parseReport(text: string, fileName: string): Report {
  const refuse = (why: string): never => {
    throw new Error(`${fileName} is not a report of this bench: ${why}.`);
  };
  let data: Record<string, unknown> | undefined;
  try {
    data = JSON.parse(text) as typeof data;
  } catch {
    refuse('it is not JSON');
  }
  const fields: Record<string, unknown> = { spreads: {}, ...data };
  if (fields.format !== REPORT_FORMAT) refuse(`its "format" is not "${REPORT_FORMAT}"`);
  for (const [key, check] of Object.entries(FIELDS))
    if (!check(fields[key])) refuse(`"${key}" is missing or damaged`);
  return fields as unknown as Report;
}

export interface Change {
  before: number;
  /** Of the earlier figure: 0.25 is a quarter more. */
  share: number;
  verdict: 'better' | 'worse' | 'same';
}

/** Two runs on one machine differ by about this much. */
const NOISE = 0.05;
/** Shares and multiples in tables describe a run, and neither way is better. */
const GOOD_DIRECTION: Record<Unit, number> = {
  ms: -1,
  count: -1,
  bytes: -1,
  number: -1,
  perSecond: 1,
  times: 0,
  share: 0,
};

/** `direction` is 1 if more is better. `null` unless there are two figures to compare. */
export function changeOf(
  now: number | null,
  before: number | null | undefined,
  direction: number,
): Change | null {
  if (now === null || !before) return null;
  const share = (now - before) / Math.abs(before);
  const gain = share * direction;
  return { before, share, verdict: Math.abs(gain) < NOISE ? 'same' : gain > 0 ? 'better' : 'worse' };
}

/** A change for each cell of the table. Cells are matched by their titles and labels, not by place. */
export function compareTable({ title, columns, rows }: Table, earlier: Report | null): (Change | null)[][] {
  const old = earlier?.tables.find((table) => table.title === title);
  return rows.map(({ label, values }) => {
    const oldValues = old?.rows.find((row) => row.label === label)?.values;
    return columns.map(({ title, unit }, i) => {
      const at = old?.columns.findIndex((column) => column.title === title && column.unit === unit) ?? -1;
      return changeOf(values[i], oldValues?.[at], GOOD_DIRECTION[unit]);
    });
  });
}

export function formatChange({ share }: Change): string {
  const percent = Math.round(100 * share);
  return `${percent < 0 ? '−' : '+'}${Math.abs(percent)}%`;
}

/** A warning if the two were not measured alike. */
export function mismatch(now: Report, earlier: Report): string | null {
  const differences = (['adapter', 'backend', 'browser', 'mode'] as const)
    .filter((key) => now[key] !== earlier[key])
    .map((key) => `${key} "${earlier[key]}"`);
  return differences.length > 0
    ? `The earlier run is not like this one: it had ${differences.join(', ')}.`
    : null;
}
