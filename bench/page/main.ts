import { messageOf } from '../../src/common/check.ts';
import type { Picture } from '../harness/bench.ts';
import { probeAdapter, runBench, SOFTWARE_WARNING, type RunOptions } from '../harness/run.ts';
import { SECTION_NAMES, SECTION_TITLES } from '../harness/sections.ts';
import { mismatch, parseReport } from '../report/compare.ts';
import { BACKEND_TITLES, describeRun } from '../report/format.ts';
import type { Mode, Report, Table } from '../report/types.ts';
import type { Automation } from './automation.ts';
import { byId, element } from './dom.ts';
import { BROWSER } from './platform.ts';
import { card, headline } from './results.ts';

/** A real report is a thousandth of this. */
const MAX_FILE_BYTES = 20e6;

const automation: Automation = window;
const backend = byId<HTMLSelectElement>('backend');
const earlierFile = byId<HTMLInputElement>('earlier');
const progress = byId<HTMLProgressElement>('progress');
/** The others need files or a commit from the command line. */
const OFFERED = SECTION_NAMES.filter((name) => !['minecraft', 'worlds', 'commit'].includes(name));
const boxes = OFFERED.map(() => Object.assign(element('input', ''), { type: 'checkbox' }));
const pictures = new WeakMap<Table, Picture[]>();

let report: Report | null = null;
let earlier: Report | null = null;
let running: AbortController | null = null;
let isSoftware = false;
let problem: string | null = null;
/** Adapters are looked for one at a time, so the last one asked for is the one named. */
let probing = Promise.resolve();

function notices(): HTMLElement[] {
  const shown = report ?? earlier;
  const warnings = [
    ...(shown?.warnings ?? (isSoftware ? [SOFTWARE_WARNING] : [])),
    report && earlier && mismatch(report, earlier),
  ];
  return [
    ...[problem, ...(shown?.errors ?? [])].flatMap((text) =>
      text ? [element('p', 'notice error', text)] : [],
    ),
    ...warnings.flatMap((text) => (text ? [element('p', 'notice', text)] : [])),
  ];
}

/** With no run of its own, the page shows the file that it was given. */
function results(): HTMLElement[] {
  const shown = report ?? earlier;
  if (!shown) return [];
  const before = report && earlier;
  const lines = [
    report ? describeRun(report) : `From a file of ${shown.date.slice(0, 10)}: ${describeRun(shown)}`,
  ];
  if (before)
    lines.push(`Percentages and thin bars compare it with the file of ${before.date.slice(0, 10)}.`);
  return [
    element('p', 'note', lines.join(' ')),
    ...headline(shown, before),
    ...shown.tables.map((table) => card(table, before, pictures.get(table) ?? [])),
  ];
}

function render(): void {
  for (const id of ['quick', 'full', 'backend', 'compare']) byId(id).disabled = running !== null;
  byId('cancel').disabled = progress.hidden = running === null;
  byId('download').disabled = running !== null || report === null;
  byId('notices').replaceChildren(...notices());
  byId('results').replaceChildren(...results());
}

function say(status: string): void {
  byId('status').textContent = status;
}

function nameAdapter(): void {
  probing = probing.then(async () => {
    try {
      const found = await probeAdapter(BROWSER, backend.value as RunOptions['backend']);
      byId('adapter').textContent = `${BACKEND_TITLES[found.backend]} on ${found.name}`;
      [isSoftware, problem] = [found.software, null];
    } catch (error) {
      byId('adapter').textContent = 'No adapter';
      [isSoftware, problem] = [false, messageOf(error)];
    }
    render();
  });
}

async function run(options: RunOptions): Promise<Report> {
  const { signal } = (running = new AbortController());
  progress.value = 0;
  say('Starting…');
  render();
  try {
    await probing;
    problem = null;
    const finished = await runBench(BROWSER, options, signal, {
      onStart(started) {
        report = started;
        render();
      },
      onStep(index, count) {
        progress.value = index / count;
        render();
      },
      onStatus(status) {
        say(`${status}…`);
        automation.onBenchStatus?.(status);
      },
      onTable(table, drawn) {
        pictures.set(table, drawn);
        automation.onBenchTable?.(table);
        render();
      },
    });
    say(`${signal.aborted ? 'Cancelled after' : 'Finished in'} ${Math.round(finished.seconds)} s.`);
    return finished;
  } finally {
    running = null;
    render();
  }
}

function complain(error: unknown): void {
  problem = messageOf(error);
  render();
}

function start(mode: Mode): void {
  const ticked = OFFERED.filter((_, i) => boxes[i].checked);
  const only = ticked.length > 0 ? ticked : undefined;
  run({ mode, only, backend: backend.value as RunOptions['backend'] }).catch((error: unknown) => {
    say('The run could not start.');
    complain(error);
  });
}

function download(): void {
  const blob = new Blob([`${JSON.stringify(report, null, 2)}\n`], { type: 'application/json' });
  const name = `voxelith-bench-${report!.date.slice(0, 19).replaceAll(':', '-')}.json`;
  const link = Object.assign(element('a', ''), { href: URL.createObjectURL(blob), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

async function readEarlier(): Promise<void> {
  const file = earlierFile.files?.[0];
  if (!file) return;
  // So that choosing the same file again is a change too.
  earlierFile.value = '';
  if (file.size > MAX_FILE_BYTES) throw new Error(`${file.name} is too large to be a report of this bench.`);
  earlier = parseReport(await file.text(), file.name);
  problem = null;
  render();
}

byId('sections').append(
  ...OFFERED.map((name, i) => element('label', '', boxes[i], ` ${SECTION_TITLES[name]}`)),
);
byId('quick').onclick = () => start('quick');
byId('full').onclick = () => start('full');
byId('cancel').onclick = () => running?.abort();
byId('download').onclick = download;
byId('compare').onclick = () => earlierFile.click();
earlierFile.onchange = () => readEarlier().catch(complain);
backend.onchange = nameAdapter;

const asked = new URLSearchParams(location.search).get('backend');
if (asked === 'webgpu' || asked === 'webgl2') backend.value = asked;
automation.runBench = run;
nameAdapter();
