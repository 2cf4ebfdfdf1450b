// The GPU stages of each terrain program. They are no method of the program, because they import shaders: only the
// WebGPU back end loads this file, so Node, the workers and WebGL2 never meet them.
import { classicStages, CONTINENT_KERNELS, type ClassicKernel } from './classic/gpu-stages.ts';
import type { GpuStages, TerrainProgram } from './program.ts';

/** Those of the default world, which are worth compiling while it is still being planned. */
export const LIKELY_KERNELS = CONTINENT_KERNELS;

export function gpuStagesOf(program: TerrainProgram): GpuStages<ClassicKernel> {
  return classicStages(program.table);
}
