import { LATTICE, MAX_BATCH } from '../../constants.ts';
import { CACHED_COLUMNS, PLACE_RECORDS, TREE_CELLS } from '../../terrain/classic/layout.ts';
import type { TerrainTable } from '../../terrain/classic/table.ts';
import { StructData } from '../struct.ts';
import type { Batch } from './batch.ts';
import { ColumnCache } from './column-cache.ts';
import type { WebgpuDevice } from './device.ts';
import type { ComputeKernel } from './pipelines.ts';
import { WebgpuBuffer } from './resources.ts';
import { stagesFor, STRUCTS, type Stage } from './stages.ts';

interface Step {
  stage: Stage;
  kernel: ComputeKernel;
  resources: Record<string, unknown> & { picks: WebgpuBuffer };
}

/** Generates a batch's chunks into its slice texture. */
export class GpuGenerator {
  readonly columns = new ColumnCache();
  private readonly steps: Step[];
  private readonly picks = new StructData(STRUCTS.Pick, MAX_BATCH);
  private readonly buffers: WebgpuBuffer[] = [];

  constructor(
    gpu: WebgpuDevice,
    private readonly batch: Batch,
    table: TerrainTable,
  ) {
    const buffer = (label: string, bytes: number): WebgpuBuffer => {
      this.buffers.push(new WebgpuBuffer(gpu, label, bytes));
      return this.buffers.at(-1)!;
    };
    const terrain = buffer('terrain', table.byteLength);
    terrain.write(table);
    const shared = {
      terrain,
      terrainHeader: terrain,
      slices: batch.slices,
      lattice: buffer('lattice', MAX_BATCH * LATTICE ** 3 * 8),
      lines: buffer('lattice lines', MAX_BATCH * LATTICE ** 2 * STRUCTS.Line.bytes),
      columns: buffer('columns', CACHED_COLUMNS * PLACE_RECORDS * STRUCTS.ColumnRecord.bytes),
      sites: buffer('tree sites', CACHED_COLUMNS * TREE_CELLS ** 2 * STRUCTS.TreeSite.bytes),
    };
    this.steps = stagesFor(table).map((stage) => ({
      stage,
      kernel: gpu.kernel(stage.kernel),
      resources: { ...shared, picks: buffer('picks', this.picks.u32.byteLength) },
    }));
  }

  get kernels(): ComputeKernel[] {
    return this.steps.map(({ kernel }) => kernel);
  }

  /** Once for each submit. Each kernel runs for just the jobs that need it. */
  encode(pass: GPUComputePassEncoder): void {
    const { picks } = this;
    const jobs = this.batch.generated.flatMap((key, job) =>
      key ? { key, job, ...this.columns.find(key) } : [],
    );
    for (const { stage, kernel, resources } of this.steps) {
      let count = 0;
      let invocations = 0;
      for (const { key, job, place, isNew } of jobs) {
        const size = isNew || !stage.isSurvey ? stage.size(key) : 0;
        if (size === 0) continue;
        invocations = Math.max(invocations, size);
        picks.set('chunk', [key.x, key.y, key.z], count);
        picks.set('level', key.level, count);
        picks.set('job', job, count);
        picks.set('place', place, count++);
      }
      if (count === 0) continue;
      resources.picks.write(picks.u32);
      kernel.run(pass, resources, Math.ceil(invocations / 64), count);
    }
  }

  dispose(): void {
    for (const buffer of this.buffers) buffer.dispose();
  }
}
