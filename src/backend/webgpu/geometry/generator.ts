import { MAX_BATCH } from '../../../constants.ts';
import { gpuStagesOf } from '../../../terrain/gpu.ts';
import type { GpuStage, TerrainData, TerrainProgram } from '../../../terrain/program.ts';
import type { Compiled } from '../../compilations.ts';
import { StructData } from '../../struct.ts';
import type { Batch } from './batch.ts';
import { ColumnCache } from './column-cache.ts';
import type { WebgpuDevice } from '../device/device.ts';
import type { ComputeKernel } from '../device/pipelines.ts';
import { WebgpuBuffer } from '../device/resources.ts';

interface Step {
  stage: GpuStage<unknown>;
  kernel: ComputeKernel;
  resources: Record<string, unknown> & { picks: WebgpuBuffer };
}

type Stages = Awaited<ReturnType<typeof gpuStagesOf>>;

const hasCompiled = ({ kernel }: Step): boolean => kernel.isReady;

/** Runs a terrain program's GPU stages, which write a batch's chunks into its slice texture. */
export class GpuGenerator implements Compiled {
  readonly columns = new ColumnCache();
  private steps: Step[] = [];
  private picks!: StructData;
  private readonly buffers: WebgpuBuffer[] = [];
  private readonly loading: Compiled = { isReady: true, error: null };
  private isDisposed = false;

  constructor(
    private readonly gpu: WebgpuDevice,
    private readonly batch: Batch,
    program: TerrainProgram,
  ) {
    const stages = gpuStagesOf(program);
    const setUp = (loaded: Stages): void => void (this.isDisposed || this.setUp(loaded, program.table));
    if (stages instanceof Promise)
      this.loading = gpu.compilations.track({ isReady: false, error: null }, stages.then(setUp));
    else setUp(stages);
  }

  get isReady(): boolean {
    return this.loading.isReady && this.steps.every(hasCompiled);
  }

  get error(): Error | null {
    return this.loading.error ?? this.steps.find(({ kernel }) => kernel.error)?.kernel.error ?? null;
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
    this.isDisposed = true;
    for (const buffer of this.buffers) buffer.dispose();
  }

  private setUp({ stages, tableBindings, scratchBytes }: Stages, words: TerrainData): void {
    const { gpu } = this;
    const buffer = (label: string, bytes: number): WebgpuBuffer => {
      this.buffers.push(new WebgpuBuffer(gpu, label, bytes));
      return this.buffers.at(-1)!;
    };
    const table = buffer('terrain', words.byteLength);
    table.write(words);
    const shared: Record<string, unknown> = { slices: this.batch.slices };
    for (const name of tableBindings) shared[name] = table;
    for (const name in scratchBytes) shared[name] = buffer(name, scratchBytes[name]);
    this.picks = new StructData(stages[0].kernel.structs.Pick, MAX_BATCH);
    this.steps = stages.map((stage) => ({
      stage,
      kernel: gpu.kernel(stage.kernel),
      resources: { ...shared, picks: buffer('picks', this.picks.u32.byteLength) },
    }));
  }
}
