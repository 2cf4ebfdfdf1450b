// The `load` and `frame` sections: one view of hills, in Voxelith and in noa.
import { PADDED_VOLUME } from '../../src/constants.ts';
import type { Vec3 } from '../../src/index.ts';
import { forgetFootprints } from '../../src/terrain/classic/footprint.ts';
import type { ChunkKey } from '../../src/voxel/chunk.ts';
import type { VoxelWorld } from '../../src/world/world.ts';
import type { Bench, Picture } from '../harness/bench.ts';
import { cpuBuilder, gpuBuilder, openCompute } from '../harness/contestants/builders.ts';
import {
  FRAME_COLUMNS,
  frameValues,
  raceFrames,
  type Contestant,
  type Pose,
} from '../harness/contestants/contestant.ts';
import { addPassTimes } from '../harness/probes/pass-times.ts';
import type { Noa } from '../harness/contestants/peers.ts';
import { race, timeMs } from '../harness/race.ts';
import type { SectionName } from '../harness/sections.ts';
import { median } from '../harness/statistics.ts';
import { Voxelith } from '../harness/contestants/voxelith.ts';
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
  /** The same on WebGL2, like noa. It is `ours` if that is the run's back end, and `null` where there is none. */
  webgl2: Voxelith | null;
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
  let webgl2 = bench.report.backend === 'webgl2' ? ours : null;
  if (bench.backends.length > 1) {
    webgl2 = await Voxelith.open(bench, world, nearSettings(bench.plan), bench.plan.size, 'webgl2');
    await webgl2.load(poses[0]);
  }
  if (!bench.peers) return { world, poses, ours, webgl2, keys, rival: null };

  await bench.say('Loading the view in noa');
  const noa = openNoa(bench, bench.peers, world);
  const air = airBeside(world, keys);
  const isAir = new Set(air.map(String));
  const chunks = [...keys.map(({ x, y, z }): Vec3 => [x, y, z]), ...air];
  const volume = new Int32Array(PADDED_VOLUME);
  const load = (): number => {
    forgetFootprints(world.ground.table);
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
  return { world, poses, ours, webgl2, keys, rival: { noa, load } };
}

/** Our generation overlaps other work, so it is timed alone, on an even sample of the same chunks. */
async function ourGenerationShare(
  bench: Bench,
  { world, keys }: NearView,
  { renderer }: Voxelith,
  loadMs: number,
): Promise<number> {
  const count = Math.min(keys.length, 2 * bench.plan.chunks);
  const sample = Array.from({ length: count }, (_, i) => keys[Math.floor((i * keys.length) / count)]);
  const scene = { name: 'view', world, keys: sample };
  if (renderer.backend === 'webgpu') {
    const { generate } = await gpuBuilder(bench, await openCompute(bench), scene);
    const [sampleMs] = await race([generate], bench.rules(bench.plan.minorSamples));
    return (sampleMs * keys.length) / count / loadMs;
  }
  // Chunks above each other share their survey, so the CPU's sample is all of them.
  const { generate, both } = cpuBuilder({ ...scene, keys }, []);
  const [generateMs, bothMs] = await race([generate, both], bench.rules(bench.plan.minorSamples));
  return generateMs / bothMs;
}

async function measureLoad(bench: Bench, view: NearView): Promise<void> {
  const { plan } = bench;
  const { poses, ours, webgl2, rival, keys } = view;
  const engines = [...new Set([ours, webgl2 ?? ours])];
  const empty = await benchWorld('empty');
  const ourMs = engines.map((): number[] => []);
  const [noaMs, noaShares]: number[][] = [[], []];
  for (let round = 1; round <= plan.loads; round++) {
    await bench.say(`Loading the view again, ${round} of ${plan.loads}`);
    for (const [i, engine] of engines.entries()) {
      engine.renderer.world = empty;
      await engine.load(poses[0]);
      engine.renderer.world = await benchWorld('hills');
      ourMs[i].push(await engine.load(poses[0]));
    }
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
  const rows: Row[] = [];
  for (const [i, engine] of engines.entries()) {
    const share = await ourGenerationShare(bench, view, engine, median(ourMs[i]));
    rows.push(row(i === 0 ? 'Voxelith' : 'Voxelith on WebGL2', ourMs[i], share));
  }
  if (rival) {
    rows.push({ ...row('noa', noaMs, median(noaShares)), peer: true });
    bench.setRatio('load', noaMs, ourMs[0]);
    if (webgl2) bench.setRatio('loadWebgl2', noaMs, ourMs.at(-1)!);
  }
  bench.add({
    title: 'Time to a complete view',
    note: `The same ${blocks(keys.length)} chunks of hills, ${plan.near} blocks in all directions at full detail, with one frame at the end. Our generation is timed apart, and its share is of the load on WebGPU, and of the workers' time on WebGL2.`,
    columns: [
      { title: 'Load', unit: 'ms' },
      { title: "Generation's share", unit: 'share' },
      { title: 'Chunks', unit: 'perSecond' },
    ],
    chart: 0,
    rows,
  });
}

async function measureFrames(bench: Bench, { world, poses, ours, webgl2, rival }: NearView): Promise<void> {
  const { plan } = bench;
  await bench.say('Loading the horizon');
  const far = await Voxelith.open(bench, world, farSettings(plan));
  await far.load(poses[0]);

  await bench.say('Drawing frames');
  const labels = new Map<Contestant, string>([
    [ours, `Voxelith, ${plan.near}`],
    [far, `Voxelith, ${blocks(plan.horizon)}`],
  ]);
  if (webgl2 && webgl2 !== ours) labels.set(webgl2, `Voxelith on WebGL2, ${plan.near}`);
  if (rival) labels.set(rival.noa, `noa, ${plan.near}`);
  const contestants = [...labels.keys()];
  const figures = await raceFrames(bench, contestants, poses, plan.samples);
  const pictures: Picture[] = [];
  for (const [contestant, label] of labels)
    pictures.push({ caption: `${label} blocks`, image: await contestant.capture() });

  let note = `Hills at ${plan.size.join(' × ')}, with a camera that turns and moves, to GPU completion. Effects are off, except at 'medium'. The far view has ${describeDetail(plan)}.`;
  if (rival) {
    const timesOf = (contestant: Contestant): number[] => figures[contestants.indexOf(contestant)].roundsMs;
    bench.setRatio('frame', timesOf(rival.noa), timesOf(ours));
    bench.setRatio('horizonFrame', timesOf(rival.noa), timesOf(far));
    if (webgl2) bench.setRatio('frameWebgl2', timesOf(rival.noa), timesOf(webgl2));
    ours.renderer.debugView = 'normal';
    const agreement = skylineAgreement(await ours.capture(), pictures.at(-1)!.image);
    ours.renderer.debugView = 'none';
    note += ` Our near picture and noa's agree on ground or sky in ${formatValue(agreement, 'share')} of their pixels.`;
    if (agreement < MIN_AGREEMENT) bench.warn('Voxelith and noa did not draw the same view.');
  }
  const rows = [...labels].map(([contestant, label], i): Row => ({
    label,
    values: frameValues(figures[i]),
    peer: contestant === rival?.noa,
  }));

  await bench.say("Drawing frames at quality 'medium'");
  const medium = await Voxelith.open(bench, world, { effects: undefined, ...plan.medium });
  await medium.load(poses[0]);
  const [withEffects] = await raceFrames(bench, [medium], poses.slice(0, plan.minorPoses), plan.samples);
  rows.push({ label: "Voxelith at 'medium'", values: frameValues(withEffects) });
  pictures.push({ caption: "Voxelith at 'medium'", image: await medium.capture() });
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
