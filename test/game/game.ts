// The player's side of an engine, without a GPU.
import { Emitter } from '../../src/common/emitter.ts';
import type { Action, Controls, Vec3, WorldConfig } from '../../src/index.ts';
import { Clock, type ClockEvents } from '../../src/engine/clock.ts';
import { Play } from '../../src/game/play.ts';
import type { PlayerEvents } from '../../src/game/types.ts';
import { Pose } from '../../src/render/camera/pose.ts';
import { createVoxelWorld } from '../../src/world/create.ts';

export async function makeGame(
  config: WorldConfig = { preset: 'flat' },
  controls: Controls = 'walk',
  canvas: HTMLCanvasElement | null = null,
) {
  const scene = { world: await createVoxelWorld(config), pose: new Pose() };
  const events = new Emitter<PlayerEvents & ClockEvents>();
  const cracks = new Map<string, number>();
  const play: Play = new Play({
    canvas,
    scene,
    events,
    centre: new Float64Array(3),
    outline: new Float64Array(6),
    setCrack: (position, progress) =>
      progress > 0 ? cracks.set(String(position), progress) : cracks.delete(String(position)),
    showWorld: (world) => {
      if (world === scene.world) return;
      scene.world = world;
      play.travel.onWorld(world);
    },
    onError: (error) => {
      throw error;
    },
  });
  const clock = new Clock(events, [play]);
  const { player, input } = play;
  player.position = [0.5, 0, 0.5];
  play.setControls(controls);
  const tap = (action: Action) => {
    input.press(action);
    input.release(action);
  };
  return {
    play,
    clock,
    player,
    input,
    scene,
    events,
    world: scene.world,
    cracks,
    tap,
    hold(actions: Action[], seconds: number) {
      for (const action of actions) input.press(action);
      clock.advance(seconds);
      for (const action of actions) input.release(action);
    },
    /** Places a block, or breaks one, at a point that the player can see. */
    use(block: string | null, at: Vec3) {
      scene.pose.lookAt(...at);
      if (block) player.hotbar = [block];
      tap(block ? 'place' : 'break');
    },
  };
}
