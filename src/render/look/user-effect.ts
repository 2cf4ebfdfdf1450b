// A full-screen pass of the user's: what is asked for, checked. user-drawer.ts makes and draws its shader.
import type { BackendName } from '../../backend/gpu.ts';
import { checkChoice, checkList, checkNumber, checkRecord, isRecord, refuse } from '../../common/check.ts';

const STAGES = ['hdr', 'display'] as const;
export type EffectStage = (typeof STAGES)[number];

/** A float, or a vector of 2 to 4. */
export type EffectUniform = number | readonly number[];

export interface EffectOptions<
  Uniforms extends Record<string, EffectUniform> = Record<string, EffectUniform>,
> {
  /** `'hdr'` comes before bloom and tone mapping. `'display'`, the default, comes after them. */
  stage?: EffectStage;
  /** For WebGPU: defines `fn effect(uv: vec2f) -> vec4f`. */
  wgsl?: string;
  /** For WebGL2: defines `vec4 effect(vec2 uv)`. */
  glsl?: string;
  /** First values. The shader has them as members of `uniforms`. */
  uniforms?: Uniforms;
}

export interface Effect<Uniforms extends Record<string, EffectUniform> = Record<string, EffectUniform>> {
  /** Assign to a member to change it. A vector keeps its length, and its list is frozen. */
  readonly uniforms: { [Name in keyof Uniforms]: Uniforms[Name] extends number ? number : readonly number[] };
  remove(): void;
}

const MAX_UNIFORMS = 64;
const MAX_FLOAT = 3.4e38;

function checkUniform(name: string, value: unknown, lengths: [number, number] | null): EffectUniform {
  const checkFloat = (what: string, part: unknown): number => checkNumber(what, part, -MAX_FLOAT, MAX_FLOAT);
  return lengths ? Object.freeze(checkList(name, value, lengths, checkFloat)) : checkFloat(name, value);
}

export class UserEffect {
  readonly stage: EffectStage;
  /** In the language of the back end that runs. */
  readonly source: string;
  readonly uniforms: Record<string, EffectUniform> = {};
  /** Goes up with each assignment to a uniform. */
  revision = 0;

  constructor(options: EffectOptions, backend: BackendName) {
    checkRecord('effect', options, ['stage', 'wgsl', 'glsl', 'uniforms']);
    const { stage = 'display', uniforms = {} } = options;
    this.stage = checkChoice('effect.stage', stage, STAGES);
    const language = backend === 'webgpu' ? 'wgsl' : 'glsl';
    this.source = options[language]!;
    if (typeof this.source !== 'string')
      refuse(`effect.${language}`, `text, since ${backend} runs`, this.source);
    if (!isRecord(uniforms) || Object.keys(uniforms).length > MAX_UNIFORMS)
      refuse('effect.uniforms', `an object of at most ${MAX_UNIFORMS} numbers and lists`, uniforms);
    for (const [name, value] of Object.entries(uniforms)) this.define(name, value);
    Object.freeze(this.uniforms);
  }

  private define(key: string, first: EffectUniform): void {
    // The name goes into the shader's text.
    if (!/^[a-z]\w*$/i.test(key))
      refuse('the name of a uniform', 'a letter, and then letters and digits', key);
    const name = `effect.uniforms.${key}`;
    let value = checkUniform(name, first, typeof first === 'object' ? [2, 4] : null);
    Object.defineProperty(this.uniforms, key, {
      enumerable: true,
      get: () => value,
      set: (given: unknown) => {
        value = checkUniform(name, given, typeof value === 'object' ? [value.length, value.length] : null);
        this.revision++;
      },
    });
  }
}
