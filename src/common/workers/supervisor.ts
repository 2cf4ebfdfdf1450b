// The caller's end of the worker protocol. Every worker of the library runs under one of these.
import { messageOf, VoxelithError } from '../check.ts';
import { NO_CALL, serve, type Reply, type Request, type Service } from './serve.ts';

/** What an import with `?worker&inline` gives. */
export type WorkerClass = new (options: { name: string }) => Worker;

/** A script that has the generator, and its larger twin. */
export interface WorkerScripts {
  /** In the built library, it shares the generator with the main thread: see scripts/build/shared-code.ts. */
  worker: WorkerClass;
  /** It shares nothing, and has the generator for graphs as well. */
  spare: () => Promise<{ default: WorkerClass }>;
}

export interface SupervisorOptions<S extends Service> {
  name: string;
  /** Without it, the service runs on this thread from the start. */
  worker: WorkerClass | undefined;
  /** Takes over from a `worker` that has used up its failures, or at `upgrade`. */
  spare?: WorkerScripts['spare'];
  /** Makes the same service for this thread. */
  inline(): S | Promise<S>;
  /** After this many failures with no answer between them, the service runs on this thread. */
  maxFailures: number;
  /**
   * For short calls that a frame loop waits for. A worker that is killed sends no event, so one that owes an answer
   * for this long has failed. And on this thread each call waits for a timer, so that frames come between.
   */
  timeoutMs?: number;
}

/** One of `onResult`, `onError` and `onLost` is called, never from within `call`, unless the call is cancelled. */
export interface CallOptions<Result> {
  /** Buffers of the input that are moved, not copied. */
  transfer?: ArrayBufferLike[];
  onResult(result: Result): void;
  /** The worker failed, and the input and all that the service knew went with it. */
  onLost(reason: string): void;
  /** The service refused the input, or threw on this thread. Without this, the error is left unhandled. */
  onError?(error: unknown): void;
  onProgress?(share: number): void;
}

type InputOf<S extends Service, Method extends keyof S> = Parameters<S[Method]>[0];
type ResultOf<S extends Service, Method extends keyof S> = Awaited<ReturnType<S[Method]>>;

interface Call {
  request: Request;
  options: CallOptions<unknown>;
  isSent: boolean;
}

/** A worker, or its stand-in on this thread. */
interface Port {
  post(request: Request, transfer?: ArrayBufferLike[]): void;
  close(): void;
}

/** Fetches a worker's chunk. Gives `undefined` where there are no workers, or if the chunk does not load. */
export async function loadWorker(
  load: () => Promise<{ default: WorkerClass }>,
): Promise<WorkerClass | undefined> {
  if (typeof Worker !== 'function') return undefined;
  return (await load().catch(() => undefined))?.default;
}

/**
 * Runs a service in a worker, which it starts when needed and replaces when it fails. A policy that forbids workers
 * shows only as an error some time after the start. So buffers are held back until the worker says that it is ready,
 * and if it fails before that, its calls go to its successor and none is lost.
 */
export class Supervisor<S extends Service> {
  private readonly calls = new Map<number, Call>();
  private port: Port | null = null;
  private setupRequest: Request | null = null;
  private isReady = false;
  private spareState: 'none' | 'loading' | 'done' = 'none';
  private isStopped = false;
  private failures = 0;
  private lastId = NO_CALL;
  private watchdog?: ReturnType<typeof setTimeout>;

  constructor(private readonly options: SupervisorOptions<S>) {}

  /** The calls that are still to be answered. */
  get pending(): number {
    return this.calls.size;
  }

  get isInline(): boolean {
    return !this.options.worker || this.failures >= this.options.maxFailures;
  }

  /** Calls a method now, and again before anything else in each worker that replaces this one. */
  setUp<Method extends keyof S & string>(method: Method, input: InputOf<S, Method>): void {
    this.setupRequest = { id: NO_CALL, method, input };
    if (this.port && this.spareState !== 'loading') this.port.post(this.setupRequest);
    else this.flush();
  }

  /** Changes for good to the spare. What is asked meanwhile waits, and what is under way then is lost. */
  upgrade(): void {
    const { spare } = this.options;
    if (!spare || this.spareState !== 'none' || this.isInline) return;
    this.spareState = 'loading';
    void loadWorker(spare).then((worker) => {
      this.options.worker = worker;
      this.spareState = 'done';
      if (!this.isStopped) this.replace('It was replaced.', 0);
    });
  }

