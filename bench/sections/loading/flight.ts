import type { BackendName } from '../../../src/backend/gpu.ts';
import type { Bench } from '../../harness/bench.ts';
import type { Pose } from '../../harness/contestants/contestant.ts';
import { median, percentile } from '../../harness/statistics.ts';
import { Voxelith } from '../../harness/contestants/voxelith.ts';
import { BACKEND_TITLES } from '../../report/format.ts';
import type { Row } from '../../report/types.ts';
import { benchWorld, blocks, farSettings, poseAt } from '../../scenes/views.ts';

const BLOCKS_A_FRAME = 4;
/** Just above the highest of the hills. */
const HEIGHT = 136;
const SWAY_BLOCKS = 150;
const SWAY_WAVELENGTH = 1200;

/** North along a sine, looking where it goes. It depends on the frame alone, never on the clock. */
function flightPose(frame: number): Pose {
  const ahead = frame * BLOCKS_A_FRAME;
  const phase = (2 * Math.PI * ahead) / SWAY_WAVELENGTH;
  const slope = ((2 * Math.PI * SWAY_BLOCKS) / SWAY_WAVELENGTH) * Math.cos(phase);
  return poseAt([SWAY_BLOCKS * Math.sin(phase), HEIGHT, -ahead], Math.atan(slope) / (2 * Math.PI));
}

async function fly(bench: Bench, backend: BackendName): Promise<Row> {
  const { plan } = bench;
  await bench.say(`Flying on ${BACKEND_TITLES[backend]}`);
  let longestTaskMs = 0;
  const recordTask = (ms: number): void => void (longestTaskMs = Math.max(longestTaskMs, ms));
  const timing = bench.platform.timeWorkerMessages?.(recordTask);
  if (timing) bench.own(timing);
  const ours = await Voxelith.open(bench, await benchWorld('hills'), farSettings(plan), plan.size, backend);
  await ours.load(flightPose(0));

  longestTaskMs = 0;
  let mostPending = 0;
  const frameMs: number[] = [];
  const end = performance.now() + plan.flightMs;
  while (frameMs.length < plan.flightFrames && performance.now() < end) {
    const start = performance.now();
    ours.look(flightPose(frameMs.length + 1));
    ours.draw();
    recordTask(performance.now() - start);
    await ours.finish();
    await bench.pause();
    frameMs.push(performance.now() - start);
    mostPending = Math.max(mostPending, ours.renderer.stats().pendingChunks);
  }
  bench.release();
  const times = [median(frameMs), percentile(frameMs, 99), Math.max(...frameMs)];
  return { label: BACKEND_TITLES[backend], values: [...times, longestTaskMs, frameMs.length, mostPending] };
}

/** WebGL2 flies wherever it can run, since it is the back end whose main thread takes in every mesh. */
export async function flight(bench: Bench): Promise<void> {
  const rows: Row[] = [];
  for (const backend of bench.backends) rows.push(await fly(bench, backend));
  bench.add({
    title: 'Flight',
    note: `${BLOCKS_A_FRAME} blocks a frame over hills with a view of ${blocks(bench.plan.horizon)}, streaming as it goes. The longest task is our own work on the main thread: a frame, or a worker's message.`,
    columns: [
      { title: 'Median', unit: 'ms' },
      { title: '99th percentile', unit: 'ms' },
      { title: 'Worst', unit: 'ms' },
      { title: 'Longest task', unit: 'ms' },
      { title: 'Frames', unit: 'count' },
      { title: 'Most chunks owed', unit: 'count' },
    ],
    chart: 0,
    rows,
  });
}
