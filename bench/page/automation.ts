import type { Platform } from '../harness/platform.ts';
import type { RunOptions } from '../harness/run.ts';
import type { Report, Table } from '../report/types.ts';

/** How `npm run bench` drives the page: it supplies the listeners and what a page lacks, and the page supplies `runBench`. */
export type Automation = Window & {
  onBenchStatus?: (status: string) => void;
  onBenchTable?: (table: Table) => void;
  compileShaders?: Platform['compileShaders'];
  threadMs?: Platform['threadMs'];
  runBench?: (options: RunOptions) => Promise<Report>;
};
