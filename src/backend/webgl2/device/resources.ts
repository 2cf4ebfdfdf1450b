import {
  CLEAR_COLOR,
  CLEAR_DEPTH,
  textureBytes,
  type Disposable,
  type Region,
  type Target,
  type TargetSpec,
  type Texture,
  type TextureFormat,
  type TextureSpec,
  type Uniforms,
} from '../../gpu.ts';
import type { StructLayout } from '../../program.ts';
import { StructData } from '../../struct.ts';

/** Knows every live object, so that all can be freed, and how many bytes they hold. */
export interface Allocator {
  /** Set up for us to change its state. Take it anew after anything that waits. */
  readonly gl: WebGL2RenderingContext;
  /** For calls that neither change state nor depend on it. */
  readonly context: WebGL2RenderingContext;
  readonly live: Set<Disposable>;
  bytes: number;
}

/** Binding one is an error, and asking the context whether it is one costs a wait. */
export const deletedTextures = new WeakSet<WebGLTexture>();

type GlName = keyof WebGL2RenderingContext;

/** Internal format, format and type. */
const FORMATS: Record<TextureFormat, [GlName, GlName, GlName]> = {
  r8unorm: ['R8', 'RED', 'UNSIGNED_BYTE'],
  rgba8unorm: ['RGBA8', 'RGBA', 'UNSIGNED_BYTE'],
  rgb10a2unorm: ['RGB10_A2', 'RGBA', 'UNSIGNED_INT_2_10_10_10_REV'],
  r16uint: ['R16UI', 'RED_INTEGER', 'UNSIGNED_SHORT'],
  r32uint: ['R32UI', 'RED_INTEGER', 'UNSIGNED_INT'],
  rg32uint: ['RG32UI', 'RG_INTEGER', 'UNSIGNED_INT'],
  rgba32uint: ['RGBA32UI', 'RGBA_INTEGER', 'UNSIGNED_INT'],
  screen: ['RGBA8', 'RGBA', 'UNSIGNED_BYTE'],
  depth32float: ['DEPTH_COMPONENT32F', 'DEPTH_COMPONENT', 'FLOAT'],
};

export class WebglTexture implements Texture {
  readonly texture: WebGLTexture;
  readonly kind: GLenum;

  constructor(
    private readonly owner: Allocator,
    readonly spec: TextureSpec,
    anisotropy = 1,
  ) {
    const { gl } = owner;
    const { format, width, height, layers, mips = 1, sampling } = spec;
    const kind = (this.kind = layers ? gl.TEXTURE_2D_ARRAY : gl.TEXTURE_2D);
    gl.bindTexture(kind, (this.texture = gl.createTexture()));
    const internal = gl[FORMATS[format][0]] as GLenum;
    if (layers) gl.texStorage3D(kind, mips, internal, width, height, layers);
    else gl.texStorage2D(kind, mips, internal, width, height);

    const filter = sampling ? gl.LINEAR : gl.NEAREST;
    const wrap = sampling === 'repeat' || sampling === 'tiles' ? gl.REPEAT : gl.CLAMP_TO_EDGE;
    gl.texParameteri(kind, gl.TEXTURE_MAG_FILTER, filter);
    gl.texParameteri(kind, gl.TEXTURE_MIN_FILTER, sampling && mips > 1 ? gl.LINEAR_MIPMAP_LINEAR : filter);
    gl.texParameteri(kind, gl.TEXTURE_WRAP_S, wrap);
    gl.texParameteri(kind, gl.TEXTURE_WRAP_T, wrap);
    if (sampling === 'shadow') {
      gl.texParameteri(kind, gl.TEXTURE_COMPARE_MODE, gl.COMPARE_REF_TO_TEXTURE);
      gl.texParameteri(kind, gl.TEXTURE_COMPARE_FUNC, gl.GEQUAL);
    }
    const anisotropic =
      sampling === 'tiles' && anisotropy > 1 && gl.getExtension('EXT_texture_filter_anisotropic');
    if (anisotropic) gl.texParameterf(kind, anisotropic.TEXTURE_MAX_ANISOTROPY_EXT, anisotropy);
    owner.bytes += textureBytes(spec);
    owner.live.add(this);
  }

