// Makes a program of a user's effect, and draws it.
import glslFrame from '../../../../wgsl/user/effect.glsl?raw';
import wgslFrame from '../../../../wgsl/user/effect.wgsl?raw';
import type { Gpu, Pipeline, Texture, Uniforms } from '../../../backend/gpu.ts';
import type { RenderProgram, StructLayout } from '../../../backend/program.ts';
import { HDR_FORMAT, type FrameResources } from '../../resources.ts';
import type { EffectUniform, UserEffect } from '../../look/user-effect.ts';

/** As the two files in wgsl/user/ number them. */
const BINDINGS = { source: 0, sourceSampler: 1, surfaces: 2, linearDepth: 3, uniforms: 4 };
/** Those of `VARIANT` there. */
const [DISPLAY, HDR] = [0, 1];

const GLSL_VERTEX = glslFrame.slice(0, glslFrame.lastIndexOf('#version'));
const GLSL_FRAGMENT = glslFrame.slice(GLSL_VERTEX.length);

type Fields = [name: string, length: number][];

/** WGSL and GLSL's std140 agree on floats and vectors. */
function layoutOf(fields: Fields): StructLayout {
  const layout: StructLayout = { bytes: 0, fields: {} };
  for (const [name, length] of fields) {
    const alignment = length === 3 ? 4 : length;
    const word = Math.ceil(layout.bytes / 4 / alignment) * alignment;
    layout.fields[name] = { word, scalar: 'f32' };
    layout.bytes = 4 * (word + length);
  }
  return layout;
}

/** The user's text is placed so that a compiler's line numbers are the user's own. */
function programOf({ source }: UserEffect, fields: Fields): RenderProgram {
  const wgslFields = fields.map(([name, length]) => `${name}: ${length > 1 ? `vec${length}f` : 'f32'},`);
  const glslFields = fields.map(([name, length]) => `${length > 1 ? `vec${length}` : 'float'} ${name};`);
  const reflection = { bindings: BINDINGS, structs: {} };
  return {
    ...reflection,
    label: 'of an effect',
    variantMask: HDR,
    wgsl: `${source}\n${wgslFrame.replace('UNIFORM_FIELDS', wgslFields.join(' '))}`,
    glsl: {
      ...reflection,
      vertex: GLSL_VERTEX,
      fragment: `${GLSL_FRAGMENT.replace('UNIFORM_FIELDS', glslFields.join(' '))}#line 1\n${source}\n`,
    },
  };
}

const lengthOf = (value: EffectUniform): number => (typeof value === 'number' ? 1 : value.length);

export class EffectDrawer {
  readonly pipeline: Pipeline;
  private readonly own: { uniforms: Uniforms; source?: Texture };
  private uploaded = -1;

  constructor(
    private readonly gpu: Gpu,
    private readonly effect: UserEffect,
  ) {
    const fields: Fields = Object.entries(effect.uniforms).map(([name, value]) => [name, lengthOf(value)]);
    // A struct cannot be empty.
    if (fields.length === 0) fields.push(['none', 1]);
    const isHdr = effect.stage === 'hdr';
    this.own = { uniforms: gpu.createUniforms(layoutOf(fields)) };
    this.pipeline = gpu.createPipeline({
      program: programOf(effect, fields),
      variant: isHdr ? HDR : DISPLAY,
      colors: [isHdr ? HDR_FORMAT : 'screen'],
    });
  }

  upload(): void {
    const { effect, own } = this;
    if (effect.revision === this.uploaded) return;
    this.uploaded = effect.revision;
    for (const name in effect.uniforms) own.uniforms.data.set(name, effect.uniforms[name]);
    own.uniforms.upload();
  }

  /** In the pass that is open. */
  draw(resources: Pick<FrameResources, 'surfaces' | 'linearDepth'>, source: Texture): void {
    this.own.source = source;
    this.gpu.draw(this.pipeline, resources, this.own);
  }

  dispose(): void {
    this.pipeline.dispose();
    this.own.uniforms.dispose();
  }
}
