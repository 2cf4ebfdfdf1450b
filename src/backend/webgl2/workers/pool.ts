import { Supervisor } from '../../../common/workers/supervisor.ts';
import { PADDED_VOLUME } from '../../../constants.ts';
import { isGraph } from '../../../terrain/load.ts';
import type { ChunkKey, Volume } from '../../../voxel/chunk.ts';
import type { ChunkJob } from '../../geometry.ts';
import { countWorkers, surveyInWorkers, workerFor, type SurveyAnswer } from '../../survey.ts';
import {
  buildChunk,
  createChunkBuilder,
  type BuildOrder,
  type BuiltChunk,
  type ChunkBuilder,
  type WorldTables,
} from './build.ts';
import { Grounds } from './grounds.ts';
import { SCRIPTS } from './scripts.ts';

const MAX_WORKERS = 6;
const JOBS_A_MESSAGE = 8;
/** A worker has its next messages waiting while it works on one. The rest stay here, where they can be cancelled. */
const MESSAGES_A_WORKER = 3;
/** Room for a message's meshes, at twice the usual size. */
const PARCEL_BYTES = JOBS_A_MESSAGE * 32e3;
const QUEUED_A_WORKER = 64;

const scratch = new Int32Array(PADDED_VOLUME);

interface Task {
  job: ChunkJob;
  order: BuildOrder;
}

export interface WorkerClient {
  isWanted(job: ChunkJob): boolean;
  /** The mesh is valid only during the call. */
  accept(job: ChunkJob, built: BuiltChunk): void;
}

function orderFor({ key: { level, x, y, z }, walls, fill, overlay }: ChunkJob): BuildOrder {
  const volume = fill && new Int32Array(PADDED_VOLUME);
  if (volume) fill(volume);
  return { key: { level, x, y, z }, walls, volume, overlay };
}

/** Builds chunks in workers. Every job is either passed to the client or reported as dropped. */
export class WorkerPool {
  private readonly size = countWorkers(MAX_WORKERS);
  private readonly supervisors = Array.from(
    { length: this.size },
    () =>
      new Supervisor({
        name: 'voxelith mesher',
        ...SCRIPTS,
        inline: createChunkBuilder,
        maxFailures: 3,
        timeoutMs: 6000,
      }),
  );
  private readonly queue: Task[] = [];
  private readonly spareBuffers: ArrayBuffer[] = [];
  private tables!: WorldTables;
  private grounds!: Grounds;
  private isFetchingGrounds = false;

  constructor(private readonly client: WorkerClient) {}

  /** Call before the first job. The workers stay on for the next world, since they take long to start. */
  setTables(tables: WorldTables): void {
    this.tables = tables;
    this.grounds = new Grounds(tables.table);
    for (const supervisor of this.supervisors) {
      if (isGraph(tables.table)) supervisor.upgrade();
      supervisor.setUp('setTables', tables);
    }
  }

  setShapes(shapeTable: Int32Array): void {
    this.tables = { ...this.tables, shapeTable };
    for (const supervisor of this.supervisors) supervisor.setUp('setTables', this.tables);
  }

  get room(): number {
    return Math.max(this.size * QUEUED_A_WORKER - this.queue.length, 0);
  }

  submit(jobs: ChunkJob[]): void {
    for (const job of jobs) this.queue.push({ job, order: orderFor(job) });
    this.dispatch();
  }

  survey<Key extends ChunkKey>(keys: Key[], onAnswer: SurveyAnswer<Key>): void {
    surveyInWorkers(this.supervisors, keys, (some, answers) => {
      onAnswer(some, answers);
      this.dispatch();
    });
  }

  /** Meshes the job here and now. */
  buildNow(job: ChunkJob): void {
    const order = orderFor(job);
    if (!order.volume) (order.volume = scratch).set(this.grounds.get(order.key));
    this.client.accept(job, buildChunk(this.tables, order));
  }

  /** Has a worker generate the chunks around the camera, so that `buildNow` need not. */
  fetchGrounds(position: ArrayLike<number>): void {
    const { grounds } = this;
    const worker = this.supervisors[0];
    const keys = this.isFetchingGrounds || worker.isInline ? null : grounds.follow(position);
    if (!keys?.length) return;
    this.isFetchingGrounds = true;
    const end = (volumes: Volume[]): void => {
      volumes.forEach((volume, i) => grounds.keep(keys[i], volume));
      this.isFetchingGrounds = false;
      this.dispatch();
    };
    worker.call('generate', keys, { onResult: end, onLost: () => end([]) });
  }

  dispose(): void {
    for (const supervisor of this.supervisors) supervisor.stop();
    this.queue.length = 0;
  }

  /** A worker takes the chunks that it has surveyed, and others only rather than stand idle. */
  private takeTasks(worker: Supervisor<ChunkBuilder>): Task[] {
    const { queue } = this;
    const index = this.supervisors.indexOf(worker);
    const tasks: Task[] = [];
    while (tasks.length < JOBS_A_MESSAGE && queue.length > 0) {
      const own = queue.findIndex(({ order }) => workerFor(order.key, this.size) === index);
      if (own < 0 && worker.pending > 0) break;
      const [task] = queue.splice(Math.max(own, 0), 1);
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
    const tasks = supervisor.pending < depth ? this.takeTasks(supervisor) : [];
    if (tasks.length === 0) return;
    const items = tasks.map(({ order }) => order);
    const parcel = { items, buffer: this.spareBuffers.pop() ?? new ArrayBuffer(PARCEL_BYTES) };
    supervisor.call('build', parcel, {
      transfer: [parcel.buffer, ...items.flatMap(({ volume }) => volume?.buffer ?? [])],
      onResult: (built) => {
        tasks.forEach(({ job }, i) => this.client.accept(job, built.items[i]));
        this.spareBuffers.push(built.buffer);
        this.dispatch();
      },
      onLost: () => {
        for (const { job } of tasks) job.report('dropped', 0, 0);
        this.dispatch();
      },
    });
  }
}
