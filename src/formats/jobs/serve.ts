// The reader's end of a connection. It is the same in a worker and inline.
import { causeOf } from '../errors.ts';
import { Task } from './task.ts';

/** Inputs and results are plain data, so that they can cross to and from a worker. */
export type Reader = Record<string, (input: never, task: Task) => Promise<unknown>>;

export type Request = { id: number; method: string; input: unknown } | { id: number; cancel: true };
export type Reply =
  { id: number; share: number } | { id: number; result: unknown } | { id: number; cause: string };

/** The buffers of a value's own typed arrays. They are handed over, not copied. */
export function buffersOf(value: unknown): ArrayBuffer[] {
  const views = Object.values(value ?? {}).filter(ArrayBuffer.isView);
  return [...new Set(views.map(({ buffer }) => buffer as ArrayBuffer))];
}

export function serve(reader: Reader, reply: (message: Reply) => void): (request: Request) => Promise<void> {
  const tasks = new Map<number, Task>();
  return async (request) => {
    const { id } = request;
    if ('cancel' in request) {
      const task = tasks.get(id);
      if (task) task.cancelled = true;
      return;
    }
    const task = new Task((share) => reply({ id, share }));
    tasks.set(id, task);
    try {
      reply({ id, result: await reader[request.method](request.input as never, task) });
    } catch (error) {
      reply({ id, cause: causeOf(error) });
    } finally {
      tasks.delete(id);
    }
  };
}

/** A worker's first message says that it has started. */
export function serveInWorker(reader: Reader): void {
  const handle = serve(reader, (message) =>
    postMessage(message, { transfer: 'result' in message ? buffersOf(message.result) : [] }),
  );
  addEventListener('message', (event) => void handle(event.data));
  postMessage('ready');
}
