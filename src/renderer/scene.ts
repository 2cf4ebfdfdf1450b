import { Pose } from '../render/camera/pose.ts';
import type { Scene } from '../render/scene.ts';
import { View } from '../render/camera/view.ts';
import { Weather } from '../render/look/weather.ts';
import type { VoxelWorld } from '../world/world.ts';
import { QUALITY } from './quality.ts';

export const FIRST_HOUR = 7.75;

/** The renderer fills in what follows from the settings. */
export function createScene(world: VoxelWorld): Scene {
  return {
    world,
    outline: new Float64Array(6).fill(NaN),
    pose: new Pose(),
    view: new View(),
    time: 0,
    round: 0,
    awaitedRound: -1,
    hour: FIRST_HOUR,
    weather: new Weather(),
    debugView: 'none',
    effects: QUALITY.low.effects,
    userEffects: [],
    culling: 0,
    viewDistance: 0,
    fullDetail: 0,
  };
}
