import { leniently } from '../common/check.ts';
import type { Play } from '../player/play.ts';
import { captureGame, restoreGame } from '../player/saved-state.ts';
import type { SaveHost } from '../storage/host.ts';

/** What a save holds of an engine: the player's game, and the hour. */
export function saveHostOf(engine: { readonly play: Play; hour: number }): SaveHost {
  return {
    capture() {
      const { worlds, state } = captureGame(engine.play);
      return { worlds, state: { ...state, hour: engine.hour } };
    },
    restore(game) {
      restoreGame(engine.play, game);
      leniently(() => (engine.hour = game.state.hour as number));
    },
    report: (error) => engine.play.host.onError(error),
  };
}
