import { PADDED_VOLUME } from '../../constants.ts';
import type { ChunkJob } from '../geometry.ts';
import { buildChunk, type BuildOrder, type BuiltChunk, type WorldTables } from './build.ts';
import BuildWorker from './build.worker.ts?worker&inline';

const JOBS_A_MESSAGE = 4;
/** A worker has its next message waiting while it works on one. The rest stay here, where they can be cancelled. */
const MESSAGES_A_WORKER = 2;
const QUEUED_A_WORKER = 32;
/** A worker that is killed sends no event, so one that owes an answer for this long counts as dead. */
const SILENCE_MS = 6000;
/** After this many deaths with no answer between them, as under a policy that forbids workers, we do without. */
const MAX_DEATHS = 8;

interface Task {
  job: ChunkJob;
  order: BuildOrder;
}

interface Hand {
  worker: Worker;
  /** The jobs of each unanswered message, oldest first. */
  owed: ChunkJob[][];
  watchdog?: ReturnType<typeof setTimeout>;
}

export interface WorkerClient {
  isWanted(job: ChunkJob): boolean;
  accept(job: ChunkJob, built: BuiltChunk): void;
}

function orderFor({ key: { level, x, y, z }, walls, fill }: ChunkJob): BuildOrder {
  const volume = fill && new Int32Array(PADDED_VOLUME);
  if (volume) fill(volume);
  return { key: { level, x, y, z }, walls, volume };
}

/** Builds chunks in workers. Every job is either passed to the client or reported as dropped. */
export class WorkerPool {
  private readonly size = Math.min(Math.max((navigator.hardwareConcurrency || 4) - 1, 2), 6);
  private readonly hands = new Set<Hand>();
  private readonly queue: Task[] = [];
  private tables!: WorldTables;
  private deaths = 0;
  private inlineTimer?: ReturnType<typeof setTimeout>;

  constructor(private readonly client: WorkerClient) {}

  /** Call before the first job. The workers stay on for the next world, since they take long to start. */
  setTables(tables: WorldTables): void {
    this.tables = tables;
    for (const { worker } of this.hands) worker.postMessage(tables);
    for (let i = this.hands.size; i < this.size; i++) this.hire();
  }

  get room(): number {
    return Math.max(this.size * QUEUED_A_WORKER - this.queue.length, 0);
  }

  submit(jobs: ChunkJob[]): void {
    for (const job of jobs) this.queue.push({ job, order: orderFor(job) });
    this.dispatch();
  }

  /** Builds the job here and now. */
  buildNow(job: ChunkJob): void {
    this.client.accept(job, buildChunk(this.tables, orderFor(job)));
  }

  dispose(): void {
    for (const hand of this.hands) this.dismiss(hand);
    clearTimeout(this.inlineTimer);
    this.queue.length = 0;
  }

  private hire(): void {
    let worker: Worker;
    try {
      worker = new BuildWorker({ name: 'voxelith mesher' });
    } catch {
      return;
    }
    const hand: Hand = { worker, owed: [] };
    worker.onmessage = ({ data }: MessageEvent<BuiltChunk[]>) => {
      this.deaths = 0;
      hand.owed.shift()!.forEach((job, i) => this.client.accept(job, data[i]));
      this.watch(hand);
      this.dispatch();
    };
    worker.onerror = worker.onmessageerror = (event: Event) => {
      event.preventDefault();
      this.replace(hand);
    };
    worker.postMessage(this.tables);
    this.hands.add(hand);
  }

  private dismiss(hand: Hand): void {
    const { worker } = hand;
    worker.onmessage = worker.onerror = worker.onmessageerror = null;
    worker.terminate();
    clearTimeout(hand.watchdog);
    this.hands.delete(hand);
  }

  private replace(hand: Hand): void {
    this.dismiss(hand);
    if (++this.deaths < MAX_DEATHS) this.hire();
    for (const job of hand.owed.flat()) job.report('dropped', 0, 0);
    this.dispatch();
  }

  private watch(hand: Hand): void {
    clearTimeout(hand.watchdog);
    if (hand.owed.length > 0)
      hand.watchdog = setTimeout(() => this.replace(hand), SILENCE_MS * (1 + this.deaths));
  }

  private takeTasks(): Task[] {
    const tasks: Task[] = [];
    while (tasks.length < JOBS_A_MESSAGE && this.queue.length > 0) {
      const task = this.queue.shift()!;
      if (this.client.isWanted(task.job)) tasks.push(task);
      else task.job.report('dropped', 0, 0);
    }
    return tasks;
  }

  private dispatch(): void {
    for (let depth = 0; depth < MESSAGES_A_WORKER; depth++) {
      for (const hand of this.hands) {
        const tasks = hand.owed.length === depth ? this.takeTasks() : [];
        if (tasks.length === 0) continue;
        const orders = tasks.map(({ order }) => order);
        hand.worker.postMessage(
          orders,
          orders.flatMap(({ volume }) => (volume ? [volume.buffer as ArrayBuffer] : [])),
        );
        if (hand.owed.push(tasks.map(({ job }) => job)) === 1) this.watch(hand);
      }
    }
    if (this.hands.size > 0 || this.queue.length === 0) return;
    this.inlineTimer ??= setTimeout(() => {
      this.inlineTimer = undefined;
      for (const { job, order } of this.takeTasks()) this.client.accept(job, buildChunk(this.tables, order));
      this.dispatch();
    });
  }
}
