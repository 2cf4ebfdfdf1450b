import { leniently } from '../common/check.ts';
import type { Play } from '../player/play.ts';
import { captureGame, FIRST_TOOLS, restoreGame } from '../player/saved-state.ts';
import type { Game, SaveHost } from '../storage/host.ts';
import { createScene } from './scene.ts';

/** What a save holds of an engine: the player's game, and the hour. */
export function saveHostOf(engine: { readonly play: Play; hour: number }): SaveHost {
  function capture(): Game {
    const { worlds, state } = captureGame(engine.play);
    return { worlds, state: { ...state, hour: engine.hour } };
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
        shown.worlds.home === home ? shown : { worlds: { home }, state: { hour: createScene(home).hour } };
      return { worlds, state: { ...state, ...FIRST_TOOLS } };
    },
    report: (error) => engine.play.host.onError(error),
  };
}
