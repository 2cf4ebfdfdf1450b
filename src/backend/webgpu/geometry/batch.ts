import overlayKernel from '../../../../wgsl/meshing/overlay.wgsl?compute';
import reserveKernel from '../../../../wgsl/meshing/reserve.wgsl?compute';
import { MAX_BATCH, PADDED, PADDED_AREA, PADDED_VOLUME } from '../../../constants.ts';
import type { ChunkKey } from '../../../voxel/chunk.ts';
import { MAX_OVERLAY_WORDS } from '../../../voxel/overlay.ts';
import type { ChunkJob } from '../../geometry.ts';
import { StructData } from '../../struct.ts';
import type { WebgpuDevice } from '../device/device.ts';
import { TextureUsage } from '../device/flags.ts';
import { WebgpuBuffer, WebgpuTexture } from '../device/resources.ts';

/** Of an overlay's runs, for one workgroup. */
const GROUP_WORDS = 2 * 64;
const runWords = new Int32Array(2 * MAX_OVERLAY_WORDS + GROUP_WORDS);

/** The input of the compute passes: a list of jobs, and the slice texture with a column of voxels for each. */
export class Batch {
  readonly jobs: WebgpuBuffer;
  readonly slices: WebgpuTexture;
  /** The chunk of each job, or `null` where its voxels were uploaded. */
  generated: (ChunkKey | null)[] = [];
  readonly overlayKernel;
  private readonly runs: WebgpuBuffer;
  private runGroups = 0;
  private readonly data = new StructData(reserveKernel.structs.Job, MAX_BATCH);
  private readonly volume = new Int32Array(PADDED_VOLUME);

  constructor(gpu: WebgpuDevice) {
    this.jobs = new WebgpuBuffer(gpu, 'jobs', this.data.u32.byteLength);
    this.runs = new WebgpuBuffer(gpu, 'overlays', runWords.byteLength);
    this.overlayKernel = gpu.kernel(overlayKernel);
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
    this.writeOverlays(jobs);
  }

  /** Call once the chunks have been generated. */
  encodeOverlays(pass: GPUComputePassEncoder): void {
    if (this.runGroups > 0)
      this.overlayKernel.run(pass, { runs: this.runs, slices: this.slices }, this.runGroups);
  }

  dispose(): void {
    this.jobs.dispose();
    this.runs.dispose();
    this.slices.dispose();
  }

  private writeOverlays(jobs: readonly Pick<ChunkJob, 'overlay'>[]): void {
    let words = 0;
    jobs.forEach(({ overlay = [] }, job) => {
      for (let at = 0; at < overlay.length; at += 2) {
        runWords[words++] = overlay[at] | (job << 22);
        runWords[words++] = overlay[at + 1];
      }
    });
    this.runGroups = Math.ceil(words / GROUP_WORDS);
    const end = this.runGroups * GROUP_WORDS;
    if (end > 0) this.runs.write(runWords.fill(0, words, end), 0, 0, end);
  }
}