  write(data: Uint8Array | Uint16Array | Uint32Array, region?: Region): void {
    const { width, height, layers = 1 } = region ?? this.spec;
    const { x = 0, y = 0, layer = 0, mip = 0 } = region ?? {};
    if (!this.spec.layers) return this.writeRows(data, 0, x, y, width, height, mip);
    const { gl } = this.owner;
    const [, format, type] = FORMATS[this.spec.format];
    gl.bindTexture(this.kind, this.texture);
    gl.texSubImage3D(
      this.kind,
      mip,
      x,
      y,
      layer,
      width,
      height,
      layers,
      gl[format] as GLenum,
      gl[type] as GLenum,
      data,
    );
  }

  /** Writes a rectangle from element `from` of `data`, and allocates nothing. */
  writeRows(
    data: ArrayBufferView,
    from: number,
    x: number,
    y: number,
    width: number,
    height = 1,
    mip = 0,
  ): void {
    const { gl } = this.owner;
    const names = FORMATS[this.spec.format];
    gl.bindTexture(this.kind, this.texture);
    gl.texSubImage2D(
      this.kind,
      mip,
      x,
      y,
      width,
      height,
      gl[names[1]] as GLenum,
      gl[names[2]] as GLenum,
      data,
      from,
    );
  }

  dispose(): void {
    if (!this.owner.live.delete(this)) return;
    this.owner.bytes -= textureBytes(this.spec);
    this.owner.gl.deleteTexture(this.texture);
    deletedTextures.add(this.texture);
  }
}

export class WebglUniforms<Fields extends string = string> implements Uniforms<Fields> {
  readonly data: StructData<Fields>;
  readonly buffer: WebGLBuffer;

  constructor(
    private readonly owner: Allocator,
    layout: StructLayout<Fields>,
  ) {
    const { gl } = owner;
    this.data = new StructData(layout);
    gl.bindBuffer(gl.UNIFORM_BUFFER, (this.buffer = gl.createBuffer()));
    gl.bufferData(gl.UNIFORM_BUFFER, Math.ceil(layout.bytes / 16) * 16, gl.DYNAMIC_DRAW);
    owner.bytes += layout.bytes;
    owner.live.add(this);
  }

  upload(): void {
    const { gl } = this.owner;
    gl.bindBuffer(gl.UNIFORM_BUFFER, this.buffer);
    gl.bufferSubData(gl.UNIFORM_BUFFER, 0, this.data.u32);
  }

  dispose(): void {
    if (!this.owner.live.delete(this)) return;
    this.owner.bytes -= this.data.layout.bytes;
    this.owner.gl.deleteBuffer(this.buffer);
  }
}

const ZERO_FLOATS = new Float32Array(4);
const ZERO_UINTS = new Uint32Array(4);

export class WebglTarget implements Target {
  readonly framebuffer: WebGLFramebuffer;

  constructor(
    private readonly owner: Allocator,
    private readonly spec: TargetSpec,
  ) {
    const { gl } = owner;
    gl.bindFramebuffer(gl.FRAMEBUFFER, (this.framebuffer = gl.createFramebuffer()));
    const attach = (point: GLenum, target: Texture): GLenum => {
      const { texture, kind } = target as WebglTexture;
      if (kind === gl.TEXTURE_2D) gl.framebufferTexture2D(gl.FRAMEBUFFER, point, kind, texture, 0);
      else gl.framebufferTextureLayer(gl.FRAMEBUFFER, point, texture, 0, spec.depthLayer ?? 0);
      return point;
    };
    gl.drawBuffers(spec.colors.map((color, i) => attach(gl.COLOR_ATTACHMENT0 + i, color)));
    if (spec.depth) attach(gl.DEPTH_ATTACHMENT, spec.depth);
    owner.live.add(this);
  }

  begin(flags: number): void {
    const { gl } = this.owner;
    const { colors, depth } = this.spec;
    const { width, height } = (colors[0] ?? depth).spec;
    gl.bindFramebuffer(gl.FRAMEBUFFER, this.framebuffer);
    gl.viewport(0, 0, width, height);
    for (let i = 0; flags & CLEAR_COLOR && i < colors.length; i++) {
      if (colors[i].spec.format.endsWith('uint')) gl.clearBufferuiv(gl.COLOR, i, ZERO_UINTS);
      else gl.clearBufferfv(gl.COLOR, i, ZERO_FLOATS);
    }
    if (depth && flags & CLEAR_DEPTH) {
      gl.depthMask(true);
      gl.clearBufferfv(gl.DEPTH, 0, ZERO_FLOATS);
    }
  }

  dispose(): void {
    if (this.owner.live.delete(this)) this.owner.gl.deleteFramebuffer(this.framebuffer);
  }
}
