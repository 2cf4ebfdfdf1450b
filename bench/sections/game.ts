// The `game` section: a crowd of characters, resting bodies, and a flood.
import type { BackendName } from '../../src/backend/gpu.ts';
import { fetchFile, readGltf, type Character } from '../../src/formats/index.ts';
import { createWorld, type Entity } from '../../src/index.ts';
import type { Bench, Picture } from '../harness/bench.ts';
import { race } from '../harness/race.ts';
import { median } from '../harness/statistics.ts';
import { Voxelith } from '../harness/contestants/voxelith.ts';
import { BACKEND_TITLES } from '../report/format.ts';
import type { Row } from '../report/types.ts';
import { SEED } from '../scenes/views.ts';

const CROWDS = [5, 500];
const BODIES = 5000;
const STEP = 1 / 60;
const FLOOD_STEPS = 600;

async function timeCrowd(
  bench: Bench,
  backend: BackendName,
  model: Character,
  count: number,
): Promise<[Row, Picture]> {
  const label = `${count} characters, ${BACKEND_TITLES[backend]}`;
  await bench.say(label);
  const settings = { quality: 'low', effects: { shadows: true }, viewDistance: 128 } as const;
  const subject = await Voxelith.open(
    bench,
    await createWorld({ preset: 'flat' }),
    settings,
    bench.plan.size,
    backend,
  );
  const { renderer } = subject;
  const crowd = Array.from({ length: count }, (_, i): Entity =>
    renderer.addEntity({
      model,
      position: [1.5 * ((i + 10) % 25) - 18, 0, -1.5 * Math.floor(i / 25)],
      rotation: [0, 37 * i, 0],
    }),
  );
  await subject.load({ position: [0, 7, 12], target: [0, 0, -8] });
  const cpuMs: number[][] = [[], []];
  const drawCalls = [0, 0];
  const frames = (lane: number) => async (batch: number) => {
    crowd.forEach((entity, i) => entity.play(lane ? 'walk' : null, { speed: 1 + (i % 7) / 10 }));
    // The first frame shows the change of pose.
    for (let i = 0; i <= 4 * batch; i++) {
      await renderer.renderFrame(STEP);
      if (i > 0) cpuMs[lane].push(renderer.stats().cpuMs);
    }
    drawCalls[lane] = renderer.stats().drawCalls;
  };
  await race([frames(0), frames(1)], bench.rules(bench.plan.samples));
  await frames(1)(1);
  const image = await subject.capture();
  bench.release();
  // A browser's clock is too coarse for the median of so short a time.
  const [stillMs, animatedMs] = cpuMs.map((times) => times.reduce((sum, ms) => sum + ms) / times.length);
  return [
    { label, values: [stillMs, animatedMs, animatedMs / stillMs, ...drawCalls] },
    { caption: label, image },
  ];
}

/** Milliseconds of each of that many steps. */
async function timeSteps(
  bench: Bench,
  world: { step(seconds: number): void },
  steps: number,
  atOnce = 1,
): Promise<number[]> {
  const times: number[] = [];
  for (let done = 0; done < steps; done += atOnce) {
    await bench.pause();
    const start = performance.now();
    world.step(atOnce * STEP);
    times.push((performance.now() - start) / atOnce);
  }
  return times;
}

async function timeWorld(bench: Bench): Promise<Row[]> {
  await bench.say('Bodies and a flood');
  const rowOf = (label: string, times: number[]): Row => ({
    label,
    values: [median(times), Math.max(...times)],
  });
  const world = await createWorld({
    preset: 'hills',
    seed: SEED,
    simulation: { fluids: true, falling: true },
  });
  const bodies = Array.from({ length: BODIES }, (_, i) => {
    const [x, z] = [2 * (i % 100) + 0.5, 2 * Math.floor(i / 100) + 0.5];
    return world.createBody({ position: [x, world.surfaceAt(x, z)! + 1, z], width: 0.6, height: 1.8 });
  });
  await timeSteps(bench, world, 60);
  const resting = await timeSteps(bench, world, 6000, 600);
  for (const body of bodies) body.targetVelocity = [1, 0, 0];
  const walking = await timeSteps(bench, world, 20);
  for (const body of bodies) body.remove();
  const top = world.surfaceAt(0, 0)! + 24;
  world.fill([-32, top, -32], [31, top, 31], 'water');
  const flood = await timeSteps(bench, world, FLOOD_STEPS);
  return [
    rowOf('5,000 bodies at rest', resting),
    rowOf('5,000 bodies that walk', walking),
    rowOf('A sheet of 64 × 64 sources falls', flood),
  ];
}

export async function game(bench: Bench): Promise<void> {
  const model = await readGltf(await fetchFile(new URL('../../assets/figure.glb', import.meta.url).href));
  const crowds: [Row, Picture][] = [];
  for (const backend of bench.backends)
    for (const count of CROWDS) crowds.push(await timeCrowd(bench, backend, model, count));
  bench.add(
    {
      title: 'Characters',
      note: `Skinned characters of ${model.meshes[0].indices!.length / 3} triangles on flat ground, at ${bench.plan.size.join(' × ')} and quality 'low' with shadows. The main thread's mean time in a frame, with all still and with all walking on the spot.`,
      columns: [
        { title: 'CPU, still', unit: 'ms' },
        { title: 'CPU, animated', unit: 'ms' },
        { title: 'Of still ones', unit: 'times' },
        { title: 'Draw calls, still', unit: 'count' },
        { title: 'Draw calls, animated', unit: 'count' },
      ],
      chart: 1,
      rows: crowds.map(([row]) => row),
    },
    crowds.slice(1, 2).map(([, picture]) => picture),
  );
  bench.add({
    title: 'A step of the world',
    note: 'On hills, with no drawing. A step is 1/60 s, and the simulation has its default budget.',
    columns: [
      { title: 'Median', unit: 'ms' },
      { title: 'Worst', unit: 'ms' },
    ],
    chart: 0,
    rows: await timeWorld(bench),
  });
}
