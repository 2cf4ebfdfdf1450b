// The end of the worker protocol that does the work. It is the same in a worker and on the caller's thread.
import { VoxelithError } from '../check.ts';

export interface CallContext {
  /** Aborted once the caller has cancelled. A method hears of that only while it awaits something. */
  signal: AbortSignal;
  /** Tells the caller what share of the work is done. */
  report(share: number): void;
}

/** Methods whose inputs and results are plain data. One that refuses its input throws a `VoxelithError`. */
export type Service = Record<string, (input: never, context: CallContext) => unknown>;

/** The id of a request whose result nobody waits for. */
export const NO_CALL = 0;

export type Request = { id: number; method: string; input: unknown } | { id: number; cancel: true };
export type Reply = { id: number } & (
  | { share: number }
  | { result: unknown }
  | { refusal: string }
  /** Anything else that was thrown. */
  | { fault: unknown }
);

/** Returns the handler of requests, which starts them in the order that they came. */
export function serve(
  service: Service | Promise<Service>,
  reply: (message: Reply) => void,
): (request: Request) => Promise<void> {
  const running = new Map<number, AbortController>();
  return async (request) => {
    const { id } = request;
    if ('cancel' in request) return running.get(id)?.abort();
    const controller = new AbortController();
    const { signal } = controller;
    running.set(id, controller);
    let outcome: Reply;
    try {
      const method = (await service)[request.method];
      signal.throwIfAborted();
      const report = (share: number): void => reply({ id, share });
      outcome = { id, result: await method(request.input as never, { signal, report }) };
    } catch (error) {
      outcome = error instanceof VoxelithError ? { id, refusal: error.message } : { id, fault: error };
    }
    running.delete(id);
    if (!signal.aborted) reply(outcome);
  };
}

/** All that a worker's entry has to call. `buffersOf` lists the buffers of a result that are moved, not copied. */
export function serveInWorker<Result>(
  service: Service,
  buffersOf: (result: Result) => ArrayBufferLike[],
): void {
  const handle = serve(service, (reply) => {
    const hasResult = 'result' in reply && reply.result !== undefined;
    try {
      postMessage(reply, { transfer: hasResult ? buffersOf(reply.result as Result) : [] });
    } catch (error) {
      // It could not be cloned.
      postMessage({ id: reply.id, fault: String(error) } satisfies Reply);
    }
  });
  self.onmessage = ({ data }) => handle(data);
  postMessage('ready');
}
