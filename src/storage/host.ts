import type { VoxelWorld } from '../world/world.ts';

/** All that a save holds of a game. */
export interface Game {
  /** By role. `home` is the one that play began in, and a portal's world joins it once it exists. */
  worlds: { home: VoxelWorld } & Record<string, VoxelWorld>;
  /** Plain JSON: the player, the hour, which world is shown, the portals. docs/games/saves.md has its fields. */
  state: Record<string, unknown>;
}

/** What saving asks of the engine. */
export interface SaveHost {
  /** Called before each write. A `home` other than the save's means that another game is being played. */
  capture(): Game;
  /** `state` is `{}` for a new save. It comes from a file, so a field that is missing or wrong is passed over. */
  restore(game: Game): void;
  /** A game in `home` that takes nothing from the last one. If `home` is on show, the view of it stays. */
  begin(home: VoxelWorld): Game;
  report(error: Error): void;
}
