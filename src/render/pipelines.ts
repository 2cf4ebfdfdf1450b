import type { Gpu, Pipeline, PipelineSpec } from '../backend/gpu.ts';
import type { RenderProgram } from '../backend/program.ts';
import { OnDemand } from './on-demand.ts';
import { FX_BEYOND_LOW } from './shader-constants.ts';

/** Gives the pipeline for some `FX_` bits. The first call for those that its shader reads starts to compile it. */
export type PipelineSource<Bindings = unknown> = (variant?: number) => Pipeline<Bindings>;

/** Passes that draw the same way share their pipelines. */
const sources = new WeakMap<Gpu, Map<string, PipelineSource>>();

function createSource(gpu: Gpu, spec: PipelineSpec): PipelineSource {
  const { label, variantMask, isLean } = spec.program;
  const pipelines = new Map<number, Pipeline>();
  const full = new OnDemand<RenderProgram>(gpu, async () => {
    const { FULL_PROGRAMS } = await import('./beyond-low.ts');
    return () => FULL_PROGRAMS.find((program) => program.label === label)!;
  });
  const source: PipelineSource = (bits = 0) => {
    const variant = bits & variantMask;
    const program = isLean && variant & FX_BEYOND_LOW ? full.part : spec.program;
    // Nothing is drawn with a pipeline that is not ready, and by then the real one has taken its place.
    if (!program) return full.standIn(() => [source(variant)]) as Pipeline;
    if (!pipelines.has(variant)) pipelines.set(variant, gpu.createPipeline({ ...spec, program, variant }));
    return pipelines.get(variant)!;
  };
  return source;
}

/** Nothing is compiled until it is asked for, so an effect that is off costs nothing. */
export function pipelineSource<Bindings>(gpu: Gpu, spec: PipelineSpec<Bindings>): PipelineSource<Bindings> {
  if (!sources.has(gpu)) sources.set(gpu, new Map());
  const known = sources.get(gpu)!;
  const key = [spec.program.label, spec.colors, spec.depth, spec.cullBack, spec.blend].join();
  if (!known.has(key)) known.set(key, createSource(gpu, spec));
  return known.get(key) as PipelineSource<Bindings>;
}
