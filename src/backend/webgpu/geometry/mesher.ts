import countKernel from '../../../../wgsl/meshing/mesh.wgsl?compute';
import writeKernel from '../../../../wgsl/meshing/mesh.wgsl?WRITE&compute';
import reserveKernel from '../../../../wgsl/meshing/reserve.wgsl?compute';
import rowsKernel from '../../../../wgsl/meshing/rows.wgsl?BUILD_ROWS&compute';
import sealKernel from '../../../../wgsl/meshing/seal.wgsl?compute';
import { MAX_BATCH, MESH_TASKS, PADDED_AREA } from '../../../constants.ts';
import type { Kernel } from '../../program.ts';
import type { Batch } from './batch.ts';
import type { WebgpuDevice } from '../device/device.ts';
import type { ComputeKernel } from '../device/pipelines.ts';
import type { PagePool } from './pool.ts';
import { WebgpuBuffer } from '../device/resources.ts';

export const REPORT = reserveKernel.structs.Report;
const JOB_ROWS = 2 * PADDED_AREA;

type NamesOf<Shader> = Shader extends Kernel<infer Bindings, unknown> ? keyof Bindings : never;
type BoundName = NamesOf<
  typeof rowsKernel | typeof countKernel | typeof reserveKernel | typeof writeKernel | typeof sealKernel
>;

/** Each kernel in order, with its workgroups a job. */
export function meshingSteps(gpu: WebgpuDevice): [ComputeKernel, number][] {
  return [
    [gpu.kernel(rowsKernel), Math.ceil(JOB_ROWS / 64)],
    [gpu.kernel(countKernel), MESH_TASKS / 64],
    [gpu.kernel(reserveKernel), 1],
    [gpu.kernel(writeKernel), MESH_TASKS / 64],
    [gpu.kernel(sealKernel), 1],
  ];
}

/** Meshes a batch's slice texture into the pool, and leaves a `Report` of each job in `buffers.reports`. */
export class GpuMesher {
  readonly buffers: Record<'rows' | 'tasks' | 'plans' | 'reports' | 'shapeTable', WebgpuBuffer>;
  private readonly steps: [ComputeKernel, number][];
  private resources: Record<BoundName, object>;

  constructor(
    private readonly gpu: WebgpuDevice,
    { jobs, slices }: Batch,
    pool: PagePool,
    shapeTable: Int32Array,
  ) {
    this.steps = meshingSteps(gpu);
    this.buffers = {
      rows: new WebgpuBuffer(gpu, 'rows', MAX_BATCH * JOB_ROWS * rowsKernel.structs.Row.bytes),
      tasks: new WebgpuBuffer(gpu, 'tasks', MAX_BATCH * MESH_TASKS * 16),
      plans: new WebgpuBuffer(gpu, 'plans', MAX_BATCH * reserveKernel.structs.Plan.bytes),
      reports: new WebgpuBuffer(gpu, 'reports', MAX_BATCH * REPORT.bytes),
      shapeTable: new WebgpuBuffer(gpu, 'shape table', shapeTable.byteLength),
    };
    this.buffers.shapeTable.write(shapeTable);
    this.resources = { jobs, slices, ...pool.buffers, ...this.buffers };
  }

  get kernels(): ComputeKernel[] {
    return this.steps.map(([kernel]) => kernel);
  }

  setShapes(shapeTable: Int32Array): void {
    const { buffers } = this;
    if (shapeTable.byteLength > buffers.shapeTable.buffer.size) {
      buffers.shapeTable.dispose();
      buffers.shapeTable = new WebgpuBuffer(this.gpu, 'shape table', 2 * shapeTable.byteLength);
      this.resources = { ...this.resources, ...buffers };
    }
    buffers.shapeTable.write(shapeTable);
  }

  /** The meshes that these replace stay in the pool until its next sweep. */
  encode(pass: GPUComputePassEncoder, jobCount: number): void {
    for (const [kernel, workgroups] of this.steps) kernel.run(pass, this.resources, workgroups, jobCount);
  }

  dispose(): void {
    for (const buffer of Object.values(this.buffers)) buffer.dispose();
  }
}
