import { scramble } from './hash.ts';

/** Seeded numbers for planning. Like all planning, it keeps to arithmetic that every engine rounds alike. */
export class Random {
  constructor(private state: number) {}

  /** From 0 up to, but not including, 1. */
  next(): number {
    this.state = (this.state + 0x61c88647) | 0;
    return (scramble(this.state) >>> 0) / 0x100000000;
  }

  between(least: number, most: number): number {
    return least + (most - least) * this.next();
  }

  chance(share: number): boolean {
    return this.next() < share;
  }

  pick<T>(items: readonly T[]): T {
    return items[Math.floor(this.next() * items.length)];
  }
}
