import type { Rolldown } from 'vite';
import { pathOf } from './paths.ts';

export const RENDERER_ROOTS = ['create', 'public'].map((name) => pathOf(`src/renderer/${name}.ts`));
export const BACKEND_ROOTS = ['webgpu', 'webgl2'].map((name) => pathOf(`src/backend/${name}/open.ts`));

/** Modules, with all that they import statically. */
function reachedFrom(roots: string[], context: Rolldown.ChunkingContext): Set<string> {
  const reached = new Set(roots);
  // A Set's loop also visits what it gains.
  for (const id of reached) for (const next of context.getModuleInfo(id)!.importedIds) reached.add(next);
  return reached;
}

/** Many small chunks compress badly. So one chunk holds what every renderer loads, whichever back end it has. */
export function chunkGroups(): Rolldown.CodeSplittingGroup[] {
  let core: Set<string> | undefined;
  function findCore(context: Rolldown.ChunkingContext): Set<string> {
    const [webgpu, webgl2] = BACKEND_ROOTS.map((root) => reachedFrom([root], context));
    return new Set([...reachedFrom(RENDERER_ROOTS, context), ...[...webgpu].filter((id) => webgl2.has(id))]);
  }
  return [
    { name: 'atlas-pixels', test: /assets\/atlas\./ },
    { debugName: 'core', name: (id, context) => ((core ??= findCore(context)).has(id) ? 'core' : null) },
  ];
}
