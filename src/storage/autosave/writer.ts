import { VoxelithError } from '../../common/check.ts';
import { mergeWorlds } from '../format/changes.ts';
import type { Game } from '../host.ts';
import { FORMAT_VERSION, type GameRecord, type WorldRecord } from '../format/record.ts';
import { dropRescue, keepRescue, MAX_RESCUED_BYTES } from '../browser/rescue.ts';
import { ANY_STAMP, newWriter } from '../browser/stamp.ts';
import { writeSave, type Change, type StoredSave, type WriteOptions } from '../browser/store.ts';
import { encodeInSlices, Tracker } from './tracker.ts';

/** A larger change would hold the page too long, and a page that is closing would not see it through. */
const MAX_CHUNKS_AT_ONCE = 1024;

/** Another writer has been at the save. */
export class Overtaken extends VoxelithError {}
/** The save is gone from the store, as after clearing the site's data. */
class Vanished extends VoxelithError {}
/** A write has made way for that of a page that is leaving. */
class Interrupted extends VoxelithError {}

export interface Subject {
  /** The game as it is now. */
  game(): Game;
  data(): GameRecord['data'];
  /** What the `flush` of its worlds calls. */
  flush(): Promise<void>;
}

/** What the store had under the name. The stamp is `ANY_STAMP` for a save that replaces it. */
export type Base = Pick<StoredSave, 'stamp' | 'rescue'>;

interface Draft {
  change: Change;
  number: number;
  confirm(): void;
}

/**
 * Brings the store up to date with one game. Each change holds all that is not yet known to be stored, so none
 * depends on one that is still under way.
 */
export class Writer {
  private readonly id = newWriter();
  private readonly trackers = new Map<string, Tracker>();
  private stamp: string | undefined;
  private isWhole = false;
  /** What an earlier page left in its rescue. */
  private inherited: WorldRecord[] = [];
  private storedText = '';
  private drafts = 0;
  private confirmed = 0;
  /** The number of the draft whose storing makes the rescue needless, if there may be one. */
  private rescued: number | null = 0;
  private underWay: AbortController | null = null;

  constructor(
    private readonly name: string,
    private readonly subject: Subject,
    { worlds }: Game,
  ) {
    for (const [role, world] of Object.entries(worlds)) this.track(new Tracker(role, world));
  }

  /** Whether blocks, own blocks or terrain differ from what is stored. */
  get hasEdits(): boolean {
    return this.inherited.length > 0 || this.follow().some(({ isDirty }) => isDirty);
  }

  /** Call it before the first write. */
  buildOn({ stamp, rescue }: Base): void {
    this.stamp = stamp;
    this.isWhole = stamp === undefined || stamp === ANY_STAMP || rescue?.isWhole === true;
    this.inherited = rescue?.worlds.filter(({ recipe, chunks }) => recipe || chunks.length > 0) ?? [];
  }

  /** One at a time. It never holds the page for long. */
  async write(): Promise<void> {
    await encodeInSlices(this.prepare());
    const draft = this.draft();
    if (!draft) return;
    const guard = (stored: string | undefined): void => this.guard(stored, draft.change.isWhole);
    this.underWay = new AbortController();
    try {
      await this.store(draft, { guard, signal: this.underWay.signal });
    } catch (error) {
      if (error instanceof Vanished) this.isWhole = true;
      else if (!(error instanceof Interrupted)) throw error;
      return this.write();
    }
  }

  /**
   * Does all that a page can do with no time left. False if the change is too large for the rescue. `isSole` says
   * that nobody else can have written, so that the store need not be read first.
   */
  rescue(isSole: boolean): boolean {
    let bytes = 0;
    const isTooLarge = (more: number): boolean => (bytes += more) > MAX_RESCUED_BYTES;
    if (!this.prepare().every((tracker) => tracker.encode(isTooLarge))) return false;
    const draft = this.draft();
    if (!draft) return true;
    const isKept = keepRescue(draft.change, this.stamp);
    if (isKept) this.rescued = draft.number;
    const count = draft.change.worlds.reduce((sum, { chunks }) => sum + chunks.length, 0);
    if (isSole && this.stamp !== undefined && count <= MAX_CHUNKS_AT_ONCE) {
      // A write that waits for the page would hold this one up until both are lost.
      this.underWay?.abort(new Interrupted());
      this.store(draft, {}).catch(() => {});
    }
    return isKept;
  }

  dispose(): void {
    for (const tracker of this.trackers.values()) this.untrack(tracker);
  }

  private track(tracker: Tracker): void {
    this.trackers.set(tracker.role, tracker);
    tracker.world.keepers.add(this.subject);
  }

  private untrack(tracker: Tracker): void {
    tracker.dispose();
    tracker.world.keepers.delete(this.subject);
    this.trackers.delete(tracker.role);
  }

  /** Takes up the worlds that the game has now. */
  private follow(): Tracker[] {
    const { worlds } = this.subject.game();
    for (const tracker of this.trackers.values()) {
      if (tracker.world === worlds[tracker.role]) continue;
      this.untrack(tracker);
      this.isWhole = true;
    }
    for (const [role, world] of Object.entries(worlds)) {
      if (this.trackers.has(role)) continue;
      const tracker = new Tracker(role, world);
      tracker.forget();
      this.track(tracker);
    }
    return [...this.trackers.values()];
  }

  /** The trackers, with all in their backlogs that the next change must hold. */
  private prepare(): Tracker[] {
    const trackers = this.follow();
    if (this.isWhole) for (const tracker of trackers) tracker.forget();
    return trackers;
  }

  /** `null` if the store has it all. */
  private draft(): Draft | null {
    const trackers = this.prepare();
    const { name, isWhole, inherited } = this;
    const { worlds, state } = this.subject.game();
    const text = JSON.stringify({ state, data: this.subject.data() });
    const isSettled = this.confirmed === this.drafts && !trackers.some(({ lacksRecipe }) => lacksRecipe);
    if (isSettled && text === this.storedText && !this.hasEdits) return null;

    const collected = trackers.map((tracker) => tracker.collect());
    const records = collected.map(({ record }) => record);
    const number = ++this.drafts;
    const stamp = `${this.id} ${number}`;
    const { preset, seed } = worlds.home.config;
    const head = {
      name,
      version: FORMAT_VERSION,
      preset,
      seed,
      stamp,
      savedAt: Date.now(),
      ...JSON.parse(text),
    };
    const confirm = (): void => {
      for (const part of collected) part.confirm();
      [this.stamp, this.storedText, this.confirmed, this.inherited] = [stamp, text, number, []];
      if (isWhole && trackers.every((tracker) => this.trackers.get(tracker.role) === tracker))
        this.isWhole = false;
    };
    const changed = isWhole || inherited.length === 0 ? records : mergeWorlds(inherited, records);
    return { change: { head, worlds: changed, isWhole }, number, confirm };
  }

  private async store({ change, number, confirm }: Draft, options: WriteOptions): Promise<void> {
    await writeSave(change, options);
    confirm();
    if (this.rescued === null || number < this.rescued) return;
    this.rescued = null;
    dropRescue(this.name);
  }

  private guard(stored: string | undefined, isWhole: boolean): void {
    if (stored === undefined) {
      if (!isWhole) throw new Vanished();
    } else if (stored !== this.stamp && this.stamp !== ANY_STAMP && !stored.startsWith(`${this.id} `)) {
      throw new Overtaken();
    }
  }
}
