// Saves what we change of a borrowed context, and puts it back, so that a host's own record of its state stays true.
import { setDrawState } from './context.ts';
import { deletedTextures } from './resources.ts';

type Gl = WebGL2RenderingContext;
type Undo = () => void;

/** The most that one of our programs binds, which is what every context has. */
const [TEXTURE_UNITS, UNIFORM_BLOCKS] = [16, 24];

const PIXEL_STORE = {
  UNPACK_ALIGNMENT: 1,
  UNPACK_FLIP_Y_WEBGL: 0,
  UNPACK_PREMULTIPLY_ALPHA_WEBGL: 0,
  UNPACK_ROW_LENGTH: 0,
  UNPACK_IMAGE_HEIGHT: 0,
  UNPACK_SKIP_PIXELS: 0,
  UNPACK_SKIP_ROWS: 0,
  UNPACK_SKIP_IMAGES: 0,
  PACK_ALIGNMENT: 4,
  PACK_ROW_LENGTH: 0,
  PACK_SKIP_PIXELS: 0,
  PACK_SKIP_ROWS: 0,
} as const;

const CAPABILITIES = [
  'BLEND',
  'CULL_FACE',
  'DEPTH_TEST',
  'DITHER',
  'POLYGON_OFFSET_FILL',
  'RASTERIZER_DISCARD',
  'SAMPLE_ALPHA_TO_COVERAGE',
  'SAMPLE_COVERAGE',
  'SCISSOR_TEST',
  'STENCIL_TEST',
] as const;

/** Of EXT_clip_control. */
const [CLIP_ORIGIN, CLIP_DEPTH_MODE, LOWER_LEFT, NEGATIVE_ONE_TO_ONE] = [0x935c, 0x935d, 0x8ca1, 0x935e];

const lastToSave = new WeakMap<Gl, HostState>();

/**
 * The state comes in two parts. A browser knows the bindings without asking the GPU's process, and uploads need no
 * more. The rest costs a wait, so it is saved only for frames.
 */
export class HostState {
  private readonly undos: Undo[] = [];
  private readonly vertexArray: WebGLVertexArrayObject;
  private hasDrawState = false;

  constructor(private readonly gl: Gl) {
    this.vertexArray = gl.createVertexArray();
  }

  /** What a worker's message or a timer changes is put back before the host's next task. */
  saveBindings(): void {
    if (this.undos.length > 0) return;
    // Another renderer on this context would otherwise have its state taken for the host's.
    lastToSave.get(this.gl)?.restore();
    lastToSave.set(this.gl, this);
    queueMicrotask(() => this.restore());
    const { gl } = this;
    this.save([gl.CURRENT_PROGRAM], gl.useProgram);
    this.save([gl.VERTEX_ARRAY_BINDING], gl.bindVertexArray, this.vertexArray);
    this.saveBinding(gl.bindFramebuffer, gl.DRAW_FRAMEBUFFER, gl.DRAW_FRAMEBUFFER_BINDING);
    this.saveBinding(gl.bindFramebuffer, gl.READ_FRAMEBUFFER, gl.READ_FRAMEBUFFER_BINDING);
    this.saveBinding(gl.bindBuffer, gl.UNIFORM_BUFFER, gl.UNIFORM_BUFFER_BINDING);
    this.saveBinding(gl.bindBuffer, gl.PIXEL_PACK_BUFFER, gl.PIXEL_PACK_BUFFER_BINDING);
    this.saveBinding(gl.bindBuffer, gl.PIXEL_UNPACK_BUFFER, gl.PIXEL_UNPACK_BUFFER_BINDING);
    for (const [key, ours] of Object.entries(PIXEL_STORE)) {
      const name = gl[key as keyof typeof PIXEL_STORE];
      const theirs = Number(gl.getParameter(name));
      this.undos.push(() => gl.pixelStorei(name, theirs));
      gl.pixelStorei(name, ours);
    }
    this.save([gl.ACTIVE_TEXTURE], gl.activeTexture);
    this.saveTextureUnit(0);
  }

