import type { Vec3 } from '../../../src/index.ts';
import type { Picture as Pixels } from '../../../src/renderer/index.ts';
import type { Column } from '../../report/types.ts';
import type { Bench } from '../bench.ts';
import { raceSamples } from '../race.ts';
import { mean, median } from '../statistics.ts';

export interface Pose {
  position: Vec3;
  target: Vec3;
}

/** In a frame: 120° and 15 blocks a second, at 60 Hz. */
const TURN_RADIANS = (2 * Math.PI) / 180;
const STEP_BLOCKS = 0.25;
const STEPS_EACH_WAY = 4;

/**
 * The pose in one frame of a sway about it, in which the camera turns and moves sideways all the time. So what was visible
 * in the frame before is never quite right. It stays within a block, and nothing new has to be loaded.
 */
export function poseInMotion({ position, target }: Pose, frame: number): Pose {
  const steps =
    Math.abs(((frame + 3 * STEPS_EACH_WAY) % (4 * STEPS_EACH_WAY)) - 2 * STEPS_EACH_WAY) - STEPS_EACH_WAY;
  const [dx, dy, dz] = target.map((at, axis) => at - position[axis]);
  const aside = (steps * STEP_BLOCKS) / (Math.hypot(dx, dz) || 1);
  const [x, y, z] = [position[0] - dz * aside, position[1], position[2] + dx * aside];
  const [cos, sin] = [Math.cos(steps * TURN_RADIANS), Math.sin(steps * TURN_RADIANS)];
  return { position: [x, y, z], target: [x + dx * cos - dz * sin, y + dy, z + dx * sin + dz * cos] };
}

export interface Counts {
  /** In the last frame. */
  drawCalls: number;
  quadsDrawn: number;
  /** Of all that is loaded. */
  quads: number;
  bytes: number;
}

/** Anything that draws frames. */
export interface Contestant {
  look(pose: Pose): void;
  /** Submits a frame. All of its time is the main thread's. */
  draw(): void;
  /** Returns or resolves when the GPU has finished every frame. */
  finish(): void | Promise<void>;
  counts(): Counts | Promise<Counts>;
  /** The pixels of a frame at the last pose. */
  capture(): Pixels | Promise<Pixels>;
}

export interface FrameFigures extends Counts {
  frameMs: number;
  cpuMs: number;
}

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

/** Each figure of the list, brought down to one. */
export function summarise(list: readonly FrameFigures[], reduce: (values: number[]) => number): FrameFigures {
  const summary: FrameFigures = { frameMs: 0, cpuMs: 0, drawCalls: 0, quadsDrawn: 0, quads: 0, bytes: 0 };
  for (const key of Object.keys(summary) as (keyof FrameFigures)[])
    summary[key] = reduce(list.map((one) => one[key]));
  return summary;
}

export interface RacedFrames extends FrameFigures {
  /** The frame time in each round, as a mean over the poses. */
  roundsMs: number[];
}

/** Races the contestants in motion about each pose. `frameMs` is the rounds' median, and all else a mean over the poses. */
export async function raceFrames(
  bench: Bench,
  contestants: readonly Contestant[],
  poses: readonly Pose[],
  samples: number,
): Promise<RacedFrames[]> {
  const figures = contestants.map((): FrameFigures[] => []);
  const roundsMs = contestants.map(() => Array<number>(samples).fill(0));
  for (const pose of poses) {
    // The first frame of each sample, when no earlier one can hold it up. The very first is the warm-up.
    const cpuMs = contestants.map((): number[] => []);
    const contenders = contestants.map((contestant, i) => {
      let frame = 0;
      return async (frames: number) => {
        for (let drawn = 0; drawn < frames; drawn++) {
          contestant.look(poseInMotion(pose, frame++));
          const start = performance.now();
          contestant.draw();
          if (drawn === 0) cpuMs[i].push(performance.now() - start);
        }
        await contestant.finish();
      };
    });
    const times = await raceSamples(contenders, bench.rules(samples));
    for (const [i, contestant] of contestants.entries()) {
      times[i].forEach((ms, round) => (roundsMs[i][round] += ms / poses.length));
      figures[i].push({ ...(await contestant.counts()), frameMs: 0, cpuMs: mean(cpuMs[i].slice(1)) });
      contestant.look(pose);
    }
  }
  return figures.map((list, i) => ({
    ...summarise(list, mean),
    frameMs: median(roundsMs[i]),
    roundsMs: roundsMs[i],
  }));
}
