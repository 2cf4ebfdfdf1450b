// The `worlds` section: one region of the user's, and a world that has it in every place.
import { openWorld, type WorldFile } from '../../../src/formats/index.ts';
import { createScene } from '../../../src/viewer/scenes/create.ts';
import type { Box } from '../../../src/world/box.ts';
import type { Bench } from '../../harness/bench.ts';
import { inTurns, look, openSubject } from '../../harness/contestants/builds.ts';
import { timeMs } from '../../harness/race.ts';
import { median, ratioOf } from '../../harness/statistics.ts';
import type { Row } from '../../report/types.ts';
import { benchWorld } from '../../scenes/views.ts';

const ROUNDS = 3;

/** Its time of change is new, so no overview of it has been kept. */
function folderOf(region: Blob, [across, down]: number[]): File[] {
  const lastModified = Date.now();
  const nameAt = (i: number): string => `world/region/r.${i % across}.${Math.floor(i / across)}.mca`;
  return Array.from({ length: across * down }, (_, i) => new File([region], nameAt(i), { lastModified }));
}

type Work = (file: WorldFile, box: Box) => Promise<unknown>;

const load: Work = async (file, { min, max }) => {
  const world = await benchWorld('empty');
  world.source = file.source;
  await world.load(min, max);
};

function survey(level: number): Work {
  return async ({ source }, { min }) => {
    const side = 32 << level;
    const { signal } = new AbortController();
    const max = [min[0] + side - 1, side - 1, side - 1] as const;
    await source.read({ level, x: min[0] / side, y: 0, z: 0, min: [min[0], 0, 0], max, signal });
  };
}

/** Of a world's first region, for which workers start and compile, and of another. No chunk of any level has both. */
async function timeTwoRegions(region: Blob, work: Work): Promise<number[]> {
  const files = folderOf(region, [3, 1]).filter((_, x) => x !== 1);
  const file = await openWorld(files, 'world', { keepOverview: false });
  const { min, max } = file.source.bounds;
  const timeAt = (x: number): Promise<number> =>
    timeMs(() => work(file, { min: [x, min[1], 0], max: [x + 511, max[1], 511] }));
  try {
    return [await timeAt(0), await timeAt(1024)];
  } finally {
    file.close();
  }
}

async function measureRegion(bench: Bench, region: Blob): Promise<void> {
  const lanes: Record<string, Work> = {
    'Read into a model': (file, { min, max }) => file.read(min, max),
    'Loaded into a world': load,
    'Overview, with voxels of 4 to 16 blocks': survey(4),
    'Overview, with voxels of 32 blocks': survey(5),
  };
  await bench.say('Reading a region');
  const rounds = await inTurns(Object.values(lanes), ROUNDS, (work) => timeTwoRegions(region, work));
  const figuresOf = (lane: number, turn: number): number[] => {
    const [read, own] = [0, lane].map((i) => rounds[i].map((times) => times[turn]));
    return [median(own), ratioOf(read, own).value];
  };
  bench.add({
    title: 'A region',
    note: `It takes ${(region.size / 1e6).toFixed(1)} MB. Each round opens a world anew. Its first overview has to start a worker, where its first read finds one running.`,
    columns: ['The first', 'The next'].flatMap((title) => [
      { title, unit: 'ms' as const },
      { title: 'Speed against reading', unit: 'times' as const },
    ]),
    chart: 2,
    rows: Object.keys(lanes).map((label, i) => ({ label, values: [...figuresOf(i, 0), ...figuresOf(i, 1)] })),
  });
}

async function visit(bench: Bench, label: string, files: File[]): Promise<Row> {
  await bench.say(label);
  const options = { backend: bench.backends[0], quality: 'low', world: { preset: 'empty' } } as const;
  const subject = await openSubject(bench, bench.builds[0], bench.plan.size, options);
  await subject.settled();
  const long: number[] = [];
  const observer = new PerformanceObserver((list) =>
    long.push(...list.getEntries().map(({ duration }) => duration)),
  );
  observer.observe({ type: 'longtask' });
  bench.own({ dispose: () => observer.disconnect() });
  const ms = await timeMs(async () => {
    const file = await openWorld(files);
    bench.own({ dispose: () => file.close() });
    const { world, settings, direction, framed } = await createScene(file);
    subject.world = world;
    subject.configure(settings);
    look(subject, { position: [0, 0, 0], target: [...direction] });
    subject.camera.frame(framed.min, framed.max);
    await subject.settled();
  });
  await bench.pause();
  bench.release();
  return { label, values: [ms, long.length, long.length > 0 ? Math.max(...long) : null] };
}

export async function worlds(bench: Bench): Promise<void> {
  if (!bench.files.region) return;
  const region = await (await fetch(bench.files.region.url)).blob();
  await measureRegion(bench, region);
  const files = folderOf(region, bench.plan.regions);
  bench.add({
    title: 'A whole world from above',
    note: `A folder of ${files.length} such regions, ${((files.length * region.size) / 1e9).toFixed(1)} GB, from opening it to a complete picture at low quality.`,
    columns: [
      { title: 'Time', unit: 'ms' },
      { title: 'Main-thread tasks over 50 ms', unit: 'count' },
      { title: 'The longest', unit: 'ms' },
    ],
    chart: 0,
    rows: [await visit(bench, 'First visit', files), await visit(bench, 'Second visit', files)],
  });
}
