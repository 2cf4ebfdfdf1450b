import type { Disposable } from '../../../src/backend/gpu.ts';

type Handler = (this: Worker, event: MessageEvent) => void;

/** Until it is disposed, times every `onmessage` handler that is then given to a worker. */
export function timeWorkerMessages(record: (ms: number) => void): Disposable {
  const original = Object.getOwnPropertyDescriptor(Worker.prototype, 'onmessage')!;
  Object.defineProperty(Worker.prototype, 'onmessage', {
    ...original,
    set(this: Worker, handler: Handler | null) {
      const timed = (event: MessageEvent): void => {
        const start = performance.now();
        handler!.call(this, event);
        record(performance.now() - start);
      };
      original.set!.call(this, handler && timed);
    },
  });
  return { dispose: () => Object.defineProperty(Worker.prototype, 'onmessage', original) };
}
