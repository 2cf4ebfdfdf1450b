// The GPU's own time for each pass, from the engine's statistics.
import type { Table } from '../../report/types.ts';
import type { Bench } from '../bench.ts';
import { poseInMotion } from '../contestants/contestant.ts';
import { median } from '../statistics.ts';
import type { Voxelith } from '../contestants/voxelith.ts';

/** WebGL2's times can only be polled for. */
const [POLL_MS, MAX_POLLS] = [20, 100];

async function timeFrame(bench: Bench, ours: Voxelith): Promise<Record<string, number> | null> {
  const { frames } = ours.renderer;
  const { timer } = frames.graphics.gpu;
  if (!timer) return null;
  await bench.pause();
  const earlier = timer.passMs;
  frames.isNextFrameTimed = true;
  ours.draw();
  await ours.finish();
  for (let polls = 0; timer.passMs === earlier && polls < MAX_POLLS; polls++)
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  return timer.passMs === earlier ? null : timer.passMs;
}

/** Adds a table with a column for each engine, which must be settled. Without a GPU clock it adds a warning. */
export async function addPassTimes(
  bench: Bench,
  { title, note }: Pick<Table, 'title' | 'note'>,
  engines: Record<string, Voxelith>,
): Promise<void> {
  const columns: Record<string, number>[][] = [];
  for (const ours of Object.values(engines)) {
    const { pose } = ours;
    // The first times to come back may be those of the frame that ended the load.
    await timeFrame(bench, ours);
    const frames = [];
    for (let i = 0; i < bench.plan.samples; i++) {
      ours.look(poseInMotion(pose, i + 1));
      frames.push(await timeFrame(bench, ours));
    }
    ours.look(pose);
    columns.push(frames.filter((frame) => frame !== null));
  }
  if (columns.some((frames) => frames.length === 0))
    return bench.warn('This browser gives no access to the clock of the GPU, so passes have no times.');
  const rowOf = (label: string, read: (frame: Record<string, number>) => number): Table['rows'][number] => ({
    label,
    values: columns.map((frames) => median(frames.map(read))),
  });
  const names = new Set(columns.flat().flatMap(Object.keys));
  bench.add({
    title,
    note: `${note} Medians of ${bench.plan.samples} frames with a moving camera, by the GPU's own clock.`,
    columns: Object.keys(engines).map((title) => ({ title, unit: 'ms' })),
    chart: 0,
    rows: [
      ...[...names].map((name) => rowOf(name, (frame) => frame[name] ?? 0)),
      rowOf('All passes', (frame) => Object.values(frame).reduce((sum, ms) => sum + ms, 0)),
    ],
  });
}
