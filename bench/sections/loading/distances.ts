// The `distances` and `memory` sections: what seeing farther costs.
import type { World } from '../../../src/index.ts';
import type { Bench } from '../../harness/bench.ts';
import { FRAME_COLUMNS, frameValues, raceFrames, type Pose } from '../../harness/contestants/contestant.ts';
import { median } from '../../harness/statistics.ts';
import { Voxelith } from '../../harness/contestants/voxelith.ts';
import type { Column, Row } from '../../report/types.ts';
import {
  benchWorld,
  blocks,
  describeDetail,
  farSettings,
  poseAt,
  standardPoses,
} from '../../scenes/views.ts';

/** Five engines are alive at once, so each gets a smaller pool than usual. */
const POOL_BYTES = 48e6;
/** More than either back end can use. */
const LARGEST_POOL_BYTES = 512e6;
const TURNS_A_FRAME = 1 / 36;

/** The engines take turns frame by frame, for a number of frames and for a time, whichever is longer. */
async function turn(bench: Bench, engines: Voxelith[], labels: string[], { position }: Pose): Promise<void> {
  await bench.say('Turning the camera');
  const { samples, batchMs } = bench.plan;
  const cpuMs = engines.map((): number[] => []);
  const end = performance.now() + 20 * batchMs;
  for (let frame = 0; frame < 8 * samples || performance.now() < end; frame++) {
    for (const [i, ours] of engines.entries()) {
      await bench.pause();
      const start = performance.now();
      ours.look(poseAt(position, frame * TURNS_A_FRAME));
      ours.draw();
      cpuMs[i].push(performance.now() - start);
      await ours.finish();
    }
  }
  const medians = cpuMs.map(median);
  const rows = engines.map(({ renderer }, i) => ({
    label: labels[i],
    values: [medians[i], medians[0] > 0 ? medians[i] / medians[0] : null, renderer.stats().drawCalls],
  }));
  bench.add({
    title: 'CPU time with the camera turning',
    note: `The main thread's median time in a frame, turning by ${360 * TURNS_A_FRAME}° in each.`,
    columns: [
      { title: 'CPU', unit: 'ms' },
      { title: 'Of the first', unit: 'times' },
      { title: 'Draw calls', unit: 'count' },
    ],
    chart: 0,
    rows,
  });
}

export async function distances(bench: Bench): Promise<void> {
  const { plan } = bench;
  const poses = standardPoses(await benchWorld('hills'), plan.minorPoses);
  const labels = plan.distances.map((distance) => `${blocks(distance)} blocks`);
  const engines: Voxelith[] = [];
  const loadMs: number[] = [];
  for (const [i, distance] of plan.distances.entries()) {
    await bench.say(`Loading a view of ${labels[i]}`);
    const settings = { ...farSettings(plan, distance), memoryBudget: POOL_BYTES };
    engines.push(await Voxelith.open(bench, await benchWorld('hills'), settings));
    loadMs.push(await engines[i].load(poses[0]));
  }
  await bench.say('Drawing each distance');
  const figures = await raceFrames(bench, engines, poses, plan.minorSamples);
  bench.add({
    title: 'View distances',
    note: `Hills at ${plan.size.join(' × ')}, effects off, with ${describeDetail(plan)}. The load is a new engine's first, compiling included.`,
    columns: [...FRAME_COLUMNS, { title: 'Load', unit: 'ms' }],
    chart: 0,
    rows: figures.map((one, i) => ({ label: labels[i], values: [...frameValues(one), loadMs[i]] })),
  });

  const pair = [0, plan.distances.indexOf(plan.horizon)];
  await turn(
    bench,
    pair.map((i) => engines[i]),
    pair.map((i) => labels[i]),
    poses[0],
  );
}

export const MEMORY_COLUMNS: Column[] = [
  { title: 'Geometry', unit: 'bytes' },
  { title: 'Chunks', unit: 'count' },
  { title: 'Quads held', unit: 'count' },
  { title: 'Load', unit: 'ms' },
];

/** The horizon on the large canvas. */
export async function memoryRow(bench: Bench, label: string, world: World, pose: Pose): Promise<Row> {
  const { plan } = bench;
  await bench.say(`Loading the horizon at ${plan.largeSize.join(' × ')}`);
  const ours = await Voxelith.open(
    bench,
    world,
    { ...farSettings(plan), memoryBudget: LARGEST_POOL_BYTES },
    plan.largeSize,
  );
  ours.mayBeLimited = true;
  const loadMs = await ours.load(pose);
  const { geometryBytes, chunks, quadsResident } = ours.renderer.stats();
  return {
    label: ours.isLimited ? `${label}, with detail cut to fit the largest pool` : label,
    values: [geometryBytes, chunks, quadsResident, loadMs],
  };
}

export async function memory(bench: Bench): Promise<void> {
  const { plan } = bench;
  const world = await benchWorld('hills');
  bench.add({
    title: 'Geometry at the horizon',
    note: `${blocks(plan.horizon)} blocks at ${plan.largeSize.join(' × ')}, with ${describeDetail(plan)}. The bytes are of all pages in use, with their slack and records.`,
    columns: MEMORY_COLUMNS,
    chart: 0,
    rows: [await memoryRow(bench, 'hills', world, standardPoses(world)[0])],
  });
}
