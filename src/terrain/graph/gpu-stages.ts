// The kernels that generate a graph's chunks.
import columns from '../../../wgsl/terrain/graph/columns.wgsl?compute';
import trees from '../../../wgsl/terrain/graph/furnish.wgsl?compute';
import structures from '../../../wgsl/terrain/graph/furnish.wgsl?STRUCTURES&compute';
import ground from '../../../wgsl/terrain/graph/ground.wgsl?compute';
import lattice from '../../../wgsl/terrain/graph/lattice.wgsl?compute';
import rows from '../../../wgsl/terrain/graph/rows.wgsl?compute';
import sites from '../../../wgsl/terrain/graph/sites.wgsl?compute';
import { CACHED_COLUMNS, LATTICE, MAX_BATCH, PADDED_AREA } from '../../constants.ts';
import type { ChunkKey } from '../../voxel/chunk.ts';
import type { ClassicKernel } from '../classic/gpu-stages.ts';
import { SURVEYED } from '../classic/table/layout.ts';
import type { TerrainTable } from '../classic/table/table.ts';
import type { GpuStage, GpuStages } from '../program.ts';
import { completeKernel, constantsOf } from './kernel-text.ts';
import * as G from './layout.ts';
import { readGraph } from './steps.ts';

const KEPT_KERNELS = 64;

/** By their text, the longest unused first. A device compiles each object once. */
const kernels = new Map<string, ClassicKernel>();

function kernelWith(template: ClassicKernel, wgsl: string): ClassicKernel {
  const kernel = kernels.get(wgsl) ?? { ...template, wgsl };
  kernels.delete(wgsl);
  if (kernels.size === KEPT_KERNELS) kernels.delete(kernels.keys().next().value!);
  return kernels.set(wgsl, kernel) && kernel;
}

export function graphStages(table: TerrainTable): GpuStages<ClassicKernel> {
  const graph = readGraph(table);
  const counts = constantsOf(graph);
  const stage = (
    template: ClassicKernel,
    invocations: (key: ChunkKey) => number,
  ): GpuStage<ClassicKernel> => ({
    kernel: kernelWith(template, completeKernel(template.wgsl, graph)),
    isPerColumn: template === columns,
    invocations,
  });
  const levels = [0, G.SCATTER_WORDS].map((at) => table[G.G_SCATTERS + at + G.SCATTER_LEVELS]);
  const below = (end: number, template: ClassicKernel, count: number): GpuStage<ClassicKernel>[] =>
    end > 0 ? [stage(template, ({ level }) => (level < end ? count : 0))] : [];
  return {
    stages: [
      ...(graph.columns.results.length > 0 ? [stage(columns, () => SURVEYED ** 2)] : []),
      ...(graph.lattice.results.length > 0 ? [stage(lattice, () => LATTICE ** 2)] : []),
      ...(graph.rows.results.length > 0 ? [stage(rows, () => G.MAX_ROWS)] : []),
      stage(ground, () => PADDED_AREA),
      ...below(Math.max(...levels), sites, (levels[G.SCATTER_STRUCTURES] > 0 ? 2 : 1) * G.MAX_SITES),
      ...below(levels[G.SCATTER_TREES], trees, PADDED_AREA),
      ...below(levels[G.SCATTER_STRUCTURES], structures, PADDED_AREA),
    ],
    tableBindings: ['terrain', 'terrainHeader', 'graphWords'],
    scratchBytes: {
      columnValues: 4 * CACHED_COLUMNS * SURVEYED ** 2 * counts.COLUMN_VALUES,
      latticeValues: 4 * MAX_BATCH * LATTICE ** 2 * G.MAX_PLANES * counts.LATTICE_VALUES,
      rowValues: 4 * MAX_BATCH * G.MAX_ROWS * counts.ROW_VALUES,
      softRows: 8 * MAX_BATCH * PADDED_AREA,
      scattered: 16 * MAX_BATCH * 2 * G.MAX_SITES,
    },
  };
}
