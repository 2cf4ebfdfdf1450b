// The `commit` section: loading and drawing here, and at an earlier commit.
import type { BackendName } from '../../src/backend/gpu.ts';
import type { Settings, WorldConfig } from '../../src/index.ts';
import type { Bench } from '../harness/bench.ts';
import { inTurns, look, openSubject, startAfresh, type Subject } from '../harness/contestants/builds.ts';
import { poseInMotion, type Pose } from '../harness/contestants/contestant.ts';
import { raceSamples } from '../harness/race.ts';
import { median, ratioOf } from '../harness/statistics.ts';
import { BACKEND_TITLES } from '../report/format.ts';
import type { Row } from '../report/types.ts';
import { benchWorld, nearSettings, standardPoses, overlook } from '../scenes/views.ts';

interface Scene {
  name: string;
  preset: WorldConfig['preset'];
  settings: Settings;
  pose: Pose;
}

function rowOf(label: string, [now, earlier]: number[][]): Row {
  const { value, spread } = ratioOf(earlier, now);
  return { label, values: [median(now), median(earlier), value, ...spread] };
}

async function measure(
  bench: Bench,
  backend: BackendName,
  { name, preset, settings, pose }: Scene,
): Promise<Row[]> {
  const { plan, builds } = bench;
  const label = `${name}, ${BACKEND_TITLES[backend]}`;
  await bench.say(`Comparing commits: ${label}`);
  const subjects: Subject[] = [];
  for (const build of builds) {
    const world = await build.createWorld(preset);
    subjects.push(await openSubject(bench, build, plan.size, { backend, world, ...settings }));
    look(subjects.at(-1)!, pose);
    await subjects.at(-1)!.settled();
  }
  const loads = await inTurns([0, 1], plan.loads, async (i) => {
    await startAfresh(subjects[i], builds[i], preset);
    let wholeAt = 0;
    const stop = subjects[i].on('progress', ({ settled }) => settled && (wholeAt ||= performance.now()));
    const start = performance.now();
    await subjects[i].settled();
    stop();
    return wholeAt - start;
  });
  const contenders = subjects.map((subject) => {
    let frame = 0;
    return async (count: number) => {
      for (let i = 0; i < count; i++) {
        look(subject, poseInMotion(pose, ++frame));
        await subject.renderFrame();
      }
    };
  });
  const frames = await raceSamples(contenders, bench.rules(2 * plan.samples + 1));
  bench.release();
  return [rowOf(`Loading ${label}`, loads), rowOf(`A frame of ${label}`, frames)];
}

export async function commit(bench: Bench): Promise<void> {
  const { plan, builds } = bench;
  if (builds.length < 2) return;
  const plain: Settings = { quality: 'high', effects: false, ...nearSettings(plan) };
  const [pose] = standardPoses(await benchWorld('hills'));
  const { preset } = plan.streamed;
  const lookout = overlook(await benchWorld(preset));
  const scenes: Scene[] = [
    { name: 'hills with no effects', preset: 'hills', settings: plain, pose },
    { name: `${preset} at 'low'`, preset, settings: { ...plan.medium, quality: 'low' }, pose: lookout },
    { name: `${preset} at 'medium'`, preset, settings: plan.medium, pose: lookout },
  ];
  const rows: Row[] = [];
  for (const backend of bench.backends)
    for (const scene of scenes) rows.push(...(await measure(bench, backend, scene)));
  bench.add({
    title: `Against ${builds[1].label}`,
    note: `Both at ${plan.size.join(' × ')}, in turns. A load lasts until the last chunk is in, and a frame has a moving camera. The last two columns are the least and the greatest gain within a round.`,
    columns: [
      { title: 'This build', unit: 'ms' },
      { title: 'That commit', unit: 'ms' },
      { title: 'Gain', unit: 'times' },
      { title: 'Least', unit: 'times' },
      { title: 'Greatest', unit: 'times' },
    ],
    chart: 2,
    rows,
  });
}
