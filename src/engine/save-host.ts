import { leniently } from '../common/check.ts';
import type { Play } from '../game/play.ts';
import { captureGame, FIRST_TOOLS, restoreGame } from './saved-state.ts';
import type { Game, SaveHost } from '../storage/host.ts';
import { FIRST_HOUR } from '../renderer/scene.ts';

/** What a save holds of an engine: the player's game, and the hour. */
export function saveHostOf(engine: { readonly play: Play; hour: number }): SaveHost {
  /** Where the player last stood or flew, by world. A camera that circles a preview is not the player. */
  const stands = new WeakMap<object, Game['state']>();
  function capture(): Game {
    const { play, hour } = engine;
    const { worlds, state } = captureGame(play);
    const { position, yaw, pitch, controls } = state;
    const { world } = play.host.scene;
    if (play.isEmbodied) stands.set(world, { position, yaw, pitch, controls });
    return { worlds, state: { ...state, hour, ...(world.edits.hasPreview && stands.get(world)) } };
  }
  return {
    capture,
    restore(game) {
      restoreGame(engine.play, game);
      leniently(() => (engine.hour = game.state.hour as number));
    },
    begin(home) {
      const shown = capture();
      const { worlds, state } =
        shown.worlds.home === home ? shown : { worlds: { home }, state: { hour: FIRST_HOUR } };
      return { worlds, state: { ...state, ...FIRST_TOOLS } };
    },
    report: (error) => engine.play.host.onError(error),
  };
}
