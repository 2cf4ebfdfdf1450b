import type { VoxelWorld } from '../../../src/world/world.ts';
import type { Bench } from '../../harness/bench.ts';
import { cpuBuilder, gpuBuilder, openCompute, type Builder } from '../../harness/contestants/builders.ts';
import { FRAME_COLUMNS, frameValues, raceFrames } from '../../harness/contestants/contestant.ts';
import { race, timeMs } from '../../harness/race.ts';
import { median } from '../../harness/statistics.ts';
import { Voxelith } from '../../harness/contestants/voxelith.ts';
import type { Row } from '../../report/types.ts';
import {
  benchWorld,
  blocks,
  describeDetail,
  farSettings,
  poseAt,
  SEED,
  overlook,
} from '../../scenes/views.ts';
import { surfaceScene, type VolumeScene } from '../../scenes/volumes.ts';
import { MEMORY_COLUMNS, memoryRow } from './distances.ts';

async function planning(bench: Bench): Promise<void> {
  const times: number[] = [];
  for (let i = 1; i <= bench.plan.loads; i++) {
    await bench.say(`Planning a continent, ${i} of ${bench.plan.loads}`);
    times.push(await timeMs(() => benchWorld('continent', { seed: SEED + i })));
  }
  bench.add({
    title: 'Planning a continent',
    note: 'From createWorld to its result, with another seed each time.',
    columns: [
      { title: 'Median', unit: 'ms' },
      { title: 'Slowest', unit: 'ms' },
      { title: 'Seeds', unit: 'count' },
    ],
    chart: 0,
    rows: [{ label: 'continent', values: [median(times), Math.max(...times), times.length] }],
  });
}

async function throughput(bench: Bench, world: VoxelWorld): Promise<void> {
  await bench.say('Generating the continent, beside hills');
  const { chunks, samples } = bench.plan;
  const scenes = [
    surfaceScene('hills', await benchWorld('hills'), chunks),
    surfaceScene('continent', world, chunks, world.ground.spawn),
  ];
  const makers: [string, (scene: VolumeScene) => Builder | Promise<Builder>][] = [
    ['one CPU thread', (scene) => cpuBuilder(scene, [])],
  ];
  if (bench.report.backend === 'webgpu') {
    const gpu = await openCompute(bench);
    makers.push(['GPU', (scene) => gpuBuilder(bench, gpu, scene)]);
  }
  const rows: Row[] = [];
  for (const [where, make] of makers) {
    const contenders = (await Promise.all(scenes.map(make))).flatMap(({ generate, both }) => [
      generate,
      both,
    ]);
    const rates = (await race(contenders, bench.rules(samples))).map((ms) => (1000 * chunks) / ms);
    for (const [i, { name }] of scenes.entries()) {
      const [generate, both] = rates.slice(2 * i);
      rows.push({ label: `${name}, ${where}`, peer: i === 0, values: [generate, both, both / rates[1]] });
    }
  }
  bench.add({
    title: 'Chunks a second: continent',
    note: `${chunks} surface chunks around the place where a player arrives, beside as many of hills.`,
    columns: [
      { title: 'Generation', unit: 'perSecond' },
      { title: 'With meshing', unit: 'perSecond' },
      { title: "Of hills'", unit: 'share' },
    ],
    chart: 1,
    rows,
  });
  bench.release();
}

async function horizon(bench: Bench, world: VoxelWorld): Promise<void> {
  const { plan } = bench;
  await bench.say("Loading the continent's horizon");
  const first = overlook(world);
  const turns =
    Math.atan2(first.target[0] - first.position[0], first.position[2] - first.target[2]) / (2 * Math.PI);
  const poses = Array.from({ length: plan.minorPoses }, (_, i) =>
    poseAt(first.position, turns + i / plan.minorPoses),
  );
  const distances = [plan.distances[0], plan.horizon];
  const engines: Voxelith[] = [];
  const loadMs: number[] = [];
  for (const distance of distances) {
    engines.push(await Voxelith.open(bench, world, farSettings(plan, distance)));
    loadMs.push(await engines.at(-1)!.load(poses[0]));
  }
  const picture = {
    caption: `The continent, ${blocks(plan.horizon)} blocks`,
    image: await engines[1].capture(),
  };
  const figures = await raceFrames(bench, engines, poses, plan.minorSamples);
  bench.add(
    {
      title: 'The horizon on the continent',
      note: `From over the harbour, at ${plan.size.join(' × ')}, effects off, with ${describeDetail(plan)}.`,
      columns: [...FRAME_COLUMNS, { title: 'Load', unit: 'ms' }],
      chart: 0,
      rows: figures.map((one, i) => ({
        label: `${blocks(distances[i])} blocks`,
        values: [...frameValues(one), loadMs[i]],
      })),
    },
    [picture],
  );
  bench.release();
  bench.add({
    title: "Geometry at the continent's horizon",
    note: `${blocks(plan.horizon)} blocks at ${plan.largeSize.join(' × ')}, with that detail.`,
    columns: MEMORY_COLUMNS,
    chart: 0,
    rows: [await memoryRow(bench, 'continent', world, poses[0])],
  });
}

export async function continent(bench: Bench): Promise<void> {
  await planning(bench);
  const world = await benchWorld('continent');
  await throughput(bench, world);
  await horizon(bench, world);
}
