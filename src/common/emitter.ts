import { refuse } from './check.ts';

/** Typed events. A listener that throws stops neither the others nor the code that emitted. */
export class Emitter<Events> {
  /** Each listener has its number in the order of adding. */
  private readonly listeners = new Map<keyof Events, Map<(event: never) => void, number>>();
  private added = 0;

  /** Returns a function that removes the listener. */
  on<Name extends keyof Events>(name: Name, listener: (event: Events[Name]) => void): () => void {
    if (typeof listener !== 'function') refuse('listener', 'a function', listener);
    const numbers = this.listeners.get(name) ?? new Map();
    this.listeners.set(name, numbers);
    if (!numbers.has(listener)) numbers.set(listener, ++this.added);
    return () => void numbers.delete(listener);
  }

  has(name: keyof Events): boolean {
    return Boolean(this.listeners.get(name)?.size);
  }

  emit<Name extends keyof Events>(name: Name, event: Events[Name]): void {
    const { added } = this;
    const numbers = this.listeners.get(name);
    if (!numbers) return;
    for (const listener of numbers.keys()) {
      // One that is added meanwhile waits for the next event, or a listener that adds the next would never end.
      if (numbers.get(listener)! > added) return;
      try {
        listener(event as never);
      } catch (error) {
        console.error(error);
      }
    }
  }

  clear(): void {
    this.listeners.clear();
  }
}
