/** Notices when a run of values differs from the run before it. */
export class Watch {
  hasChanged = false;
  private readonly values: unknown[] = [];
  /** Kept apart, so that a fraction needs no box. */
  private readonly numbers: number[] = [];
  private at = 0;

  restart(): void {
    this.at = 0;
    this.hasChanged = false;
  }

  see(value: unknown): void {
    const list: unknown[] = typeof value === 'number' ? this.numbers : this.values;
    if (this.at === this.values.length) {
      this.values.push(undefined);
      this.numbers.push(NaN);
    }
    this.hasChanged ||= !Object.is(list[this.at], value);
    list[this.at++] = value;
  }

  seeAll(values: ArrayLike<unknown>): void {
    for (let i = 0; i < values.length; i++) this.see(values[i]);
  }
}
