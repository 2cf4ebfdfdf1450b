import furnishKernel from '../../../wgsl/terrain/kernels/furnish.wgsl?compute';
import bareGenerateKernel from '../../../wgsl/terrain/kernels/generate.wgsl?BARE&compute';
import generateKernel from '../../../wgsl/terrain/kernels/generate.wgsl?compute';
import latticeKernel from '../../../wgsl/terrain/kernels/lattice.wgsl?compute';
import sitesKernel from '../../../wgsl/terrain/kernels/sites.wgsl?compute';
import bareSurveysKernel from '../../../wgsl/terrain/kernels/surveys.wgsl?BARE&compute';
import surveysKernel from '../../../wgsl/terrain/kernels/surveys.wgsl?compute';
import { LATTICE, MAX_BATCH, PADDED_AREA } from '../../constants.ts';
import { SURVEYED, T_CANOPY, TREE_CELLS } from '../../terrain/layout.ts';
import { isBare, type TerrainTable } from '../../terrain/table.ts';
import type { Kernel } from '../program.ts';
import type { Batch } from './batch.ts';
import { CACHED_COLUMNS, ColumnCache } from './column-cache.ts';
import type { WebgpuDevice } from './device.ts';
import type { ComputeKernel } from './pipelines.ts';
import { WebgpuBuffer } from './resources.ts';

/** The kernels that a world needs after its surveys, in order, each with the invocations that a job takes. */
function stagesFor(table: TerrainTable): [Kernel, number][] {
  const stages: [Kernel, number][] = [[latticeKernel, LATTICE ** 2]];
  if (isBare(table)) return [...stages, [bareGenerateKernel, PADDED_AREA]];
  if (table[T_CANOPY] !== 0) stages.push([sitesKernel, 1]);
  return [...stages, [generateKernel, PADDED_AREA], [furnishKernel, PADDED_AREA]];
}

/** Starts to compile what a continent needs, before there is its table. */
export function compileForContinent(gpu: WebgpuDevice): void {
  for (const kernel of [furnishKernel, sitesKernel, generateKernel, surveysKernel, latticeKernel])
    gpu.kernel(kernel);
}

/** Generates a batch's chunks into its slice texture. */
export class GpuGenerator {
  readonly columns = new ColumnCache();
  private readonly survey: ComputeKernel;
  private readonly stages: { kernel: ComputeKernel; workgroups: number }[];
  private readonly buffers: Record<string, WebgpuBuffer>;
  private readonly resources: Record<string, unknown>;

  constructor(
    gpu: WebgpuDevice,
    private readonly batch: Batch,
    table: TerrainTable,
  ) {
    this.survey = gpu.kernel(isBare(table) ? bareSurveysKernel : surveysKernel);
    this.stages = stagesFor(table).map(([kernel, invocations]) => ({
      kernel: gpu.kernel(kernel),
      workgroups: Math.ceil(invocations / 64),
    }));
    const { ColumnRecord, TreeSite } = furnishKernel.structs;
    this.buffers = {
      lattice: new WebgpuBuffer(gpu, 'lattice', MAX_BATCH * LATTICE ** 3 * 8),
      lines: new WebgpuBuffer(
        gpu,
        'lattice lines',
        MAX_BATCH * LATTICE ** 2 * latticeKernel.structs.Line.bytes,
      ),
      columns: new WebgpuBuffer(gpu, 'columns', CACHED_COLUMNS * SURVEYED ** 2 * ColumnRecord.bytes),
      columnJobs: new WebgpuBuffer(gpu, 'column jobs', this.columns.words.byteLength),
      sites: new WebgpuBuffer(gpu, 'tree sites', MAX_BATCH * TREE_CELLS ** 2 * TreeSite.bytes),
      terrain: new WebgpuBuffer(gpu, 'terrain', table.byteLength),
    };
    this.buffers.terrain.write(table);
    this.resources = { jobs: batch.jobs, slices: batch.slices, ...this.buffers };
  }

  /** Once for each submit. */
  encode(pass: GPUComputePassEncoder, jobCount: number): void {
    const surveys = this.columns.assign(this.batch.generated);
    this.buffers.columnJobs.write(this.columns.words);
    if (surveys > 0) this.survey.run(pass, this.resources, Math.ceil(SURVEYED ** 2 / 64), surveys);
    for (const { kernel, workgroups } of this.stages) kernel.run(pass, this.resources, workgroups, jobCount);
  }

  dispose(): void {
    for (const buffer of Object.values(this.buffers)) buffer.dispose();
  }
}
