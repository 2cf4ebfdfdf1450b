/** Keeps the values that were used last, up to a total weight. */
export class Cache<Key, Value> {
  /** The least recently used comes first. */
  private readonly items = new Map<Key, { value: Promise<Value>; bytes: number }>();
  private bytes = 0;

  constructor(
    private readonly maxBytes: number,
    private readonly bytesOf: (value: Value) => number,
  ) {}

  has(key: Key): boolean {
    return this.items.has(key);
  }

  /** Callers that overlap share one `load`. A failure is not kept. */
  get(key: Key, load: () => Promise<Value>): Promise<Value> {
    const known = this.items.get(key);
    const item = known ?? { value: load(), bytes: 0 };
    this.items.delete(key);
    this.items.set(key, item);
    if (!known) {
      item.value.then(
        (value) => this.charge((item.bytes = Math.max(1, this.bytesOf(value)))),
        () => this.items.delete(key),
      );
    }
    return item.value;
  }

  private charge(bytes: number): void {
    this.bytes += bytes;
    for (const [key, item] of this.items) {
      if (this.bytes <= this.maxBytes) return;
      if (item.bytes === 0) continue;
      this.bytes -= item.bytes;
      this.items.delete(key);
    }
  }
}
