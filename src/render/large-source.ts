import type { Compiled } from '../backend/compilations.ts';
import type { Gpu, Pipeline, PipelineSpec } from '../backend/gpu.ts';
import type * as largePrograms from './large-programs.ts';
import { pipelineSource, type PipelineSource } from './pipelines.ts';

type Programs = typeof largePrograms;
type BindingsOf<Name extends keyof Programs> = Programs[Name] extends PipelineSpec<infer Bindings>['program']
  ? Bindings
  : never;

let programs: Programs | undefined;

/** Only once a pipeline of `largeSource` is ready. */
export function largeProgram<Name extends keyof Programs>(name: Name): Programs[Name] {
  return programs![name];
}

/** As `pipelineSource`, for one of large-programs.ts. While those load, it gives a stand-in that counts as compiling. */
export function largeSource<Name extends keyof Programs>(
  gpu: Gpu,
  name: Name,
  state: Omit<PipelineSpec, 'program'>,
): PipelineSource<BindingsOf<Name>> {
  let source: PipelineSource | undefined;
  const loaded = (variant?: number): Pipeline =>
    (source ??= pipelineSource(gpu, { ...state, program: largeProgram(name) } as PipelineSpec))(variant);
  function standIn(variant?: number): Compiled {
    let pipeline: Pipeline | undefined;
    const loading = import('./large-programs.ts').then((module) => {
      programs = module;
      if (!gpu.isLost) pipeline = loaded(variant);
    });
    const load = gpu.compilations.track<Compiled>({ isReady: false, error: null }, loading);
    return {
      get isReady() {
        return pipeline?.isReady ?? false;
      },
      get error() {
        return load.error ?? pipeline?.error ?? null;
      },
    };
  }
  return (variant) => (programs ? loaded(variant) : standIn(variant)) as Pipeline<BindingsOf<Name>>;
}
