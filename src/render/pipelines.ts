import type { Gpu, Pipeline, PipelineSpec } from '../backend/gpu.ts';

/** Gives the pipeline for some `FX_` bits. The first call for those that its shader reads starts to compile it. */
export type PipelineSource<Bindings = unknown> = (variant?: number) => Pipeline<Bindings>;

/** Passes that draw the same way share their pipelines. */
const sources = new WeakMap<Gpu, Map<string, PipelineSource>>();

function createSource(gpu: Gpu, spec: PipelineSpec): PipelineSource {
  const pipelines = new Map<number, Pipeline>();
  return (bits = 0) => {
    const variant = bits & spec.program.variantMask;
    if (!pipelines.has(variant)) pipelines.set(variant, gpu.createPipeline({ ...spec, variant }));
    return pipelines.get(variant)!;
  };
}

/** Nothing is compiled until it is asked for, so an effect that is off costs nothing. */
export function pipelineSource<Bindings>(gpu: Gpu, spec: PipelineSpec<Bindings>): PipelineSource<Bindings> {
  if (!sources.has(gpu)) sources.set(gpu, new Map());
  const known = sources.get(gpu)!;
  const key = [spec.program.label, spec.colors, spec.depth, spec.cullBack, spec.blend].join();
  if (!known.has(key)) known.set(key, createSource(gpu, spec));
  return known.get(key) as PipelineSource<Bindings>;
}
