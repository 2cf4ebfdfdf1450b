import { messageOf, VoxelithError } from '../../common/check.ts';
import { AbortError } from '../../common/jobs.ts';
import type { Service } from '../../common/workers/serve.ts';
import { loadWorker, Supervisor } from '../../common/workers/supervisor.ts';
import { fail } from '../errors.ts';
import type { Job } from './job.ts';
import { READERS, type ReaderName, type ReaderOf } from './readers.ts';
import { buffersOf, serviceOf } from './service.ts';

type InputOf<Method> = Method extends (input: infer Input, task: never) => unknown ? Input : never;
type ResultOf<Method> = Method extends (input: never, task: never) => Promise<infer Result> ? Result : never;

async function loadInline(name: ReaderName): Promise<Service> {
  const module = await READERS[name]
    .inline()
    .catch((error) => fail(`Its reader did not load: ${messageOf(error)}`));
  return serviceOf(module.createReader());
}

/** The caller's end of a reader. A reader holds its open file, so the connection ends if its worker fails. */
export class Connection<Name extends ReaderName> {
  private ended: Error | null = null;
  private hasWorkerAnswered = false;
  /** For each call under way, what cancels it and rejects its promise. */
  private readonly stops = new Set<(error: Error) => void>();

  private constructor(private readonly supervisor: Supervisor<Service>) {}

  static async open<Name extends ReaderName>(name: Name): Promise<Connection<Name>> {
    const worker = await loadWorker(READERS[name].worker);
    const inline = (): Promise<Service> => loadInline(name);
    return new Connection(new Supervisor({ name: `voxelith-${name}`, worker, inline, maxFailures: 1 }));
  }

  /** Takes over the typed arrays of `input`. The call's progress is the job's from `from` to `to`. */
  call<Method extends keyof ReaderOf<Name> & string>(
    method: Method,
    input: InputOf<ReaderOf<Name>[Method]>,
    job: Job,
    [from, to] = [0, 1],
  ): Promise<ResultOf<ReaderOf<Name>[Method]>> {
    const { signal } = job;
    return new Promise((resolve, reject) => {
      signal.throwIfAborted();
      if (this.hasWorkerAnswered && this.supervisor.isInline) this.lose('It failed between two calls.');
      if (this.ended) throw this.ended;
      const forget = (): void => {
        this.stops.delete(stop);
        signal.removeEventListener('abort', onAbort);
      };
      const stop = (error: unknown): void => {
        forget();
        cancel();
        reject(error);
      };
      const onAbort = (): void => stop(signal.reason);
      signal.addEventListener('abort', onAbort);
      this.stops.add(stop);
      const cancel = this.supervisor.call(method, input as never, {
        transfer: buffersOf(input),
        onProgress: (share) => job.report(from + (to - from) * share),
        onResult: (result) => {
          this.hasWorkerAnswered = !this.supervisor.isInline;
          forget();
          resolve(result as ResultOf<ReaderOf<Name>[Method]>);
        },
        onError: stop,
        onLost: (reason) => this.lose(reason),
      });
    });
  }

  close(reason: Error = new AbortError('The file is closed.')): void {
    this.ended ??= reason;
    for (const stop of this.stops) stop(reason);
    this.supervisor.stop();
  }

  private lose(reason: string): void {
    this.close(new VoxelithError(`Its reader stopped: ${reason}`));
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
