import reserveKernel from '../../../wgsl/meshing/reserve.wgsl?compute';
import { MAX_BATCH, PADDED, PADDED_AREA, PADDED_VOLUME } from '../../constants.ts';
import type { ChunkKey } from '../../voxel/chunk.ts';
import type { ChunkJob } from '../geometry.ts';
import { StructData } from '../struct.ts';
import type { WebgpuDevice } from './device.ts';
import { TextureUsage } from './flags.ts';
import { WebgpuBuffer, WebgpuTexture } from './resources.ts';

/** The input of the compute passes: a list of jobs, and the slice texture with a column of voxels for each. */
export class Batch {
  readonly jobs: WebgpuBuffer;
  readonly slices: WebgpuTexture;
  /** The chunk of each job, or `null` where its voxels were uploaded. */
  generated: (ChunkKey | null)[] = [];
  private readonly data = new StructData(reserveKernel.structs.Job, MAX_BATCH);
  private readonly volume = new Int32Array(PADDED_VOLUME);

  constructor(gpu: WebgpuDevice) {
    this.jobs = new WebgpuBuffer(gpu, 'jobs', this.data.u32.byteLength);
    const size = { width: MAX_BATCH * PADDED, height: PADDED_AREA };
    this.slices = new WebgpuTexture(
      gpu,
      { label: 'slices', format: 'r32uint', ...size },
      1,
      TextureUsage.STORAGE_BINDING,
    );
  }

  /** Uploads the jobs, and the voxels of those that bring their own. */
  write(jobs: readonly Omit<ChunkJob, 'report'>[]): void {
    const { data, volume } = this;
    this.generated = jobs.map(({ key, fill }) => (fill ? null : key));
    jobs.forEach(({ key, slot, ticket, keepFree, walls, fill }, i) => {
      data.set('level', key.level, i);
      data.set('slot', slot, i);
      data.set('ticket', ticket, i);
      data.set('keepFree', keepFree, i);
      data.set('walls', walls ? 1 : 0, i);
      if (!fill) return;
      fill(volume);
      this.slices.write(volume, { x: i * PADDED, y: 0, width: PADDED, height: PADDED_AREA });
    });
    this.jobs.write(data.u32);
  }

  dispose(): void {
    this.jobs.dispose();
    this.slices.dispose();
  }
}
