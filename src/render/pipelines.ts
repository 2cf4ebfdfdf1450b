import type { Gpu, Pipeline, PipelineSpec } from '../backend/gpu.ts';
import type { RenderProgram } from '../backend/program.ts';
import * as fx from './switches.ts';

/** Gives the pipeline for some `FX_` bits. The first call for those that its shader reads starts to compile it. */
export type PipelineSource = (switches?: number) => Pipeline;

/** Passes that draw the same way share their pipelines. */
const sources = new WeakMap<Gpu, Map<string, PipelineSource>>();

/** The program with these `FX_` bits in place of the placeholder. Only a number ever enters the source. */
function specialize(program: RenderProgram, switches: number): RenderProgram {
  const fill = (source: string): string => source.replaceAll(String(fx.FX_PLACEHOLDER), String(switches));
  const { wgsl, glsl } = program;
  return {
    ...program,
    wgsl: fill(wgsl),
    glsl: { ...glsl, vertex: fill(glsl.vertex), fragment: fill(glsl.fragment) },
  };
}

function createSource(gpu: Gpu, spec: PipelineSpec): PipelineSource {
  let read = 0;
  for (const [name, bit] of Object.entries(fx)) {
    if (name.startsWith('FX_') && bit !== fx.FX_PLACEHOLDER && spec.program.wgsl.includes(name)) read |= bit;
  }
  const pipelines = new Map<number, Pipeline>();
  return (switches = 0) => {
    const used = switches & read;
    if (!pipelines.has(used))
      pipelines.set(used, gpu.createPipeline({ ...spec, program: specialize(spec.program, used) }));
    return pipelines.get(used)!;
  };
}

/** Nothing is compiled until it is asked for, so an effect that is off costs nothing. */
export function pipelineSource(gpu: Gpu, spec: PipelineSpec): PipelineSource {
  if (!sources.has(gpu)) sources.set(gpu, new Map());
  const known = sources.get(gpu)!;
  const key = [spec.program.label, spec.colors, spec.depth, spec.cullBack, spec.blend].join();
  if (!known.has(key)) known.set(key, createSource(gpu, spec));
  return known.get(key)!;
}
