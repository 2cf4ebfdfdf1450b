// The `edits` section: what a world that keeps changing costs, and how soon a change shows.
import type { BackendName } from '../../../src/backend/gpu.ts';
import { Random } from '../../../src/terrain/random.ts';
import type { Bench } from '../../harness/bench.ts';
import { look, openSubject, type Build, type Subject } from '../../harness/contestants/builds.ts';
import type { Pose } from '../../harness/contestants/contestant.ts';
import { race } from '../../harness/race.ts';
import { median } from '../../harness/statistics.ts';
import { BACKEND_TITLES } from '../../report/format.ts';
import type { Row } from '../../report/types.ts';
import { blocks, SEED, standardPoses } from '../../scenes/views.ts';

const STORM = { editsATick: 2000, side: 1024, ticksBefore: 6 };
const WALL_DISTANCE = 4;
/** The wall is not waited for any longer. */
const MAX_FRAMES = 30;

/** Milliseconds of a quiet frame and of one with an edit in sight: in all, and on the main thread. */
async function timeEdits(bench: Bench, subject: Subject, { position: [x, , z] }: Pose): Promise<number[]> {
  const { world } = subject;
  const cpuMs: number[][] = [[], []];
  let edits = 0;
  const frames = (isEditing: boolean) => async (count: number) => {
    for (let i = 0; i < count; i++) {
      if (isEditing) {
        const [atX, atZ] = [x + 4 + (edits % 16), z - 12 - ((edits >> 4) % 16)];
        world.setBlock(atX, (world.surfaceAt(atX, atZ) ?? 0) + 1, atZ, 'bricks');
        edits++;
      }
      await subject.renderFrame();
      cpuMs[Number(isEditing)].push(subject.stats().cpuMs);
    }
  };
  // What an edit leaves for later frames must not land in the quiet ones.
  const rules = { ...bench.rules(2 * bench.plan.samples - 1), pause: () => subject.settled() };
  const [quietMs, editMs] = await race([frames(false), (count) => frames(true)(3 * count)], rules);
  return [quietMs, editMs / 3, editMs / 3 / quietMs, ...cpuMs.map(median)];
}

/** The frames until a wall shows, or `null` if it never does, and the main thread's time in one of them. */
async function wallInStorm(bench: Bench, subject: Subject, pose: Pose): Promise<(number | null)[]> {
  const { world } = subject;
  const [x, y, z] = pose.position.map(Math.floor);
  const random = new Random(SEED);
  const cpuMs: number[] = [];
  look(subject, { position: pose.position, target: [x + 0.5, y, z - 100] });
  subject.debugView = 'albedo';
  await subject.settled();
  for (let frame = 1 - STORM.ticksBefore; frame <= MAX_FRAMES; frame++) {
    await bench.pause();
    if (frame === 1)
      world.fill([x - 2, y - 2, z - WALL_DISTANCE], [x + 2, y + 2, z - WALL_DISTANCE], '#ff00ff');
    for (let i = 0; i < STORM.editsATick; i++) {
      const [dx, dy, dz] = [STORM.side, 32, STORM.side].map((side) => side * (random.next() - 0.5));
      world.setBlock(x + dx, y - 24 + dy, z + dz, 'planks');
    }
    const { data, width, height } = await subject.capture();
    cpuMs.push(subject.stats().cpuMs);
    const [red, green, blue] = data.subarray(4 * ((height >> 1) * width + (width >> 1)));
    if (Math.min(red, blue) > 200 && green < 50) return [frame, median(cpuMs)];
  }
  return [null, median(cpuMs)];
}

async function measure(bench: Bench, build: Build, backend: BackendName): Promise<Row> {
  const label = `${build.label}, ${BACKEND_TITLES[backend]}`;
  await bench.say(`Editing: ${label}`);
  const world = await build.createWorld('hills');
  const subject = await openSubject(bench, build, bench.plan.size, { backend, world, ...bench.plan.medium });
  const [pose] = standardPoses(world);
  look(subject, pose);
  await subject.settled();
  const values = [...(await timeEdits(bench, subject, pose)), ...(await wallInStorm(bench, subject, pose))];
  bench.release();
  return { label, values, peer: build.isEarlier };
}

export async function edits(bench: Bench): Promise<void> {
  const rows: Row[] = [];
  for (const backend of bench.backends)
    for (const build of bench.builds) rows.push(await measure(bench, build, backend));
  bench.add({
    title: 'Edits',
    note: `Hills at ${bench.plan.size.join(' × ')} and quality 'medium', with a still camera: quiet frames, and frames that each place a block. Then ${blocks(STORM.editsATick)} edits a frame over ${blocks(STORM.side)}² blocks, and the frames until a wall ${WALL_DISTANCE} blocks ahead shows. A dash means more than ${MAX_FRAMES}.`,
    columns: [
      { title: 'Quiet', unit: 'ms' },
      { title: 'With an edit', unit: 'ms' },
      { title: 'Of a quiet one', unit: 'times' },
      { title: 'CPU, quiet', unit: 'ms' },
      { title: 'CPU, with an edit', unit: 'ms' },
      { title: 'Frames to the wall', unit: 'count' },
      { title: 'CPU, in the storm', unit: 'ms' },
    ],
    chart: 1,
    rows,
  });
}
