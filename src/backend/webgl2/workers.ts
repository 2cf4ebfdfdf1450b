import { Supervisor } from '../../common/workers/supervisor.ts';
import { PADDED_VOLUME } from '../../constants.ts';
import type { ChunkJob } from '../geometry.ts';
import {
  buildChunk,
  createChunkBuilder,
  type BuildOrder,
  type BuiltChunk,
  type ChunkBuilder,
  type WorldTables,
} from './build.ts';
import BuildWorker from './build.worker.ts?worker&inline';

const JOBS_A_MESSAGE = 4;
/** A worker has its next message waiting while it works on one. The rest stay here, where they can be cancelled. */
const MESSAGES_A_WORKER = 2;
const QUEUED_A_WORKER = 32;

interface Task {
  job: ChunkJob;
  order: BuildOrder;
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
  private readonly supervisors = Array.from(
    { length: this.size },
    () =>
      new Supervisor({
        name: 'voxelith mesher',
        worker: BuildWorker,
        inline: createChunkBuilder,
        maxFailures: 3,
        timeoutMs: 6000,
      }),
  );
  private readonly queue: Task[] = [];
  private tables!: WorldTables;

  constructor(private readonly client: WorkerClient) {}

  /** Call before the first job. The workers stay on for the next world, since they take long to start. */
  setTables(tables: WorldTables): void {
    this.tables = tables;
    for (const supervisor of this.supervisors) supervisor.setUp('setTables', tables);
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
    for (const supervisor of this.supervisors) supervisor.stop();
    this.queue.length = 0;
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
    const workers = this.supervisors.filter(({ isInline }) => !isInline);
    // With no worker left, the main thread takes one message at a time.
    if (workers.length === 0) return this.feed(this.supervisors[0], 1);
    for (let depth = 1; depth <= MESSAGES_A_WORKER; depth++)
      for (const worker of workers) this.feed(worker, depth);
  }

  /** Sends a message of jobs, unless `depth` of them are unanswered already. */
  private feed(supervisor: Supervisor<ChunkBuilder>, depth: number): void {
    const tasks = supervisor.pending < depth ? this.takeTasks() : [];
    if (tasks.length === 0) return;
    const orders = tasks.map(({ order }) => order);
    supervisor.call('build', orders, {
      transfer: orders.flatMap(({ volume }) => volume?.buffer ?? []),
      onResult: (built) => {
        tasks.forEach(({ job }, i) => this.client.accept(job, built[i]));
        this.dispatch();
      },
      onLost: () => {
        for (const { job } of tasks) job.report('dropped', 0, 0);
        this.dispatch();
      },
    });
  }
}
