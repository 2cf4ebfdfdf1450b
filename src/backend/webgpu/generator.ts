import furnishKernel from '../../../wgsl/terrain/kernels/furnish.wgsl?compute';
import bareGenerateKernel from '../../../wgsl/terrain/kernels/generate.wgsl?BARE&compute';
import generateKernel from '../../../wgsl/terrain/kernels/generate.wgsl?compute';
import latticeKernel from '../../../wgsl/terrain/kernels/lattice.wgsl?compute';
import sitesKernel from '../../../wgsl/terrain/kernels/sites.wgsl?compute';
import surveysKernel from '../../../wgsl/terrain/kernels/surveys.wgsl?compute';
import { LATTICE, MAX_BATCH, PADDED_AREA } from '../../constants.ts';
import { SURVEYED, T_CANOPY, TREE_CELLS } from '../../terrain/layout.ts';
import { isBare, type TerrainTable } from '../../terrain/table.ts';
import type { Kernel } from '../program.ts';
import type { Batch } from './batch.ts';
import type { WebgpuDevice } from './device.ts';
import type { ComputeKernel } from './pipelines.ts';
import { WebgpuBuffer } from './resources.ts';

/** The kernels that a world needs, in order, each with the invocations that a job takes. */
function stagesFor(table: TerrainTable): [Kernel, number][] {
  const stages: [Kernel, number][] = [[latticeKernel, LATTICE ** 2]];
  if (isBare(table)) return [...stages, [bareGenerateKernel, PADDED_AREA]];
  if (table[T_CANOPY] !== 0) stages.push([sitesKernel, 1]);
  return [
    ...stages,
    [surveysKernel, SURVEYED ** 2],
    [generateKernel, PADDED_AREA],
    [furnishKernel, PADDED_AREA],
  ];
}

/** Generates a batch's chunks into its slice texture. */
export class GpuGenerator {
  private readonly stages: { kernel: ComputeKernel; workgroups: number }[];
  private readonly buffers: Record<string, WebgpuBuffer>;
  private readonly resources: Record<string, unknown>;

  constructor(gpu: WebgpuDevice, { jobs, slices }: Batch, table: TerrainTable) {
    this.stages = stagesFor(table).map(([kernel, invocations]) => ({
      kernel: gpu.kernel(kernel),
      workgroups: Math.ceil(invocations / 64),
    }));
    const { ColumnRecord, TreeSite } = furnishKernel.structs;
    this.buffers = {
      lattice: new WebgpuBuffer(gpu, 'lattice', MAX_BATCH * LATTICE ** 3 * 8),
      columns: new WebgpuBuffer(gpu, 'columns', MAX_BATCH * SURVEYED ** 2 * ColumnRecord.bytes),
      sites: new WebgpuBuffer(gpu, 'tree sites', MAX_BATCH * TREE_CELLS ** 2 * TreeSite.bytes),
      terrain: new WebgpuBuffer(gpu, 'terrain', table.byteLength),
    };
    this.buffers.terrain.write(table);
    this.resources = { jobs, slices, ...this.buffers };
  }

  encode(pass: GPUComputePassEncoder, jobCount: number): void {
    for (const { kernel, workgroups } of this.stages) kernel.run(pass, this.resources, workgroups, jobCount);
  }

  dispose(): void {
    for (const buffer of Object.values(this.buffers)) buffer.dispose();
  }
}
