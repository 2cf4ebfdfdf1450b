/** The free pages of a pool. The CPU's counterpart of `FreePages` in wgsl/common/pool.wgsl. */
export class PageStack {
  count: number;
  private readonly stack: Uint32Array;

  constructor(capacity: number) {
    this.count = capacity;
    this.stack = new Uint32Array(capacity).map((_, i) => capacity - 1 - i);
  }

  /** All of the pages or none. They come in rising order, so that neighbours upload together. */
  take(pages: number, keepFree: number): Uint32Array | null {
    if (pages > 0 && this.count < pages + keepFree) return null;
    this.count -= pages;
    return this.stack.slice(this.count, this.count + pages).sort();
  }

  giveBack(pages: Uint32Array): void {
    this.stack.set(pages, this.count);
    this.count += pages.length;
  }
}
