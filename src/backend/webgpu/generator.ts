import bareGenerateKernel from '../../../wgsl/terrain/generate.wgsl?BARE&compute';
import generateKernel from '../../../wgsl/terrain/generate.wgsl?compute';
import bareLatticeKernel from '../../../wgsl/terrain/lattice.wgsl?BARE&compute';
import latticeKernel from '../../../wgsl/terrain/lattice.wgsl?compute';
import { LATTICE, MAX_BATCH, PADDED_AREA } from '../../constants.ts';
import { isBare, type TerrainTable } from '../../terrain/table.ts';
import type { Batch } from './batch.ts';
import type { WebgpuDevice } from './device.ts';
import type { ComputeKernel } from './pipelines.ts';
import { WebgpuBuffer } from './resources.ts';

/** Generates a batch's chunks into its slice texture. */
export class GpuGenerator {
  private readonly sampleLattice: ComputeKernel;
  private readonly generate: ComputeKernel;
  private readonly buffers: { lattice: WebgpuBuffer; terrain: WebgpuBuffer };
  private readonly resources: Record<string, unknown>;

  constructor(gpu: WebgpuDevice, { jobs, slices }: Batch, table: TerrainTable) {
    this.sampleLattice = gpu.kernel(isBare(table) ? bareLatticeKernel : latticeKernel);
    this.generate = gpu.kernel(isBare(table) ? bareGenerateKernel : generateKernel);
    this.buffers = {
      lattice: new WebgpuBuffer(gpu, 'lattice', MAX_BATCH * LATTICE ** 3 * 16),
      terrain: new WebgpuBuffer(gpu, 'terrain', table.byteLength),
    };
    this.buffers.terrain.write(table);
    this.resources = { jobs, slices, ...this.buffers };
  }

  encode(pass: GPUComputePassEncoder, jobCount: number): void {
    this.sampleLattice.run(pass, this.resources, Math.ceil(LATTICE ** 3 / 64), jobCount);
    this.generate.run(pass, this.resources, Math.ceil(PADDED_AREA / 64), jobCount);
  }

  dispose(): void {
    for (const buffer of Object.values(this.buffers)) buffer.dispose();
  }
}
