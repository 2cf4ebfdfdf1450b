import { messageOf, VoxelithError } from '../../common/check.ts';
import type { Game } from '../host.ts';
import type { SaveLock } from '../browser/lock.ts';
import type { GameRecord } from '../format/record.ts';
import { deleteSave, type StoredSave } from '../browser/store.ts';
import type { SaveStatus } from '../types.ts';
import { Overtaken, Writer, type Base } from './writer.ts';

export const TICK_MS = 250;
/** The hour and the player change all the time, and matter less. */
const STATE_EVERY_MS = 5000;
const [FIRST_RETRY_MS, LONGEST_RETRY_MS] = [2000, 30000];
/** Edits made during the last write get another, but a game that never stops editing must still close. */
const CLOSING_WRITES = 4;

/** A game, and what the store had under its name when it was opened. */
export interface OpenedSave extends Base {
  name: string;
  game: Game;
  data: GameRecord['data'];
  /** `null` if another tab has it. */
  lock: SaveLock | null;
  /** What `game` was read from. It is kept only while another tab has the save. */
  record?: StoredSave;
  /** There was no save of the name. */
  isNew?: boolean;
  /** The store could not be asked what it has. */
  isUnread?: boolean;
}

export interface AutosaveOwner {
  data(): GameRecord['data'];
  capture(): Game;
  /** The status or the error of the save has changed. */
  changed(save: Autosave): void;
  /** Resumes a save that another tab had, if that has let go. */
  takeOver(save: Autosave): Promise<void>;
}

/** Decides when one game is written, for as long as it is open, and knows how that is going. */
export class Autosave {
  readonly name: string;
  game: Game;
  status: SaveStatus = 'on';
  error: Error | null = null;
  private readonly writer: Writer;
  private readonly timer = setInterval(() => this.tick(), TICK_MS);
  private readonly listening = new AbortController();
  private lock: SaveLock | null;
  private isUnread: boolean;
  private writing: Promise<void> | null = null;
  /** The write that follows the one under way. All who ask meanwhile share it. */
  private following: Promise<void> | null = null;
  private writtenAt = performance.now();
  private retryMs = 0;
  private hasAskedToPersist = false;

  constructor(
    opened: OpenedSave,
    private readonly owner: AutosaveOwner,
  ) {
    const { name, game, lock, isUnread = false } = opened;
    [this.name, this.game, this.lock, this.isUnread] = [name, game, lock, isUnread];
    const subject = { game: () => this.follow(), data: () => owner.data(), flush: () => this.flush() };
    this.writer = new Writer(name, subject, game);
    if (lock) this.writer.buildOn(opened);
    else [this.status, this.error] = ['locked', this.lockedError('is open in another tab')];

    const { signal } = this.listening;
    addEventListener('pagehide', () => this.onHidden(), { signal });
    document.addEventListener('visibilitychange', () => document.hidden && this.onHidden(), { signal });
    addEventListener('beforeunload', (event) => this.onUnload(event), { signal });
  }

  get hasEdits(): boolean {
    return !this.listening.signal.aborted && this.writer.hasEdits;
  }

  /** Goes on from what the other tab has left. */
  resume(lock: SaveLock, base: Base): void {
    [this.lock, this.isUnread] = [lock, false];
    this.writer.buildOn(base);
    this.report('on', null);
  }

  /** Writes no more. `reason` follows the name in the error. */
  giveUp(reason: string): void {
    this.release();
    this.report('locked', this.lockedError(reason));
  }

  async flush(): Promise<void> {
    this.askToPersist();
    if (this.status === 'locked') await this.owner.takeOver(this);
    await this.write();
  }

  /** A failure shows in the status alone. */
  writeQuietly(): Promise<void> {
    return this.write().catch(() => {});
  }

  /** Stores what it can, and then lets go of the name. False if edits are left behind. */
  async close(): Promise<boolean> {
    clearInterval(this.timer);
    for (let left = CLOSING_WRITES; left > 0; left--) {
      await this.writeQuietly();
      if (this.status !== 'on' || !this.hasEdits) break;
    }
    const isKept = !this.hasEdits || this.rescue(false);
    await this.abandon();
    return isKept;
  }

  /** Lets go of the name with no further write. With `isDeleted`, the save goes from the store first. */
  async abandon(isDeleted = false): Promise<void> {
    clearInterval(this.timer);
    this.listening.abort();
    await Promise.allSettled([this.writing, this.following]);
    this.writer.dispose();
    try {
      if (isDeleted) await deleteSave(this.name);
    } finally {
      this.release();
    }
  }

  private onHidden(): void {
    this.rescue(this.status === 'on' && this.lock!.isCertain);
    void this.writeQuietly();
  }

  /** The browser asks the visitor only about a write that needs more time. Other trouble shows in the status. */
  private onUnload(event: Event): void {
    if (this.status === 'on' && this.hasEdits && !this.rescue(this.lock!.isCertain)) event.preventDefault();
  }

  private rescue(isSole: boolean): boolean {
    // A world that was begun in place of one that could not be read must not displace that one's rescue.
    return this.status !== 'locked' && !this.isUnread && this.writer.rescue(isSole);
  }

  private tick(): void {
    if (this.writing || this.status === 'locked') return;
    const { hasEdits } = this;
    if (hasEdits) this.askToPersist();
    const waited = performance.now() - this.writtenAt;
    if (waited >= (this.retryMs || (hasEdits ? 0 : STATE_EVERY_MS))) void this.writeQuietly();
  }

  private write(): Promise<void> {
    if (!this.writing) {
      this.writing = this.writeNow().finally(() => (this.writing = null));
      return this.writing;
    }
    this.following ??= Promise.allSettled([this.writing]).then(() => {
      this.following = null;
      return this.write();
    });
    return this.following;
  }

  private async writeNow(): Promise<void> {
    if (this.status === 'locked') throw this.error;
    try {
      await this.writer.write();
      [this.retryMs, this.isUnread] = [0, false];
      this.report('on', null);
    } catch (cause) {
      this.retryMs = Math.min(2 * this.retryMs || FIRST_RETRY_MS, LONGEST_RETRY_MS);
      const message = `"${this.name}" is not being saved. ${messageOf(cause)} Export it to keep it.`;
      if (!(cause instanceof Overtaken)) this.report('failed', new VoxelithError(message, { cause }));
      else if (this.isUnread) this.giveUp('is the name of another world, which could not be read before');
      else this.giveUp('has been changed in another tab');
      throw this.error;
    } finally {
      this.writtenAt = performance.now();
    }
  }

  /** Takes the newest state and worlds, unless another game is being played. */
  private follow(): Game {
    const game = this.owner.capture();
    if (game.worlds.home === this.game.worlds.home) this.game = game;
    return this.game;
  }

  /** Not before there is something to lose, since some browsers put the question to the visitor. */
  private askToPersist(): void {
    if (this.hasAskedToPersist) return;
    this.hasAskedToPersist = true;
    navigator.storage?.persist?.().catch(() => {});
  }

  private release(): void {
    this.lock?.release();
    this.lock = null;
  }

  private lockedError(reason: string): Error {
    const subject = `"${this.name}" ${reason}`;
    const message = `${subject}, so changes made here are not saved. Export them, or save a copy.`;
    return new VoxelithError(message, { cause: new VoxelithError(`${subject}.`) });
  }

  private report(status: SaveStatus, error: Error | null): void {
    if (status === this.status && error?.message === this.error?.message) return;
    [this.status, this.error] = [status, error];
    this.owner.changed(this);
  }
}
