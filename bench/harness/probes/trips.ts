// Counts how often each loop of a shader runs, by running in its place a twin that keeps count.
import type { Kernel } from '../../../src/backend/program.ts';
import type { WebgpuDevice } from '../../../src/backend/webgpu/device/device.ts';
import { Program, WebgpuPipeline } from '../../../src/backend/webgpu/device/pipelines.ts';
import { WebgpuBuffer } from '../../../src/backend/webgpu/device/resources.ts';
import { FX_DYNAMIC, FX_NIGHT, FX_SUBMERGED } from '../../../src/render/shader-constants.ts';
import type { ShaderSource } from '../../report/estimate.ts';
import { markLoops, MARKS_BINDING, MAX_LOOPS } from './loops.ts';

/** One draw or dispatch. */
export interface Use {
  label: string;
  source: ShaderSource;
  /** The invocations of a kernel or of a fragment shader, and then the trips of each loop. A shader with no twin has 0. */
  counts: WebgpuBuffer;
}

const ENTRY = /@(?:fragment|compute)\b[^{]*\{/;
/** A real GPU compiles these in and jumps over them. They take registers, and no time. */
const UNUSED_BRANCHES = FX_DYNAMIC | FX_NIGHT | FX_SUBMERGED;

function counting<Shader extends Kernel<unknown, unknown>>(shader: Shader): Shader {
  const count = (at: number): string => `atomicAdd(&marks[${at}], 1u);`;
  const marked = markLoops(shader.wgsl, (loop) => count(loop + 1)).replace(ENTRY, `$&${count(0)}`);
  return {
    ...shader,
    wgsl: `${marked}\n@group(0) @binding(${MARKS_BINDING}) var<storage, read_write> marks: array<atomic<u32>>;`,
    bindings: { ...shader.bindings, marks: MARKS_BINDING },
  };
}

function sourceOf(program: Program): ShaderSource {
  const { wgsl } = program.source;
  if (!(program instanceof WebgpuPipeline)) return { wgsl, withUnusedBranches: wgsl };
  const { variant = 0, colors } = program.spec;
  const filledIn = (bits: number): string =>
    wgsl.replace(/@id\(0\)\s*override VARIANT[^;]*/, `const VARIANT = ${bits}u`);
  return {
    wgsl: filledIn(variant & ~UNUSED_BRANCHES),
    withUnusedBranches: filledIn(variant | UNUSED_BRANCHES),
    colors: [...colors],
  };
}

export class TripCounter {
  private readonly twins = new Map<Program, Program>();

  constructor(private readonly gpu: WebgpuDevice) {}

  /** Compiles twins of the shaders that `drawFrame` uses. */
  async prepare(drawFrame: () => void): Promise<void> {
    const used = new Set<Program>();
    whileBinding(drawFrame, (program) => void used.add(program));
    const { gpu, twins } = this;
    for (const program of used) {
      if (!(program instanceof WebgpuPipeline)) twins.set(program, gpu.kernel(counting(program.source)));
      // Counting would switch off the early depth test, which only shaders without loops have a use for.
      else if (markLoops(program.source.wgsl, () => ';') !== program.source.wgsl)
        twins.set(program, gpu.createPipeline({ ...program.spec, program: counting(program.spec.program) }));
    }
    await gpu.compilations.ended();
    if (gpu.compilations.error) throw gpu.compilations.error;
  }

  /** Draws with the twins. The caller disposes of each use's `counts`. */
  count(drawFrame: () => void, onUse: (use: Use) => void): void {
    whileBinding(drawFrame, (program) => {
      const marks = new WebgpuBuffer(this.gpu, 'marks', 4 * (1 + MAX_LOOPS));
      onUse({ label: program.source.label, source: sourceOf(program), counts: marks });
      return { twin: this.twins.get(program) ?? program, marks };
    });
  }
}

function whileBinding(
  action: () => void,
  onBind: (program: Program) => { twin: Program; marks: WebgpuBuffer } | undefined,
): void {
  const { bind } = Program.prototype;
  Program.prototype.bind = function (this: Program, pass, shared, own, builtIn) {
    const { twin = this, marks } = onBind(this) ?? {};
    bind.call(twin, pass, shared, own, { ...builtIn, marks });
  };
  try {
    action();
  } finally {
    Program.prototype.bind = bind;
  }
}
