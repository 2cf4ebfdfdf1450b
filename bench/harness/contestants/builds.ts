// This commit and an earlier one, through nothing but the public interface that both have.
import type { createEngine, createWorld, Engine, World, WorldConfig } from '../../../src/index.ts';
import type { Renderer } from '../../../src/renderer/index.ts';
import { benchWorld, SEED } from '../../scenes/views.ts';
import type { Bench } from '../bench.ts';
import { hiddenCanvas } from '../canvas.ts';
import type { Pose } from './contestant.ts';
import type { Plan } from '../plan.ts';
import type { BenchRendererOptions, Platform } from '../platform.ts';

export type Subject = Pick<
  Renderer,
  | 'camera'
  | 'world'
  | 'hour'
  | 'dayLength'
  | 'debugView'
  | 'configure'
  | 'settled'
  | 'renderFrame'
  | 'stats'
  | 'on'
> & { capture: Renderer['capture'] | Engine['capture'] };

export interface Build {
  label: string;
  isEarlier: boolean;
  createWorld(preset: WorldConfig['preset']): Promise<World>;
  open(size: Plan['size'], options: BenchRendererOptions): Promise<{ renderer: Subject; dispose(): void }>;
}

/** Where the page finds an earlier commit's library. */
export interface EarlierCommit {
  name: string;
  url: string;
}

export function currentBuild(platform: Platform): Build {
  return {
    label: 'Voxelith',
    isEarlier: false,
    createWorld: benchWorld,
    open: (size, options) => platform.openRenderer(size, options),
  };
}

export async function earlierBuild({ name, url }: EarlierCommit): Promise<Build> {
  const library = (await import(/* @vite-ignore */ url)) as {
    createEngine: typeof createEngine;
    createWorld: typeof createWorld;
  };
  return {
    label: `Voxelith at ${name}`,
    isEarlier: true,
    createWorld: (preset) => library.createWorld({ preset, seed: SEED }),
    async open(size, options) {
      const { canvas, dispose: removeCanvas } = hiddenCanvas(size);
      const engine = await library.createEngine({ canvas, autoStart: false, ...options });
      const dispose = (): void => {
        engine.dispose();
        removeCanvas();
      };
      return { renderer: engine as unknown as Subject, dispose };
    },
  };
}

export function look({ camera }: Subject, { position, target }: Pose): void {
  camera.position = position;
  camera.lookAt(target);
}

/** With a still sun. It lasts until the bench releases it, and its errors go in the report. */
export async function openSubject(
  bench: Bench,
  build: Build,
  size: Plan['size'],
  options: BenchRendererOptions,
): Promise<Subject> {
  const { renderer } = bench.own(await build.open(size, { pixelRatio: 1, ...options }));
  bench.signal.throwIfAborted();
  renderer.hour = 9;
  renderer.dayLength = 0;
  renderer.on('error', bench.onError);
  return renderer;
}

/** Gives the subject a new world of that preset, with nothing of the last one left. */
export async function startAfresh(
  subject: Subject,
  build: Build,
  preset: WorldConfig['preset'],
): Promise<void> {
  subject.world = await build.createWorld('empty');
  await subject.settled();
  subject.world = await build.createWorld(preset);
}

/** Runs `measure` for each lane in each round, in an order that reverses every round. */
export async function inTurns<Lane, Result>(
  lanes: readonly Lane[],
  rounds: number,
  measure: (lane: Lane) => Promise<Result>,
): Promise<Result[][]> {
  const results = lanes.map((): Result[] => []);
  for (let round = 0; round < rounds; round++) {
    const order = [...lanes.keys()];
    for (const i of round % 2 === 0 ? order : order.reverse()) results[i].push(await measure(lanes[i]));
  }
  return results;
}
