// The worlds, poses and settings that the sections share.
import type { Settings, Vec3, World, WorldConfig } from '../../src/index.ts';
import { createVoxelWorld } from '../../src/world/create.ts';
import type { VoxelWorld } from '../../src/world/world.ts';
import type { Pose } from '../harness/contestants/contestant.ts';
import type { Plan } from '../harness/plan.ts';

export const SEED = 42;
export const FOV = 70;
const PIXELS_PER_VOXEL = 4;

/** In blocks above the ground. */
const EYE_HEIGHT = 24;
/** Blocks down for every 100 ahead: about two thirds of the picture is then ground. */
const DIP = 25;

/** A new one each time, so nothing about it is cached. */
export function benchWorld(preset: WorldConfig['preset'], overrides: WorldConfig = {}): Promise<VoxelWorld> {
  return createVoxelWorld({ preset, seed: SEED, ...overrides });
}

/** Looks a little down. `turns` is the heading, in whole turns. */
export function poseAt(position: Vec3, turns: number): Pose {
  const [x, y, z] = position;
  const angle = 2 * Math.PI * turns;
  return { position, target: [x + 100 * Math.sin(angle), y - DIP, z - 100 * Math.cos(angle)] };
}

function eyeAbove(world: World, x: number, z: number): Vec3 {
  return [x + 0.5, (world.surfaceAt(x, z) ?? 0) + EYE_HEIGHT, z + 0.5];
}

/** Headings spread evenly around one point, so that all of them see the same chunks. */
export function standardPoses(world: World, count = 4): Pose[] {
  return Array.from({ length: count }, (_, i) => poseAt(eyeAbove(world, 16, 16), 0.1 + i / count));
}

/** Over the continent's harbour town. It is fixed, so that figures of different commits are of one scene. */
const HARBOUR: Pose = { position: [1370.5, 117, -2219.5], target: [1165.5, 99, -2192.5] };

export function overlook(world: VoxelWorld): Pose {
  return world.config.preset === 'continent' ? HARBOUR : world.ground.firstView();
}

export function nearSettings({ near }: Plan): Settings {
  return { viewDistance: near, lod: false };
}

export function farSettings({ horizon, fullDetail }: Plan, viewDistance = horizon): Settings {
  return { viewDistance, lod: { fullDetail, pixelsPerVoxel: PIXELS_PER_VOXEL } };
}

export function blocks(distance: number): string {
  return distance.toLocaleString('en-US');
}

export function describeDetail({ fullDetail }: Plan): string {
  return `full detail to ${fullDetail} blocks, then at most ${PIXELS_PER_VOXEL} pixels a voxel`;
}
