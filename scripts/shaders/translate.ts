import { NagaError, translate } from 'naga-wasm';

/** Translates the entry point named after its stage to GLSL ES 3.00. The only place that knows the translator. */
export function toGlsl(wgsl: string, stage: 'vertex' | 'fragment', label: string): string {
  try {
    return translate({
      from: 'wgsl',
      to: 'glsl',
      source: wgsl,
      options: { version: '300 es', stage, entryPoint: stage },
    });
  } catch (error) {
    if (!(error instanceof NagaError)) throw error;
    throw new Error(`The ${stage} shader of ${label} does not translate:\n${error.formatted}`, {
      cause: error,
    });
  }
}
