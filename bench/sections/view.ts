// The `load` and `frame` sections: one view of hills, in Voxelith and in noa.
import { PADDED_VOLUME } from '../../src/constants.ts';
import type { Vec3 } from '../../src/index.ts';
import type { ChunkKey } from '../../src/voxel/chunk.ts';
import type { VoxelWorld } from '../../src/world/world.ts';
import type { Bench, Picture } from '../harness/bench.ts';
import { cpuBuilder, gpuBuilder, openCompute } from '../harness/builders.ts';
import { FRAME_COLUMNS, frameValues, raceFrames, type Pose } from '../harness/contestant.ts';
import { addPassTimes } from '../harness/pass-times.ts';
import type { Noa } from '../harness/peers.ts';
import { race, timeMs } from '../harness/race.ts';
import type { SectionName } from '../harness/sections.ts';
import { median } from '../harness/statistics.ts';
import { Voxelith } from '../harness/voxelith.ts';
import { formatValue } from '../report/format.ts';
import type { Row } from '../report/types.ts';
import { airBeside, generatedChunks, openNoa, skylineAgreement } from '../scenes/noa.ts';
import {
  benchWorld,
  blocks,
  farSettings,
  nearSettings,
  describeDetail,
  standardPoses,
} from '../scenes/views.ts';

const MIN_AGREEMENT = 0.98;

interface Rival {
  noa: Noa;
  /** Loads the view and draws one frame. Returns the milliseconds of it that were generation. */
  load(): number;
}

interface NearView {
  world: VoxelWorld;
  poses: Pose[];
  ours: Voxelith;
  keys: ChunkKey[];
  rival: Rival | null;
}

/** Both engines have loaded and drawn the view once, which is their warm-up. */
async function openNearView(bench: Bench): Promise<NearView> {
  await bench.say('Loading the view');
  const world = await benchWorld('hills');
  const poses = standardPoses(world);
  const ours = await Voxelith.open(bench, world, nearSettings(bench.plan));
  await ours.load(poses[0]);
  const keys = generatedChunks(ours.renderer);
  if (!bench.peers) return { world, poses, ours, keys, rival: null };

  await bench.say('Loading the view in noa');
  const noa = openNoa(bench, bench.peers, world);
  const air = airBeside(world, keys);
  const isAir = new Set(air.map(String));
  const chunks = [...keys.map(({ x, y, z }): Vec3 => [x, y, z]), ...air];
  const volume = new Int32Array(PADDED_VOLUME);
  const load = (): number => {
    const generationMs = noa.load(chunks, ([x, y, z]) =>
      isAir.has(String([x, y, z])) ? null : world.readVolume({ level: 0, x, y, z }, [], volume),
    );
    noa.draw();
    noa.finish();
    return generationMs;
  };
  noa.look(poses[0]);
  load();
  await noa.ready();
  return { world, poses, ours, keys, rival: { noa, load } };
}

/** Our generation overlaps other work, so it is timed alone, on an even sample of the same chunks. */
async function ourGenerationShare(bench: Bench, { world, keys }: NearView, loadMs: number): Promise<number> {
  const count = Math.min(keys.length, 2 * bench.plan.chunks);
  const sample = Array.from({ length: count }, (_, i) => keys[Math.floor((i * keys.length) / count)]);
  const scene = { name: 'view', world, keys: sample };
  if (bench.report.backend === 'webgpu') {
    const { generate } = await gpuBuilder(bench, await openCompute(bench), scene);
    const [sampleMs] = await race([generate], bench.rules(bench.plan.minorSamples));
    return (sampleMs * keys.length) / count / loadMs;
  }
  const { generate, mesh } = cpuBuilder(scene);
  const [generateMs, meshMs] = await race([generate, mesh], bench.rules(bench.plan.samples));
  return generateMs / (generateMs + meshMs);
}

