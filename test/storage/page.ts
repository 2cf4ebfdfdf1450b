// Saving on a page with no renderer, which starts at once. test/e2e/page/saves.e2e.test.ts drives it.
import type { Game } from '../../src/storage/host.ts';
import { EngineSaves } from '../../src/storage/saves.ts';
import type { SaveEvent } from '../../src/storage/types.ts';
import { emptyWorld, modelOf } from '../world/support.ts';

const player = {
  game: { worlds: { home: await emptyWorld() }, state: {} } as Game,
  errors: [] as string[],
  events: [] as SaveEvent[],
  saves: new EngineSaves(
    {
      capture: () => player.game,
      restore: (game) => (player.game = game),
      begin: (home) => ({ worlds: { home }, state: {} }),
      report: (error) => player.errors.push(error.message),
    },
    (event) => player.events.push(event),
  ) as EngineSaves,
  get world() {
    return this.game.worlds.home;
  },
  emptyWorld,
  /** A floor across `side`² chunks. */
  layFloor(side: number, name: string) {
    player.world.fill([0, -1, 0], [32 * side - 1, -1, 32 * side - 1], name);
  },
  /** Edits of about a megabyte, which do not compress. */
  placeNoise(z = 0) {
    const cells = Array.from({ length: 1 << 19 }, (_, i) => [
      i & 127,
      (i >> 7) & 31,
      i >> 12,
      Math.floor(Math.random() * 64),
    ]);
    player.world.place(modelOf(player.world.blockNames.slice(1, 65), cells), [1024, 0, z]);
  },
};

declare global {
  var saving: typeof player;
}
globalThis.saving = player;
