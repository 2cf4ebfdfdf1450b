import { checkChoice } from '../common/check.ts';
import type { Emitter } from '../common/emitter.ts';
import type { Scene } from '../render/scene.ts';
import { EYE_HEIGHT } from './body.ts';
import { ActionInput } from './input.ts';
import { EnginePlayer } from './player.ts';
import { CONTROLS, type Controls, type PlayerEvents } from './types.ts';

/** @internal Joins input, the player and the camera. */
export class Play {
  readonly input: ActionInput;
  readonly player: EnginePlayer;
  controls: Controls = 'none';

  constructor(
    scene: Scene,
    private readonly events: Pick<Emitter<PlayerEvents>, 'emit'>,
  ) {
    const { pose } = scene;
    this.input = new ActionInput(
      events,
      (action) => {
        if (action.startsWith('slot')) this.player.selected = +action[4] - 1;
      },
      (right, up) => pose.turnTo(pose.yaw - right, pose.pitch + up),
    );
    this.player = new EnginePlayer({
      checkBlock: (name, what) => scene.world.registry.id(name, what),
      target: () =>
        scene.world.raycast([...pose.position] as never, [...pose.forward] as never, this.player.reach),
      onMoved: () => {
        pose.position.set(this.player.body.position);
        pose.position[1] += EYE_HEIGHT;
      },
      onHotbar: () => {
        const { hotbar, selected, brush } = this.player;
        events.emit('hotbar', { hotbar, selected, brush });
      },
    });
  }

  setControls(value: Controls): void {
    this.controls = checkChoice('controls', value, CONTROLS);
    this.events.emit('controls', { controls: value });
  }
}
