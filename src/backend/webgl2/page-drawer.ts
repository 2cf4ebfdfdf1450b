import { MAX_VIEW_DISTANCE, NEAR, PAGE_QUADS, TABLE_WIDTH } from '../../constants.ts';
import { pageIndices } from '../geometry.ts';
import type { Pipeline, Resources } from '../gpu.ts';
import type { WebglDevice } from './device.ts';
import { DEPTH_SPLIT, LISTS, SPLIT_OVERLAP, type PageList } from './page-list.ts';
import type { WebglPipeline } from './pipeline.ts';
import type { WebglTexture, WebglUniforms } from './resources.ts';

/** Where each half of the depth buffer starts and ends, in blocks. */
const RANGES = [
  [NEAR, DEPTH_SPLIT + SPLIT_OVERLAP / 2],
  [DEPTH_SPLIT - SPLIT_OVERLAP / 2, 4 * MAX_VIEW_DISTANCE],
];

/** Uploads lists of pages to a texture, one after another through the frame, and draws them. */
export class PageDrawer {
  private readonly list: WebglTexture;
  private readonly indices: WebGLBuffer;
  private readonly resources: Resources;
  /** One for each draw of a frame: rewriting a buffer that a queued draw reads makes some drivers wait. */
  private readonly calls: WebglUniforms[] = [];
  private callCount = 0;
  private cursor = 0;
  /** Where each list lies in the texture, or -1 while it has not been uploaded. */
  private readonly starts = new Int32Array(LISTS).fill(-1);

  constructor(
    private readonly gpu: WebglDevice,
    quads: WebglTexture,
    listRows: number,
  ) {
    const { gl } = gpu;
    this.list = gpu.createTexture({
      label: 'page list',
      format: 'rgba32uint',
      width: TABLE_WIDTH,
      height: listRows,
    });
    this.resources = { quads, list: this.list };
    gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, (this.indices = gl.createBuffer()));
    gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, pageIndices(), gl.STATIC_DRAW);
  }

  beginFrame(): void {
    this.callCount = this.cursor = 0;
  }

  /** Call when the lists have changed. */
  forgetLists(): void {
    this.starts.fill(-1);
  }

  draw(
    pipeline: Pipeline,
    shared: Resources,
    lists: PageList[],
    layer: number,
    isPerspective: boolean,
  ): void {
    const { gl } = this.gpu;
    for (let range = 0; range < (isPerspective ? 2 : 1); range++) {
      const index = 2 * layer + range;
      if (this.starts[index] < 0) this.upload(lists[index], index);
      const call = (this.calls[this.callCount++] ??= this.gpu.createUniforms(
        pipeline.spec.program.glsl.structs.PageDraw,
      ));
      const near = RANGES[range][0];
      const far = RANGES[range][1];
      call.data.set('listStart', this.starts[index]);
      call.data.set('depthScale', isPerspective ? (near * far) / ((far - near) * NEAR) : 1);
      call.data.set('depthOffset', isPerspective ? -near / (far - near) : 0);
      call.upload();
      this.resources.pageDraw = call;
      (pipeline as WebglPipeline).use(shared, this.resources);
      if (isPerspective) gl.depthRange(0.5 - range / 2, 1 - range / 2);
      gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, this.indices);
      gl.drawElementsInstanced(gl.TRIANGLES, 6 * PAGE_QUADS, gl.UNSIGNED_SHORT, 0, lists[index].length);
      this.gpu.drawCalls++;
    }
    gl.depthRange(0, 1);
  }

  dispose(): void {
    this.list.dispose();
    this.gpu.gl.deleteBuffer(this.indices);
    for (const call of this.calls) call.dispose();
  }

  /** A list holds each page at most once, so it fits the texture. It starts over the older ones if it must. */
  private upload({ words, length }: PageList, index: number): void {
    const rows = Math.ceil(length / TABLE_WIDTH);
    if (this.cursor + rows > this.list.spec.height) {
      this.cursor = 0;
      this.forgetLists();
    }
    const whole = Math.floor(length / TABLE_WIDTH);
    if (whole > 0) this.list.writeRows(words, 0, 0, this.cursor, TABLE_WIDTH, whole);
    if (rows > whole)
      this.list.writeRows(words, 4 * whole * TABLE_WIDTH, 0, this.cursor + whole, length % TABLE_WIDTH);
    this.starts[index] = this.cursor * TABLE_WIDTH;
    this.cursor += rows;
  }
}
