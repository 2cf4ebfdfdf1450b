// The `worlds` section: one region of the user's, and a world that has it in every place.
import { openWorld, type WorldFile } from '../../src/formats/index.ts';
import { createScene } from '../../src/viewer/scenes/create.ts';
import type { Bench } from '../harness/bench.ts';
import { inTurns, look, openSubject } from '../harness/builds.ts';
import { timeMs } from '../harness/race.ts';
import { median, ratioOf } from '../harness/statistics.ts';
import type { Row } from '../report/types.ts';
import { benchWorld } from '../scenes/views.ts';

const ROUNDS = 5;

/** Its time of change is new, so no overview of it has been kept. */
function folderOf(region: Blob, [across, down]: number[]): File[] {
  const lastModified = Date.now();
  const nameAt = (i: number): string => `world/region/r.${i % across}.${Math.floor(i / across)}.mca`;
  return Array.from({ length: across * down }, (_, i) => new File([region], nameAt(i), { lastModified }));
}

async function load(file: WorldFile): Promise<void> {
  const world = await benchWorld('empty');
  world.source = file.source;
  await world.load(file.source.bounds.min, file.source.bounds.max);
}

async function survey({ source }: WorldFile, level: number): Promise<void> {
  const last = (32 << level) - 1;
  const { signal } = new AbortController();
  await source.read({ level, x: 0, y: 0, z: 0, min: [0, 0, 0], max: [last, last, last], signal });
}

async function measureRegion(bench: Bench, region: Blob): Promise<void> {
  const lanes: Record<string, (file: WorldFile) => Promise<unknown>> = {
    'Read into a model': (file) => file.read(file.source.bounds.min, file.source.bounds.max),
    'Loaded into a world': load,
    'Overview, with voxels of 4 to 16 blocks': (file) => survey(file, 4),
    'Overview, with voxels of 32 blocks': (file) => survey(file, 5),
  };
  await bench.say('Reading a region');
  const times = await inTurns(Object.values(lanes), ROUNDS, async (work) => {
    const file = await openWorld(folderOf(region, [1, 1]), 'world', { keepOverview: false });
    return timeMs(() => work(file)).finally(() => file.close());
  });
  bench.add({
    title: 'A region',
    note: `It takes ${(region.size / 1e6).toFixed(1)} MB. Each round opens it anew, with new workers.`,
    columns: [
      { title: 'Time', unit: 'ms' },
      { title: 'Speed against reading', unit: 'times' },
    ],
    chart: 0,
    rows: Object.keys(lanes).map((label, i) => ({
      label,
      values: [median(times[i]), ratioOf(times[0], times[i]).value],
    })),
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
