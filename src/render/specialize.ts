import type { Pipeline, PipelineSpec } from '../backend/gpu.ts';
import type { RenderProgram } from '../backend/program.ts';
import type { FrameContext } from './context.ts';
import * as fx from './switches.ts';

/** The program with these `FX_` bits in place of the placeholder. Only a number ever enters the source. */
export function specialize(program: RenderProgram, switches: number): RenderProgram {
  const fill = (source: string): string => source.replaceAll(String(fx.FX_PLACEHOLDER), String(switches));
  const { wgsl, glsl } = program;
  return {
    ...program,
    wgsl: fill(wgsl),
    glsl: { ...glsl, vertex: fill(glsl.vertex), fragment: fill(glsl.fragment) },
  };
}

/** Gives the pipeline for the frame's switches, compiling it the first time that those it reads are met. */
export function specializedPipeline(context: FrameContext, spec: PipelineSpec): () => Pipeline {
  let read = 0;
  for (const [name, bit] of Object.entries(fx)) {
    if (name.startsWith('FX_') && bit !== fx.FX_PLACEHOLDER && spec.program.wgsl.includes(name)) read |= bit;
  }
  const pipelines = new Map<number, Pipeline>();
  return () => {
    const switches = context.switches & read;
    let pipeline = pipelines.get(switches);
    if (!pipeline) {
      pipeline = context.gpu.createPipeline({ ...spec, program: specialize(spec.program, switches) });
      pipelines.set(switches, pipeline);
    }
    return pipeline;
  };
}
