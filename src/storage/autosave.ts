import { messageOf, VoxelithError } from '../common/check.ts';
import type { Game } from './host.ts';
import type { SaveLock } from './lock.ts';
import { writeSave } from './store.ts';
import { Tracker } from './tracker.ts';
import type { SaveStatus } from './types.ts';

const EDITS_EVERY_MS = 1000;
/** The hour and the player change all the time, and matter less. */
const STATE_EVERY_MS = 5000;
const LONGEST_RETRY_MS = 30000;
/** Edits made during the last write get another, but a game that never stops editing must still close. */
const CLOSING_WRITES = 4;

/** Stands for whatever is stored, in a save that replaces it. */
export const ANY_STAMP = '*';

/** A game, and what the store had under its name when it was opened. */
export interface OpenedSave {
  name: string;
  game: Game;
  data: Record<string, unknown>;
  /** `null` if another tab has it. */
  lock: SaveLock | null;
  /** The stamp of the stored save that `game` was read from, or `ANY_STAMP`. Absent if there was none. */
  stamp?: string;
}

export interface AutosaveOwner {
  data(): Record<string, unknown>;
  capture(): Game;
  /** The status or the error of the save has changed. */
  changed(save: Autosave): void;
}

/** Another writer has been at the save. */
class Overtaken extends VoxelithError {}
/** The save is gone from the store, as after clearing the site's data. */
class Vanished extends VoxelithError {}

/** Writes one game's changes to the store, for as long as it is open. */
export class Autosave {
  readonly name: string;
  game: Game;
  status: SaveStatus = 'on';
  error: Error | null = null;
  private readonly lock: SaveLock | null;
  private readonly writer = Math.random().toString(36).slice(2);
  private readonly trackers = new Map<string, Tracker>();
  private readonly timer = setInterval(() => this.tick(), EDITS_EVERY_MS);
  private stamp: string | undefined;
  private isWhole: boolean;
  private storedText = '';
  private writes = 0;
  private writesInFlight = 0;
  private writtenAt = performance.now();
  private retryMs = 0;
  private hasAskedToPersist = false;

  constructor(
    { name, game, lock, stamp }: OpenedSave,
    private readonly owner: AutosaveOwner,
  ) {
    [this.name, this.game, this.lock, this.stamp] = [name, game, lock, stamp];
    for (const [role, world] of Object.entries(game.worlds))
      this.trackers.set(role, new Tracker(role, world, this));
    this.isWhole = stamp === undefined || stamp === ANY_STAMP;
    if (!lock) [this.status, this.error] = ['locked', this.lockedError()];
    addEventListener('pagehide', this.onLeave);
    document.addEventListener('visibilitychange', this.onLeave);
  }

  /** Keeps another game under the name. */
  replace(game: Game): void {
    this.game = game;
    this.isWhole = true;
  }

  async flush(): Promise<void> {
    this.askToPersist();
    await this.write();
  }

  /** Stores what it can, and then lets go of the name. */
  async close(isKept = true): Promise<void> {
    clearInterval(this.timer);
    removeEventListener('pagehide', this.onLeave);
    document.removeEventListener('visibilitychange', this.onLeave);
    for (let left = isKept ? CLOSING_WRITES : 0; left > 0; left--) {
      await this.writeQuietly();
      if (this.status !== 'on' || !this.hasEdits) break;
    }
    for (const tracker of this.trackers.values()) tracker.dispose();
    if (this.status !== 'locked') this.lock?.release();
  }

  /** A failure shows in the status alone. */
  async writeQuietly(isLeaving = false): Promise<void> {
    await this.write(isLeaving).catch(() => {});
  }

  private readonly onLeave = (): void => void this.writeQuietly(true);

  private get hasEdits(): boolean {
    return [...this.trackers.values()].some(({ isDirty }) => isDirty);
  }

  private tick(): void {
    if (this.writesInFlight > 0) return;
    const waited = performance.now() - this.writtenAt;
    if (waited >= (this.retryMs || (this.hasEdits ? 0 : STATE_EVERY_MS))) void this.writeQuietly();
  }

