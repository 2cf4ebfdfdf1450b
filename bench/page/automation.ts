import type { Platform } from '../harness/platform.ts';
import type { RunOptions } from '../harness/run.ts';
import type { Report, Table } from '../report/types.ts';

/** How `npm run bench` drives the page: it supplies the listeners and the compiler, and the page supplies `runBench`. */
export type Automation = Window & {
  onBenchStatus?: (status: string) => void;
  onBenchTable?: (table: Table) => void;
  compileShaders?: Platform['compileShaders'];
  runBench?: (options: RunOptions) => Promise<Report>;
};
