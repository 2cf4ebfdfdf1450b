// The only place that knows the translator, naga, which is also Firefox's.
import { NagaError, translate, type TranslateInput } from 'naga-wasm';

function translated(input: TranslateInput & { to: 'glsl' | 'hlsl' | 'msl' }, what: string): string {
  try {
    return translate(input);
  } catch (error) {
    const cause = error instanceof NagaError ? error.formatted : String(error);
    throw new Error(`${what} does not translate to ${input.to.toUpperCase()}:\n${cause}`, { cause: error });
  }
}

/** Translates the entry point named after its stage to GLSL ES 3.00. */
export function toGlsl(wgsl: string, stage: 'vertex' | 'fragment', label: string): string {
  const options = { version: '300 es', stage, entryPoint: stage } as const;
  return translated({ from: 'wgsl', to: 'glsl', source: wgsl, options }, `The ${stage} shader of ${label}`);
}

/** As for Direct3D 12. */
export function toHlsl(wgsl: string, label: string): string {
  return translated({ from: 'wgsl', to: 'hlsl', source: wgsl, options: { shaderModel: '6_0' } }, label);
}

/** As for Metal. */
export function toMsl(wgsl: string, label: string): string {
  return translated({ from: 'wgsl', to: 'msl', source: wgsl, options: { langVersion: [2, 4] } }, label);
}
