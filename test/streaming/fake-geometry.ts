// A pool that keeps the contract of `Geometry` and nothing but its books.
import { ChangedBoxes } from '../../src/backend/changed-boxes.ts';
import type { ChunkJob, Geometry } from '../../src/backend/geometry.ts';
import { MAX_BATCH } from '../../src/constants.ts';
import type { TerrainProgram } from '../../src/terrain/program.ts';
import type { ChunkKey } from '../../src/voxel/chunk.ts';

export const nameOf = ({ level, x, y, z }: ChunkKey) => `${level}:${x},${y},${z}`;

export interface FakeMesh {
  name: string;
  pages: number;
  hasWalls: boolean;
  /** The first word of the job's overlay, or 0. */
  stamp: number;
}

export interface FakeOptions {
  /** `queue` acts at once and reports in order, as WebGPU does. `workers` act late, in any order, or die. */
  kind: 'queue' | 'workers';
  capacity: number;
  pagesOf(key: ChunkKey, overlay?: Int32Array): number;
  random(): number;
}

export class FakeGeometry {
  readonly meshes = new Map<number, FakeMesh>();
  readonly shown = new Map<number, { key: ChunkKey; walls: number }>();
  readonly submitted: ChunkKey[] = [];
  readonly pageCapacity: number;
  readonly kernels = [];
  readonly changes = new ChangedBoxes();
  readonly batches: number[] = [];
  surveyed = 0;
  usedPages = 0;
  private readonly tickets = new Map<number, number>();
  private readonly owed: (() => void)[] = [];
  private terrain!: TerrainProgram;

  constructor(private readonly options: FakeOptions) {
    this.pageCapacity = options.capacity;
  }

  get asGeometry() {
    return this as unknown as Geometry;
  }

  setWorld(terrain: TerrainProgram) {
    this.terrain = terrain;
  }

  survey(keys: ChunkKey[], onAnswer) {
    this.surveyed += keys.length;
    this.owed.push(() =>
      onAnswer(
        keys,
        keys.map((key) => this.terrain.bounds.mayHaveFaces(key)),
      ),
    );
  }

  room() {
    return this.owed.length > MAX_BATCH ? 0 : MAX_BATCH;
  }

  ownSurveyMs = 30;

  submit(jobs: ChunkJob[], urgent: boolean) {
    if (jobs.length > MAX_BATCH) throw new Error(`A batch of ${jobs.length} jobs.`);
    this.batches.push(jobs.length);
    for (const job of jobs) {
      this.submitted.push(job.key);
      this.tickets.set(job.slot, job.ticket);
      const mesh = {
        name: nameOf(job.key),
        pages: this.options.pagesOf(job.key, job.overlay),
        hasWalls: job.walls,
        stamp: job.overlay?.[0] ?? 0,
      };
      const report = (status: 'done' | 'full' | 'dropped') => job.report(status, mesh.pages, 64 * mesh.pages);
      if (this.options.kind === 'queue') this.owed.push(report.bind(null, this.store(job, mesh)));
      else if (urgent) report(this.store(job, mesh));
      else this.owed.push(() => report(this.options.random() < 0.02 ? 'dropped' : this.store(job, mesh)));
    }
  }

  show(slot: number, key: ChunkKey, walls: number) {
    this.shown.set(slot, { key, walls });
  }

  release(slot: number) {
    this.usedPages -= this.meshes.get(slot)?.pages ?? 0;
    for (const map of [this.meshes, this.shown, this.tickets]) map.delete(slot);
  }

  /** Sends up to `count` of the reports that are owed. */
  report(count = Infinity) {
    const { owed, options } = this;
    for (let i = 0; i < count && owed.length > 0; i++)
      owed.splice(options.kind === 'queue' ? 0 : Math.floor(options.random() * owed.length), 1)[0]();
  }

  /** The meshes that a frame would draw, by their chunk's name. */
  drawn() {
    const drawn = new Map<string, FakeMesh & { key: ChunkKey; walls: number }>();
    for (const [slot, { key, walls }] of this.shown) {
      const mesh = this.meshes.get(slot);
      if (!mesh?.pages) continue;
      if (mesh.name !== nameOf(key)) throw new Error(`The mesh of ${mesh.name} is drawn at ${nameOf(key)}.`);
      if (drawn.has(mesh.name)) throw new Error(`${mesh.name} is drawn twice.`);
      drawn.set(mesh.name, { ...mesh, key, walls });
    }
    return drawn;
  }

  private store(job: ChunkJob, mesh: FakeMesh) {
    if (this.tickets.get(job.slot) !== job.ticket) return 'dropped';
    if (mesh.pages > 0 && this.usedPages + mesh.pages + job.keepFree > this.pageCapacity) return 'full';
    this.usedPages += mesh.pages - (this.meshes.get(job.slot)?.pages ?? 0);
    this.meshes.set(job.slot, mesh);
    return 'done';
  }
}
