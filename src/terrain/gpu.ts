// The GPU stages of each terrain program. They are no method of the program, because they import shaders: only the
// WebGPU back end loads this file, so Node, the workers and WebGL2 never meet them.
import { classicStages, type ClassicKernel } from './classic/gpu-stages.ts';
import { isGraph } from './load.ts';
import type { GpuStages, TerrainProgram } from './program.ts';

// Those of the default world are worth compiling while it is still being planned.
export { forContinentKernels as forLikelyKernels } from './classic/gpu-stages.ts';

let graphs: typeof import('./graph/gpu-stages.ts') | undefined;

/** A promise while some of the kernels have yet to be fetched. */
export function gpuStagesOf({
  table,
}: TerrainProgram): GpuStages<ClassicKernel> | Promise<GpuStages<ClassicKernel>> {
  if (!isGraph(table)) return classicStages(table);
  return (
    graphs?.graphStages(table) ??
    import('./graph/gpu-stages.ts').then((loaded) => (graphs = loaded).graphStages(table))
  );
}
