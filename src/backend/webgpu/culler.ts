import cullKernel from '../../../wgsl/culling/cull.wgsl?compute';
import { LAYER_CUTOUT, PAGE_QUADS } from '../../constants.ts';
import { pageIndices, type CullView } from '../geometry.ts';
import type { Pipeline, Resources, Texture } from '../gpu.ts';
import { StructData } from '../struct.ts';
import type { WebgpuDevice } from './device.ts';
import type { ComputeKernel } from './pipelines.ts';
import type { PagePool } from './pool.ts';
import { DepthPyramid } from './pyramid.ts';
import { Readbacks } from './readback.ts';
import { WebgpuBuffer, type WebgpuUniforms } from './resources.ts';

/** Culling passes in a frame: three for the camera, and one for each shadow cascade. Each fills two draws. */
const MAX_CULLS = 10;
const DRAW = cullKernel.structs.Draw;

/** Lists the pool's pages for a view, and draws them with the indirect arguments that the listing wrote. */
export class GpuCuller {
  readonly draws: WebgpuBuffer;
  pyramid: DepthPyramid;
  quadsDrawn = 0;
  private readonly kernel: ComputeKernel;
  private readonly indices: WebgpuBuffer;
  private readonly emptyDraws = new StructData(DRAW, 2 * MAX_CULLS);
  private readonly filledDraws = new StructData(DRAW, 2 * MAX_CULLS);
  private readonly calls: WebgpuUniforms[];
  private readonly resources: Record<string, unknown>;
  private readonly readbacks: Readbacks;
  private counting: Promise<void> | null = null;
  private culls = 0;

  constructor(
    private readonly gpu: WebgpuDevice,
    private readonly pool: PagePool,
  ) {
    this.kernel = gpu.kernel(cullKernel);
    for (let i = 0; i < 2 * MAX_CULLS; i++) this.emptyDraws.set('indexCount', 6 * PAGE_QUADS, i);
    const bytes = this.emptyDraws.u32.byteLength;
    this.draws = new WebgpuBuffer(
      gpu,
      'draws',
      bytes,
      GPUBufferUsage.STORAGE | GPUBufferUsage.INDIRECT | GPUBufferUsage.COPY_SRC,
    );
    this.readbacks = new Readbacks(gpu, bytes);
    const indices = new Uint32Array(pageIndices().buffer);
    this.indices = new WebgpuBuffer(gpu, 'page indices', indices.byteLength, GPUBufferUsage.INDEX);
    this.indices.write(indices);
    this.calls = Array.from({ length: MAX_CULLS }, () => gpu.createUniforms(cullKernel.structs.CullCall));
    this.pyramid = new DepthPyramid(gpu, 1, 1);
    this.resources = { ...pool.buffers, ...this.pyramid.resources, draws: this.draws };
  }

  beginFrame(): void {
    this.culls = 0;
    this.draws.write(this.emptyDraws.u32);
  }

  cull(view: CullView, phase: number): void {
    const call = this.calls[this.culls];
    const firstDraw = 2 * this.culls++;
    if (call.data.get('phase') !== phase || call.data.get('firstDraw') !== firstDraw) {
      call.data.set('phase', phase);
      call.data.set('firstDraw', firstDraw);
      call.upload();
    }
    this.resources.cullCall = call;
    this.resources.view = view.uniforms;
    const pass = this.gpu.betweenPasses().beginComputePass();
    this.kernel.run(pass, this.resources, this.pool.workgroups);
    pass.end();
  }

  draw(pipeline: Pipeline, resources: Resources, layer: number): void {
    const pass = this.gpu.prepareDraw(pipeline, resources, this.pool.buffers);
    pass.setIndexBuffer(this.indices.buffer, 'uint16');
    pass.drawIndexedIndirect(
      this.draws.buffer,
      (2 * (this.culls - 1) + (layer === LAYER_CUTOUT ? 1 : 0)) * DRAW.bytes,
    );
  }

  buildPyramid(linearDepth: Texture): void {
    const { width, height } = linearDepth.spec;
    if (width !== this.pyramid.width || height !== this.pyramid.height) {
      // This frame's first phase has the old one bound, so that goes once the frame is submitted.
      const old = this.pyramid;
      queueMicrotask(() => old.dispose());
      this.pyramid = new DepthPyramid(this.gpu, width, height);
      Object.assign(this.resources, this.pyramid.resources);
    }
    const pass = this.gpu.betweenPasses().beginComputePass();
    this.pyramid.encode(pass, linearDepth);
    pass.end();
  }

  /** Starts reading the last submitted frame's count of quads, unless a reading is under way. */
  count(): Promise<void> {
    if (this.counting) return this.counting;
    const encoder = this.gpu.device.createCommandEncoder();
    const staging = this.readbacks.copy(encoder, this.draws);
    this.gpu.device.queue.submit([encoder.finish()]);
    const reading = this.readbacks.read(staging, this.filledDraws.u32, () => {
      this.quadsDrawn = 0;
      for (let i = 0; i < 2 * MAX_CULLS; i++) this.quadsDrawn += this.filledDraws.get('quads', i);
    });
    return (this.counting = reading.finally(() => (this.counting = null)));
  }

  dispose(): void {
    for (const part of [this.draws, this.indices, this.readbacks, this.pyramid, ...this.calls])
      part.dispose();
  }
}
