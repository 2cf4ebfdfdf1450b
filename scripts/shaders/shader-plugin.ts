import { relative } from 'node:path';
import type { Plugin } from 'vite';
import { compileKernel, compileRenderProgram } from './compile.ts';
import { readShaderSources, SHADER_ROOT } from './sources.ts';

/**
 * `import x from './x.wgsl?render'` gives a `RenderProgram`, and `?compute` a `Kernel`. Names before it are
 * conditions for `@if`, as in `?CUTOUT&render`.
 */
export function shaderPlugin(): Plugin {
  return {
    name: 'voxelith-shaders',
    enforce: 'pre',
    async load(id) {
      const [path, query = ''] = id.split('?');
      if (!path.endsWith('.wgsl')) return null;
      const flags = query.split('&').map((flag) => flag.replace(/=$/, ''));
      const compile = flags.includes('render')
        ? compileRenderProgram
        : flags.includes('compute') && compileKernel;
      if (!compile) return null;
      const sources = readShaderSources();
      for (const file of Object.keys(sources)) this.addWatchFile(`${SHADER_ROOT}/${file}`);
      const conditions = flags.filter((flag) => /^[A-Z_]+$/.test(flag));
      const program = await compile(sources, relative(SHADER_ROOT, path).replaceAll('\\', '/'), conditions);
      return { code: `export default ${JSON.stringify(program)};`, moduleType: 'js' };
    },
  };
}
