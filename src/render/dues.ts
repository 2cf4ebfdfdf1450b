import type { Scene } from './scene.ts';

/**
 * Dates background work that each edit sets back. Edits that come after a `settled()` have to wait until it has what it
 * asked for, or it might never get it.
 */
export class Dues {
  /** The rounds that the work under way dates from, and the edits that have yet to be taken in. */
  private workSince = 0;
  private editsSince = Infinity;

  get owedSince(): number {
    return Math.min(this.workSince, this.editsSince);
  }

  /** Call in each update in which there are edits. If it agrees, take in all of them. */
  mayTakeEdits({ round, awaitedRound }: Scene): boolean {
    this.editsSince = Math.min(this.editsSince, round);
    if (this.workSince <= awaitedRound && this.editsSince > awaitedRound) return false;
    this.workSince = this.owedSince;
    this.editsSince = Infinity;
    return true;
  }

  /** There is work that no edit has caused. */
  owe(): void {
    this.workSince = 0;
  }

  finish(): void {
    this.workSince = Infinity;
  }
}
