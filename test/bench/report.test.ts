import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { compareTable, mismatch, parseReport } from '../../bench/report/compare.ts';
import { formatValue, reportsToMarkdown, summaryToText, tableToText } from '../../bench/report/format.ts';
import { REPORT_FORMAT, type Report } from '../../bench/report/types.ts';
import { parseOptions } from '../../scripts/bench/options.ts';

const COLUMNS = [
  { title: 'Frame', unit: 'ms' },
  { title: 'Chunks', unit: 'perSecond' },
];

function reportOf(rows: Record<string, (number | null)[]>, columns = COLUMNS, rest = {}): Report {
  const table = { title: 'Speed', note: 'A note.', columns, chart: 0 };
  return {
    format: REPORT_FORMAT,
    date: '2026-01-02T03:04:05.000Z',
    mode: 'quick',
    backend: 'webgpu',
    adapter: 'An adapter',
    software: false,
    browser: 'Chrome 1',
    cores: 4,
    seconds: 5,
    chunksPerSecond: 100,
    ratios: {
      cpuMesh: 8,
      gpuMesh: null,
      load: 2,
      frame: 2,
      horizonFrame: 1,
      loadWebgl2: 3,
      frameWebgl2: null,
    },
    spreads: { cpuMesh: [7, 9.5] },
    tables: [{ ...table, rows: Object.entries(rows).map(([label, values]) => ({ label, values })) }],
    warnings: [],
    errors: [],
    ...rest,
  } as Report;
}

describe('comparing with an earlier report', () => {
  it('knows which way is better, and calls a small change none', () => {
    const now = reportOf({ down: [5, 50], up: [20, 200], level: [10.2, 98] });
    const earlier = reportOf({ down: [10, 100], up: [10, 100], level: [10, 100] });
    const changes = compareTable(now.tables[0], earlier);
    expect(changes.map((row) => row.map((change) => change.verdict))).toEqual([
      ['better', 'worse'],
      ['worse', 'better'],
      ['same', 'same'],
    ]);
    expect(changes[0][0]).toMatchObject({ before: 10, share: -0.5 });
  });

  it('matches cells by name, and skips those with no counterpart', () => {
    const now = reportOf({ kept: [1, 2], added: [1, 2], blank: [null, 2] });
    const earlier = reportOf({ blank: [0, 4], kept: [8, 4] }, COLUMNS.toReversed());
    const before = compareTable(now.tables[0], earlier).map((row) => row.map((change) => change?.before));
    expect(before).toEqual([
      [4, 8],
      [undefined, undefined],
      [undefined, undefined],
    ]);
  });

  it('prints the changes, and warns of another machine', () => {
    const now = reportOf({ ours: [5, 150] });
    const earlier = reportOf({ ours: [10, 100] }, COLUMNS, { adapter: 'Another', ratios: { cpuMesh: 4 } });
    expect(tableToText(now.tables[0], earlier)).toMatch(/ours +5.00 ms \(−50%\) +150\/s \(\+50%\)/);
    expect(summaryToText(now, earlier)).toMatch(/cpuMesh.* 8.00× \(\+100%\)[^]*Warning: .*adapter "Another"/);
    expect(mismatch(now, now)).toBeNull();
  });
});

describe('reading a report', () => {
  const good = reportOf({ ours: [5, null] });

  it('gives back what was written', () => {
    expect(parseReport(JSON.stringify(good), 'a.json')).toEqual(good);
  });

  it('takes one with no spreads and fewer ratios', () => {
    const text = JSON.stringify({ ...good, spreads: undefined, ratios: { cpuMesh: 4 } });
    const old = parseReport(text, 'a.json');
    expect(summaryToText(good, old)).toMatch(/cpuMesh.* 8.00× \(\+100%\)/);
    expect(reportsToMarkdown([old])).not.toMatch(/undefined|NaN/);
  });

  it.each([
    ['<html>', 'it is not JSON'],
    ['null', 'its "format"'],
    [JSON.stringify({ ...good, ratios: { cpuMesh: '8' } }), '"ratios" is missing or damaged'],
    [JSON.stringify(reportOf({ short: [5] })), '"tables" is missing or damaged'],
  ])('refuses %.20s, naming the file', (text, reason) => {
    expect(() => parseReport(text, 'a.json')).toThrow(`a.json is not a report of this bench: ${reason}`);
  });

  it('refuses any damage that would stop it from being shown', () => {
    const parts = (value) =>
      typeof value === 'object' && value ? [value, ...Object.values(value).flatMap(parts)] : [];
    fc.assert(
      fc.property(fc.nat(), fc.nat(), fc.jsonValue({ maxDepth: 2 }), (which, field, junk) => {
        const damaged = structuredClone(good);
        const filled = parts(damaged).filter((part) => Object.keys(part).length > 0);
        const part = filled[which % filled.length];
        part[Object.keys(part)[field % Object.keys(part).length]] = junk;
        try {
          const read = parseReport(JSON.stringify(damaged), 'a.json');
          compareTable(good.tables[0], read);
          expect(reportsToMarkdown([read])).not.toMatch(/undefined|NaN/);
        } catch (error) {
          expect(error.message).toContain('a.json is not a report');
        }
      }),
      { seed: 1, numRuns: 300 },
    );
  });
});

describe('writing figures', () => {
  it('gives each unit its form', () => {
    const cases = [
      [0.456, 'ms'],
      [1234.5, 'ms'],
      [12.34, 'perSecond'],
      [7e6, 'bytes'],
      [0.995, 'share'],
      [null, 'ms'],
    ];
    const texts = cases.map(([value, unit]) => formatValue(value, unit));
    expect(texts).toEqual(['0.46 ms', '1,235 ms', '12.3/s', '7.00 MB', '99.5%', '–']);
  });

  it("makes the manual's page of figures, from what was measured", () => {
    const manual = reportsToMarkdown([reportOf({ ours: [5, 150] })]);
    expect(manual).toMatch(/^# Figures\n\n.*\n\n## A quick run on WebGPU, adapter "An adapter"/);
    expect(manual).toContain('| ours | 5.00 ms |  150/s |');
    expect(manual).toMatch(/cpuMesh.*8.00× \| +7.00× \| +9.50×/);
    expect(manual).not.toMatch(/gpuMesh/);
  });
});

describe('the command line', () => {
  it('runs quickly by default, and takes sections in their own order', () => {
    expect(parseOptions([], '.').run).toEqual({ mode: 'quick', backend: 'auto', only: undefined });
    const { run } = parseOptions(['--full', '--backend', 'webgl2', '--only', 'frame,meshing'], '.');
    expect(run).toEqual({ mode: 'full', backend: 'webgl2', only: ['meshing', 'frame'] });
  });

  it.each([
    [['--only', 'fram'], /no section "fram".*meshing/],
    [['--backend', 'metal'], /auto, webgpu, webgl2.*"metal"/],
    [['--json'], /--json/],
    [['--fast'], /--fast/],
    [['--node', '--against', 'HEAD'], /--against needs a browser/],
  ])('refuses %j', (args, message) => {
    expect(() => parseOptions(args, '.')).toThrow(message);
  });
});