  saveDrawState(): void {
    if (this.hasDrawState) return;
    this.saveBindings();
    this.hasDrawState = true;
    const { gl } = this;
    for (let unit = 1; unit < TEXTURE_UNITS; unit++) this.saveTextureUnit(unit);
    for (let index = 0; index < UNIFORM_BLOCKS; index++) this.saveUniformBlock(index);
    for (const name of CAPABILITIES) {
      const wasEnabled = gl.isEnabled(gl[name]);
      this.undos.push(() => gl[wasEnabled ? 'enable' : 'disable'](gl[name]));
      gl.disable(gl[name]);
    }
    this.save([gl.VIEWPORT], gl.viewport);
    this.save([gl.SCISSOR_BOX], gl.scissor);
    this.save([gl.COLOR_WRITEMASK], gl.colorMask, true, true, true, true);
    this.save([gl.DEPTH_WRITEMASK], gl.depthMask);
    this.save([gl.DEPTH_FUNC], gl.depthFunc);
    this.save([gl.DEPTH_RANGE], gl.depthRange, 0, 1);
    this.save([gl.FRONT_FACE], gl.frontFace);
    this.save([gl.CULL_FACE_MODE], gl.cullFace, gl.BACK);
    this.save(
      [gl.BLEND_SRC_RGB, gl.BLEND_DST_RGB, gl.BLEND_SRC_ALPHA, gl.BLEND_DST_ALPHA],
      gl.blendFuncSeparate,
    );
    this.save(
      [gl.BLEND_EQUATION_RGB, gl.BLEND_EQUATION_ALPHA],
      gl.blendEquationSeparate,
      gl.FUNC_ADD,
      gl.FUNC_ADD,
    );
    const clip = gl.getExtension('EXT_clip_control');
    if (clip)
      this.save(
        [CLIP_ORIGIN, CLIP_DEPTH_MODE],
        clip.clipControlEXT.bind(clip),
        LOWER_LEFT,
        NEGATIVE_ONE_TO_ONE,
      );
    const provoking = gl.getExtension('WEBGL_provoking_vertex');
    if (provoking)
      this.save([provoking.PROVOKING_VERTEX_WEBGL], provoking.provokingVertexWEBGL.bind(provoking));
    setDrawState(gl);
  }

  restore(): void {
    if (!this.gl.isContextLost()) for (const undo of this.undos.reverse()) undo();
    this.undos.length = 0;
    this.hasDrawState = false;
  }

  dispose(): void {
    this.restore();
    this.gl.deleteVertexArray(this.vertexArray);
  }

  /** Saves the parameters that are `setter`'s arguments, and calls it with `ours` if there are any. */
  private save<Values extends unknown[]>(
    names: GLenum[],
    setter: (...values: Values) => void,
    ...ours: Values | []
  ): void {
    const { gl } = this;
    const theirs = names.flatMap((name) => {
      const value = gl.getParameter(name);
      return value?.length ? [...value] : [value];
    });
    this.undos.push(() => setter.apply(gl, theirs as Values));
    if (ours.length > 0) setter.apply(gl, ours as Values);
  }

  private saveBinding(bind: (target: GLenum, object: null) => void, target: GLenum, name: GLenum): void {
    // The host may have had one of our textures bound, which a resize has deleted since.
    const rebind = (object: null): void =>
      bind.call(this.gl, target, deletedTextures.has(object!) ? null : object);
    this.save([name], rebind, null);
  }

  private saveTextureUnit(unit: number): void {
    const { gl } = this;
    gl.activeTexture(gl.TEXTURE0 + unit);
    this.saveBinding(gl.bindTexture, gl.TEXTURE_2D, gl.TEXTURE_BINDING_2D);
    this.saveBinding(gl.bindTexture, gl.TEXTURE_2D_ARRAY, gl.TEXTURE_BINDING_2D_ARRAY);
    this.saveBinding(gl.bindSampler, unit, gl.SAMPLER_BINDING);
    this.undos.push(() => gl.activeTexture(gl.TEXTURE0 + unit));
  }

  private saveUniformBlock(index: number): void {
    const { gl } = this;
    const ask = (name: GLenum): never => gl.getIndexedParameter(name, index) as never;
    const buffer: WebGLBuffer | null = ask(gl.UNIFORM_BUFFER_BINDING);
    const size = buffer ? ask(gl.UNIFORM_BUFFER_SIZE) : 0;
    const start = size ? ask(gl.UNIFORM_BUFFER_START) : 0;
    this.undos.push(() =>
      size
        ? gl.bindBufferRange(gl.UNIFORM_BUFFER, index, buffer, start, size)
        : gl.bindBufferBase(gl.UNIFORM_BUFFER, index, buffer),
    );
  }
}
