import { link } from 'wesl/core';
import type { Kernel, RenderProgram } from '../../src/backend/program.ts';
import { inlineTemporaries } from './inline-glsl.ts';
import { leanModule } from './lean.ts';
import { reflect } from './reflect.ts';
import { SHADER_CONSTANTS } from './sources.ts';
import { toGlsl } from './translate.ts';
import { withoutUnreached } from './wgsl-text.ts';

type Sources = Record<string, string>;

/** The start of a resource's declaration, with its name less the number that the linker may have added. */
const RESOURCE =
  /\bvar(?=<(?:uniform|storage)[^>]*>\s*(\w+?)\d*\s*:|\s+(\w+?)\d*\s*:\s*(?:texture|sampler))/g;

/**
 * Resources are declared without a group or a binding, and the host finds them by name. A name has the same number in
 * every shader, so the code that they share stays alike, and compresses well.
 */
function numberBindings(wgsl: string, sources: Sources): string {
  const declared = Object.values(sources).flatMap((source) => [...source.matchAll(RESOURCE)]);
  const names = [...new Set(declared.map((match) => match[1] ?? match[2]))].sort();
  return wgsl.replace(
    RESOURCE,
    (_, buffer, texture) => `@group(0) @binding(${names.indexOf(buffer ?? texture)}) var`,
  );
}

function squeeze(source: string): string {
  return source.replace(/^[ \t]+/gm, '').replace(/\n{2,}/g, '\n');
}

async function linkModule(sources: Sources, root: string, conditions: string[]): Promise<string> {
  const lean = (): Sources =>
    Object.fromEntries(Object.entries(sources).map(([path, text]) => [path, leanModule(text)]));
  const linked = await link({
    weslSrc: conditions.includes('LEAN') ? lean() : sources,
    rootModuleName: root,
    conditions: Object.fromEntries(conditions.map((name) => [name, true])),
    constants: SHADER_CONSTANTS,
    keepComments: false,
    sourceMap: false,
  });
  const wgsl = conditions.includes('LEAN') ? withoutUnreached(linked.dest) : linked.dest;
  return squeeze(numberBindings(wgsl, sources));
}

export function withoutLean(conditions: string[]): string[] {
  return conditions.filter((name) => name !== 'LEAN');
}

function labelOf(root: string, conditions: string[]): string {
  return [root.replace('.wgsl', ''), ...withoutLean(conditions)].join(' ');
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
  const kernel = await compileKernel(sources, root, conditions);
  const [vertex, fragment] = (['vertex', 'fragment'] as const).map((stage) =>
    inlineTemporaries(squeeze(toGlsl(forWebgl, stage, label)).replace(/^uint VARIANT = 0u;\n/m, '')),
  );
  if (vertex.includes('VARIANT')) throw new Error(`The vertex shader of ${label} has no variant to read.`);
  const isLean = conditions.includes('LEAN');
  // The host has uniforms for the whole program, and asks for any of its variants.
  const whole = isLean ? await compileKernel(sources, root, withoutLean(conditions)) : kernel;
  const flags = whole.wgsl.match(/\bFX_[A-Z_]+/g) ?? [];
  const variantMask = flags.reduce((mask, name) => mask | SHADER_CONSTANTS[name], 0);
  const glsl = { vertex, fragment, ...reflect(forWebgl) };
  return { ...kernel, structs: whole.structs, variantMask, isLean, glsl };
}
