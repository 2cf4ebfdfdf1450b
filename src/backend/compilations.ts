/** A pipeline or a kernel. It is compiled in the background from when it is made, and cannot be used before. */
export interface Compiled {
  isReady: boolean;
  /** Set if the driver has refused it. */
  error: Error | null;
}

export function isReady(compiled: Compiled): boolean {
  return compiled.isReady;
}

/** The compiling that is under way on one device. */
export class Compilations {
  /** The first refusal. */
  error: Error | null = null;
  /** Hears of each that ends, and of its refusal. */
  onEnd: (error: Error | null) => void = () => {};
  private readonly pending = new Set<Promise<void>>();

  get isBusy(): boolean {
    return this.pending.size > 0;
  }

  /** Marks `compiled` when its `work` ends. */
  track<T extends Compiled>(compiled: T, work: Promise<void>): T {
    const ended = work
      .then(
        () => void (compiled.isReady = true),
        (error: Error) => void (compiled.error = error),
      )
      .then(() => {
        this.pending.delete(ended);
        this.error ??= compiled.error;
        this.onEnd(compiled.error);
      });
    this.pending.add(ended);
    return compiled;
  }

  /** Never rejects. */
  async ended(): Promise<void> {
    while (this.isBusy) await Promise.all(this.pending);
  }
}