  /** Each write holds all that is not yet known to be stored, so none depends on one that is still under way. */
  private async write(isLeaving = false): Promise<void> {
    if (this.status === 'locked') throw this.error;
    this.writtenAt = performance.now();
    this.writesInFlight++;
    try {
      await this.writeChanges(isLeaving).catch((error: unknown) => {
        if (!(error instanceof Vanished)) throw error;
        this.isWhole = true;
        return this.writeChanges(false);
      });
      this.retryMs = 0;
      this.report('on', null);
    } catch (cause) {
      this.retryMs = Math.min(2 * this.retryMs || 2 * EDITS_EVERY_MS, LONGEST_RETRY_MS);
      const message = `"${this.name}" is not being saved. ${messageOf(cause)} Export it to keep it.`;
      const error = cause instanceof Overtaken ? this.lockedError() : new VoxelithError(message, { cause });
      this.report(cause instanceof Overtaken ? 'locked' : 'failed', error);
      throw error;
    } finally {
      this.writesInFlight--;
    }
  }

  private async writeChanges(isLeaving: boolean): Promise<void> {
    this.follow();
    const { name, game, isWhole } = this;
    const trackers = [...this.trackers.values()];
    if (isWhole) for (const tracker of trackers) tracker.forget();
    const text = JSON.stringify({ state: game.state, data: this.owner.data() });
    const isClean = text === this.storedText && !this.hasEdits;
    if (isClean && this.writesInFlight === 1) return;

    const changes = trackers.map((tracker) => tracker.collect());
    const worlds = changes.map(({ record }) => record);
    if (worlds.some(({ chunks }) => chunks.length > 0)) this.askToPersist();
    const { preset, seed } = game.worlds.home.config;
    const stamp = `${this.writer} ${++this.writes}`;
    const head = { name, preset, seed, stamp, savedAt: Date.now(), ...JSON.parse(text) };
    // A page that is closing cannot wait to read the stamp, and under a true lock it has no need to.
    const isTrusted = isLeaving && this.lock!.isCertain && this.stamp !== undefined && this.status === 'on';
    const guard = isTrusted ? null : (stored: string | undefined) => this.guard(stored, isWhole);
    await writeSave({ head, worlds, isWhole, guard }).catch((error: unknown) => {
      this.isWhole ||= isWhole;
      throw error;
    });
    for (const change of changes) change.confirm();
    [this.stamp, this.storedText] = [stamp, text];
    if (isWhole && game.worlds.home === this.game.worlds.home) this.isWhole = false;
  }

  /** Takes the newest state and worlds, unless another game is being played. */
  private follow(): void {
    const game = this.owner.capture();
    if (game.worlds.home === this.game.worlds.home) this.game = game;
    const { worlds } = this.game;
    for (const [role, tracker] of this.trackers) {
      if (tracker.world === worlds[role]) continue;
      tracker.dispose();
      this.trackers.delete(role);
      this.isWhole = true;
    }
    for (const [role, world] of Object.entries(worlds)) {
      if (this.trackers.has(role)) continue;
      const tracker = new Tracker(role, world, this);
      tracker.forget();
      this.trackers.set(role, tracker);
    }
  }

  private guard(stored: string | undefined, isWhole: boolean): void {
    if (stored === undefined) {
      if (!isWhole) throw new Vanished();
    } else if (stored !== this.stamp && this.stamp !== ANY_STAMP && !stored.startsWith(`${this.writer} `)) {
      throw new Overtaken();
    }
  }

  /** Not before there is something to lose, since some browsers put the question to the visitor. */
  private askToPersist(): void {
    if (this.hasAskedToPersist) return;
    this.hasAskedToPersist = true;
    navigator.storage?.persist?.().catch(() => {});
  }

  private lockedError(): Error {
    return new VoxelithError(
      `"${this.name}" is open in another tab, so changes made here are not saved. Export them, or save under another name.`,
    );
  }

  private report(status: SaveStatus, error: Error | null): void {
    if (this.status === 'locked') return;
    if (status === 'locked') this.lock?.release();
    if (status === this.status && error?.message === this.error?.message) return;
    [this.status, this.error] = [status, error];
    this.owner.changed(this);
  }
}
