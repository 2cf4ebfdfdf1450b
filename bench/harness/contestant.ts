import type { Vec3 } from '../../src/index.ts';
import type { Picture as Pixels } from '../../src/renderer/index.ts';
import type { Column } from '../report/types.ts';
import type { Bench } from './bench.ts';
import { race } from './race.ts';
import { mean } from './statistics.ts';

export interface Pose {
  position: Vec3;
  target: Vec3;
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
  const summary = { ...list[0] };
  for (const key of Object.keys(summary) as (keyof FrameFigures)[])
    summary[key] = reduce(list.map((one) => one[key]));
  return summary;
}

/** Races the contestants at each pose. Every figure is the mean over the poses, and `frameMs` one of medians. */
export async function raceFrames(
  bench: Bench,
  contestants: readonly Contestant[],
  poses: readonly Pose[],
  samples: number,
): Promise<FrameFigures[]> {
  const figures = contestants.map((): FrameFigures[] => []);
  for (const pose of poses) {
    // The first frame of each sample, when no earlier one can hold it up. The very first is the warm-up.
    const cpuMs = contestants.map((): number[] => []);
    const contenders = contestants.map((contestant, i) => async (frames: number) => {
      const start = performance.now();
      contestant.draw();
      cpuMs[i].push(performance.now() - start);
      for (let frame = 1; frame < frames; frame++) contestant.draw();
      await contestant.finish();
    });
    for (const contestant of contestants) contestant.look(pose);
    const frameMs = await race(contenders, bench.rules(samples));
    for (const [i, contestant] of contestants.entries())
      figures[i].push({
        ...(await contestant.counts()),
        frameMs: frameMs[i],
        cpuMs: mean(cpuMs[i].slice(1)),
      });
  }
  return figures.map((list) => summarise(list, mean));
}
