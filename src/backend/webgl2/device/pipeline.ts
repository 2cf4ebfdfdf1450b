import type { Pipeline, PipelineSpec } from '../../gpu.ts';
import { findResource } from '../../lookup.ts';
import type { Allocator, WebglTexture, WebglUniforms } from './resources.ts';

function compile(gl: WebGL2RenderingContext, stage: number, source: string): WebGLShader[] {
  const shader = gl.createShader(stage);
  if (!shader) return [];
  gl.shaderSource(shader, source);
  gl.compileShader(shader);
  return [shader];
}

/** How often the browser is asked whether a program is done. */
const POLL_MS = 4;

export class WebglPipeline<Bindings = unknown> implements Pipeline<Bindings> {
  isReady = false;
  error: Error | null = null;
  private readonly program: WebGLProgram;
  private readonly shaders: WebGLShader[];
  /** Names by texture unit, and by uniform binding point. */
  private readonly textures: string[] = [];
  private readonly blocks: string[] = [];

  constructor(
    private readonly owner: Allocator,
    readonly spec: PipelineSpec<Bindings>,
  ) {
    const { gl } = owner;
    const { glsl } = spec.program;
    this.program = gl.createProgram();
    this.shaders = [
      ...compile(gl, gl.VERTEX_SHADER, glsl.vertex),
      ...compile(
        gl,
        gl.FRAGMENT_SHADER,
        glsl.fragment.replace('\n', `\n#define VARIANT ${spec.variant ?? 0}u\n`),
      ),
    ];
    for (const shader of this.shaders) gl.attachShader(this.program, shader);
    gl.linkProgram(this.program);
    // They go with the program.
    for (const shader of this.shaders) gl.deleteShader(shader);
    owner.live.add(this);
  }

  /**
   * Any other question about a program waits for it, so none is asked until the browser says that it is done. One
   * that cannot say so is asked between frames.
   */
  async compile(parallel: KHR_parallel_shader_compile | null): Promise<void> {
    const { context: gl, live } = this.owner;
    do {
      await new Promise((resolve) => setTimeout(resolve, POLL_MS));
      if (!live.has(this) || gl.isContextLost()) return;
    } while (parallel && !gl.getProgramParameter(this.program, parallel.COMPLETION_STATUS_KHR));
    this.bindNames();
  }

  /** Throws if it has not compiled. */
  private bindNames(): void {
    const { shaders, program } = this;
    const { gl } = this.owner;
    const { glsl, label } = this.spec.program;
    if (!gl.getProgramParameter(program, gl.LINK_STATUS) && !gl.isContextLost()) {
      const log = [...shaders.map((shader) => gl.getShaderInfoLog(shader)), gl.getProgramInfoLog(program)];
      throw new Error(`the shader ${label} does not compile: ${log.join('\n').trim()}`);
    }
    gl.useProgram(program);
    const stages = Object.entries({ vs: glsl.vertex, fs: glsl.fragment });
    for (const [name, binding] of Object.entries(glsl.bindings)) {
      for (const [suffix, source] of stages) {
        // The translator names a resource by its binding and stage, and wraps a uniform in a block of its own.
        const variable = `_group_0_binding_${binding}_${suffix}`;
        if (!source.includes(variable)) continue;
        const block = new RegExp(`uniform (\\w+) \\{[^}]*${variable}`).exec(source);
        if (block) this.bindBlock(name, gl.getUniformBlockIndex(this.program, block[1]));
        else this.bindTexture(name, gl.getUniformLocation(this.program, variable));
      }
    }
  }

  /** Sets all the state that a draw needs. */
  use(shared: object, own: object | undefined, builtIn: object): void {
    const { gl } = this.owner;
    const { program, depth, cullBack, blend } = this.spec;
    gl.useProgram(this.program);
    for (let i = 0; i < this.blocks.length; i++) {
      const { buffer } = findResource<WebglUniforms>(program, this.blocks[i], shared, own, builtIn);
      gl.bindBufferBase(gl.UNIFORM_BUFFER, i, buffer);
    }
    for (let i = 0; i < this.textures.length; i++) {
      const { kind, texture } = findResource<WebglTexture>(program, this.textures[i], shared, own, builtIn);
      gl.activeTexture(gl.TEXTURE0 + i);
      gl.bindTexture(kind, texture);
    }
    gl[depth ? 'enable' : 'disable'](gl.DEPTH_TEST);
    gl[cullBack ? 'enable' : 'disable'](gl.CULL_FACE);
    gl[blend ? 'enable' : 'disable'](gl.BLEND);
    gl.depthMask(depth === 'write' || depth === 'replace');
    if (depth) gl.depthFunc(depth === 'replace' ? gl.ALWAYS : gl.GREATER);
    if (blend) gl.blendFunc(gl.ONE, blend === 'add' ? gl.ONE : gl.ONE_MINUS_SRC_ALPHA);
  }

  dispose(): void {
    if (this.owner.live.delete(this)) this.owner.gl.deleteProgram(this.program);
  }

  private bindBlock(name: string, index: number): void {
    const { gl } = this.owner;
    if (index === gl.INVALID_INDEX) return;
    if (!this.blocks.includes(name)) this.blocks.push(name);
    gl.uniformBlockBinding(this.program, index, this.blocks.indexOf(name));
  }

  private bindTexture(name: string, location: WebGLUniformLocation | null): void {
    if (!location) return;
    if (!this.textures.includes(name)) this.textures.push(name);
    this.owner.gl.uniform1i(location, this.textures.indexOf(name));
  }
}
