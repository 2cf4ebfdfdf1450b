import type { AdapterInfo } from '../../src/backend/capabilities.ts';
import type { BackendName } from '../../src/backend/gpu.ts';
import { messageOf } from '../../src/common/check.ts';
import { REPORT_FORMAT, type Mode, type Report } from '../report/types.ts';
import { commit } from '../sections/commit.ts';
import { continent } from '../sections/loading/continent.ts';
import { diorama } from '../sections/drawing/diorama.ts';
import { distances, memory } from '../sections/loading/distances.ts';
import { edits } from '../sections/loading/edits.ts';
import { effects } from '../sections/drawing/effects.ts';
import { flight } from '../sections/loading/flight.ts';
import { game } from '../sections/game.ts';
import { graphs } from '../sections/chunks/graphs.ts';
import { meshing, patterns } from '../sections/chunks/meshing.ts';
import { minecraft } from '../sections/files/minecraft.ts';
import { worlds } from '../sections/files/worlds.ts';
import { optimisations } from '../sections/drawing/optimisations.ts';
import { passes } from '../sections/drawing/passes.ts';
import { pooling } from '../sections/chunks/pooling.ts';
import { solid } from '../sections/drawing/solid.ts';
import { steadiness } from '../sections/drawing/steadiness.ts';
import { streaming } from '../sections/loading/streaming.ts';
import { view } from '../sections/view.ts';
import { Bench, type Files, type Observer } from './bench.ts';
import { currentBuild, earlierBuild, type EarlierCommit } from './contestants/builds.ts';
import { PLANS } from './plan.ts';
import type { Platform } from './platform.ts';
import { SECTION_NAMES, SLOW_SECTIONS, type SectionName } from './sections.ts';

type Step = (bench: Bench, sections: readonly SectionName[]) => Promise<void>;

/** A step that serves two sections runs once. */
const STEPS: Record<SectionName, Step> = {
  meshing,
  patterns,
  load: view,
  frame: view,
  distances,
  memory,
  flight,
  streaming,
  edits,
  optimisations,
  pooling,
  solid,
  effects,
  continent,
  game,
  graphs,
  passes,
  steadiness,
  diorama,
  minecraft,
  worlds,
  commit,
};

export const SOFTWARE_WARNING =
  'The adapter is software: the CPU does the work of the GPU, so these figures say little about a real one.';

export interface RunOptions {
  mode: Mode;
  backend: BackendName | 'auto';
  /** By default, all that suit the mode and the adapter. */
  only?: SectionName[];
  against?: EarlierCommit;
  files?: Files;
}

export interface RunObserver extends Observer {
  /** The report fills up from here on. */
  onStart(report: Report): void;
  onStep(index: number, count: number): void;
}

/** Starts a renderer as any user would, which asks for the high-performance adapter, and says what it got. */
export async function probeAdapter(
  platform: Platform,
  backend: RunOptions['backend'],
): Promise<Pick<AdapterInfo, 'name' | 'software'> & { backend: BackendName }> {
  const { renderer, dispose } = await platform.openRenderer([1, 1], {
    backend,
    world: { preset: 'empty' },
    quality: 'low',
  });
  const { adapter, software } = renderer.stats();
  const found = { name: adapter, software, backend: renderer.backend };
  dispose();
  return found;
}

/** Rejects only if no renderer starts. A cancelled run, or one with failed sections, gives what it has. */
export async function runBench(
  platform: Platform,
  options: RunOptions,
  signal: AbortSignal,
  observer: RunObserver,
): Promise<Report> {
  const start = performance.now();
  const { name: adapter, software, backend } = await probeAdapter(platform, options.backend);
  const report: Report = {
    format: REPORT_FORMAT,
    date: new Date().toISOString(),
    mode: options.mode,
    backend,
    adapter,
    software,
    browser: platform.name,
    cores: platform.cores,
    seconds: 0,
    chunksPerSecond: null,
    ratios: {
      cpuMesh: null,
      gpuMesh: null,
      load: null,
      frame: null,
      horizonFrame: null,
      loadWebgl2: null,
      frameWebgl2: null,
    },
    spreads: {},
    tables: [],
    warnings: [],
    errors: [],
  };
  const peers = await platform.loadPeers().catch((error: unknown) => {
    report.errors.push(`The peers did not load: ${messageOf(error)}`);
    return null;
  });
  const builds = [currentBuild(platform), ...(options.against ? [await earlierBuild(options.against)] : [])];
  const bench = new Bench(
    platform,
    PLANS[options.mode],
    report,
    peers,
    builds,
    options.files ?? {},
    signal,
    observer,
  );
  const leftOut = !options.only && options.mode === 'quick' && software ? SLOW_SECTIONS : [];
  const names = options.only ?? SECTION_NAMES.filter((name) => !leftOut.includes(name));
  if (software) bench.warn(SOFTWARE_WARNING);
  if (options.mode === 'smoke') bench.warn('A smoke run draws tiny scenes, and its figures mean nothing.');
  if (options.only?.includes('commit') && !options.against)
    bench.warn('The section "commit" needs --against.');
  if (options.only?.includes('minecraft') && !options.files?.jar)
    bench.warn('The section "minecraft" needs --jar.');
  if (options.only?.includes('worlds') && !options.files?.region)
    bench.warn('The section "worlds" needs --region.');
  if (!peers) bench.warn(platform.peersWarning);
  if (leftOut.length > 0) bench.warn(`On a software adapter only a full run includes ${leftOut.join(', ')}.`);
  observer.onStart(report);

  const listening = new AbortController();
  platform.watch?.((warning) => bench.warn(warning), listening.signal);
  // Disposing of a renderer ends any wait for it to load.
  signal.addEventListener('abort', () => bench.release(), { signal: listening.signal });
  const steps = [...new Set(names.map((name) => STEPS[name]))];
  for (const [index, step] of steps.entries()) {
    if (signal.aborted) break;
    const served = names.filter((name) => STEPS[name] === step);
    observer.onStep(index, steps.length);
    try {
      await step(bench, served);
    } catch (error) {
      if (!signal.aborted)
        report.errors.push(`Measuring ${served.join(' and ')} failed: ${messageOf(error)}`);
    }
    bench.release();
  }
  listening.abort();
  if (signal.aborted) bench.warn('The run was cancelled, so some figures are missing.');
  report.seconds = (performance.now() - start) / 1000;
  return report;
}
