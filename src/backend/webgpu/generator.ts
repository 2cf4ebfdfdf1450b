import { MAX_BATCH } from '../../constants.ts';
import { gpuStagesOf } from '../../terrain/gpu.ts';
import type { GpuStage, TerrainProgram } from '../../terrain/program.ts';
import { StructData } from '../struct.ts';
import type { Batch } from './batch.ts';
import { ColumnCache } from './column-cache.ts';
import type { WebgpuDevice } from './device.ts';
import type { ComputeKernel } from './pipelines.ts';
import { WebgpuBuffer } from './resources.ts';

interface Step {
  stage: GpuStage<unknown>;
  kernel: ComputeKernel;
  resources: Record<string, unknown> & { picks: WebgpuBuffer };
}

/** Runs a terrain program's GPU stages, which write a batch's chunks into its slice texture. */
export class GpuGenerator {
  readonly columns = new ColumnCache();
  private readonly steps: Step[];
  private readonly picks: StructData;
  private readonly buffers: WebgpuBuffer[] = [];

  constructor(
    gpu: WebgpuDevice,
    private readonly batch: Batch,
    program: TerrainProgram,
  ) {
    const buffer = (label: string, bytes: number): WebgpuBuffer => {
      this.buffers.push(new WebgpuBuffer(gpu, label, bytes));
      return this.buffers.at(-1)!;
    };
    const { stages, tableBindings, scratchBytes } = gpuStagesOf(program);
    const table = buffer('terrain', program.table.byteLength);
    table.write(program.table);
    const shared: Record<string, unknown> = { slices: batch.slices };
    for (const name of tableBindings) shared[name] = table;
    for (const name in scratchBytes) shared[name] = buffer(name, scratchBytes[name]);
    this.picks = new StructData(stages[0].kernel.structs.Pick, MAX_BATCH);
    this.steps = stages.map((stage) => ({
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
        const size = isNew || !stage.isPerColumn ? stage.invocations(key) : 0;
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
