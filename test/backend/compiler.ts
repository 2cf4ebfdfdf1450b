// The browser's compiler, under a test's control on both back ends.
import { onTestFinished, vi } from 'vitest';
import { observe } from '../engine/census.ts';

const COMPLETION_STATUS_KHR = 0x91b1;

/** Until the test ends. `blocking` names each call that would have waited for a shader. */
export function controlCompiler() {
  const compiler = { isHeld: false, refuses: false, started: 0, blocking: [] as string[] };
  const released = async () => {
    while (compiler.isHeld) await new Promise((resolve) => setTimeout(resolve, 5));
  };
  onTestFinished(() => {
    compiler.isHeld = false;
    vi.restoreAllMocks();
  });

  for (const name of ['createRenderPipeline', 'createComputePipeline'] as const) {
    observe(GPUDevice.prototype, name, () => compiler.blocking.push(name));
    const create = GPUDevice.prototype[`${name}Async`];
    vi.spyOn(GPUDevice.prototype, `${name}Async`).mockImplementation(async function (descriptor) {
      compiler.started++;
      if (compiler.refuses) throw new Error('too many registers');
      const pipeline = await create.call(this, descriptor);
      await released();
      return pipeline;
    });
  }

  const { prototype } = WebGL2RenderingContext;
  const { getExtension, getProgramParameter } = prototype;
  const [unfinished, refused] = [new Set<unknown>(), new Set<unknown>()];
  observe(prototype, 'linkProgram', (_, [program]) => {
    compiler.started++;
    unfinished.add(program);
    if (compiler.refuses) refused.add(program);
  });
  for (const name of ['useProgram', 'getUniformLocation', 'getUniformBlockIndex'])
    observe(prototype, name, (_, [program]) => unfinished.has(program) && compiler.blocking.push(name));
  vi.spyOn(prototype, 'getExtension').mockImplementation(function (name) {
    return name === 'KHR_parallel_shader_compile' ? { COMPLETION_STATUS_KHR } : getExtension.call(this, name);
  });
  vi.spyOn(prototype, 'getProgramInfoLog').mockReturnValue('too many registers');
  vi.spyOn(prototype, 'getProgramParameter').mockImplementation(function (program, name) {
    if (name === COMPLETION_STATUS_KHR) return !compiler.isHeld && (unfinished.delete(program), true);
    if (unfinished.has(program)) compiler.blocking.push('getProgramParameter');
    return !refused.has(program) && getProgramParameter.call(this, program, name);
  });
  return compiler;
}
