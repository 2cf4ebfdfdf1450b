import cullKernel from '../../../../wgsl/culling/cull.wgsl?CULLING&compute';
import cullQuadsKernel from '../../../../wgsl/culling/cull_quads.wgsl?CULLING&BY_QUAD&compute';
import {
  CULL_FOR_CAMERA,
  LAYER_CUTOUT,
  LAYER_DISTANT,
  PAGE_QUADS,
  PHASE_TRANSPARENT,
  RUN_QUADS,
} from '../../../constants.ts';
import { pageIndices, type CullView } from '../../geometry.ts';
import type { Pipeline, Texture } from '../../gpu.ts';
import { StructData } from '../../struct.ts';
import type { WebgpuDevice } from '../device/device.ts';
import { BufferUsage } from '../device/flags.ts';
import type { PagePool } from './pool.ts';
import { DepthPyramid } from './pyramid.ts';
import { Readbacks } from '../device/readback.ts';
import { WebgpuBuffer, type WebgpuUniforms } from '../device/resources.ts';

/** Culling passes in a frame: three for the camera, and one for each shadow cascade. */
const MAX_CULLS = 10;
const { CullCall, Dispatch, Draw } = cullKernel.structs;
// The draws of each pass (wgsl/culling/draws.wgsl).
const [FRONT_PAGES, BACK_PAGES, NEAR_QUADS, DISTANT_QUADS] = [0, 1, 2, 3];
const DRAWS = 4;

/** Lists the pool's pages for a view, and draws them with the indirect arguments that the listing wrote. */
export class GpuCuller {
  readonly draws: WebgpuBuffer;
  pyramid: DepthPyramid;
  quadsDrawn = 0;
  private readonly cullPages;
  private readonly cullQuads;
  private readonly indices: WebgpuBuffer;
  private readonly dispatches: WebgpuBuffer;
  private readonly emptyDispatches = new StructData(Dispatch, MAX_CULLS);
  private readonly emptyDraws = new StructData(Draw, DRAWS * MAX_CULLS);
  private readonly filledDraws = new StructData(Draw, DRAWS * MAX_CULLS);
  private readonly calls: WebgpuUniforms<Wgsl.CullCallFields>[];
  /** For the kernels, and for the draws that follow them. */
  private readonly resources;
  private readonly readbacks: Readbacks;
  private counting: Promise<void> | null = null;
  private culls = 0;
  /** The last pass went on to cull single quads. */
  private isCulledByQuad = false;

  constructor(
    private readonly gpu: WebgpuDevice,
    private readonly pool: PagePool,
  ) {
    this.cullPages = gpu.kernel(cullKernel);
    this.cullQuads = gpu.kernel(cullQuadsKernel);
    for (let i = 0; i < DRAWS * MAX_CULLS; i++)
      this.emptyDraws.set('indexCount', 6 * (i % DRAWS < NEAR_QUADS ? PAGE_QUADS : RUN_QUADS), i);
    for (let i = 0; i < MAX_CULLS; i++) this.emptyDispatches.set('x', [0, 1, 1], i);
    const usage = BufferUsage.STORAGE | BufferUsage.INDIRECT | BufferUsage.COPY_SRC;
    this.draws = new WebgpuBuffer(gpu, 'draws', this.emptyDraws.u32.byteLength, usage);
    // A dispatch cannot write to the buffer that holds its own arguments.
    this.dispatches = new WebgpuBuffer(gpu, 'dispatches', this.emptyDispatches.u32.byteLength, usage);
    this.readbacks = new Readbacks(gpu, this.emptyDraws.u32.byteLength);
    const indices = new Uint32Array(pageIndices(RUN_QUADS).buffer);
    this.indices = new WebgpuBuffer(gpu, 'page indices', indices.byteLength, BufferUsage.INDEX);
    this.indices.write(indices);
    this.calls = Array.from({ length: MAX_CULLS }, () => gpu.createUniforms(CullCall));
    this.pyramid = new DepthPyramid(gpu, 1, 1);
    const { draws, dispatches } = this;
    const perCull = { cullCall: this.calls[0], view: {} as CullView['uniforms'] };
    this.resources = { ...pool.buffers, ...this.pyramid.resources, draws, dispatches, ...perCull };
  }

  resize(width: number, height: number): void {
    if (width === this.pyramid.width && height === this.pyramid.height) return;
    this.pyramid.dispose();
    this.pyramid = new DepthPyramid(this.gpu, width, height);
    Object.assign(this.resources, this.pyramid.resources);
  }

  beginFrame(): void {
    this.culls = 0;
    this.draws.write(this.emptyDraws.u32);
    this.dispatches.write(this.emptyDispatches.u32);
  }

  cull(view: CullView, phase: number): void {
    const index = this.culls++;
    const call = this.calls[index];
    if (call.data.get('phase') !== phase || call.data.get('index') !== index) {
      call.data.set('phase', phase);
      call.data.set('index', index);
      call.upload();
    }
    this.resources.cullCall = call;
    this.resources.view = view.uniforms;
    const isCamera = (view.culling & CULL_FOR_CAMERA) !== 0;
    this.isCulledByQuad = isCamera && phase !== PHASE_TRANSPARENT;
    const pass = this.gpu.beginCompute(isCamera ? 'culling' : 'shadow culling');
    this.cullPages.runIndirect(pass, this.resources, this.pool.buffers.extent);
    if (this.isCulledByQuad)
      this.cullQuads.runIndirect(pass, this.resources, this.dispatches, index * Dispatch.bytes);
  }

  draw(layer: number, pipeline: Pipeline, shared: object, own?: object): void {
    let which = this.isCulledByQuad ? NEAR_QUADS : FRONT_PAGES;
    if (layer === LAYER_CUTOUT) which = BACK_PAGES;
    else if (layer === LAYER_DISTANT) which = DISTANT_QUADS;
    const pass = this.gpu.prepareDraw(pipeline, shared, own, this.resources);
    pass.setIndexBuffer(this.indices.buffer, 'uint16');
    pass.drawIndexedIndirect(this.draws.buffer, (DRAWS * (this.culls - 1) + which) * Draw.bytes);
  }

  buildPyramid(linearDepth: Texture): void {
    this.pyramid.encode(this.gpu.beginCompute('depth pyramid'), linearDepth);
  }

  /** Starts reading the last submitted frame's count of quads, unless a reading is under way. */
  count(): Promise<void> {
    if (this.counting) return this.counting;
    const encoder = this.gpu.device.createCommandEncoder();
    const staging = this.readbacks.copy(encoder, this.draws);
    this.gpu.device.queue.submit([encoder.finish()]);
    const reading = this.readbacks.read(staging, this.filledDraws.u32, () => {
      this.quadsDrawn = 0;
      for (let i = 0; i < DRAWS * MAX_CULLS; i++) this.quadsDrawn += this.filledDraws.get('quads', i);
    });
    return (this.counting = reading.finally(() => (this.counting = null)));
  }

  dispose(): void {
    for (const part of [
      this.draws,
      this.dispatches,
      this.indices,
      this.readbacks,
      this.pyramid,
      ...this.calls,
    ])
      part.dispose();
  }
}
