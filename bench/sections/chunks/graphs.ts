// The `graphs` section: what it costs to write terrain as a graph.
import type { BackendName } from '../../../src/backend/gpu.ts';
import { PRESETS } from '../../../src/terrain/classic/config/presets.ts';
import type { Bench } from '../../harness/bench.ts';
import { cpuBuilder, gpuBuilder, openCompute } from '../../harness/contestants/builders.ts';
import { inTurns } from '../../harness/contestants/builds.ts';
import { raceSamples, repeating } from '../../harness/race.ts';
import { median, ratioOf } from '../../harness/statistics.ts';
import { Voxelith } from '../../harness/contestants/voxelith.ts';
import { BACKEND_TITLES } from '../../report/format.ts';
import type { Row } from '../../report/types.ts';
import { hillsAsGraph } from '../../scenes/graph.ts';
import { benchWorld, blocks, describeDetail, farSettings, overlook } from '../../scenes/views.ts';
import { surfaceScene } from '../../scenes/volumes.ts';

async function generation(bench: Bench): Promise<void> {
  await bench.say('Generating hills, by hand and as a graph');
  const { plan, peers } = bench;
  const scenes = [
    surfaceScene('hand-written', await benchWorld('hills'), plan.chunks),
    surfaceScene('graph', await benchWorld('empty', hillsAsGraph()), plan.chunks),
  ];
  const lanes = scenes.map((scene) => ({
    label: `${scene.name}, one CPU thread`,
    run: cpuBuilder(scene, []).generate,
    against: 0,
  }));
  if (bench.report.backend === 'webgpu') {
    const gpu = await openCompute(bench);
    for (const scene of scenes)
      lanes.push({
        label: `${scene.name}, GPU`,
        run: (await gpuBuilder(bench, gpu, scene)).generate,
        against: 2,
      });
  }
  const peer = peers?.prepareDeepslateTerrain(PRESETS.hills.height!.layers, PRESETS.hills.height!.curve);
  if (peer)
    lanes.push({
      label: 'deepslate, density alone',
      run: repeating(() => scenes[1].keys.forEach(peer)),
      against: 0,
    });
  const times = await raceSamples(
    lanes.map(({ run }) => run),
    bench.rules(2 * plan.samples + 1),
  );
  bench.add({
    title: 'Chunks a second: hills as a graph',
    note: `${plan.chunks} chunks at the surface, with soil, strata, caves and ores.`,
    columns: [
      { title: 'Generation', unit: 'perSecond' },
      { title: 'Of the hand-written', unit: 'share' },
      { title: 'Against deepslate', unit: 'times' },
    ],
    chart: 0,
    rows: lanes.map(({ label, against }, i) => ({
      label,
      peer: label.startsWith('deepslate'),
      values: [
        (1000 * plan.chunks) / median(times[i]),
        ratioOf(times[against], times[i]).value,
        peer ? ratioOf(times.at(-1)!, times[i]).value : null,
      ],
    })),
  });
  bench.release();
}

async function loadsOn(bench: Bench, backend: BackendName): Promise<Row[]> {
  const { plan } = bench;
  const ours = await Voxelith.open(bench, await benchWorld('empty'), farSettings(plan), plan.size, backend);
  const quads = new Map<string, number>();
  async function load(preset: (typeof plan.horizons)[number]): Promise<number> {
    await bench.say(`Loading the horizon of ${preset} on ${BACKEND_TITLES[backend]}`);
    const world = await benchWorld(preset);
    const pose = overlook(world);
    // A first, short view compiles the world's kernels.
    ours.renderer.configure({ viewDistance: 16 });
    ours.renderer.world = world;
    await ours.load(pose);
    ours.renderer.configure(farSettings(plan));
    const ms = await ours.load(pose);
    quads.set(preset, (await ours.counts()).quads ?? 0);
    return ms;
  }
  const times = await inTurns(plan.horizons, plan.minorSamples, load);
  bench.release();
  return plan.horizons.map((preset, i) => ({
    label: `${preset}, ${BACKEND_TITLES[backend]}`,
    values: [median(times[i]), ratioOf(times[i], times[0]).value, quads.get(preset)!],
  }));
}

export async function graphs(bench: Bench): Promise<void> {
  const { plan } = bench;
  await generation(bench);
  const rows: Row[] = [];
  for (const backend of bench.backends) rows.push(...(await loadsOn(bench, backend)));
  bench.add({
    title: 'The horizon of each graph preset',
    note: `${blocks(plan.horizon)} blocks at ${plan.size.join(' × ')}, effects off, with ${describeDetail(plan)}. Compiling is left out.`,
    columns: [
      { title: 'Load', unit: 'ms' },
      { title: 'Against the first', unit: 'times' },
      { title: 'Quads', unit: 'count' },
    ],
    chart: 0,
    rows,
  });
}
