import { link } from 'wesl/core';
import type { Kernel, RenderProgram } from '../../src/backend/program.ts';
import { reflect } from './reflect.ts';
import { SHADER_CONSTANTS } from './sources.ts';
import { toGlsl } from './translate.ts';

type Sources = Record<string, string>;

/** Resources are declared without a group or a binding, and the host finds them by name. */
function numberBindings(wgsl: string): string {
  let binding = 0;
  return wgsl.replace(
    /\bvar(?=<(?:uniform|storage)|\s+\w+\s*:\s*(?:texture|sampler))/g,
    () => `@group(0) @binding(${binding++}) var`,
  );
}

function squeeze(source: string): string {
  return source.replace(/^[ \t]+/gm, '').replace(/\n{2,}/g, '\n');
}

async function linkModule(sources: Sources, root: string, conditions: string[]): Promise<string> {
  const linked = await link({
    weslSrc: sources,
    rootModuleName: root,
    conditions: Object.fromEntries(conditions.map((name) => [name, true])),
    constants: SHADER_CONSTANTS,
    keepComments: false,
    sourceMap: false,
  });
  return squeeze(numberBindings(linked.dest));
}

function labelOf(root: string, conditions: string[]): string {
  return [root.replace('.wgsl', ''), ...conditions].join(' ');
}

/** Links a module whose one entry point is `main`. */
export async function compileKernel(sources: Sources, root: string, conditions: string[]): Promise<Kernel> {
  const wgsl = await linkModule(sources, root, conditions);
  return { label: labelOf(root, conditions), wgsl, ...reflect(wgsl) };
}

/** Links a module with the entry points `vertex` and `fragment`, and again under `WEBGL` for translation. */
export async function compileRenderProgram(
  sources: Sources,
  root: string,
  conditions: string[],
): Promise<RenderProgram> {
  const label = labelOf(root, conditions);
  const forWebgl = await linkModule(sources, root, [...conditions, 'WEBGL']);
  return {
    ...(await compileKernel(sources, root, conditions)),
    glsl: {
      vertex: squeeze(toGlsl(forWebgl, 'vertex', label)),
      fragment: squeeze(toGlsl(forWebgl, 'fragment', label)),
      ...reflect(forWebgl),
    },
  };
}
