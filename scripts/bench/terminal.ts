import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { parseReport } from '../../bench/report/compare.ts';
import { summaryToText, tableToText } from '../../bench/report/format.ts';
import type { Report, Table } from '../../bench/report/types.ts';
import type { Options } from './options.ts';

export function readReport(path: string): Report {
  return parseReport(readFileSync(path, 'utf8'), path);
}

/** Where a run's output goes: tables to stdout, progress to stderr, and the report to its file. */
export class Terminal {
  private readonly earlier: Report | null;
  readonly onStatus = (status: string): void => console.error(`${status}...`);
  readonly onTable = (table: Table): void => console.log(`\n${tableToText(table, this.earlier)}\n`);

  /** A wrong path throws here, before any time is spent on measuring. */
  constructor(private readonly options: Options) {
    this.earlier = options.compare ? readReport(options.compare) : null;
    if (options.json) mkdirSync(dirname(options.json), { recursive: true });
  }

  finish(report: Report): void {
    console.log(summaryToText(report, this.earlier));
    if (this.options.json) writeFileSync(this.options.json, `${JSON.stringify(report, null, 2)}\n`);
    if (report.errors.length > 0) process.exitCode = 1;
  }
}
