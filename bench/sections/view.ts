// The `load` and `frame` sections: one view of hills, in Voxelith and in noa.
import { PADDED_VOLUME } from '../../src/constants.ts';
import type { Vec3 } from '../../src/index.ts';
import type { ChunkKey } from '../../src/terrain/generate.ts';
import type { VoxelWorld } from '../../src/world/world.ts';
import type { Bench, Picture } from '../harness/bench.ts';
import { cpuBuilder, gpuBuilder, openCompute } from '../harness/builders.ts';
import { raceFrames, type FrameFigures, type Pose } from '../harness/contestant.ts';
import type { Noa } from '../harness/peers.ts';
import { race, timeMs } from '../harness/race.ts';
import { median } from '../harness/statistics.ts';
import { Voxelith } from '../harness/voxelith.ts';
import { formatValue } from '../report/format.ts';
import type { Column, Row } from '../report/types.ts';
import { airBeside, generatedChunks, openNoa, skylineAgreement } from '../scenes/noa.ts';
import {
  benchWorld,
  blocks,
  farSettings,
  nearSettings,
  PIXELS_PER_VOXEL,
  standardPoses,
} from '../scenes/views.ts';

const MIN_AGREEMENT = 0.98;

export const FRAME_COLUMNS: Column[] = [
  { title: 'Frame', unit: 'ms' },
  { title: 'CPU', unit: 'ms' },
  { title: 'Draw calls', unit: 'count' },
  { title: 'Quads drawn', unit: 'count' },
  { title: 'Quads held', unit: 'count' },
  { title: 'Geometry', unit: 'bytes' },
];

export function frameValues({ frameMs, cpuMs, drawCalls, quadsDrawn, quads, bytes }: FrameFigures): number[] {
  return [frameMs, cpuMs, drawCalls, quadsDrawn, quads, bytes];
}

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
export async function openNearView(bench: Bench): Promise<NearView> {
  await bench.say('Loading the view');
  const world = await benchWorld('hills');
  const poses = standardPoses(world);
  const ours = await Voxelith.open(bench, world, nearSettings(bench.plan));
  ours.look(poses[0]);
  await ours.load();
  const keys = generatedChunks(ours.engine);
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

/** Our generation overlaps other work, so it is timed alone on the same chunks. */
async function ourGenerationShare(bench: Bench, { world, keys }: NearView, loadMs: number): Promise<number> {
  if (bench.report.backend === 'webgpu') {
    const { generate } = gpuBuilder(bench, await openCompute(bench), { name: 'view', world, keys });
    return (await race([generate], bench.rules(1)))[0] / loadMs;
  }
  const { generate, both } = cpuBuilder({ name: 'view', world, keys }, []);
  const [generateMs, bothMs] = await race([generate, both], bench.rules(1));
  return generateMs / bothMs;
}

export async function load(bench: Bench): Promise<void> {
  const { plan, report } = bench;
  const view = await openNearView(bench);
  const { ours, rival, keys } = view;
  const empty = await benchWorld('empty');
  const [ourMs, noaMs, noaShares]: number[][] = [[], [], []];
  for (let round = 1; round <= plan.loads; round++) {
    await bench.say(`Loading the view again, ${round} of ${plan.loads}`);
    ours.engine.world = empty;
    await ours.load();
    ours.engine.world = await benchWorld('hills');
    ourMs.push(await ours.load());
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
    note: `The same ${blocks(keys.length)} chunks of hills, ${plan.near} blocks in all directions at full detail, with one frame at the end.`,
    columns: [
      { title: 'Load', unit: 'ms' },
      { title: "Generation's share", unit: 'share' },
      { title: 'Chunks', unit: 'perSecond' },
    ],
    chart: 0,
    rows,
  });
}

export async function frame(bench: Bench): Promise<void> {
  const { plan, report } = bench;
  const { world, poses, ours, rival } = await openNearView(bench);
  await bench.say('Loading the horizon');
  const far = await Voxelith.open(bench, world, farSettings(plan));
  far.look(poses[0]);
  await far.load();

  await bench.say('Drawing frames');
  const contestants = rival ? [ours, far, rival.noa] : [ours, far];
  const labels = [`Voxelith, ${plan.near}`, `Voxelith, ${blocks(plan.horizon)}`, `noa, ${plan.near}`];
  const figures = await raceFrames(bench, contestants, poses, plan.samples);
  const pictures: Picture[] = [];
  for (const [i, contestant] of contestants.entries())
    pictures.push({ caption: `${labels[i]} blocks`, image: await contestant.capture() });

  let note = `Hills at ${plan.size.join(' × ')}, effects off, to GPU completion. The far view has full detail to ${plan.fullDetail} blocks, then at most ${PIXELS_PER_VOXEL} pixels a voxel.`;
  if (rival) {
    report.ratios.frame = figures[2].frameMs / figures[0].frameMs;
    report.ratios.horizonFrame = figures[2].frameMs / figures[1].frameMs;
    ours.engine.debugView = 'normal';
    const agreement = skylineAgreement(await ours.capture(), pictures[2].image);
    note += ` The two near pictures agree on ground or sky in ${formatValue(agreement, 'share')} of their pixels.`;
    if (agreement < MIN_AGREEMENT) bench.warn('Voxelith and noa did not draw the same view.');
  }
  const rows = figures.map((one, i) => ({ label: labels[i], values: frameValues(one), peer: i === 2 }));
  bench.add({ title: 'Frame time', note, columns: FRAME_COLUMNS, chart: 0, rows }, pictures);
}
