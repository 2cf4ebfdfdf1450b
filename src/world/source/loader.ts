import { messageOf, VoxelithError } from '../../common/check.ts';
import type { ChunkKey } from '../../voxel/chunk.ts';
import { boxOfChunk } from '../box.ts';
import type { ChunkSource } from './types.ts';

const MAX_PROMPT = 16;
const MAX_CALLS = 256;
const FIRST_RETRY_MS = 250;
const LAST_RETRY_MS = 30000;
/** After a timeout with no answer at all meanwhile, a source has this long to answer anything, such as the retry. */
const GRACE_MS = 2 * FIRST_RETRY_MS;

/** A chunk that is queued, being read, or waiting for another try. */
export interface Order {
  readonly key: ChunkKey;
  failures: number;
  error: Error | null;
  /** It is slow or has failed. */
  isOverdue: boolean;
  /** Something has been meshed without it. */
  wasMissed: boolean;
  /** It has been answered or cancelled. */
  isOver: boolean;
  call: AbortController | null;
  timer?: ReturnType<typeof setTimeout>;
}

export interface LoaderClient {
  /** Throws if the answer is wrong. */
  accept(order: Order, answer: unknown): void;
  /** An order is done, is overdue, or has failed with `error`. */
  moved(error?: Error): void;
  /** A source that was silent has answered. */
  revived(): void;
  shouldRetry(order: Order): boolean;
}

export function nameOfKey({ level, x, y, z }: ChunkKey): string {
  return `${level},${x},${y},${z}`;
}

/** Calls a source: a few chunks at a time, again after a failure, and never waiting on one for long. */
export class Loader {
  readonly orders = new Map<string, Order>();
  readonly queue = new Set<Order>();
  /** Orders that are on their first try. */
  fresh = 0;
  /** A running count of the calls. */
  callsMade = 0;
  /** Set while the source has answered nothing for a whole timeout: the last call to show that, and its error. */
  silence: { call: number; error: Error } | null = null;
  private answers = 0;
  private readonly prompt = new Set<Order>();
  private calls = 0;

  constructor(
    private readonly source: ChunkSource,
    /** A call that has taken `patienceMs` lets the next one start, and nothing waits for it any more. */
    private readonly times: { timeoutMs: number; patienceMs: number },
    private readonly client: LoaderClient,
  ) {}

  /** An urgent order does not queue. A source that answers at once has done so when this returns. */
  order({ level, x, y, z }: ChunkKey, isUrgent = false): Order {
    const key = { level, x, y, z };
    let order = this.orders.get(nameOfKey(key));
    if (!order) {
      order = {
        key,
        failures: 0,
        error: null,
        isOverdue: false,
        wasMissed: false,
        isOver: false,
        call: null,
      };
      this.orders.set(nameOfKey(key), order);
      this.queue.add(order);
      this.fresh++;
    }
    if (isUrgent && this.queue.has(order) && this.prompt.size < 2 * MAX_PROMPT && this.calls < 2 * MAX_CALLS)
      this.start(order);
    this.pump();
    return order;
  }

  /** Aborts the orders and forgets them. */
  cancel(isUnwanted: (order: Order) => boolean): void {
    const unwanted = [...this.orders.values()].filter(isUnwanted);
    const calls = unwanted.map((order) => this.forget(order));
    for (const call of calls) call?.abort();
    this.pump();
  }

  private pump(): void {
    for (const order of this.queue) {
      if (this.prompt.size >= MAX_PROMPT || this.calls >= MAX_CALLS) return;
      this.start(order);
    }
  }

  private start(order: Order): void {
    const call = (order.call = new AbortController());
    this.queue.delete(order);
    this.prompt.add(order);
    this.calls++;
    this.callsMade++;
    try {
      const answer = this.source.read({ ...order.key, ...boxOfChunk(order.key), signal: call.signal });
      if (order.call !== call) return;
      if (typeof (answer as PromiseLike<unknown> | undefined)?.then !== 'function')
        return this.finish(order, answer);
      this.watch(order);
      void Promise.resolve(answer)
        .then((late) => order.call === call && this.finish(order, late))
        .catch((error: unknown) => order.call === call && this.fail(order, error))
        .then(() => this.pump());
    } catch (error) {
      if (order.call === call) this.fail(order, error);
    }
  }

  private watch(order: Order): void {
    const { answers, callsMade } = this;
    const { timeoutMs, patienceMs } = this.times;
    const patience = Math.min(patienceMs, timeoutMs);
    order.timer = setTimeout(() => {
      order.timer = setTimeout(() => {
        this.fail(order, `It gave no answer within ${timeoutMs} ms.`);
        const silence = { call: callsMade, error: order.error! };
        if (this.answers === answers)
          setTimeout(() => this.answers === answers && this.fallSilent(silence), GRACE_MS);
        this.pump();
      }, timeoutMs - patience);
      order.isOverdue = true;
      this.prompt.delete(order);
      this.pump();
      this.client.moved();
    }, patience);
  }

  private fallSilent(silence: Loader['silence']): void {
    this.silence = silence;
    this.client.moved();
  }

  private finish(order: Order, answer: unknown): void {
    this.answers++;
    if (this.silence) this.client.revived();
    this.silence = null;
    this.client.accept(order, answer);
    this.forget(order);
    this.client.moved();
  }

  private fail(order: Order, cause: unknown): void {
    const { level, x, y, z } = order.key;
    const call = this.hangUp(order);
    if (order.failures++ === 0) this.fresh--;
    order.isOverdue = true;
    order.error = new VoxelithError(
      `The chunk source failed on chunk (${x}, ${y}, ${z}) of level ${level}: ${messageOf(cause)}`,
      { cause },
    );
    const retry = (): void => {
      if (this.client.shouldRetry(order)) this.queue.add(order);
      else this.forget(order);
      this.pump();
    };
    order.timer = setTimeout(retry, Math.min(FIRST_RETRY_MS * 2 ** (order.failures - 1), LAST_RETRY_MS));
    call?.abort();
    this.client.moved(order.error);
  }

  private hangUp(order: Order): AbortController | null {
    const { call } = order;
    clearTimeout(order.timer);
    this.prompt.delete(order);
    if (call) this.calls--;
    order.call = null;
    return call;
  }

  private forget(order: Order): AbortController | null {
    order.isOver = true;
    this.orders.delete(nameOfKey(order.key));
    this.queue.delete(order);
    if (order.failures === 0) this.fresh--;
    return this.hangUp(order);
  }
}
