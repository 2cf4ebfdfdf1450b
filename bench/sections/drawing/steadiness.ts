// The `steadiness` section: how much far land flickers in a slow pan, and how near it is to a supersampled picture.
import type { Settings } from '../../../src/index.ts';
import type { Picture } from '../../../src/renderer/index.ts';
import { QUALITY } from '../../../src/renderer/quality.ts';
import type { VoxelRenderer } from '../../../src/renderer/renderer.ts';
import type { Bench } from '../../harness/bench.ts';
import { look, openSubject, type Build, type Subject } from '../../harness/contestants/builds.ts';
import type { Pose } from '../../harness/contestants/contestant.ts';
import type { Row } from '../../report/types.ts';
import { benchWorld, blocks, FOV, overlook } from '../../scenes/views.ts';

/** In pixels a frame, at the picture's middle. */
const PAN = 0.4;
/** The pan runs for this many frames before the first that counts, so that no still picture is left in the history. */
const RUN_UP = 24;
const MEASURED = 10;
/** Along each side. */
const SUPERSAMPLING = 3;

function turned({ position, target }: Pose, angle: number): Pose {
  const [x, z] = [target[0] - position[0], target[2] - position[2]];
  const [sin, cos] = [Math.sin(angle), Math.cos(angle)];
  return { position, target: [position[0] + x * cos - z * sin, target[1], position[2] + x * sin + z * cos] };
}

/** Where each colour byte of far land lies. */
function farBytes({ data }: Picture, distance: number): number[] {
  const brightest = 255 * (1 - Math.log2(16 * distance) / 24);
  return [...data.keys()].filter((at) => at % 4 < 3 && data[at] > 0 && data[at] < brightest);
}

function shrunk({ data, width }: Picture): Float32Array {
  const out = new Float32Array(data.length / SUPERSAMPLING ** 2);
  data.forEach((value, at) => {
    const [x, y] = [(at >> 2) % width, (at >> 2) / width].map((place) => Math.floor(place / SUPERSAMPLING));
    out[4 * (x + (y * width) / SUPERSAMPLING) + (at & 3)] += value / SUPERSAMPLING ** 2;
  });
  return out;
}

/** `capture` would add up a still picture, where frames add up at all. */
async function movingFrame(subject: Subject, build: Build): Promise<ArrayLike<number>> {
  if (build.isEarlier) return (await subject.capture()).data;
  return (subject as VoxelRenderer).frames.drawAnd(({ gpu }) => gpu.readScreen());
}

const mean = (values: number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;

function flickerOf(frames: ArrayLike<number>[], far: number[]): number {
  return mean(
    frames
      .slice(2)
      .map((after, i) =>
        mean(far.map((at) => Math.abs(frames[i + 1][at] - (frames[i][at] + after[at]) / 2))),
      ),
  );
}

async function measure(bench: Bench, build: Build, pose: Pose, farFrom: number): Promise<Row[]> {
  const { plan, report } = bench;
  await bench.say(`Panning: ${build.label}`);
  const step = (PAN * 2 * Math.tan((FOV * Math.PI) / 360)) / plan.size[1];
  const open = async (scale: number, settings: Settings): Promise<Subject> => {
    const world = await build.createWorld(plan.streamed.preset);
    const size = [scale * plan.size[0], scale * plan.size[1]] as const;
    const subject = await openSubject(bench, build, size, {
      backend: report.backend,
      world,
      ...plan.medium,
      ...settings,
    });
    look(subject, turned(pose, -RUN_UP * step));
    await subject.settled();
    return subject;
  };
  const pan = async (
    subject: Subject,
    first: number,
    last: number,
    read: () => Promise<ArrayLike<number>>,
  ): Promise<ArrayLike<number>[]> => {
    const frames = [];
    for (let frame = first; frame <= last; frame++) {
      look(subject, turned(pose, frame * step));
      frames.push(await read());
    }
    return frames;
  };
  const usual = await open(1, {});
  const frames = (await pan(usual, -RUN_UP, MEASURED, () => movingFrame(usual, build))).slice(RUN_UP);
  look(usual, pose);
  usual.debugView = 'depth';
  const far = farBytes(await usual.capture(), farFrom);
  bench.release();

  const lod = { pixelsPerVoxel: SUPERSAMPLING * QUALITY.medium.pixelsPerVoxel };
  const fine = await open(SUPERSAMPLING, { lod, effects: plan.medium.effects ?? { antialias: false } });
  const references = await pan(fine, 0, 2, async () => shrunk(await fine.capture()));
  bench.release();
  const error = mean(
    references.map((reference, i) => mean(far.map((at) => Math.abs(frames[i][at] - reference[at])))),
  );
  return [
    { label: build.label, values: [flickerOf(frames, far), error] },
    { label: `${build.label}, supersampled`, values: [flickerOf(references, far), null] },
  ];
}

export async function steadiness(bench: Bench): Promise<void> {
  const { plan, builds } = bench;
  const pose = overlook(await benchWorld(plan.streamed.preset));
  const farFrom = plan.near;
  const rows: Row[] = [];
  for (const build of builds) rows.push(...(await measure(bench, build, pose, farFrom)));
  bench.add({
    title: 'Far land in a slow pan',
    note: `An overlook of the ${plan.streamed.preset} at ${plan.size.join(' × ')} and 'medium', turning by ${PAN} pixels a frame. Means over all that is beyond ${blocks(farFrom)} blocks, in steps of a colour's byte. Flicker is a pixel's distance from the average of the frames before and after it. Error is its distance from the same build's picture with ${SUPERSAMPLING ** 2} samples a pixel.`,
    columns: [
      { title: 'Flicker', unit: 'number' },
      { title: 'Error', unit: 'number' },
    ],
    chart: 0,
    rows,
  });
}