  /** Returns a function that cancels the call. */
  call<Method extends keyof S & string>(
    method: Method,
    input: InputOf<S, Method>,
    options: CallOptions<ResultOf<S, Method>>,
  ): () => void {
    const id = ++this.lastId;
    this.calls.set(id, { request: { id, method, input }, options, isSent: false });
    if (this.pending === 1) this.watch();
    this.flush();
    return () => this.cancel(id);
  }

  /** Cancels every call, and ends the service with all that it knows. A later call starts it afresh. */
  stop(): void {
    for (const id of this.calls.keys()) this.cancel(id);
    this.port?.close();
    this.port = null;
    this.isStopped = true;
  }

  private cancel(id: number): void {
    if (this.calls.get(id)?.isSent) this.port!.post({ id, cancel: true });
    if (this.calls.delete(id)) this.watch();
  }

  /** Starts the service if need be, and sends in order the calls that it can be given. */
  private flush(): void {
    this.isStopped = false;
    if (this.spareState === 'loading') return;
    if (!this.port) {
      this.isReady = this.isInline;
      this.port = this.isInline ? this.openInline() : this.openWorker();
      if (this.setupRequest) this.port.post(this.setupRequest);
    }
    for (const call of this.calls.values()) {
      const { transfer } = call.options;
      if (transfer?.length && !this.isReady) return;
      if (!call.isSent) this.port.post(call.request, transfer);
      call.isSent = true;
    }
  }

  private openWorker(): Port {
    let worker: Worker | undefined;
    const fail = (reason: string): void => {
      if (this.port === port) this.replace(reason);
    };
    const attempt = (action: () => void): void => {
      try {
        action();
      } catch (error) {
        queueMicrotask(() => fail(messageOf(error)));
      }
    };
    const port: Port = {
      post: (request, transfer = []) => attempt(() => worker?.postMessage(request, transfer)),
      close: () => worker?.terminate(),
    };
    attempt(() => {
      worker = new this.options.worker!({ name: this.options.name });
      worker.onmessage = ({ data }: MessageEvent<Reply | 'ready'>) => {
        if (this.port !== port) return;
        if (data === 'ready') {
          this.isReady = true;
          this.flush();
        } else if ('fault' in data) fail(messageOf(data.fault));
        else this.receive(data);
      };
      worker.onerror = worker.onmessageerror = (event: Event) => {
        event.preventDefault();
        fail((event as ErrorEvent).message ?? event.type);
      };
    });
    return port;
  }

  private openInline(): Port {
    const handle = serve(this.options.inline(), (reply) => this.port === port && this.receive(reply));
    const port: Port = {
      post: (request) => {
        if (this.options.timeoutMs) setTimeout(() => this.port === port && handle(request));
        else void handle(request);
      },
      close() {},
    };
    return port;
  }

  private receive(reply: Reply): void {
    const options = this.calls.get(reply.id)?.options;
    if (!options) return;
    if ('share' in reply) return options.onProgress?.(reply.share);
    this.calls.delete(reply.id);
    if (!this.isInline) this.failures = 0;
    this.watch();
    if ('result' in reply) return options.onResult(reply.result);
    const error = 'refusal' in reply ? new VoxelithError(reply.refusal) : reply.fault;
    if (!options.onError) throw error;
    options.onError(error);
  }

  /** Gives the worker its time for the next answer: more after each failure, in case the machine is just slow. */
  private watch(): void {
    const { timeoutMs } = this.options;
    clearTimeout(this.watchdog);
    if (timeoutMs && this.pending > 0 && !this.isInline && this.spareState !== 'loading')
      this.watchdog = setTimeout(() => this.replace('It does not answer.'), timeoutMs * (1 + this.failures));
  }

  private replace(reason: string, failures = this.failures + 1): void {
    const lost = [...this.calls.values()].filter(({ isSent }) => isSent && this.isReady);
    for (const call of this.calls.values()) call.isSent = false;
    for (const { request } of lost) this.calls.delete(request.id);
    this.port?.close();
    this.port = null;
    if (failures === this.options.maxFailures) this.upgrade();
    if (this.spareState !== 'loading') this.failures = failures;
    this.watch();
    if (this.pending > 0 || this.setupRequest) this.flush();
    for (const { options } of lost) options.onLost(reason);
  }
}
