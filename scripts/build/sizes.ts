import { gzipSync } from 'node:zlib';
import type { Rolldown } from 'vite';

/** Gzipped bytes of what a page downloads, assets aside. Workers are text within the chunks that start them. */
export function downloadSizes(output: Rolldown.RolldownOutput['output']): Record<string, number> {
  const chunks = output.filter((file) => file.type === 'chunk');
  const sizeOf = (...modules: string[]): number => {
    const loaded = new Set(
      modules.map((path) => {
        const chunk = chunks.find(({ moduleIds }) => moduleIds.some((id) => id.includes(`/src/${path}`)));
        if (!chunk) throw new Error(`No chunk holds src/${path}.`);
        return chunk;
      }),
    );
    let bytes = 0;
    // A Set's loop also visits what it gains.
    for (const { name, code, imports } of loaded) {
      // The atlas is a picture, though it travels in a script.
      if (name !== 'atlas-pixels') bytes += gzipSync(code).length;
      for (const chunk of chunks) if (imports.includes(chunk.fileName)) loaded.add(chunk);
    }
    return bytes;
  };
  const entry = 'index.ts';
  const beyondEntry = (path: string): number => sizeOf(entry, path) - sizeOf(entry);
  return {
    'core with WebGPU': sizeOf(entry, 'backend/webgpu/open.ts'),
    'core with WebGL2': sizeOf(entry, 'backend/webgl2/open.ts'),
    'renderer with WebGPU': sizeOf('renderer/index.ts', 'backend/webgpu/open.ts'),
    'renderer with WebGL2': sizeOf('renderer/index.ts', 'backend/webgl2/open.ts'),
    planner: beyondEntry('terrain/classic/map/plan.ts'),
    'planner as a worker': beyondEntry('world/planning/plan.worker.ts'),
    saves: beyondEntry('storage/manager.ts'),
  };
}
