import { messageOf, VoxelithError } from '../../common/check.ts';
import { AbortError, fail } from '../errors.ts';
import type { Job } from './job.ts';
import { READERS, type ReaderName, type ReaderOf } from './readers.ts';
import { buffersOf, serve, type Reply, type Request } from './serve.ts';

type InputOf<Method> = Method extends (input: infer Input, task: never) => unknown ? Input : never;
type ResultOf<Method> = Method extends (input: never, task: never) => Promise<infer Result> ? Result : never;

/** Null where there are no workers, or where a page's security policy forbids this kind. */
async function startWorker(name: ReaderName): Promise<Worker | null> {
  if (typeof Worker !== 'function') return null;
  try {
    const worker = new (await READERS[name].worker()).default({ name: `voxelith-${name}` });
    return await new Promise((resolve) => {
      worker.onmessage = () => resolve(worker);
      worker.onerror = (event) => {
        event.preventDefault();
        worker.terminate();
        resolve(null);
      };
    });
  } catch {
    return null;
  }
}

/** The caller's end of a reader. */
export class Connection<Name extends ReaderName> {
  private send: (request: Request) => void = () => {};
  private worker: Worker | null = null;
  private ended: Error | null = null;
  private lastId = 0;
  private readonly calls = new Map<number, { hear(reply: Reply): void; stop(error: Error): void }>();

  static async open<Name extends ReaderName>(name: Name): Promise<Connection<Name>> {
    const connection = new Connection<Name>();
    const hear = (reply: Reply): void => connection.calls.get(reply.id)?.hear(reply);
    const worker = (connection.worker = await startWorker(name));
    if (worker) {
      worker.onmessage = (event) => hear(event.data);
      worker.onerror = (event) => connection.close(new VoxelithError(`Its reader stopped: ${event.message}`));
      connection.send = (request) =>
        worker.postMessage(request, 'input' in request ? buffersOf(request.input) : []);
    } else {
      const module = await READERS[name]
        .inline()
        .catch((error) => fail(`Its reader did not load: ${messageOf(error)}`));
      connection.send = serve(module.createReader(), hear);
    }
    return connection;
  }

  /** Takes over the typed arrays of `input`. The call's progress is the job's from `from` to `to`. */
  call<Method extends keyof ReaderOf<Name> & string>(
    method: Method,
    input: InputOf<ReaderOf<Name>[Method]>,
    job: Job,
    [from, to] = [0, 1],
  ): Promise<ResultOf<ReaderOf<Name>[Method]>> {
    const id = ++this.lastId;
    const { signal } = job;
    return new Promise((resolve, reject) => {
      signal.throwIfAborted();
      if (this.ended) throw this.ended;
      const forget = (): void => {
        this.calls.delete(id);
        signal.removeEventListener('abort', onAbort);
      };
      const stop = (error: Error): void => {
        forget();
        this.send({ id, cancel: true });
        reject(error);
      };
      const onAbort = (): void => stop(signal.reason);
      const hear = (reply: Reply): void => {
        if ('share' in reply) return job.report(from + (to - from) * reply.share);
        forget();
        if ('cause' in reply) reject(new VoxelithError(reply.cause));
        else resolve(reply.result as ResultOf<ReaderOf<Name>[Method]>);
      };
      signal.addEventListener('abort', onAbort);
      this.calls.set(id, { hear, stop });
      this.send({ id, method, input });
    });
  }

  close(reason: Error = new AbortError('The file is closed.')): void {
    this.ended ??= reason;
    for (const { stop } of this.calls.values()) stop(reason);
    this.worker?.terminate();
    this.worker = null;
    this.send = () => {};
  }
}

/** Connects for as long as `use` takes. */
export async function withReader<Name extends ReaderName, Result>(
  name: Name,
  use: (reader: Connection<Name>) => Promise<Result>,
): Promise<Result> {
  const reader = await Connection.open(name);
  try {
    return await use(reader);
  } finally {
    reader.close();
  }
}
