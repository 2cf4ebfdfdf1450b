import { onTestFinished } from 'vitest';
import type { VoxelEngine } from '../../src/engine/engine.ts';
import type { EngineEvents, Vec3, World } from '../../src/index.ts';
import { colorDistance, expectPixels, normalColor } from '../support/index.ts';

export const HILLS = { preset: 'hills', seed: 42 } as const;

/** A view down a slope of `HILLS`, whose ground lies below y = 128. */
export const OVER_HILLS = { from: [0.3, 135, 0.6], at: [100, 95, -100] } as const;

export const add = (a: Vec3, b: Vec3): Vec3 => [a[0] + b[0], a[1] + b[1], a[2] + b[2]];

/** Lets workers and the GPU report. */
export const nextTask = (ms = 0) => new Promise((resolve) => setTimeout(resolve, ms));

export const nextFrame = () => new Promise(requestAnimationFrame);

/** A cube in which no two blocks share a face: the most quads that a chunk can have. */
export function fillCheckerboard(world: World, low: Vec3, size: number) {
  for (let y = 0; y < size; y++)
    for (let z = 0; z < size; z++)
      for (let x = (y + z) & 1; x < size; x += 2) world.setBlock(...add(low, [x, y, z]), 'stone');
}

export function recordEvents<Name extends keyof EngineEvents>(engine: VoxelEngine, name: Name) {
  const events: EngineEvents[Name][] = [];
  onTestFinished(engine.on(name, (event) => events.push(event)));
  return events;
}

export const FLAT_VIEW = {
  world: { preset: 'flat' },
  from: [0, 8, 0],
  at: [1, 0, 1],
  debugView: 'normal',
} as const;

/** From `FLAT_VIEW`, every pixel is level ground. */
export async function expectGround(engine: VoxelEngine) {
  await expectPixels(await engine.capture(), (color) => colorDistance(color, normalColor([0, 1, 0])) === 0);
}