async function measureLoad(bench: Bench, view: NearView): Promise<void> {
  const { plan, report } = bench;
  const { poses, ours, rival, keys } = view;
  const empty = await benchWorld('empty');
  const [ourMs, noaMs, noaShares]: number[][] = [[], [], []];
  for (let round = 1; round <= plan.loads; round++) {
    await bench.say(`Loading the view again, ${round} of ${plan.loads}`);
    ours.renderer.world = empty;
    await ours.load(poses[0]);
    ours.renderer.world = await benchWorld('hills');
    ourMs.push(await ours.load(poses[0]));
    if (!rival) continue;
    rival.noa.unload();
    await bench.pause();
    let generationMs = 0;
    noaMs.push(await timeMs(() => (generationMs = rival.load())));
    noaShares.push(generationMs / noaMs.at(-1)!);
  }

  const row = (label: string, ms: number[], share: number): Row => ({
    label,
    values: [median(ms), share, (1000 * keys.length) / median(ms)],
  });
  const rows = [row('Voxelith', ourMs, await ourGenerationShare(bench, view, median(ourMs)))];
  if (rival) {
    rows.push({ ...row('noa', noaMs, median(noaShares)), peer: true });
    report.ratios.load = median(noaMs) / median(ourMs);
  }
  bench.add({
    title: 'Time to a complete view',
    note: `The same ${blocks(keys.length)} chunks of hills, ${plan.near} blocks in all directions at full detail, with one frame at the end. Our generation is timed apart, and its share is of ${report.backend === 'webgpu' ? 'the load' : "the workers' time"}.`,
    columns: [
      { title: 'Load', unit: 'ms' },
      { title: "Generation's share", unit: 'share' },
      { title: 'Chunks', unit: 'perSecond' },
    ],
    chart: 0,
    rows,
  });
}

async function measureFrames(bench: Bench, { world, poses, ours, rival }: NearView): Promise<void> {
  const { plan, report } = bench;
  await bench.say('Loading the horizon');
  const far = await Voxelith.open(bench, world, farSettings(plan));
  await far.load(poses[0]);

  await bench.say('Drawing frames');
  const contestants = rival ? [ours, far, rival.noa] : [ours, far];
  const labels = [`Voxelith, ${plan.near}`, `Voxelith, ${blocks(plan.horizon)}`, `noa, ${plan.near}`];
  const figures = await raceFrames(bench, contestants, poses, plan.samples);
  const pictures: Picture[] = [];
  for (const [i, contestant] of contestants.entries())
    pictures.push({ caption: `${labels[i]} blocks`, image: await contestant.capture() });

  let note = `Hills at ${plan.size.join(' × ')}, effects off, to GPU completion. The far view has ${describeDetail(plan)}.`;
  if (rival) {
    report.ratios.frame = figures[2].frameMs / figures[0].frameMs;
    report.ratios.horizonFrame = figures[2].frameMs / figures[1].frameMs;
    ours.renderer.debugView = 'normal';
    const agreement = skylineAgreement(await ours.capture(), pictures[2].image);
    ours.renderer.debugView = 'none';
    note += ` The two near pictures agree on ground or sky in ${formatValue(agreement, 'share')} of their pixels.`;
    if (agreement < MIN_AGREEMENT) bench.warn('Voxelith and noa did not draw the same view.');
  }
  const rows = figures.map((one, i) => ({ label: labels[i], values: frameValues(one), peer: i === 2 }));
  bench.add({ title: 'Frame time', note, columns: FRAME_COLUMNS, chart: 0, rows }, pictures);
  await addPassTimes(
    bench,
    { title: 'GPU time of each pass, effects off', note: 'Those two views, from their last pose.' },
    { [`${plan.near} blocks`]: ours, [`${blocks(plan.horizon)} blocks`]: far },
  );
}

/** The two sections share their engines, since loading them is much of the cost of either. */
export async function view(bench: Bench, sections: readonly SectionName[]): Promise<void> {
  const near = await openNearView(bench);
  if (sections.includes('load')) await measureLoad(bench, near);
  if (sections.includes('frame')) await measureFrames(bench, near);
}
