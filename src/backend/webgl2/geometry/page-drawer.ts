import terrainProgram from '../../../../wgsl/render/faces/terrain.wgsl?LEAN&render';
import { NEAR, PAGE_QUADS, TABLE_WIDTH } from '../../../constants.ts';
import { pageIndices, type CullView } from '../../geometry.ts';
import type { Pipeline } from '../../gpu.ts';
import { DEPTH_RANGES } from '../device/depth.ts';
import type { WebglDevice } from '../device/device.ts';
import { LISTS, type PageList } from './page-list.ts';
import type { WebglPipeline } from '../device/pipeline.ts';
import type { WebglTexture, WebglUniforms } from '../device/resources.ts';

/** Uploads lists of pages to a texture, one after another through the frame, and draws them. */
export class PageDrawer {
  private readonly list: WebglTexture;
  private readonly indices: WebGLBuffer;
  private readonly resources: Record<'quads' | 'list', WebglTexture> &
    Partial<Record<'pageDraw' | 'view', object>>;
  /** The lists of one view, end to end. */
  private readonly words: Uint32Array;
  /** One for each list of a frame: rewriting a buffer that a queued draw reads makes some drivers wait. */
  private readonly calls: WebglUniforms<Wgsl.PageDrawFields>[] = [];
  private callCount = 0;
  /** The texture's next free row. */
  private cursor = 0;
  private lists: readonly PageList[] = [];
  private isPerspective = true;

  /** A page can be in the near list and the far one, so `listRows` must hold the pool's pages twice. */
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
    this.words = new Uint32Array(4 * TABLE_WIDTH * listRows);
    this.resources = { quads, list: this.list };
    gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, (this.indices = gl.createBuffer()));
    gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, pageIndices(), gl.STATIC_DRAW);
  }

  beginFrame(): void {
    this.callCount = this.cursor = 0;
  }

  /** Uploads all that drawing a view's lists takes. Workaround: uploadInPass. */
  upload(lists: readonly PageList[], view: CullView): void {
    const isPerspective = view.eye[3] === 1;
    this.gpu.endPass();
    this.resources.view = view.uniforms;
    this.lists = lists;
    this.isPerspective = isPerspective;
    let entries = 0;
    for (const { length } of lists) entries += length;
    const rows = Math.ceil(entries / TABLE_WIDTH);
    if (this.cursor + rows > this.list.spec.height) this.cursor = 0;
    for (let i = 0, start = 0; i < LISTS; start += lists[i++].length) {
      const call = (this.calls[this.callCount++] ??= this.gpu.createUniforms(
        terrainProgram.glsl.structs.PageDraw,
      ));
      const { words, length } = lists[i];
      if (length === 0) continue;
      for (let word = 0; word < 4 * length; word++) this.words[4 * start + word] = words[word];
      const near = DEPTH_RANGES[i % 2][0];
      const far = DEPTH_RANGES[i % 2][1];
      call.data.set('listStart', this.cursor * TABLE_WIDTH + start);
      call.data.set('depthScale', isPerspective ? (near * far) / ((far - near) * NEAR) : 1);
      call.data.set('depthOffset', isPerspective ? -near / (far - near) : 0);
      call.upload();
    }
    if (rows > 0) this.list.writeRows(this.words, 0, 0, this.cursor, Math.min(entries, TABLE_WIDTH), rows);
    this.cursor += rows;
  }

  /** From the lists that were uploaded last. */
  draw(layer: number, pipeline: Pipeline, shared: object, own?: object): void {
    const { gl } = this.gpu;
    const { isPerspective } = this;
    for (let range = 0; range < (isPerspective ? 2 : 1); range++) {
      const index = 2 * layer + range;
      this.resources.pageDraw = this.calls[this.callCount - LISTS + index];
      (pipeline as WebglPipeline).use(shared, own, this.resources);
      if (isPerspective) gl.depthRange(0.5 - range / 2, 1 - range / 2);
      gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, this.indices);
      gl.drawElementsInstanced(gl.TRIANGLES, 6 * PAGE_QUADS, gl.UNSIGNED_SHORT, 0, this.lists[index].length);
      this.gpu.drawCalls++;
    }
    gl.depthRange(0, 1);
  }

  dispose(): void {
    this.list.dispose();
    this.gpu.gl.deleteBuffer(this.indices);
    for (const call of this.calls) call.dispose();
  }
}
